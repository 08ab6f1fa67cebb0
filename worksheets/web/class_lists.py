"""The app reads a class list that was typed, pasted or dropped, and says what looks wrong."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import PipedSource, Source
from worksheets.classroom.grades import grade_named, is_grade
from worksheets.classroom.pupil_group import as_one_class
from worksheets.classroom.pupils import Enrolled
from worksheets.jobs.requests.listings import RosterRequest
from worksheets.jobs.roster import ClassList, load_class_list
from worksheets.web.call import Call
from worksheets.web.payload import Payload

_NUMBERED_LINE = re.compile(rb"\s*[0-9]+[.)]?\s*[\t;,]")
_GRADE_AT_START = re.compile(r"C[EM] ?[12]|6 ?[eè]|[Α-Ω]+", re.IGNORECASE)


class ReadList(NamedTuple):
    """One class of a list."""

    pupils: list[Enrolled]
    class_name: str | None
    class_names: list[str]  # all that the list holds
    has_guessed_columns: bool
    notes: Sequence[Message]
    warnings: Sequence[Message]

    @property
    def grades(self) -> list[str]:
        """The pupils' own grades, or else the one that their class is named after, as Δ1 is."""
        grades = dict.fromkeys(entry.level.grade for entry in self.pupils)
        if stated := [grade for grade in grades if grade]:
            return stated
        return grades_in_name(self.class_name or "")


def grades_in_name(class_name: str) -> list[str]:
    """Return the grades in a class's name, such as `CM1 B` or `Γ1-Δ1`, the youngest first."""
    starts = (_GRADE_AT_START.match(part.strip()) for part in re.split("[-–/+,&]", class_name))
    grades = [grade for start in starts if start and (grade := grade_named(start[0]))]
    of_one_country = {grade for grade in grades if grade.country == grades[0].country}
    return [grade.name for grade in sorted(of_one_country, key=lambda grade: grade.age)]


def read_list(call: Call, usual_class: str | None = None) -> ReadList:
    """Read the call's list. Of several classes, take the one that she chose, or the usual one."""
    wish = Payload(call.payload.get("list", dict))
    if wish.body.get("file"):
        source = call.payload.read_source(wish.body["file"], "roster")
    else:
        name = call.words("app.pasted")
        source = PipedSource(name, wish.get("text", str).encode(errors="replace"))
        call.payload.control_by_file[name] = "names"
    request = wish.make_request(RosterRequest, roster=source, lang=call.words.language)
    if isinstance(source, PipedSource):
        request = replace(request, encoding="utf-8")

    has_guessed_columns = False
    try:
        class_list = _load(request)
    except InputError as error:
        if error.phrase != "error.no_header" or request.columns:
            raise
        class_list = _load_two_columns(request, wish.get("isSwapped", bool))
        has_guessed_columns = True

    listed = class_list.roster.enrolled
    everybody = as_one_class(listed)
    class_names = list(dict.fromkeys(entry.pupil.group or "" for entry in everybody))
    wanted = (wish.get("className", str) or None, usual_class)
    chosen = next((name for name in wanted if name in class_names), class_names[0])
    pupils = [entry for entry in everybody if (entry.pupil.group or "") == chosen]
    warnings = [*class_list.warnings, *_doubts(pupils, listed)]
    return ReadList(
        pupils, chosen or None, class_names, has_guessed_columns, class_list.notes, warnings
    )


def _load(request: RosterRequest) -> ClassList:
    return load_class_list(request.roster, request, None, request.words)


def _load_two_columns(request: RosterRequest, is_swapped: bool) -> ClassList:
    """Read names without headings. Surnames come first, unless only the others are in capitals."""
    skipped = ["-"] if _is_numbered(request.roster) else []
    class_list = _load(replace(request, columns=[*skipped, "last", "first"]))
    pupils = class_list.roster.pupils
    are_firsts_capitals = all(pupil.first.isupper() for pupil in pupils)
    are_lasts_capitals = all((pupil.last or "").isupper() for pupil in pupils)
    looks_swapped = are_firsts_capitals and not are_lasts_capitals
    if looks_swapped == is_swapped:
        return class_list
    return _load(replace(request, columns=[*skipped, "first", "last"]))


def _is_numbered(source: Source) -> bool:
    return bool(_NUMBERED_LINE.match(source.first_bytes))


def _doubts(pupils: Sequence[Enrolled], listed: Sequence[Enrolled]) -> Iterator[Message]:
    one_name = [entry.pupil.first for entry in pupils if not entry.pupil.last]
    if 0 < 2 * len(one_name) <= len(pupils):
        yield Message("app_class.one_name", names=", ".join(one_name))
    names = {entry.pupil.full_name for entry in pupils}
    lacking_grades: dict[str, list[str]] = {}
    for pupil, _level in listed:
        group = pupil.group or ""
        if pupil.full_name in names and is_grade(group) and not grade_named(group) and group != "A":
            lacking_grades.setdefault(group, []).append(pupil.first)
    for grade, first_names in lacking_grades.items():
        yield Message("app_class.lacking_grade", grade=grade, names=", ".join(first_names))
