"""What one pupil needs: the work of a grade, at a step, perhaps in large print."""

from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.classroom.grades import find_grade

STEPS = 3


class PupilLevel(NamedTuple):
    """What is left open is as for the class."""

    grade: str | None = None
    step: int | None = None
    large: bool = False

    def validated(self) -> "PupilLevel":
        """With its grade as we write it."""
        if self.step is not None:
            limits.within(Option("step"), self.step, 1, STEPS)
        return self._replace(grade=find_grade(self.grade).name if self.grade else None)

    @property
    def rank(self) -> int:
        """Close for pupils who make an even match."""
        return (STEPS + 1) * (find_grade(self.grade).age if self.grade else 0) + (self.step or 2)


NO_LEVEL = PupilLevel()
