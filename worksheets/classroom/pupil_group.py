"""Who gets a sheet: nobody in particular, so many pupils, or those of a class list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, repeat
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
    by_class,
    find_pairs,
    name_finder,
    numbered,
    short_names,
)

Who = int | Roster | Iterable[str | Pupil | Enrolled] | None
PupilId = str


class Classmate(NamedTuple):
    """A pupil among the others of their class."""

    id: PupilId  # from the name and the class, so it survives sorting and newcomers
    person: PupilId  # the same, but for one who left and came back: their first id
    pupil: Pupil
    name: str  # the shortest that tells them apart
    number: int  # in the list or the class book, from 1
    named: bool  # or else the name is just the number, and is not printed
    level: PupilLevel = NO_LEVEL


class PupilGroup:
    def __init__(
        self,
        pupils: Sequence[Pupil] = (),
        named: bool = False,
        first_entries: Sequence[int] = (),
        levels: Sequence[PupilLevel] = (),
        numbers: Sequence[int] = (),
    ) -> None:
        """`first_entries` gives, for a pupil who is listed again, where they are listed first."""
        self.pupils, self.named = pupils, named
        ids, firsts = list(_identities(pupils)), first_entries or range(len(pupils))
        people = sorted(set(firsts))
        names = dict(zip(people, short_names([pupils[n] for n in people]), strict=True))
        own = zip(pupils, numbers or count(1), levels or repeat(NO_LEVEL), strict=False)
        self.members = [
            Classmate(id, ids[first], pupil, names[first], number, named, level)
            for id, first, (pupil, number, level) in zip(ids, firsts, own, strict=True)
        ]
        self.by_id = {member.id: member for member in self.members}
        self.people = [self.members[n] for n in people]

    def __len__(self) -> int:
        return len(self.members)

    @property
    def has_levels(self) -> bool:
        """Whether pupils get other work than each other, or than the class."""
        return any(member.level.grade or member.level.step for member in self.members)

    @property
    def ranks(self) -> dict[PupilId, int]:
        return {member.id: member.level.rank for member in self.members} if self.has_levels else {}

    def classes(self) -> dict[str | None, list[PupilId]]:
        own = by_class(self.pupils).items()
        return {group: [self.members[position].id for position in places] for group, places in own}

    def present(self, absent: Sequence[str], among: Sequence[Classmate] = ()) -> list[Classmate]:
        """All, or those `among`, but for the pupils who are named."""
        if not absent:
            return list(among or self.members)
        if not self.members:
            raise InputError("error.needs_pupils", option=Option("absent"))
        find = name_finder([one.pupil for one in self.people], "absent")
        away = {self.people[find(name)].person for name in absent}
        if not (here := [one for one in among or self.members if one.person not in away]):
            raise InputError("error.all_absent")
        return here

    def pairs(self, names: Iterable[Sequence[str]]) -> list[tuple[PupilId, PupilId]]:
        """The people named in each pair."""
        pairs = list(names)
        try:
            among, found = self.people, find_pairs([one.pupil for one in self.people], pairs)
        except InputError:  # a plan of release 1.0 calls a returning pupil "Dan (2)"
            among, found = self.members, find_pairs(self.pupils, pairs)
        return [(among[one].person, among[other].person) for one, other in found]


def _identities(pupils: Iterable[Pupil]) -> Iterable[PupilId]:
    """Only pupils whom nothing else tells apart are counted off."""
    seen: Counter[str] = Counter()
    for pupil in pupils:
        key = f"{pupil.name_key}/{label_key(pupil.group or '')}"
        seen[key] += 1
        yield key if seen[key] == 1 else f"{key}/{seen[key]}"


def group_of(who: Who, levels: bool = False) -> PupilGroup:
    """With `levels`, pupils keep theirs, and grades alone do not part a class."""
    if who is None:
        return PupilGroup()
    if isinstance(who, int):
        return PupilGroup(numbered(who))
    if isinstance(who, Roster):
        enrolled = who.enrolled
    else:
        enrolled = [tidied(pupil) for pupil in ([who] if isinstance(who, str) else who)]
        limits.within(Option("pupils"), len(enrolled), 1, limits.PUPILS)
    if levels:
        enrolled = as_one_class(enrolled)
    own = [one.level for one in enrolled] if levels else ()
    return PupilGroup([one.pupil for one in enrolled], True, levels=own)


def as_one_class(enrolled: Sequence[Enrolled]) -> list[Enrolled]:
    """Where every "class" is just a grade, it is the pupil's grade instead."""
    if not all(is_grade(group) for (_, _, group), _ in enrolled if group):
        return list(enrolled)

    def graded(one: Enrolled) -> Enrolled:
        grade = grade_named(one.level.grade or one.pupil.group or "")
        return one.in_class(None)._replace(
            level=one.level._replace(grade=grade.name if grade else None)
        )

    return list(map(graded, enrolled))


def tidied(given: str | Pupil | Enrolled) -> Enrolled:
    who, level = given if isinstance(given, Enrolled) else (given, NO_LEVEL)
    first, last, group = Pupil(who) if isinstance(who, str) else who
    pupil = Pupil(tidy(first), last and tidy(last), group and tidy(group))
    if not pupil.first or max(len(part or "") for part in pupil) > limits.NAME_LENGTH:
        raise InputError("error.name", name=shorten(pupil.full_name), most=limits.NAME_LENGTH)
    return Enrolled(pupil, level.validated())
