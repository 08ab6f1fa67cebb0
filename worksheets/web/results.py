"""What the jobs that only look at things have found, as the page shows it."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from worksheets.basics.errors import Message
from worksheets.classroom.pupil_group import as_one_class
from worksheets.classroom.pupils import Enrolled
from worksheets.jobs.bundle import Bundle
from worksheets.web.messages import all_told, told
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.check.findings import CheckResult
    from worksheets.jobs.games.score import ScoreResult
    from worksheets.jobs.roster import ClassList
    from worksheets.jobs.year.planning import PlannedYear


def row_of(one: Enrolled) -> list[str]:
    """A pupil as the page holds one."""
    grade, step, large = one.level
    return [*(part or "" for part in one.pupil), grade or "", str(step or ""), "1" * large]


def class_list(read: "ClassList", words: Wording) -> dict[str, Any]:
    return {"pupils": [row_of(one) for one in as_one_class(read.roster.enrolled)]}


def findings(checked: "CheckResult", words: Wording) -> dict[str, Any]:
    works = [
        {
            "row": work.row(words),
            "ok": work.ok,
            "advice": work.advice(words),
            "faulty": [entry.typed for entry in work.entries if not entry.ok],
            "rules": [fault.rule for entry in work.entries for fault in entry.faults],
        }
        for work in checked.works
    ]
    return {
        "works": works,
        "summary": checked.summary(words),
        "common": checked.most_broken(words),
        "errors": all_told(checked.errors, words),
    }


def ruling(scored: "ScoreResult", words: Wording) -> dict[str, Any]:
    from worksheets.wording.results import verdict_of

    outcome = scored.outcome
    return {
        "level": scored.game.variant,
        "verdict": verdict_of(words, scored.names, outcome),
        "remarks": scored.remarks(),
        "players": [
            {
                "name": name,
                "lost": words("key.lost", n=outcome.ships_lost[seat]),
                "board": list(outcome.boards[seat]),
                "marks": [[*square, won] for square, won in outcome.marks[seat].items()],
            }
            for seat, name in enumerate(scored.names)
        ],
    }


def calendar(planned: "PlannedYear", words: Wording) -> dict[str, Any]:
    from worksheets.year.calendar import days
    from worksheets.year.describe import kind_text, objective_text, period_text

    plan = planned.plan
    words = words.for_country(plan.grades[0].country)
    lessons = [
        {
            "day": str(lesson.day),
            "week": lesson.week,
            "kind": lesson.kind,
            "title": " · ".join(
                (words("year.week", n=lesson.week), words.day(lesson.day), kind_text(words, lesson))
            ),
            "period": period_text(words, lesson),
            "objective": objective_text(words, lesson),
            "early": told(Message("error.lessons_earlier", days=[lesson.day]), words)
            * plan.is_early(lesson),
            "grade": lesson.grade,
            "file": lesson.file_stem,
            "topics": [topic.written() for topic in lesson.topics],
            "level": lesson.game and lesson.game.variant,
        }
        for lesson in plan.lessons
    ]
    school = days(plan.calendar.first, plan.calendar.last)
    return {
        "name": plan.name,
        "periods": sorted({lesson.period for lesson in plan.to_print if lesson.kind != "check"}),
        "start": plan.start and str(plan.start),
        "open": [str(day) for day in school if plan.is_school_day(day)],
        "lessons": lessons,
        "pupils": [one.pupil.full_name for one in plan.members if plan.named and not one.left],
        "settings": {
            "pairs": plan.pairs,
            "dealt": plan.dealt,
            "booklets": plan.booklets,
            "versions": "each" if plan.own_sheets else "1",
            "spelling": list(Spelling)[plan.traditional],
            **asdict(plan.printing),
        },
        "warnings": all_told(planned.warnings, words),
    }


def remarks(bundle: Bundle, words: Wording) -> dict[str, Any]:
    return {"notes": all_told(bundle.notes, words), "warnings": all_told(bundle.warnings, words)}
