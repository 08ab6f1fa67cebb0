"""The grades that a job is for, and where in their year they stand."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.classroom.grades import Grade, find_grade, find_grades
from worksheets.classroom.pupil_group import PupilGroup
from worksheets.jobs.requests.handouts import GradeOptions
from worksheets.year.curriculum import Period, period_on, periods_of


class GradePeriod(NamedTuple):
    grades: Sequence[Grade]  # the first stands for pupils who have none
    number: int

    @classmethod
    def of(cls, request: GradeOptions, pupil_group: PupilGroup) -> "GradePeriod | None":
        listed = ",".join({member.level.grade or "" for member in pupil_group.members} - {""})
        if not (request.grade or listed):
            if request.period:
                raise InputError(
                    "error.needs_option", option=Option("period"), other=Option("grade")
                )
            return None
        grades = find_grades(request.grade or listed)
        find_grades(",".join(filter(None, (request.grade, listed))))  # all of one country
        number = request.period or period_on(date.today(), grades[0].country)
        return cls(grades, limits.within(Option("period"), number, 1, len(periods_of(grades[0]))))

    def grade(self, name: str | None) -> Grade:
        return find_grade(name) if name else self.grades[0]

    def period(self, grade: str | None) -> Period:
        return periods_of(self.grade(grade))[self.number - 1]
