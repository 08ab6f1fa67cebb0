"""What the checker found, number by number and pupil by pupil."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten
from worksheets.games.facts import Rule, Verdict
from worksheets.games.game import Game
from worksheets.jobs.bundle import Bundle
from worksheets.wording import Wording
from worksheets.wording.faults import explain_fault


class Finding(NamedTuple):
    rule: str
    message: str


class Entry(NamedTuple):
    """One number, or a fault of a fleet or a board that belongs to no number."""

    pupil: str | None
    number: str | None
    faults: tuple[Finding, ...]
    repair: str | None
    typed: str | None

    @property
    def ok(self) -> bool:
        return not self.faults

    def advice(self, words: Wording) -> list[str]:
        """Every broken rule, then one repair."""
        lines = [fault.message for fault in self.faults]
        if self.repair:
            typed = shorten(self.typed or "")
            fixed = self.repair if typed.isdigit() else words.grouped(self.repair)
            lines.append(words("check.repair", fixed=fixed, number=typed))
        return lines

    def as_json(self) -> dict[str, Any]:
        return {
            "pupil": self.pupil,
            "number": self.number,
            "ok": not self.faults,
            "faults": [{"rule": rule, "message": message} for rule, message in self.faults],
            "repair": self.repair,
        }


def entry_of(verdict: Verdict, pupil: str | None, game: Game, words: Wording) -> Entry:
    typed, number, faults, repair = verdict
    found = [Finding(fault.rule, explain_fault(words, fault, typed, game)) for fault in faults]
    return Entry(pupil, number, tuple(found), repair, typed)


class Work(NamedTuple):
    """One pupil's fleet, or the loose numbers of one source."""

    label: str | None  # the pupil, or else where it came from; None for typed numbers
    entries: Sequence[Entry]
    is_fleet: bool

    @property
    def ok(self) -> bool:
        return not any(entry.faults for entry in self.entries)

    def advice(self, words: Wording) -> list[str]:
        lines = [line for entry in self.entries if entry.faults for line in entry.advice(words)]
        return lines or [words("check.ok" if self.is_fleet else "check.all_legal")]

    def row(self, words: Wording) -> tuple[str, str, str]:
        """Its line in the table of the class."""
        rules = dict.fromkeys(fault.rule for entry in self.entries for fault in entry.faults)
        ships = [e for e in self.entries if e.number or e.faults[0].rule == Rule.MISSING_SHIP]
        score = f"{sum(entry.ok for entry in ships)}/{len(ships)}" if ships else ""
        broken = ", ".join(words(f"check.names.{rule}") for rule in rules)
        return self.label or "–", score, broken or "✓"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Checked(Bundle):
    works: Sequence[Work]
    entries: Sequence[Entry]  # in the order of the input
    errors: Sequence[InputError]  # files that could not be read

    @property
    def ok(self) -> bool:
        return not self.errors and not any(entry.faults for entry in self.entries)

    def summary(self, words: Wording) -> str:
        return words("check.summary", ready=sum(w.ok for w in self.works), total=len(self.works))

    def most_broken(self, words: Wording) -> list[tuple[str, int]]:
        counts = Counter(fault.rule for entry in self.entries for fault in entry.faults)
        del counts[Rule.UNCLEAR]  # the spreadsheet's doing, not a pupil's
        return [(words(f"check.names.{rule}"), count) for rule, count in counts.most_common()]

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "entries": [entry.as_json() for entry in self.entries]}
