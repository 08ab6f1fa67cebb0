"""A year's plan and class list are read here, since they decide its grades and its language."""

from dataclasses import dataclass

from worksheets.basics.resources import PLAN_FILE
from worksheets.basics.source import Folder, Source
from worksheets.classroom.grades import Grade, find_grades
from worksheets.formats.plan.parse import plan_language, read_plan
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.shared.audience import audience_of
from worksheets.wording import Wording
from worksheets.year.plan import Plan


@dataclass(frozen=True)
class YearInputs:
    """This is a request, together with what its files say."""

    request: YearRequest
    plan_file: Source | None
    stored_plan: Plan | None
    grades: list[Grade]
    words: Wording

    @property
    def plan_name(self) -> str | None:
        return self.plan_file.name if self.plan_file else None


def read_inputs(request: YearRequest) -> YearInputs:
    """Read a request's plan, and find its grades and its wording."""
    plan_file = _plan_file(request)
    stored_plan = read_plan(plan_file) if plan_file else None
    grades = stored_plan.grades if stored_plan else _grades_without_plan(request)

    if stored_plan:
        language = request.lang or stored_plan.language
    else:
        language = request.lang or (grades[0].language if grades else "en")

    folder = request.wording
    # Only a plan that lies on this disk may bring a wording folder from it.
    if not folder and plan_file and plan_file.path and stored_plan and stored_plan.wording:
        folder = Folder.read(stored_plan.wording)
    words = Wording(language, folder)
    if grades:
        words = words.for_country(grades[0].country)
    return YearInputs(request, plan_file, stored_plan, grades, words)


def language_of_inputs(request: YearRequest) -> str | None:
    """Return the language of a year's plan or grades, even if the plan has a mistake in it."""
    if plan_file := _plan_file(request):
        return plan_language(plan_file) or read_plan(plan_file).language
    grades = _grades_without_plan(request)
    return grades[0].language if grades else None


def _plan_file(request: YearRequest) -> Source | None:
    """Return the plan that was named, or else the earlier one if only part of a year is asked for.

    The rest of a year has to follow on from its earlier plan, or its rota would be unfair.
    """
    if request.plan:
        return request.plan
    if request.earlier and (request.start or request.week):
        return request.earlier.files.get(PLAN_FILE)
    return None


def _grades_without_plan(request: YearRequest) -> list[Grade]:
    """Return the grades that were asked for, or else those of the pupils."""
    if request.grade is not None:
        return find_grades(request.grade)
    members = audience_of(request, Wording(request.language), levels=True).pupil_group.members
    names = {member.level.grade for member in members if member.level.grade}
    return find_grades(",".join(names)) if names else []
