"""How secure a pupil is in each skill, by a rule simple enough to print on the page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from worksheets.classroom.skills import Skill

WEIGHTS = (5, 4, 3, 2, 1)  # of the latest sheets that hold a skill, the latest first
THRESHOLDS = (50, 75, 90)  # per cent, from which levels 2, 3 and 4 begin
FEWEST_ANSWERS = 6
SECURE = 3
REPEATS, WITHIN = 3, 3  # one named mistake so many times in so many sheets is not secure


class Result(NamedTuple):
    """How one exercise of one sheet went."""

    sheet: int  # counts up as sheets are first marked
    day: date
    code: str
    type: str
    skill: Skill
    step: int
    right: int
    of: int
    misconceptions: tuple[str, ...]


class Mastery(NamedTuple):
    right: int
    of: int
    score: float  # per cent, weighted
    recent: Sequence[Result]  # the latest first
    habit: tuple[Result, str, int] | None  # its most frequent recent mistake, where, and how often

    @property
    def rough_rating(self) -> int:
        """Even on too little evidence."""
        level = 1 + sum(self.score >= threshold for threshold in THRESHOLDS)
        return min(level, SECURE - 1) if self.habit and self.habit[2] >= REPEATS else level

    @property
    def rating(self) -> int | None:
        return self.rough_rating if self.of >= FEWEST_ANSWERS else None

    @property
    def is_weak(self) -> bool:
        return self.rating is not None and self.rating < SECURE


def mastery_of(results: Iterable[Result]) -> dict[Skill, Mastery]:
    """One pupil's, from their results in the order in which they came."""
    by_skill: dict[Skill, dict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        by_skill[result.skill][result.sheet].append(result)
    return {skill: _mastery(by_skill[skill]) for skill in Skill if skill in by_skill}


def _mastery(by_sheet: Mapping[int, list[Result]]) -> Mastery:
    sheets = list(by_sheet.values())[::-1]
    weighted = [(weight, r) for weight, sheet in zip(WEIGHTS, sheets, strict=False) for r in sheet]
    score = 100 * sum(w * r.right for w, r in weighted) / sum(w * r.of for w, r in weighted)
    latest = [result for sheet in sheets[:WITHIN] for result in sheet]
    habit = None
    for name, count in Counter(name for r in latest for name in r.misconceptions).most_common(1):
        habit = next(result for result in latest if name in result.misconceptions), name, count
    results = [result for sheet in sheets for result in sheet]
    right, of = sum(result.right for result in results), sum(result.of for result in results)
    return Mastery(right, of, score, [result for _, result in weighted], habit)
