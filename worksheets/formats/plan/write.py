"""A plan as the text of `plan.toml`. `reading.plan` reads it back."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date

from worksheets.basics.printing import DEFAULT_PRINTING
from worksheets.classroom.pupils import telling_names
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, Member, Plan, game_name

FORMAT = 1


def plan_toml(plan: Plan, words: Wording) -> str:
    return "\n".join(_lines(plan, words)) + "\n"


def _lines(plan: Plan, words: Wording) -> Iterator[str]:
    def listing(key: str, phrase: str, entries: list[object]) -> Iterator[str]:
        if entries:
            yield from ("", words.comment(phrase), f"{key} = [")
            yield from (f"  {_value(entry)}," for entry in entries)
            yield "]"

    usual = asdict(DEFAULT_PRINTING)
    unchanged = not plan.named and not any(m.joined or m.left for m in plan.members)
    settings = {
        "format": FORMAT,
        "grade": plan.grade,
        "year": plan.year,
        "lang": plan.language,
        "seed": plan.seed,
        "dealt": plan.dealt,
        "versions": "each" if plan.own_sheets else None,
        "pairs": plan.pairs or None,
        "spelling": "traditional" if plan.traditional else None,
        "wording": plan.wording,
        "from": plan.start,
        "pupils": (len(plan.members) or None) if unchanged else None,
        **{key: value for key, value in asdict(plan.printing).items() if value != usual[key]},
    }
    yield words.comment("year.toml_head")
    yield from (f"{key} = {_value(value)}" for key, value in settings.items() if value is not None)
    yield from listing("lessons", "year.toml_lessons", [_lesson(each) for each in plan.lessons])
    members = [] if unchanged else [_member(member, plan.named) for member in plan.members]
    yield from listing("pupils", "year.toml_pupils", members)
    names = telling_names(plan.pupils)
    apart: list[object] = [
        {"pupils": [names[member] for member in pair.members], "since": pair.since}
        for pair in plan.apart
    ]
    yield from listing("apart", "year.toml_apart", apart)
    yield from ("", words.comment("year.toml_calendar"))
    yield f"school = {_value([plan.calendar.first, plan.calendar.last])}"
    spans = [f"{a}..{b}" if a < b else str(a) for a, b in plan.calendar.closures()]
    yield f"closed = {_value(spans)}"


def _lesson(lesson: Lesson) -> object:
    entry = {"date": lesson.day, "week": lesson.week, "period": lesson.period}
    entry |= {"digits": lesson.digits, "up_to": lesson.ceiling}
    if lesson.setup:
        return entry | {"game": game_name(lesson.setup)}
    topics = [":".join(str(part) for part in topic if part) for topic in lesson.topics]
    return entry | {lesson.kind: topics}


def _member(member: Member, named: bool) -> object:
    pupil = member.pupil
    who = {"first": pupil.first, "last": pupil.last, "class": pupil.group}
    return (who if named else {"number": int(pupil.first)}) | {
        "joined": member.joined,
        "left": member.left,
    }


def _value(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{key} = {_value(inner)}" for key, inner in value.items() if inner is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # TOML writes strings, integers and booleans as JSON does.
    return str(value) if isinstance(value, date) else json.dumps(value, ensure_ascii=False)
