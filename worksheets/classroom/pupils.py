"""Pupils, and the shortest names that tell them apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError, Message, Option
from worksheets.basics.text import fold, label_key, shorten, tidy
from worksheets.classroom.levels import NO_LEVEL, PupilLevel


class Pupil(NamedTuple):
    """A line of a class list. An undivided name is all `first`."""

    first: str
    last: str | None = None
    group: str | None = None  # the class

    @property
    def full_name(self) -> str:
        return f"{self.first} {self.last}" if self.last else self.first

    @property
    def name_key(self) -> str:
        """The same however the name is cased, accented, ordered or divided."""
        return " ".join(sorted(fold(self.full_name).split())) or self.full_name


class Enrolled(NamedTuple):
    pupil: Pupil
    level: PupilLevel = NO_LEVEL

    def in_class(self, group: str | None) -> "Enrolled":
        return self._replace(pupil=self.pupil._replace(group=group))


@dataclass
class Roster:
    """A class list, and how its file was understood."""

    file: File
    path: Path | None = None
    pupils: list[Pupil] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # the headings that were used
    warnings: list[Message] = field(default_factory=list)
    levels: list[PupilLevel] = field(default_factory=list)  # in the order of the pupils
    code_page: str | None = None  # the file's encoding, unless that is Unicode

    @property
    def enrolled(self) -> list[Enrolled]:
        return list(map(Enrolled, self.pupils, chain(self.levels, repeat(NO_LEVEL))))

    def holding(self, enrolled: Sequence[Enrolled]) -> "Roster":
        pupils = [own.pupil for own in enrolled]
        return replace(self, pupils=pupils, levels=[own.level for own in enrolled])


def numbered(count: int) -> list[Pupil]:
    """Stand-ins for a class of which only the size is known."""
    limits.within(Option("pupils"), count, 1, limits.PUPILS)
    return [Pupil(str(number)) for number in range(1, count + 1)]


def by_class(pupils: Sequence[Pupil]) -> dict[str | None, list[int]]:
    """The positions of each class's pupils, classes in order of appearance."""
    classes = defaultdict(list)
    for position, pupil in enumerate(pupils):
        classes[pupil.group].append(position)
    return classes


def only_class(roster: Roster, wanted: str) -> Roster:
    groups = [group for group in by_class(roster.pupils) if group]
    meant = [group for group in groups if label_key(group) == label_key(wanted)]
    if not meant:
        known = ", ".join(groups)
        if not known:
            raise InputError("error.no_classes")
        raise InputError("error.unknown_class", name=tidy(wanted), known=shorten(known, 200))
    return roster.holding([own for own in roster.enrolled if own.pupil.group in meant])


def short_names(pupils: Sequence[Pupil]) -> list[str]:
    """First names, with as much of the surname as tells namesakes in one class apart."""
    namesakes = defaultdict(list)
    for position, pupil in enumerate(pupils):
        namesakes[pupil.group, fold(pupil.first) or pupil.first].append(position)
    names = [pupil.first for pupil in pupils]
    for positions in namesakes.values():
        if len(positions) > 1:
            endings = _telling_starts([pupils[position].last or "" for position in positions])
            for position, ending in zip(positions, endings, strict=True):
                names[position] = f"{names[position]} {ending}".strip()
    return names


def telling_names(pupils: Sequence[Pupil]) -> list[str]:
    """Names by which `find_pairs` finds each pupil again: the short one, if no class shares it."""
    short = short_names(pupils)
    uses = Counter(map(fold, short))
    return [n if uses[fold(n)] == 1 else p.full_name for n, p in zip(short, pupils, strict=True)]


def _telling_starts(surnames: Sequence[str]) -> list[str]:
    """The shortest start of each surname that no other shares; equal ones get a number."""
    starts = [""] * len(surnames)
    undecided = list(range(len(surnames)))
    for length in range(1, max(map(len, surnames)) + 2):
        alike = defaultdict(list)
        for index in undecided:
            alike[fold(surnames[index][:length])].append(index)
        undecided = []
        for indexes in alike.values():
            if len(indexes) == 1:
                surname = surnames[indexes[0]]
                starts[indexes[0]] = surname[:length] + ("." if length < len(surname) else "")
            else:
                undecided += indexes
                for count, index in enumerate(indexes, 1):
                    starts[index] = f"{surnames[index]} ({count})".strip()
    return starts


def name_finder(pupils: Sequence[Pupil], field: str) -> Callable[[str], int]:
    """Finds a pupil whom a request's field names, by any name that fits only one."""
    printed, others = defaultdict(set), defaultdict(set)
    for position, (pupil, short) in enumerate(zip(pupils, short_names(pupils), strict=True)):
        printed[fold(short)].add(position)
        last = pupil.last or ""
        for name in (pupil.first, last, pupil.full_name, f"{last} {pupil.first}"):
            others[fold(name)].add(position)

    option = Option(field)

    def find(name: str) -> int:
        found = printed.get(fold(name)) or others.get(fold(name))
        if not found or not name.strip():
            raise InputError(
                "error.apart_unknown", option=option, option_apart=option, name=shorten(tidy(name))
            )
        if len(found) > 1:
            known = ", ".join(pupils[position].full_name for position in sorted(found))
            raise InputError(
                "error.apart_ambiguous",
                option=option,
                option_apart=option,
                name=tidy(name),
                known=shorten(known, 200),
            )
        return min(found)

    return find


def find_pairs(pupils: Sequence[Pupil], pairs: Iterable[Sequence[str]]) -> list[tuple[int, int]]:
    """The positions of the pupils named in each pair."""
    if not (pairs := list(pairs)):
        return []
    find, found_pairs = name_finder(pupils, "apart"), []
    for pair in pairs:
        if len(pair) != 2 or find(pair[0]) == find(pair[1]):
            raise InputError("error.apart_shape", value=shorten(tidy(",".join(pair))))
        found_pairs.append((find(pair[0]), find(pair[1])))
    return found_pairs
