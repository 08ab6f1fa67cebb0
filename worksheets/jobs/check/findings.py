"""What the checker found, number by number and pupil by pupil."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.text import shorten
from worksheets.games.facts import Rule, Verdict
from worksheets.games.game import Game
from worksheets.jobs.bundle import Bundle
from worksheets.wording import Wording
from worksheets.wording.faults import explain_fault


class Finding(NamedTuple):
    rule: Rule
    message: str


class WrittenShip(NamedTuple):
    text: str
    is_doubtful: bool = False
    picture: Picture | None = None


class WrittenFleet(NamedTuple):
    """A play sheet's ship boxes, as a scan was read or as the teacher has settled it."""

    pupil: str | None
    place: str
    game: Game
    ships: Sequence[WrittenShip]
    name: Picture | None = None  # of its name line, if that is all that says whose it is


class Entry(NamedTuple):
    """One number, or a fault of a fleet or a board that belongs to no number."""

    pupil: str | None
    number: str | None
    faults: tuple[Finding, ...]
    repair: str | None
    typed: str | None
    picture: Picture | None = None  # of its boxes, on a scanned sheet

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
    if not faults:
        return Entry(pupil, number, (), repair, typed)
    found = [Finding(fault.rule, explain_fault(words, fault, typed, game)) for fault in faults]
    return Entry(pupil, number, tuple(found), repair, typed)


def told_once(
    verdicts: Sequence[Verdict], entries: Sequence[Entry], words: Wording
) -> Sequence[Entry]:
    """A ship of the wrong length is one slip, though it is both an extra and a missing ship."""
    if not verdicts or verdicts[-1].number is not None:  # missing ships come last
        return entries
    gaps = {
        i: v.faults[0].length or 0 for i, v in enumerate(verdicts) if _breaks(v, Rule.MISSING_SHIP)
    }
    if not gaps:
        return entries
    told = dict(enumerate(entries))
    for index, verdict in enumerate(verdicts):
        is_extra, found = _breaks(verdict, Rule.EXTRA_SHIP), len(verdict.number or "")
        is_unread = _breaks(verdict, Rule.NOT_A_NUMBER, Rule.UNCLEAR)
        if not gaps or not verdict.number or not (is_extra or is_unread):
            continue
        gap = min(gaps, key=lambda i: abs(gaps[i] - found))
        length = gaps.pop(gap)
        del told[gap]
        if is_extra:
            alike = [v.typed for v in verdicts[: index + 1] if len(v.number or "") == found]
            slip = Finding(Rule.WRONG_LENGTH, _length_advice(alike, found, length, words))
            faults = (slip if f.rule == Rule.EXTRA_SHIP else f for f in entries[index].faults)
            told[index] = entries[index]._replace(faults=tuple(faults))
    return list(told.values())


def _breaks(verdict: Verdict, *rules: Rule) -> bool:
    return any(fault.rule in rules for fault in verdict.faults)


def _length_advice(alike: Sequence[str | None], found: int, length: int, words: Wording) -> str:
    """Of two ships of one length, either may be the one that was miscounted."""
    *others, number = (shorten(typed or "") for typed in alike)
    if others:
        number = words("check.either", first=others[-1], second=number)
    if abs(found - length) > 1:
        return words("check.wrong_length", number=number, expected=length, found=found)
    phrase = "check.digit_short" if found < length else "check.digit_over"
    return words(phrase, number=number, length=length)


class Work(NamedTuple):
    """One pupil's fleet, or the loose numbers of one source."""

    label: str | None  # the pupil, or else where it came from; None for typed numbers
    entries: Sequence[Entry]  # as the pupil is told them
    fleet_size: int  # 0 for loose numbers
    name: Picture | None = None

    @property
    def is_fleet(self) -> bool:
        return self.fleet_size > 0

    @property
    def ok(self) -> bool:
        return not any(entry.faults for entry in self.entries)

    def advice(self, words: Wording) -> list[str]:
        lines = [line for entry in self.entries if entry.faults for line in entry.advice(words)]
        return lines or [words("check.ok" if self.is_fleet else "check.all_legal")]

    def illustrated(self, words: Wording) -> list[tuple[str, Picture | None]]:
        """Its advice, with each fault beside the writing that was read."""
        name = [("", self.name)] if self.name else []
        if not any(entry.picture and entry.faults for entry in self.entries):
            return [*name, *((line, None) for line in self.advice(words))]
        return [*name, *((" ".join(e.advice(words)), e.picture) for e in self.entries if e.faults)]

    def row(self, words: Wording) -> tuple[str, str, str]:
        """Its line in the table of the class."""
        rules = dict.fromkeys(fault.rule for entry in self.entries for fault in entry.faults)
        ships = [entry for entry in self.entries if entry.number]
        has_numbers = ships or Rule.MISSING_SHIP in rules
        total = self.fleet_size or len(ships)
        score = f"{sum(entry.ok for entry in ships)}/{total}" if has_numbers else ""
        broken = ", ".join(words(f"check.names.{rule}") for rule in rules)
        return self.label or "–", score, broken or "✓"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CheckResult(Bundle):
    works: Sequence[Work]
    entries: Sequence[Entry]  # in the order of the input
    errors: Sequence[InputError]  # files and pages that could not be read
    scanned: Sequence[WrittenFleet] = ()

    @property
    def ok(self) -> bool:
        return not self.errors and not any(entry.faults for entry in self.entries)

    def summary(self, words: Wording) -> str:
        return words("check.summary", ready=sum(w.ok for w in self.works), total=len(self.works))

    def most_broken(self, words: Wording) -> list[tuple[str, int]]:
        told = (entry for work in self.works for entry in work.entries)
        counts = Counter(fault.rule for entry in told for fault in entry.faults)
        del counts[Rule.UNCLEAR]  # the spreadsheet's or the reader's doing, not a pupil's
        return [(words(f"check.names.{rule}"), count) for rule, count in counts.most_common()]

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "entries": [entry.as_json() for entry in self.entries]}
