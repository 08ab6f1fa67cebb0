"""A plan as the text of `plan.toml`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

import tomlkit
from tomlkit.items import Array, InlineTable

from worksheets.basics.printing import DEFAULT_PRINTING
from worksheets.classroom.pupils import telling_names
from worksheets.formats.plan.versions import format_of
from worksheets.formats.toml_comments import add_comment
from worksheets.wording import Wording
from worksheets.year.plan import Lesson, Member, Plan

Entry = Mapping[str, object]


def plan_toml(plan: Plan, words: Wording) -> str:
    usual = asdict(DEFAULT_PRINTING)
    unchanged = not plan.named and not any(m.joined or m.left for m in plan.members)
    settings = {
        "format": format_of(plan.behaviour),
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
        "pupils": (len(plan.members) or None) if unchanged else None,
        **{key: value for key, value in asdict(plan.printing).items() if value != usual[key]},
    }
    file = tomlkit.document()
    add_comment(file, words("year.toml_head", command=words("help.year.again")))
    file.update(_stated(settings))

    def listing(key: str, comment: str, entries: Sequence[Entry]) -> None:
        if entries:
            add_comment(file, comment)
            file.add(key, _one_a_line(entries))

    comment = words("year.toml_lessons", command=words("help.exercises.types"))
    if plan.behaviour.generator > 1:
        comment += "\n" + words("year.toml_topics")
    listing("lessons", comment, [_lesson(lesson) for lesson in plan.lessons])
    members = [] if unchanged else [_member(member, plan.named) for member in plan.members]
    listing("pupils", words("year.toml_pupils"), members)
    people = {person.id: person.pupil for person in plan.pupil_group.people}
    names = dict(zip(people, telling_names(list(people.values())), strict=True))
    apart = [{"pupils": [names[id] for id in pair], "since": since} for pair, since in plan.apart]
    listing("apart", words("year.toml_apart"), apart)
    add_comment(file, words("year.toml_calendar"))
    file["school"] = [plan.calendar.first, plan.calendar.last]
    file["closed"] = [f"{a}..{b}" if a < b else str(a) for a, b in plan.calendar.closures()]
    if plan.edition:
        add_comment(file, words("year.toml_ics"))
        file["ics"] = _inline({**plan.edition._asdict(), "of": plan.fingerprint})
    return file.as_string()


def _lesson(lesson: Lesson) -> Entry:
    entry = {"date": lesson.day, "week": lesson.week, "period": lesson.period}
    entry |= {"grade": lesson.grade, "digits": lesson.digits, "up_to": lesson.ceiling}
    if lesson.game:
        levels = [game.variant for game in (lesson.game, *lesson.older_games)]
        return entry | {"game": levels if levels[1:] else levels[0]}
    topics = [topic.written() for topic in lesson.topics]
    return entry | {"new": lesson.new or None, str(lesson.kind): topics}


def _member(member: Member, named: bool) -> Entry:
    pupil = member.pupil
    who = {"first": pupil.first, "last": pupil.last, "class": pupil.group}
    return (who if named else {"number": int(pupil.first)}) | {
        **{key: value or None for key, value in member.level._asdict().items()},
        "joined": member.joined,
        "left": member.left,
    }


def _stated(entry: Entry) -> dict[str, object]:
    return {key: value for key, value in entry.items() if value is not None}


def _inline(entry: Entry) -> InlineTable:
    table = tomlkit.inline_table()
    table.append(None, tomlkit.ws(" ")).update(_stated(entry))
    return table.append(None, tomlkit.ws(" "))


def _one_a_line(entries: Sequence[Entry]) -> Array:
    array = tomlkit.array()
    for entry in entries:
        array.add_line(_inline(entry), indent="  ")
    array.add_line(indent="")
    return array
