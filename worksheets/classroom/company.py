"""Who gets a sheet: nobody in particular, so many pupils, or those of a class list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.pupils import Pupil, Roster, by_class, numbered, short_names
from worksheets.classroom.seating import Table
from worksheets.games.table import GameTable
from worksheets.layout.frame import unprintable

Who = int | Roster | Iterable[str | Pupil] | None


@dataclass(frozen=True)
class Company:
    pupils: Sequence[Pupil] = ()
    named: bool = False
    sources: Sequence[File] = ()  # the class list, which no output may replace

    @cached_property
    def names(self) -> list[str]:
        return short_names(self.pupils)

    def warnings(self) -> list[Message]:
        return unprintable(self.names)

    def at_tables(self, tables: Iterable[Table]) -> list[GameTable]:
        """Seats with their names. Each class numbers its own tables."""
        counts = dict.fromkeys(by_class(self.pupils), 0)
        seated = []
        for table in tables:
            group = self.pupils[table.players[0]].group
            counts[group] += 1
            label = f"{counts[group]} ({group})" if group and len(counts) > 1 else counts[group]
            players, supervisors = (tuple(self.names[p] for p in seats) for seats in table)
            seated.append(GameTable(str(label), players, supervisors, self.named))
        return seated


def company_of(who: Who) -> Company:
    if who is None:
        return Company()
    if isinstance(who, int):
        return Company(numbered(who))
    if isinstance(who, Roster):
        return Company(who.pupils, True, [who.file])
    pupils = [_tidied(pupil) for pupil in ([who] if isinstance(who, str) else who)]
    limits.within("--pupils", len(pupils), 1, limits.PUPILS)
    return Company(pupils, True)


def _tidied(given: str | Pupil) -> Pupil:
    first, last, group = Pupil(given) if isinstance(given, str) else given
    pupil = Pupil(tidy(first), last and tidy(last), group and tidy(group))
    if not pupil.first or max(len(part or "") for part in pupil) > limits.NAME_LENGTH:
        raise InputError("error.name", name=shorten(pupil.full_name), most=limits.NAME_LENGTH)
    return pupil
