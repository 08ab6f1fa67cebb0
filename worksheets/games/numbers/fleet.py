"""Judging what a pupil wrote: one number, or a whole fleet."""

from collections.abc import Sequence
from functools import lru_cache

from worksheets.games.facts import Attempt, Fault, Rule, Verdict
from worksheets.games.numbers import legality


@lru_cache(maxsize=4096)
def judge(attempt: Attempt, misfit: Fault | None = None) -> Verdict:
    """One number. `misfit` is what its fleet has against it."""
    typed, digits, unreadable, length = attempt
    if digits is None:
        return Verdict(typed, typed, (unreadable or Fault(Rule.NOT_A_NUMBER),))
    fits = len(digits) == length if length else legality.SHORTEST <= len(digits) <= legality.LONGEST
    if not fits and not misfit:
        misfit = Fault(Rule.WRONG_LENGTH, found=len(digits), length=length)
    faults = legality.faults(digits)
    if misfit:
        # No number of the same length would do, so none is offered.
        return Verdict(typed, digits, (*faults, misfit))
    return Verdict(typed, digits, tuple(faults), legality.repair(digits) if faults else None)


def judge_fleet(attempts: Sequence[Attempt], lengths: Sequence[int]) -> list[Verdict]:
    """A verdict for each attempt in order, then one for each ship that is missing."""
    wanted = list(lengths)
    verdicts = []
    for attempt in attempts:
        length = attempt.length or (len(attempt.digits) if attempt.digits else None)
        if length in wanted:
            wanted.remove(length)
            verdicts.append(judge(attempt))
        else:
            verdicts.append(judge(attempt, Fault(Rule.EXTRA_SHIP)))
    # A cell that a spreadsheet spoiled may well have been the missing ship.
    excused = sum(
        not attempt.length and attempt.unreadable.rule == Rule.UNCLEAR
        for attempt in attempts
        if attempt.unreadable
    )
    if len(wanted) > excused:
        verdicts += [Verdict(None, None, (Fault(Rule.MISSING_SHIP, length=n),)) for n in wanted]
    return verdicts
