"""This module finds the grades that a job is for, and where in their year they stand."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.basics import clock, limits
from worksheets.basics.errors import InputError, Option
from worksheets.classroom.grades import Grade, find_grade, find_grades
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.jobs.requests.handouts import GradeOptions
from worksheets.year.curriculum import Period, period_on, periods_of


class GradePeriod(NamedTuple):
    """These are a job's grades, with the number of a period of their year."""

    grades: Sequence[Grade]  # the first stands for pupils who have none
    number: int

    @classmethod
    def of(cls, request: GradeOptions, pupil_group: PupilGroup) -> "GradePeriod | None":
        """Take the request's grades, or else the pupils'. Return None if neither has any."""
        pupils_grades = ",".join(
            {member.level.grade for member in pupil_group.members if member.level.grade}
        )
        if not (request.grade or pupils_grades):
            if request.period:
                raise InputError(
                    "error.needs_option", option=Option("period"), other=Option("grade")
                )
            return None
        grades = find_grades(request.grade or pupils_grades)
        if request.grade and pupils_grades:
            find_grades(f"{request.grade},{pupils_grades}")  # refuses grades of two countries
        number = request.period or period_on(clock.today(), grades[0].country)
        return cls(
            grades, limits.validate_range(Option("period"), number, 1, len(periods_of(grades[0])))
        )

    def grade(self, name: str | None) -> Grade:
        """Return the grade of this name, or the first grade if there is no name."""
        return find_grade(name) if name else self.grades[0]

    def period(self, grade: str | None) -> Period:
        """Return this period of a grade's curriculum."""
        return periods_of(self.grade(grade))[self.number - 1]
