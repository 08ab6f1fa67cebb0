"""Every name that comes from outside, in a flag, a table or a form, finds its pupil here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import fold, short_list, shorten, tidy
from worksheets.classroom.pupils import Pupil

if TYPE_CHECKING:
    from worksheets.classroom.pupil_group import Classmate

_Index = dict[str, list["Classmate"]]


class Circle:
    """Some pupils, indexed by the ways in which their names are written."""

    def __init__(self, members: Sequence["Classmate"]) -> None:
        self.members = members

    def exact_matches(self, name: str) -> Iterator[list["Classmate"]]:
        """Yield those whose printed, then whole or first, then former name this is."""
        printed, folded, current, former = self._exact_indexes
        # Capitals and accents tell classmates apart, but another class's list may just be typed so.
        classes = {member.pupil.group for member in printed.get(name, [])}
        yield [
            member
            for member in folded.get(_key(name), [])
            if member.name == name or (classes and member.pupil.group not in classes)
        ]
        for index in (folded, current, former):
            yield index.get(_key(name), [])

    def loose_matches(self, name: str) -> Iterator[list["Classmate"]]:
        """Yield those whom this names by a surname, or its start; then the same for old names."""
        key = _key(name)
        for index in self._loose_indexes:
            yield index.get(key, [])

    @cached_property
    def _exact_indexes(self) -> list[_Index]:
        indexes: list[_Index] = [defaultdict(list) for _ in range(4)]
        printed, folded, current, former = indexes
        for member in self.members:
            printed[member.name].append(member)
            folded[_key(member.name)].append(member)
            forms = _exact_forms(member.pupil)
            if label := member.record.class_label:
                forms += [f"{form} {label}" for form in (*forms, member.name)]
            _add(current, member, forms)
            old_names = member.record.former_names
            _add(former, member, [form for name in old_names for form in _exact_forms(name)])
        return indexes

    @cached_property
    def _loose_indexes(self) -> list[_Index]:
        current: _Index = defaultdict(list)
        former: _Index = defaultdict(list)
        for member in self.members:
            _add(current, member, _loose_forms(member.pupil))
            old_names = member.record.former_names
            _add(former, member, [form for name in old_names for form in _loose_forms(name)])
        return [current, former]


class NameFinder:
    """Finds the one pupil whom a name fits, in the nearest of some circles. It never guesses."""

    def __init__(self, *circles: Circle) -> None:
        self._circles = circles

    def candidates(self, name: str, class_label: str | None = None) -> list["Classmate"]:
        """Return the pupils whom a name fits best, among those who may be in that class."""
        name = tidy(name)
        # `Léa Martin` is a leaver of that name before it is the start of `Léa Martinez`.
        for matches_in in (Circle.exact_matches, Circle.loose_matches):
            for circle in self._circles:
                for members in matches_in(circle, name):
                    if class_label:
                        members = [
                            member
                            for member in members
                            if member.record.may_be_in_class(class_label)
                        ]
                    if members:
                        return members
        return []

    def find(self, name: str, class_label: str | None = None) -> "Classmate":
        """Return the pupil whom a table or a form names."""
        members = self.candidates(name, class_label)
        if not members:
            shown = f"{name} ({class_label})" if self.candidates(name) else name
            raise InputError("error.pupil_unknown", name=shorten(tidy(shown)))
        if len(members) > 1:
            raise InputError(
                "error.pupil_ambiguous", name=shorten(tidy(name)), known=describe_pupils(members)
            )
        return members[0]

    def find_for_option(self, field: str, name: str) -> "Classmate":
        """Return the pupil whom a request's field names, or gives by their id in the book."""
        members = self.candidates(name) or self._with_id(name) or self._with_word(name)
        option = Option(field)
        values = {"option": option, "option_apart": option, "name": shorten(tidy(name))}
        if not members:
            raise InputError("error.apart_unknown", file=None, line=None, **values)
        if len(members) > 1:
            known = describe_pupils(members)
            raise InputError("error.apart_ambiguous", file=None, line=None, known=known, **values)
        return members[0]

    def find_by_test(self, fits: Callable[[Pupil, str | None], bool]) -> "Classmate | None":
        """Return the pupil whose name and grade pass a test, as with the hash on a page."""
        for circle in self._circles:
            members = [
                member for member in circle.members if fits(member.pupil, member.level.grade)
            ]
            members = members or [
                member
                for member in circle.members
                if any(fits(name, member.level.grade) for name in member.record.former_names)
            ]
            if members:
                return members[0] if len(members) == 1 else None
        return None

    def _with_id(self, text: str) -> list["Classmate"]:
        wanted = text.strip().removeprefix("#")
        for circle in self._circles:
            for member in circle.members:
                if member.record.id is not None and str(member.record.id) == wanted:
                    return [member]
        return []

    def _with_word(self, text: str) -> list["Classmate"]:
        """Find `Tom` or `Tom B` in `Tom Blanc`, where a list did not divide the name."""
        key = _key(text)

        def fits(name: str) -> bool:
            return key in name.split() or (" " in key and name.startswith(key))

        for circle in self._circles:
            undivided = (member for member in circle.members if not member.pupil.last)
            if members := [each for each in undivided if fits(fold(each.pupil.first))]:
                return members
        return []


def describe_pupils(members: Sequence["Classmate"]) -> str:
    """List pupils by their full names, with the class or the id where those are the same."""
    names = [member.pupil.full_name for member in members]
    if len(set(names)) < len(names):
        names = [
            f"{member.pupil.full_name} ({member.record.class_label})"
            if member.record.class_label
            else member.pupil.full_name
            for member in members
        ]
    if len(set(names)) < len(names):
        names = [
            f"{name} #{member.record.id}" if member.record.id else member.name
            for name, member in zip(names, members, strict=True)
        ]
    return short_list(names)


def _key(name: str) -> str:
    return fold(name) or name


def _add(index: _Index, member: "Classmate", forms: Sequence[str]) -> None:
    for key in {_key(form) for form in forms}:
        index[key].append(member)


def _exact_forms(pupil: Pupil) -> list[str]:
    return [pupil.first, pupil.full_name]


def _loose_forms(pupil: Pupil) -> list[str]:
    if not pupil.last:
        return []
    starts = [f"{pupil.first} {pupil.last[:length]}" for length in range(1, len(pupil.last))]
    return [pupil.last, f"{pupil.last} {pupil.first}", *starts]
