"""What the jobs that only look at things have found, as the page shows it."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from worksheets.jobs.bundle import Bundle
from worksheets.web.telling import all_told
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.findings import Checked
    from worksheets.jobs.roster import ClassList
    from worksheets.jobs.score import Scored
    from worksheets.jobs.year_plan import Planned


def class_list(read: "ClassList", words: Wording) -> dict[str, Any]:
    return {"pupils": [[part or "" for part in pupil] for pupil in read.roster.pupils]}


def findings(checked: "Checked", words: Wording) -> dict[str, Any]:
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


def ruling(scored: "Scored", words: Wording) -> dict[str, Any]:
    from worksheets.wording.results import verdict_of

    outcome = scored.outcome
    return {
        "level": scored.game.level,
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


def calendar(planned: "Planned", words: Wording) -> dict[str, Any]:
    from worksheets.year.calendar import days
    from worksheets.year.describe import content_text, kind_text, period_text
    from worksheets.year.grades import find_grade

    plan = planned.plan
    words = words.for_country(find_grade(plan.grade).country)
    lessons = [
        {
            "day": str(lesson.day),
            "week": lesson.week,
            "kind": lesson.kind,
            "title": " · ".join(
                (words("year.week", n=lesson.week), words.day(lesson.day), kind_text(words, lesson))
            ),
            "period": period_text(words, lesson),
            "content": content_text(words, lesson),
            "topics": [topic.written() for topic in lesson.topics],
            "level": lesson.game and lesson.game.level,
        }
        for lesson in plan.lessons
    ]
    school = days(plan.calendar.first, plan.calendar.last)
    return {
        "name": plan.name,
        "start": plan.start and str(plan.start),
        "open": [str(day) for day in school if plan.calendar.is_open(day)],
        "lessons": lessons,
        "settings": {
            "pairs": plan.pairs,
            "dealt": plan.dealt,
            "versions": "each" if plan.own_sheets else "1",
            "spelling": list(Spelling)[plan.traditional],
            **asdict(plan.printing),
        },
        "warnings": all_told(planned.warnings, words),
    }


def remarks(bundle: Bundle, words: Wording) -> dict[str, Any]:
    return {"notes": all_told(bundle.notes, words), "warnings": all_told(bundle.warnings, words)}
