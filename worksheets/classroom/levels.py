"""A level says what one pupil needs."""

from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.classroom.grades import find_grade

STEPS = 3
_MIDDLE_STEP = 2


class PupilLevel(NamedTuple):
    """A level is the work of a grade, at a step, perhaps in large print.

    Whatever it leaves open is the same as for the class.
    """

    grade: str | None = None
    step: int | None = None
    large: bool = False

    def validated(self) -> "PupilLevel":
        """Return the level with its grade as we write it, or raise an error if it is unusable."""
        if self.step is not None:
            limits.validate_range(Option("step"), self.step, 1, STEPS)
        return self._replace(grade=find_grade(self.grade).name if self.grade else None)

    @property
    def rank(self) -> int:
        """Return a number that is close for pupils who make an even match."""
        age = find_grade(self.grade).age if self.grade else 0
        return (STEPS + 1) * age + (self.step or _MIDDLE_STEP)


NO_LEVEL = PupilLevel()
