"""Turn the right answers on an assessment into its points, and into a rating for each skill."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil
from typing import Any, NamedTuple

from worksheets.basics.numbers import exact
from worksheets.classroom.grades import Grade
from worksheets.exercises.points import SkillPoints, item_points, points_by_skill, total_of
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import Sheet
from worksheets.marking.mastery import THRESHOLDS
from worksheets.wording import Wording

# The ages from which Greek reports give letters, and then numbers.
_LETTERS_FROM = 8
_NUMBERS_FROM = 10


def scale_of(grade: Grade | None, language: str) -> str:
    """Name the phrases for a grade's ratings: the livret's, or those of its Greek reports."""
    if grade is None:
        return "greek" if language == "el" else "livret"
    if grade.country == "FR":
        return "livret"
    if grade.age < _LETTERS_FROM:
        return "unmarked"
    return "greek" if grade.age < _NUMBERS_FROM else "greek_numbers"


def answers_needed(item_count: int) -> list[int]:
    """Return how many right answers each of the four ratings needs."""
    return [0, *(ceil(item_count * threshold / 100) for threshold in THRESHOLDS)]


def points_text(points: Decimal | int, words: Wording) -> str:
    return words.format_number(exact(points))


class AssessmentResult(NamedTuple):
    """This is an assessment with the mark of each of its items."""

    sheet: Sheet
    marks: Sequence[Mark]

    def _earned(self, items: Sequence[int]) -> Decimal:
        points = item_points(self.sheet.recipe)
        right = (index for index in items if self.marks[index] == Mark.RIGHT)
        return sum((points[index] for index in right), Decimal(0))

    def _rating(self, items: Sequence[int]) -> int | None:
        """Return the rating from 1 to 4 for some items, or None while one is in doubt."""
        marks = [self.marks[index] for index in items]
        if Mark.DOUBT in marks:
            return None
        return sum(marks.count(Mark.RIGHT) >= needed for needed in answers_needed(len(items)))

    @property
    def points(self) -> tuple[Decimal, Decimal]:
        """Return the points that were earned, and all that the sheet has."""
        return self._earned(range(len(self.marks))), sum(item_points(self.sheet.recipe), Decimal(0))

    def mark_text(self, words: Wording) -> str | None:
        """Return a mark such as `7.5 / 10`, if the sheet has one. A doubt may still raise it."""
        total = total_of(self.sheet.recipe)
        if total is None:
            return None
        earned = points_text(self._earned(range(len(self.marks))), words)
        return f"{earned}{'?' if Mark.DOUBT in self.marks else ''} / {total}"

    def skill_text(self, part: SkillPoints, words: Wording) -> str:
        """Return what goes into a skill's row on the sheet: its points, and its rating if any."""
        earned = points_text(self._earned(part.items), words)
        points = f"{earned}/{points_text(part.points, words)}"
        rating = self._rating(part.items)
        if rating is None:
            return f"{points} ?"
        if not part.is_named:
            return points
        scale = scale_of(self.sheet.recipe.grade, words.language)
        return f"{points} ({words(f'mark.{scale}.short.{rating - 1}')})"

    def as_json(self) -> dict[str, Any]:
        total = total_of(self.sheet.recipe)
        skills = [
            {
                "skill": part.skill,
                "points": float(self._earned(part.items)),
                "of": float(part.points),
                "level": self._rating(part.items),
            }
            for part in points_by_skill(self.sheet)
            if part.is_named
        ]
        points = float(self._earned(range(len(self.marks)))) if total else None
        return {"points": points, "total": total, "skills": skills}
