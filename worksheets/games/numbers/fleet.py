"""The judging of what a pupil wrote: one number, or a whole fleet."""

from collections.abc import Sequence
from functools import lru_cache

from worksheets.games.facts import Attempt, Fault, Rule, Verdict, faults_alone
from worksheets.games.numbers import legality


@lru_cache(maxsize=4096)
def judge_number(attempt: Attempt, misfit: Fault | None = None) -> Verdict:
    """Judge one number. `misfit` is what its fleet has against it."""
    typed, digits, unreadable, length = attempt
    if digits is None:
        return Verdict(typed, typed, (unreadable or Fault(Rule.NOT_A_NUMBER),))
    if not misfit and not _has_right_length(digits, length):
        misfit = Fault(Rule.WRONG_LENGTH, digit_count=len(digits), length=length)
    faults = legality.faults(digits)
    if misfit:
        # No number of the same length would do, so none is offered.
        return Verdict(typed, digits, (*faults, misfit))
    repair = legality.repair(digits) if faults else None
    return Verdict(typed, digits, tuple(faults), repair)


def _has_right_length(digits: str, length: int | None) -> bool:
    """Tell whether a number has the length that was asked for, or else that of any ship."""
    if length:
        return len(digits) == length
    return legality.SHORTEST <= len(digits) <= legality.LONGEST


def judge_fleet(attempts: Sequence[Attempt], lengths: Sequence[int]) -> list[Verdict]:
    """Return a verdict for each attempt in order, then one for each ship that is missing."""
    missing_lengths = list(lengths)
    verdicts = []
    for attempt in attempts:
        length = attempt.length or (len(attempt.digits) if attempt.digits else None)
        if length in missing_lengths:
            missing_lengths.remove(length)
            verdicts.append(judge_number(attempt))
        else:
            verdicts.append(judge_number(attempt, Fault(Rule.EXTRA_SHIP)))
    # A cell that a spreadsheet spoiled may well have been the missing ship.
    excused = sum(
        not attempt.length and attempt.unreadable.rule == Rule.UNCLEAR
        for attempt in attempts
        if attempt.unreadable
    )
    if len(missing_lengths) > excused:
        faults = [Fault(Rule.MISSING_SHIP, length=length) for length in missing_lengths]
        verdicts += faults_alone(faults)
    return verdicts
