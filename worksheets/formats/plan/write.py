"""Write a plan as the text of `plan.toml`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date

import tomlkit
from tomlkit.items import InlineTable

from worksheets.basics.printing import DEFAULT_PRINTING
from worksheets.classroom.pupils import unambiguous_names
from worksheets.classroom.records import PupilRecord
from worksheets.formats.plan.versions import NEWEST_FORMAT, format_number, written_format
from worksheets.formats.toml_comments import add_comment
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, Plan

Entry = Mapping[str, object]


def plan_toml(plan: Plan, words: Wording) -> str:
    """Return the text of a plan's file, with comments that say how to edit it."""
    file = tomlkit.document()
    add_comment(file, words("year.toml_head", command=words("help.year.again")))
    file.update(_without_none(_settings(plan)))

    comment = words("year.toml_lessons", command=words("help.exercises.types"))
    if plan.behaviour.generator > 1:
        comment += "\n" + words("year.toml_topics")
    if written_format(plan) == NEWEST_FORMAT:
        comment += "\n" + words("year.toml_skill")
    _add_list(file, "lessons", comment, [_lesson_entry(lesson) for lesson in plan.lessons])
    _add_list(file, "pupils", words("year.toml_pupils"), _member_entries(plan))
    _add_list(file, "apart", words("year.toml_apart"), _apart_entries(plan))

    add_comment(file, words("year.toml_calendar"))
    file["school"] = [plan.calendar.first, plan.calendar.last]
    file["closed"] = [_span_text(first, last) for first, last in plan.calendar.closures()]
    if plan.edition:
        add_comment(file, words("year.toml_ics"))
        file["ics"] = _inline_table({**plan.edition._asdict(), "of": plan.fingerprint})
    return file.as_string()


def _settings(plan: Plan) -> Entry:
    """Return the values at the top of the file, with None for those that go unsaid."""
    usual_printing = asdict(DEFAULT_PRINTING)
    printing = {
        key: value for key, value in asdict(plan.printing).items() if value != usual_printing[key]
    }
    written, planned_in = written_format(plan), format_number(plan.behaviour)
    return {
        "format": written,
        "planned_in": planned_in if planned_in != written else None,
        "grade": ",".join(grade.name for grade in plan.grades),
        "year": plan.year,
        "lang": plan.language,
        "seed": plan.seed,
        "dealt": plan.dealt,
        "versions": "each" if plan.own_sheets else None,
        "pairs": plan.pairs or None,
        "levels": plan.levels or None,
        "booklets": plan.booklets or None,
        "spelling": "traditional" if plan.traditional else None,
        "wording": plan.wording,
        "from": plan.start,
        "pupils": len(plan.members) if plan.members and _is_only_a_count(plan) else None,
        **printing,
    }


def _is_only_a_count(plan: Plan) -> bool:
    """Say whether the pupils need no list: they have no names, and nobody joins or leaves."""
    return not plan.named and not any(member.joined or member.left for member in plan.members)


def _lesson_entry(lesson: Lesson) -> Entry:
    entry: dict[str, object] = {
        "date": lesson.day,
        "week": lesson.week,
        "period": lesson.period,
        "grade": lesson.grade,
        "digits": lesson.digits,
        "up_to": lesson.ceiling,
    }
    if lesson.game:
        variants = [game.variant for game in (lesson.game, *lesson.older_games)]
        return entry | {"game": variants if lesson.older_games else lesson.game.variant}
    if lesson.skipped_game:
        entry["skipped"] = lesson.skipped_game.variant
    if lesson.wanted_skill:
        return entry | {"skill": str(lesson.wanted_skill)}
    return entry | {
        "textbook": lesson.follows_textbook or None,
        "diagnostic": lesson.is_diagnostic or None,
        "ending": lesson.has_ending or None,
        "new": lesson.new or None,
        str(lesson.kind): [topic.as_text() for topic in lesson.topics],
    }


def _member_entries(plan: Plan) -> list[Entry]:
    if _is_only_a_count(plan):
        return []
    return [_member_entry(member, plan.named) for member in plan.members]


def _member_entry(member: PupilRecord, named: bool) -> Entry:
    pupil = member.pupil
    who: Entry
    if named:
        who = {"first": pupil.first, "last": pupil.last, "class": pupil.group}
    else:
        who = {"number": int(pupil.first)}
    level = {key: value or None for key, value in member.level._asdict().items()}
    return {**who, **level, "joined": member.joined, "left": member.left}


def _apart_entries(plan: Plan) -> list[Entry]:
    people = plan.pupil_group.people
    names = unambiguous_names([person.pupil for person in people])
    name_by_id = {person.id: name for person, name in zip(people, names, strict=True)}
    return [
        {"pupils": [name_by_id[pupil_id] for pupil_id in apart.members], "since": apart.since}
        for apart in plan.apart
    ]


def _span_text(first: date, last: date) -> str:
    return f"{first}..{last}" if first < last else str(first)


def _add_list(file: tomlkit.TOMLDocument, key: str, comment: str, entries: Sequence[Entry]) -> None:
    """Add a list under its comment, with an entry on each line. An empty list is left out."""
    if not entries:
        return
    array = tomlkit.array()
    for entry in entries:
        array.add_line(_inline_table(entry), indent="  ")
    array.add_line(indent="")
    add_comment(file, comment)
    file.add(key, array)


def _inline_table(entry: Entry) -> InlineTable:
    """Return a table for one line, with a space inside each brace."""
    table = tomlkit.inline_table()
    table.append(None, tomlkit.ws(" "))
    table.update(_without_none(entry))
    table.append(None, tomlkit.ws(" "))
    return table


def _without_none(entry: Entry) -> dict[str, object]:
    return {key: value for key, value in entry.items() if value is not None}
