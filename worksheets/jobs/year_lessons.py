"""A year's lessons with the pupils' names on them: as pages, and as facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, cycle
from typing import Any

from worksheets.classroom.company import Company
from worksheets.exercises.sheets import Copy
from worksheets.games.catalogue import Setup
from worksheets.games.table import GameTable, master_table
from worksheets.layout.battle_key import BattleKey
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.flow import whole_sheets
from worksheets.layout.game_pages import GamePages, seating_pages
from worksheets.layout.style import Style
from worksheets.year.describe import day_text, kind_text
from worksheets.year.plan import Lesson, Plan, game_name
from worksheets.year.schedule import prepare


@dataclass(frozen=True)
class Week:
    lesson: Lesson
    copies: Sequence[Copy]  # one a pupil, or a master of each version
    versions: Sequence[Copy]
    tables: Sequence[GameTable]  # a master's table has no label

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
        if lesson.setup:
            facts |= {"game": lesson.setup.game, "level": game_name(lesson.setup)}
        return facts


def weeks_of(plan: Plan, company: Company) -> Iterator[Week]:
    for prepared in prepare(plan):
        lesson, sheets = prepared.lesson, prepared.sheets
        tables = company.at_tables(prepared.tables)
        if lesson.setup and not tables:
            tables = [master_table(supervised=not plan.pairs)]
        if prepared.battles:
            deals = zip(tables, prepared.battles, strict=True)
            tables = [table.dealt(battle, plan.language) for table, battle in deals]
        versions = [Copy(sheet) for sheet in sheets]
        handed = zip(cycle(sheets), prepared.present, strict=False)
        copies = [Copy(sheet, company.names[p], plan.named) for sheet, p in handed]
        own = plan.own_sheets and lesson.kind == "practice" and copies
        yield Week(lesson, copies or versions, own or versions, tables)


class WeekPages:
    """Draws weeks. What several of them share is drawn once."""

    def __init__(self, style: Style) -> None:
        self._style, self.teacher = style, style.for_teacher()
        self._exercises = ExercisePages(style)
        self._answers = ExercisePages(self.teacher, key=True)
        self._games = cache(lambda setup: GamePages(style, setup))
        self._battles = cache(lambda setup: BattleKey(self.teacher, setup))

    def title(self, lesson: Lesson) -> str:
        words = self._style.words
        week = words("year.week", n=lesson.week)
        return " · ".join((week, day_text(words, lesson.day), kind_text(words, lesson)))

    def for_pupils(self, week: Week) -> list[Page]:
        lesson, words = week.lesson, self._style.words
        date = day_text(words, lesson.day)
        if lesson.setup:
            return list(self._game(lesson.setup, week.tables, date))
        heading = self._heading(lesson)
        return list(self._exercises.handed_out(week.copies, len(week.versions) > 1, *heading, date))

    def for_teacher(self, week: Week) -> list[Page]:
        lesson = week.lesson
        title, label = self._heading(lesson)
        if not lesson.setup:
            return list(self._answers.keys(week.versions, len(week.versions) > 1, title, label))
        if not week.codes:
            return []
        return list(self._battles(lesson.setup).key_pages(week.tables, label))

    def _heading(self, lesson: Lesson) -> tuple[str, str]:
        title = "year.check" if lesson.kind == "check" else "exercises.title"
        return title, self._style.words("year.week", n=lesson.week)

    def _game(self, setup: Setup, tables: Sequence[GameTable], date: str) -> Iterator[Page]:
        pages = self._games(setup)
        if not tables[0].label:
            return pages.master(tables[0], date)
        seating = seating_pages(self._style, setup, tables) if tables[0].named else ()
        return chain(pages.class_set(tables, date), whole_sheets(self._style, seating))
