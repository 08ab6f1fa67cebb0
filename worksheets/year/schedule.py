"""A plan's lessons with their sheets drawn, their tables seated and their fleets dealt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from worksheets.basics import frozen
from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Option
from worksheets.basics.frozen import SEEDS
from worksheets.classroom.pupil_group import PupilId
from worksheets.classroom.seating import Table
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.differentiation import at_step, each_sheet_once
from worksheets.exercises.draw import NEWEST_GENERATOR
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import Copy, Versions, task_for
from worksheets.games.table import (
    GameTable,
    at_their_levels,
    by_game,
    game_tables,
    master_table,
    with_deals,
)
from worksheets.wording import Wording
from worksheets.year.describe import objective_text
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.rota import reseated, rota


@dataclass(frozen=True)
class Week:
    lesson: Lesson
    copies: Sequence[Copy] = ()  # one a pupil, or a master of each version
    versions: Sequence[Copy] = ()
    tables: Sequence[GameTable] = ()  # a master's table has no label

    @property
    def seated(self) -> list[GameTable]:
        return [table for table in self.tables if table.label]

    @property
    def is_versioned(self) -> bool:
        return any(copy.sheet.recipe.version for copy in self.versions)

    @property
    def codes(self) -> list[str]:
        codes = [copy.sheet.code for copy in self.versions]
        return codes + [table.code for table in self.tables if table.code]

    def as_json(self, plan: Plan, words: Wording) -> dict[str, Any]:
        lesson = self.lesson
        lengths = [lesson.numbers_of(topic).digits for topic in lesson.topics]
        facts = {
            "date": lesson.day.isoformat(),
            "week": lesson.week,
            "period": lesson.period,
            "digits": max([lesson.digits, *lengths]),
            "kind": lesson.kind,
            "early": plan.is_early(lesson),
            "grade": lesson.grade if plan.grades[1:] else plan.grade,
            "objective": objective_text(words, lesson),
            "skills": list(dict.fromkeys(lesson.skills)),
            "new": lesson.skills[: lesson.new],
            "types": [topic.type for topic in lesson.topics],
            "codes": self.codes,
            "sheets": [{"pupil": c.pupil, "code": c.sheet.code} for c in self.copies if c.owner],
            "tables": [table.as_json() for table in self.tables if table.label or table.code],
        }
        if lesson.game:
            facts |= {"game": lesson.game.name, "level": lesson.game.variant}
        return facts


def weeks_of(plan: Plan) -> Iterator[Week]:
    """The lessons to print, in order."""
    seating = rota(plan)
    dealt: set[object] = set()
    for lesson in plan.to_print:
        if lesson.game is None:
            yield _sheet_week(plan, lesson)
            continue
        tables = _tables(plan, lesson, seating[lesson.week])
        tables = tables or [master_table(supervised=not plan.pairs)]
        if plan.dealt:
            tables = with_deals(tables, lesson.game, _dice(plan, lesson), dealt, plan.language)
        yield Week(lesson, tables=tables)


def _dice(plan: Plan, lesson: Lesson) -> Dice:
    return Dice("lesson", plan.seed, lesson.week, *filter(None, [lesson.grade]))


def _tables(plan: Plan, lesson: Lesson, seats: Sequence[Table]) -> list[GameTable]:
    tables = game_tables(plan.pupil_group, seats)
    if not (lesson.game and plan.pupil_group.has_levels):
        return tables
    games = dict(zip(plan.grades, chain([lesson.game], lesson.older_games), strict=False))
    return at_their_levels(
        tables, lambda name: games.get(plan.nearest_grade(name), games[plan.grades[0]])
    )


def lessons_of(plan: Plan, number: int, absent: Sequence[str]) -> list[Week]:
    """One week as the year prints it, but for the pupils who are away."""
    lessons = [own for own in plan.lessons if own.week == number]
    if not lessons:
        raise InputError(
            "error.no_week", option=Option("week"), value=number, last=plan.lessons[-1].week
        )
    if plan.start and lessons[0].day < plan.start:
        plan = replace(plan, start=None)
    # No fleet comes twice in a year, so a deal depends on the games before it.
    games = tuple(own for own in plan.lessons if own.game or own in lessons)
    weeks = [own for own in weeks_of(replace(plan, lessons=games)) if own.lesson in lessons]
    if not absent:
        return weeks
    here = {member.id for member in plan.pupil_group.present(absent, plan.present(lessons[0].day))}
    return [own for week in weeks if (own := _only(here, plan, week)).copies or own.tables]


def _only(here: set[PupilId], plan: Plan, week: Week) -> Week:
    lesson = week.lesson
    if not lesson.game:
        copies, versions = (
            [copy for copy in own if not copy.owner or copy.owner.id in here]
            for own in (week.copies, week.versions)
        )
        return Week(lesson, copies, versions)
    tables = _tables(plan, lesson, reseated(plan, lesson, rota(plan)[lesson.week], here))
    if not plan.dealt:
        return Week(lesson, tables=tables)
    # The week's own deals, so that its key still holds. A table of a new level needs another.
    left = {game: iter(own) for game, own in by_game(week.tables, lesson.game).items()}
    spare = with_deals(
        tables, lesson.game, Dice("spare", plan.seed, lesson.week), set(), plan.language
    )
    deals = (next(left.get(new.game or lesson.game, iter(())), new) for new in spare)
    both = zip(tables, deals, strict=True)
    return Week(
        lesson, tables=[new._replace(battle=old.battle, code=old.code) for new, old in both]
    )


def recipe_for(plan: Plan, lesson: Lesson) -> Recipe:
    is_assessment = lesson.kind == LessonKind.ASSESSMENT
    # An old plan keeps its sheets, unless a lesson has been given what came later.
    released = {t.type for t in lesson.topics if t.type in frozen.TYPES and not any(t[3:])}
    is_first = plan.behaviour.generator == 1 and len(released) == len(lesson.topics)
    recipe = Recipe(
        plan.language,
        lesson.digits,
        (),
        _dice(plan, lesson).below(SEEDS),
        ceiling=lesson.ceiling,
        traditional=plan.traditional,
        generator=1 if is_first and lesson.digits in frozen.DIGITS else NEWEST_GENERATOR,
        falling=any(topic.falling for topic in lesson.topics),
        boxes=min(lesson.new, len(lesson.topics)),
        is_assessment=is_assessment and not is_first,
    )
    tasks = []
    for name, step, items, numbers, _ in lesson.topics:
        kind, task = type_named(name), Task(name, step, 1, numbers)
        wanted = items or (kind.in_assessment if is_assessment else kind.usual[step - 1])
        found = task_for(kind, recipe.spec_for(task), wanted, 1 + is_assessment, exact=bool(items))
        tasks.append(task._replace(items=found.items))
    return replace(recipe, tasks=tuple(tasks))


def _sheet_week(plan: Plan, lesson: Lesson) -> Week:
    """Versions that the class shares, or one for each pupil."""
    recipe, drawn = recipe_for(plan, lesson), Versions()
    shared = 2 if lesson.kind == LessonKind.ASSESSMENT else 1
    present = plan.taking(lesson)
    has_own = plan.own_sheets and bool(present) and lesson.kind == LessonKind.PRACTICE
    # A pupil's version follows from their place in the plan, which no newcomer or leaver shifts.
    neighbours = plan.following(lesson) if plan.behaviour.has_stable_versions else present
    places = {pupil.id: place for place, pupil in enumerate(neighbours)}
    steps = {pupil.level.step for pupil in plan.pupil_group.members}
    recipes = {step: at_step(recipe, step) if any(steps) else recipe for step in steps}
    copies = [
        Copy(
            drawn.sheet(recipes[p.level.step], p.number - 1 if has_own else places[p.id] % shared),
            p,
        )
        for p in present
    ]
    if has_own or (copies and any(steps)):
        return Week(lesson, copies, copies if has_own else each_sheet_once(copies))
    masters = [Copy(drawn.sheet(recipe, version)) for version in range(shared)]
    return Week(lesson, copies or masters, masters)
