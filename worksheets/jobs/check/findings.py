"""These values hold what the checker found, number by number and pupil by pupil."""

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
    """A finding is a broken rule, with the sentence that explains it."""

    rule: Rule
    message: str


class WrittenShip(NamedTuple):
    """This is what the boxes of one ship hold."""

    text: str
    is_doubtful: bool = False
    picture: Picture | None = None


class WrittenFleet(NamedTuple):
    """These are a play sheet's ship boxes, as a scan was read or as the teacher settled them."""

    pupil: str | None
    place: str
    game: Game
    ships: Sequence[WrittenShip]
    name_picture: Picture | None = None  # of its name line, if that is all that says whose it is
    pupil_id: int | None = None  # among the pupils whom the scan was read against


class TypedFleets(NamedTuple):
    """These are the fleets of a table on a screen. Its names are kept exactly as they are."""

    title: str  # which stands for a file's name in a warning
    fleets: Sequence[tuple[str, Sequence[str]]]  # each pupil, and the cells of their ships


class Entry(NamedTuple):
    """An entry is one number, or a fault of a fleet or a board that belongs to no number."""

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
        """Return a line for every broken rule, and then one repair."""
        lines = [fault.message for fault in self.faults]
        if self.repair:
            typed = shorten(self.typed or "")
            fixed = self.repair if typed.isdigit() else words.format_number(self.repair)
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
    """Put a verdict into words."""
    typed, number, faults, repair = verdict
    if not faults:
        return Entry(pupil, number, (), repair, typed)
    findings = [Finding(fault.rule, explain_fault(words, fault, typed, game)) for fault in faults]
    return Entry(pupil, number, tuple(findings), repair, typed)


def merge_length_faults(
    verdicts: Sequence[Verdict], entries: Sequence[Entry], words: Wording
) -> Sequence[Entry]:
    """Return a fleet's entries, with each slip told only once.

    A ship of the wrong length is one slip, though it is both an extra and a missing ship. So is a
    ship that cannot be read. Each stands for the missing ship that is nearest to it in length.
    """
    if not verdicts or verdicts[-1].number is not None:  # missing ships come last
        return entries
    missing_lengths = {
        index: verdict.faults[0].length or 0
        for index, verdict in enumerate(verdicts)
        if _breaks(verdict, Rule.MISSING_SHIP)
    }
    if not missing_lengths:
        return entries
    merged = dict(enumerate(entries))
    for index, verdict in enumerate(verdicts):
        is_extra = _breaks(verdict, Rule.EXTRA_SHIP)
        is_unread = _breaks(verdict, Rule.NOT_A_NUMBER, Rule.UNCLEAR)
        if not missing_lengths or not verdict.number or not (is_extra or is_unread):
            continue
        length = len(verdict.number)
        nearest = min(missing_lengths, key=lambda missing: abs(missing_lengths[missing] - length))
        expected_length = missing_lengths.pop(nearest)
        del merged[nearest]
        if is_extra:
            suspects = [
                other.typed for other in verdicts[: index + 1] if len(other.number or "") == length
            ]
            advice = _length_advice(suspects, length, expected_length, words)
            faults = tuple(
                Finding(Rule.WRONG_LENGTH, advice) if fault.rule == Rule.EXTRA_SHIP else fault
                for fault in entries[index].faults
            )
            merged[index] = entries[index]._replace(faults=faults)
    return list(merged.values())


def _breaks(verdict: Verdict, *rules: Rule) -> bool:
    return any(fault.rule in rules for fault in verdict.faults)


def _length_advice(
    suspects: Sequence[str | None], length: int, expected_length: int, words: Wording
) -> str:
    """Say that the last of the suspects has the wrong length.

    Of two ships of one length, either may be the one that was miscounted, so both are named.
    """
    *others, number = (shorten(typed or "") for typed in suspects)
    if others:
        number = words("check.either", first=others[-1], second=number)
    if abs(length - expected_length) > 1:
        return words("check.wrong_length", number=number, expected=expected_length, found=length)
    phrase = "check.digit_short" if length < expected_length else "check.digit_over"
    return words(phrase, number=number, length=expected_length)


class Work(NamedTuple):
    """A piece of work is one pupil's fleet, or the loose numbers of one source."""

    label: str | None  # the pupil, or else where it came from; None for typed numbers
    entries: Sequence[Entry]  # as the pupil is told them
    fleet_size: int  # 0 for loose numbers
    name_picture: Picture | None = None

    @property
    def is_fleet(self) -> bool:
        return self.fleet_size > 0

    @property
    def ok(self) -> bool:
        return not any(entry.faults for entry in self.entries)

    def advice(self, words: Wording) -> list[str]:
        """Return the advice on every faulty entry, or else one line to say that all is well."""
        lines = [line for entry in self.entries if entry.faults for line in entry.advice(words)]
        return lines or [words("check.ok" if self.is_fleet else "check.all_legal")]

    def advice_with_pictures(self, words: Wording) -> list[tuple[str, Picture | None]]:
        """Return its advice, with each fault beside the writing that was read."""
        lines: list[tuple[str, Picture | None]] = []
        if self.name_picture:
            lines.append(("", self.name_picture))
        faulty = [entry for entry in self.entries if entry.faults]
        if any(entry.picture for entry in faulty):
            lines += [(" ".join(entry.advice(words)), entry.picture) for entry in faulty]
        else:
            lines += [(line, None) for line in self.advice(words)]
        return lines

    def row(self, words: Wording) -> tuple[str, str, str]:
        """Return its row in the table of the class: its label, its score and the broken rules."""
        rules = dict.fromkeys(fault.rule for entry in self.entries for fault in entry.faults)
        ships = [entry for entry in self.entries if entry.number]
        has_numbers = ships or Rule.MISSING_SHIP in rules
        total = self.fleet_size or len(ships)
        score = f"{sum(entry.ok for entry in ships)}/{total}" if has_numbers else ""
        broken = ", ".join(words(f"check.names.{rule}") for rule in rules)
        return self.label or "–", score, broken or "✓"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CheckResult(Bundle):
    """This bundle holds all that a check found. Its files are one report in several formats."""

    works: Sequence[Work]
    entries: Sequence[Entry]  # in the order of the input
    errors: Sequence[InputError]  # files and pages that could not be read
    scanned: Sequence[WrittenFleet] = ()

    @property
    def ok(self) -> bool:
        return not self.errors and not any(entry.faults for entry in self.entries)

    def summary(self, words: Wording) -> str:
        ready = sum(work.ok for work in self.works)
        return words("check.summary", ready=ready, total=len(self.works))

    def most_broken(self, words: Wording) -> list[tuple[str, int]]:
        """Return the name of each broken rule with its count, the most broken first."""
        entries = (entry for work in self.works for entry in work.entries)
        counts = Counter(fault.rule for entry in entries for fault in entry.faults)
        del counts[Rule.UNCLEAR]  # the spreadsheet's or the reader's doing, not a pupil's
        return [(words(f"check.names.{rule}"), count) for rule, count in counts.most_common()]

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "entries": [entry.as_json() for entry in self.entries]}
