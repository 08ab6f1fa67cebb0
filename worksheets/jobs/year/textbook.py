"""The lessons that a teacher gave a skill get their exercises here, measured to fill a page."""

from collections.abc import Iterable
from dataclasses import replace

from worksheets.classroom.levels import PupilLevel
from worksheets.jobs.exercises.page_fit import fit_to_page
from worksheets.year.plan import Lesson, Plan
from worksheets.year.schedule import recipe_for
from worksheets.year.textbook import skill_lessons


def fill_wanted_skills(plan: Plan, levels: Iterable[PupilLevel] = ()) -> Plan:
    """Return the plan with a sheet for each wanted skill, which fits its pupils and `levels`."""
    steps = {level.step for level in (*levels, *(member.level for member in plan.members))}
    lessons: list[Lesson] = []
    for lesson in plan.lessons:
        if lesson.wanted_skill is None:
            lessons.append(lesson)
            continue
        for sheet in skill_lessons(plan, lesson, lesson.wanted_skill):
            lessons.append(_fill_page(plan, sheet, list(steps) if any(steps) else []))
    return replace(plan, lessons=tuple(lessons))


def _fill_page(plan: Plan, lesson: Lesson, steps: list[int | None]) -> Lesson:
    printing = plan.printing
    recipe = recipe_for(plan, lesson)
    return lesson.fitted_as(fit_to_page(recipe, 1, printing.scannable, steps, large=printing.large))
