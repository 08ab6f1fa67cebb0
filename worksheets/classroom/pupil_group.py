"""A group says who gets a sheet: nobody in particular, so many pupils, or a class list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import label_key, shorten, tidy
from worksheets.classroom.grades import grade_named, is_grade
from worksheets.classroom.levels import NO_LEVEL, PupilLevel
from worksheets.classroom.pupils import (
    Enrolled,
    Pupil,
    Roster,
    find_pairs,
    name_finder,
    numbered_pupils,
    positions_by_class,
    short_names,
)

Who = int | Roster | Iterable[str | Pupil | Enrolled] | None
PupilId = str


class Classmate(NamedTuple):
    """A classmate is a pupil among the others of their class."""

    id: PupilId  # from the name and the class, so it survives sorting and newcomers
    person: PupilId  # the same, but for one who left and came back: their first id
    pupil: Pupil
    name: str  # the shortest that tells them apart
    number: int  # in the list or the class book, from 1
    named: bool  # or else the name is just the number, and is not printed
    level: PupilLevel = NO_LEVEL


class PupilGroup:
    """A group is the pupils of a job, from one class or several.

    `members` has a classmate for each entry of the list. A pupil who left and came back has two
    entries, and `people` has only the first of them.
    """

    def __init__(
        self,
        pupils: Sequence[Pupil] = (),
        named: bool = False,
        first_entries: Sequence[int] = (),
        levels: Sequence[PupilLevel] = (),
        numbers: Sequence[int] = (),
    ) -> None:
        """`first_entries` gives, for a pupil who is listed again, where they are listed first."""
        self.pupils = pupils
        self.named = named
        ids = list(_pupil_ids(pupils))
        first_entries = first_entries or range(len(pupils))
        positions = sorted(set(first_entries))
        names = short_names([pupils[position] for position in positions])
        name_at = dict(zip(positions, names, strict=True))
        self.members = [
            Classmate(
                id=ids[position],
                person=ids[first_entry],
                pupil=pupils[position],
                name=name_at[first_entry],
                number=numbers[position] if numbers else position + 1,
                named=named,
                level=levels[position] if levels else NO_LEVEL,
            )
            for position, first_entry in enumerate(first_entries)
        ]
        self.by_id = {member.id: member for member in self.members}
        self.people = [self.members[position] for position in positions]

    def __len__(self) -> int:
        return len(self.members)

    @property
    def has_levels(self) -> bool:
        """Say whether pupils get other work than each other, or than the class."""
        return any(member.level.grade or member.level.step for member in self.members)

    @property
    def ranks(self) -> dict[PupilId, int]:
        """Return the rank of each pupil's level, or nothing if nobody has a level."""
        return {member.id: member.level.rank for member in self.members} if self.has_levels else {}

    def classes(self) -> dict[str | None, list[PupilId]]:
        """Return the ids of each class's pupils."""
        return {
            class_name: [self.members[position].id for position in positions]
            for class_name, positions in positions_by_class(self.pupils).items()
        }

    def present(self, absent: Sequence[str], among: Sequence[Classmate] = ()) -> list[Classmate]:
        """Return all the members, or those in `among`, except the pupils who are named absent."""
        candidates = among or self.members
        if not absent:
            return list(candidates)
        if not self.members:
            raise InputError("error.needs_pupils", option=Option("absent"))
        find_position = name_finder([person.pupil for person in self.people], "absent")
        away = {self.people[find_position(name)].person for name in absent}
        present = [member for member in candidates if member.person not in away]
        if not present:
            raise InputError("error.all_absent")
        return present

    def pairs(self, names: Iterable[Sequence[str]]) -> list[tuple[PupilId, PupilId]]:
        """Return the people who are named in each pair."""
        name_pairs = list(names)
        try:
            return _find_people(self.people, name_pairs)
        except InputError:  # a plan of release 1.0 calls a returning pupil "Dan (2)"
            return _find_people(self.members, name_pairs)


def _find_people(
    classmates: Sequence[Classmate], name_pairs: Sequence[Sequence[str]]
) -> list[tuple[PupilId, PupilId]]:
    positions = find_pairs([classmate.pupil for classmate in classmates], name_pairs)
    return [(classmates[first].person, classmates[second].person) for first, second in positions]


def _pupil_ids(pupils: Iterable[Pupil]) -> Iterator[PupilId]:
    """Yield each pupil's id. Only pupils whom nothing else tells apart are counted off."""
    seen: Counter[str] = Counter()
    for pupil in pupils:
        key = f"{pupil.name_key}/{label_key(pupil.group or '')}"
        seen[key] += 1
        yield key if seen[key] == 1 else f"{key}/{seen[key]}"


def make_pupil_group(who: Who, levels: bool = False) -> PupilGroup:
    """Make a group from a count, a class list or some names.

    With `levels`, pupils keep their levels, and grades alone do not part a class.
    """
    if who is None:
        return PupilGroup()
    if isinstance(who, int):
        return PupilGroup(numbered_pupils(who))
    if isinstance(who, Roster):
        enrolled = who.enrolled
    else:
        entries = [who] if isinstance(who, str) else who
        enrolled = [tidy_pupil(entry) for entry in entries]
        limits.validate_range(Option("pupils"), len(enrolled), 1, limits.PUPILS)
    if not levels:
        return PupilGroup([entry.pupil for entry in enrolled], named=True)
    enrolled = as_one_class(enrolled)
    pupils = [entry.pupil for entry in enrolled]
    return PupilGroup(pupils, named=True, levels=[entry.level for entry in enrolled])


def as_one_class(enrolled: Sequence[Enrolled]) -> list[Enrolled]:
    """Where every "class" is just a grade, make it the pupil's grade instead."""
    if all(is_grade(entry.pupil.group) for entry in enrolled if entry.pupil.group):
        return [_move_class_to_grade(entry) for entry in enrolled]
    return list(enrolled)


def _move_class_to_grade(entry: Enrolled) -> Enrolled:
    grade = grade_named(entry.level.grade or entry.pupil.group or "")
    level = entry.level._replace(grade=grade.name if grade else None)
    return entry.in_class(None)._replace(level=level)


def tidy_pupil(entry: str | Pupil | Enrolled) -> Enrolled:
    """Tidy and validate a pupil, however the caller gave them."""
    if isinstance(entry, Enrolled):
        who, level = entry
        return Enrolled(_tidy_name(who), level.validated())
    return Enrolled(_tidy_name(entry))


def _tidy_name(who: str | Pupil) -> Pupil:
    first, last, group = Pupil(who) if isinstance(who, str) else who
    pupil = Pupil(tidy(first), tidy(last) if last else last, tidy(group) if group else group)
    if not pupil.first or any(len(part or "") > limits.NAME_LENGTH for part in pupil):
        raise InputError("error.name", name=shorten(pupil.full_name), most=limits.NAME_LENGTH)
    return pupil
