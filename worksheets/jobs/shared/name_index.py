"""Finding the pupil whom a table or a form names."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from worksheets.basics.errors import InputError
from worksheets.basics.text import fold, shorten, tidy
from worksheets.classroom.pupil_group import Classmate, PupilGroup
from worksheets.classroom.pupils import Pupil


class Register:
    """By the name on their sheets, or else by any name that fits only one, even a former one."""

    def __init__(
        self, pupil_group: PupilGroup, former: Mapping[int, Sequence[Pupil]] | None = None
    ) -> None:
        self.members = pupil_group.members
        self.names: list[tuple[Classmate, Pupil]] = [
            (one, one.pupil) for one in pupil_group.members
        ]
        self.names += [
            (one, old) for one in pupil_group.members for old in (former or {}).get(one.number, ())
        ]
        self._tiers: list[dict[str, list[Classmate]]] = [defaultdict(list) for _ in range(4)]
        printed, exact, loose, earlier = self._tiers
        for member in pupil_group.members:
            printed[member.name].append(member)
            exact[fold(member.name) or member.name].append(member)
        for member, pupil in self.names:
            last = pupil.last or ""
            starts = (f"{pupil.first} {last[:length]}" for length in range(len(last) + 1))
            for name in {*map(fold, (*starts, f"{last} {pupil.first}"))}:
                (loose if pupil is member.pupil else earlier)[name].append(member)

    def matching(self, name: str) -> list[Classmate]:
        keys = tidy(name), *[fold(name) or name] * 3
        found = (tier.get(key) for tier, key in zip(self._tiers, keys, strict=True))
        return list(dict.fromkeys(next(filter(None, found), [])))

    def find(self, name: str) -> Classmate:
        found = self.matching(name)
        if len(found) > 1:
            known = shorten(", ".join(one.pupil.full_name for one in found), 200)
            raise InputError("error.pupil_ambiguous", name=shorten(tidy(name)), known=known)
        if not found:
            raise InputError("error.pupil_unknown", name=shorten(tidy(name)))
        return found[0]
