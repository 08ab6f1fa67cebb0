"""A plan's lessons with their sheets drawn, their tables seated and their fleets dealt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from worksheets.basics import frozen
from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Option
from worksheets.basics.frozen import SEEDS
from worksheets.classroom.company import Classmate
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.draw import Ask
from worksheets.exercises.recipe import Recipe
from worksheets.exercises.sheets import Copy, Sheet, task_for, versions_of
from worksheets.games.battle import battles
from worksheets.games.table import GameTable, game_tables, master_table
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
    def codes(self) -> list[str]:
        codes = [copy.sheet.code for copy in self.versions]
        return codes + [table.code for table in self.tables if table.code]

    def as_json(self) -> dict[str, Any]:
        lesson = self.lesson
        facts = {
            "date": lesson.day.isoformat(),
            "week": lesson.week,
            "period": lesson.period,
            "digits": lesson.digits,
            "kind": lesson.kind,
            "types": [topic.type for topic in lesson.topics],
            "codes": self.codes,
            "tables": [table.as_json() for table in self.tables if table.label or table.code],
        }
        if lesson.game:
            facts |= {"game": lesson.game.name, "level": lesson.game.level}
        return facts


def weeks_of(plan: Plan) -> Iterator[Week]:
    """The lessons to print, in order."""
    seating = rota(plan)
    dealt: set[object] = set()
    for lesson in plan.to_print:
        dice = Dice("lesson", plan.seed, lesson.week)
        if lesson.game:
            tables = game_tables(plan.company, seating[lesson.week])
            tables = tables or [master_table(supervised=not plan.pairs)]
            if plan.dealt:
                deals = battles(lesson.game, dice, dealt)
                tables = [table.dealt(next(deals), plan.language) for table in tables]
            yield Week(lesson, tables=tables)
            continue
        present = plan.present(lesson.day)
        own = plan.own_sheets and bool(present) and lesson.kind == LessonKind.PRACTICE
        sheets = _sheets(plan, lesson, present if own else (), dice.below(SEEDS))
        masters = [Copy(sheet) for sheet in sheets]
        copies = list(map(Copy, cycle(sheets), present))
        yield Week(lesson, copies or masters, copies if own else masters)


def week_of(plan: Plan, number: int, absent: Sequence[str]) -> Week:
    """One lesson as the year prints it, but for the pupils who are away."""
    lesson = next((own for own in plan.lessons if own.week == number), None)
    if lesson is None:
        raise InputError(
            "error.no_week", option=Option("week"), value=number, last=plan.lessons[-1].week
        )
    if plan.start and lesson.day < plan.start:
        plan = replace(plan, start=None)
    # No fleet comes twice in a year, so a deal depends on the games before it.
    games = tuple(own for own in plan.lessons if own.game or own is lesson)
    week = next(own for own in weeks_of(replace(plan, lessons=games)) if own.lesson is lesson)
    if not absent:
        return week
    here = {member.id for member in plan.company.present(absent, plan.present(lesson.day))}
    if not lesson.game:
        copies, versions = (
            [copy for copy in own if not copy.owner or copy.owner.id in here]
            for own in (week.copies, week.versions)
        )
        return Week(lesson, copies, versions)
    tables = game_tables(plan.company, reseated(plan, lesson, rota(plan)[number], here))
    deals = zip(tables, week.tables, strict=False)
    return Week(
        lesson, tables=[new._replace(battle=old.battle, code=old.code) for new, old in deals]
    )


def _sheets(plan: Plan, lesson: Lesson, owners: Sequence[Classmate], seed: int) -> list[Sheet]:
    """The versions that the class shares, or one for each of `owners`."""
    is_check = lesson.kind == LessonKind.CHECK
    # A plan of format 1 keeps its sheets, unless a lesson has been given a later type.
    is_first = all(topic.type in frozen.TYPES for topic in lesson.topics)
    tasks = []
    for name, step, items in lesson.topics:
        kind = type_named(name)
        ask = Ask(lesson.digits, step, lesson.ceiling, plan.language, plan.traditional)
        usual = kind.in_check if is_check else kind.usual[step - 1]
        tasks.append(task_for(kind, ask, items or usual, 2 if is_check else 1, exact=bool(items)))
    recipe = Recipe(
        plan.language,
        lesson.digits,
        tuple(tasks),
        seed,
        0,
        lesson.ceiling,
        plan.traditional,
        is_first,
    )
    if not owners:
        return list(islice(versions_of(recipe), 2 if is_check else 1))
    # A pupil's version is their place in the plan, which no newcomer or leaver shifts.
    versions = list(islice(versions_of(recipe), owners[-1].number))
    return [versions[owner.number - 1] for owner in owners]
