"""Give the page a class list, a game's score, a year's calendar or a job's warnings, as JSON."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from worksheets.basics.errors import Message
from worksheets.classroom.pupil_group import as_one_class
from worksheets.classroom.pupils import Enrolled
from worksheets.jobs.bundle import Bundle
from worksheets.web.messages import explain, explain_all
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.games.score import ScoreResult
    from worksheets.jobs.roster import ClassList
    from worksheets.jobs.year.planning import PlannedYear
    from worksheets.year.plan import Lesson, Plan


def pupil_row(enrolled: Enrolled) -> list[str]:
    """Return a pupil as the page holds one."""
    pupil, level = enrolled
    return [
        pupil.first,
        pupil.last or "",
        pupil.group or "",
        level.grade or "",
        str(level.step or ""),
        "1" if level.large else "",
    ]


def roster_json(result: "ClassList", words: Wording) -> dict[str, Any]:
    return {"pupils": [pupil_row(pupil) for pupil in as_one_class(result.roster.enrolled)]}


def score_json(result: "ScoreResult", words: Wording) -> dict[str, Any]:
    from worksheets.wording.results import result_text

    outcome = result.outcome
    return {
        "level": result.game.variant,
        "verdict": result_text(words, result.names, outcome),
        "remarks": result.remarks(),
        "players": [
            {
                "name": name,
                "lost": words("key.lost", n=outcome.ships_lost[seat]),
                "board": list(outcome.boards[seat]),
                "marks": [
                    [row, column, has_won] for (row, column), has_won in outcome.marks[seat].items()
                ],
            }
            for seat, name in enumerate(result.names)
        ],
    }


def calendar_json(planned: "PlannedYear", words: Wording) -> dict[str, Any]:
    from worksheets.year.calendar import days_between
    from worksheets.year.plan import LessonKind

    plan = planned.plan
    words = words.for_country(plan.grades[0].country)
    periods = {
        lesson.period for lesson in plan.lessons_to_print if lesson.kind != LessonKind.ASSESSMENT
    }
    all_days = days_between(plan.calendar.first, plan.calendar.last)
    names = [member.pupil.full_name for member in plan.members if not member.left]
    return {
        "name": plan.name,
        "periods": sorted(periods),
        "start": str(plan.start) if plan.start else None,
        "open": [str(day) for day in all_days if plan.is_school_day(day)],
        "lessons": [_lesson_json(lesson, plan, words) for lesson in plan.lessons],
        "pupils": names if plan.named else [],
        "settings": {
            "pairs": plan.pairs,
            "dealt": plan.dealt,
            "booklets": plan.booklets,
            "versions": "each" if plan.own_sheets else "1",
            "spelling": Spelling.TRADITIONAL if plan.traditional else Spelling.REFORMED,
            **asdict(plan.printing),
        },
        "warnings": explain_all(planned.warnings, words),
    }


def _lesson_json(lesson: "Lesson", plan: "Plan", words: Wording) -> dict[str, Any]:
    from worksheets.year.lesson_text import kind_text, objective_text, period_text

    week = words("year.week", n=lesson.week)
    early_warning = ""
    if plan.is_early(lesson):
        early_warning = explain(Message("error.lessons_earlier", days=[lesson.day]), words)
    return {
        "day": str(lesson.day),
        "week": lesson.week,
        "kind": lesson.kind,
        "title": f"{week} · {words.day(lesson.day)} · {kind_text(words, lesson)}",
        "period": period_text(words, lesson),
        "objective": objective_text(words, lesson),
        "early": early_warning,
        "grade": lesson.grade,
        "file": lesson.file_stem,
        "topics": [topic.as_text() for topic in lesson.topics],
        "level": lesson.game.variant if lesson.game else None,
    }


def remarks_json(bundle: Bundle, words: Wording) -> dict[str, Any]:
    return {
        "notes": explain_all(bundle.notes, words),
        "warnings": explain_all(bundle.warnings, words),
    }
