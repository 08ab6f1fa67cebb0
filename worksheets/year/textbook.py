"""A teacher who follows her textbook gives a week its skill, and gets a whole sheet for it."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.basics.errors import InputError
from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.year.curriculum import WORD_PROBLEM, Period, periods_of, usable_types
from worksheets.year.plan import Lesson, LessonKind, Plan, Topic

_MOST_TYPES = 3


def skills_for(grade: Grade) -> list[Skill]:
    """Return the skills that a grade can be given: all but those whose numbers it never meets."""
    periods = periods_of(grade)
    taught = {skill for period in periods for skill in period.skills}
    has_decimals = any(period.decimals for period in periods)
    return [
        skill
        for skill in Skill
        if (has_decimals or not skill.is_of_decimals)
        and (skill in taught or skill != Skill.LARGE_NUMBERS)
    ]


def offered_skills(plan: Plan, lesson: Lesson) -> list[str]:
    """Return the skills that a lesson can be given, which are those of its oldest pupils."""
    grade = plan.nearest_grade(lesson.grade) if lesson.grade else plan.grades[-1]
    return [skill.value for skill in skills_for(grade)]


def can_have_crab(type_name: str) -> bool:
    """Say whether the crab can get a type's items wrong, for which it needs named mistakes."""
    return bool(load_exercise_type(type_name).mistake_ids)


def wish_for_skill(plan: Plan, week: int, skill: Skill, grade: str | None = None) -> Plan:
    """Return the plan with a skill wanted in a week, for one of its grades or else for all."""
    lessons = [
        replace(lesson, wanted_skill=skill)
        if lesson.week == week and (grade is None or lesson.grade in (None, grade))
        else lesson
        for lesson in plan.lessons
    ]
    return replace(plan, lessons=tuple(lessons))


def skill_lessons(plan: Plan, lesson: Lesson, skill: Skill) -> list[Lesson]:
    """Return the sheets that take a lesson's place. Their counts of items are still open.

    Where the whole class had one lesson, a grade that is too young for the skill revises another.
    """
    grades = [plan.nearest_grade(lesson.grade)] if lesson.grade else plan.grades
    if not any(skill in skills_for(grade) for grade in grades):
        phrase = "year.no_decimals" if skill.is_of_decimals else "year.no_large_numbers"
        raise InputError(phrase, week=lesson.week, grade=grades[-1].name)
    lessons = []
    for grade in grades:
        known = _skills_before(plan, lesson, grade)
        its_skill = skill
        if skill not in skills_for(grade):
            its_skill = known[-1] if known else Skill.REPRESENT
        period = _period_of(lesson, grade, is_shared=len(grades) > 1)
        sheet = Lesson(
            lesson.week,
            lesson.day,
            lesson.period,
            LessonKind.PRACTICE,
            period.digits,
            period.ceiling,
            topics=tuple(_choose_topics(its_skill, period, known)),
            grade=grade.name if len(plan.grades) > 1 else None,
            new=1,
            follows_textbook=True,
            skipped_game=lesson.game_in_rota,
        )
        lessons.append(sheet)
    return lessons


def _skills_before(plan: Plan, lesson: Lesson, grade: Grade) -> list[Skill]:
    """Return the skills that a grade has met before a lesson, in the order in which it met them."""
    earlier = (
        other
        for other in plan.lessons
        if other.day < lesson.day and other.grade in (None, grade.name)
    )
    skills = dict.fromkeys(skill for other in earlier for skill in other.skills)
    return [skill for skill in skills if skill in skills_for(grade)]


def _period_of(lesson: Lesson, grade: Grade, is_shared: bool) -> Period:
    """Return a lesson's period, with the lesson's own numbers unless they are another grade's.

    A textbook may reach decimals before we do. It then gets the first that the grade meets.
    """
    periods = periods_of(grade)
    period = periods[min(lesson.period, len(periods)) - 1]
    first_decimals = next((later.decimals for later in periods if later.decimals), 0)
    period = replace(period, decimals=period.decimals or first_decimals)
    return period if is_shared else replace(period, digits=lesson.digits, ceiling=lesson.ceiling)


def _choose_topics(skill: Skill, period: Period, known: Sequence[Skill]) -> list[Topic]:
    """Return a skill's types from easy to hard, and then what a page with room to spare gets."""
    numbers = period.numbers_for(skill)
    own_numbers = None if numbers == period.numbers else numbers
    usable = usable_types(skill, numbers, played=(), known=known)
    names = [name for name in usable if not load_exercise_type(name).is_heard][:_MOST_TYPES]
    topics = [Topic(name, step, numbers=own_numbers) for name, step in _climb(names, period.step)]
    last = topics[-1]
    if can_have_crab(last.type):
        topics.append(last._replace(step=min(last.step, 2), crab=True))
    has_problem = skill not in (Skill.PROBLEMS, Skill.COORDINATES) and Skill.PROBLEMS in known
    if has_problem:
        topics.append(
            Topic(WORD_PROBLEM, step=1, numbers=own_numbers if numbers.decimals else None)
        )
    return topics


def _climb(names: Sequence[str], highest_step: int) -> list[tuple[str, int]]:
    """Return types with steps that never fall. Where they are few, the first comes again."""
    steps = [1, 2, max(2, highest_step)]
    repeats = [names[0]] * (len(steps) - len(names))
    return list(dict.fromkeys(zip([*repeats, *names], steps, strict=True)))
