"""A year's lessons as pages."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from worksheets.classroom.pupil_group import Classmate
from worksheets.games.game import Game
from worksheets.games.table import GameTable, by_game, master_table
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.flow import whole_sheets
from worksheets.layout.frame import joined
from worksheets.layout.games import Desk
from worksheets.layout.games.key import BattleKey
from worksheets.layout.games.pages import GamePages, seating_pages
from worksheets.layout.style import Style
from worksheets.year.describe import kind_text
from worksheets.year.plan import Lesson, LessonKind
from worksheets.year.schedule import Week


class WeekPages:
    """Draws weeks. What several of them share is drawn once."""

    def __init__(self, style: Style, pairs: bool) -> None:
        self._pairs = pairs
        self._style, self.teacher = style, style.for_teacher()
        self._exercises = ExercisePages(style)
        self._answers = ExercisePages(self.teacher, key=True)
        self._games = cache(lambda game, desk: GamePages(style, game, desk))
        self._battles = cache(lambda game: BattleKey(self.teacher, game))

    def title(self, lesson: Lesson) -> str:
        words = self._style.words
        week = words("year.week", n=lesson.week)
        return " · ".join((week, words.day(lesson.day), kind_text(words, lesson)))

    def for_pupils(self, week: Week) -> list[Page]:
        lesson, words = week.lesson, self._style.words
        date = words.day(lesson.day)
        if lesson.game:
            return list(self._game(lesson.game, week.tables, date))
        heading = self._heading(lesson)
        return list(self._exercises.handed_out(week.copies, week.is_versioned, *heading, date))

    def for_teacher(self, week: Week) -> list[Page]:
        lesson = week.lesson
        title, label = self._heading(lesson)
        label = joined(label, lesson.grade)
        if not lesson.game:
            return list(self._answers.keys(week.versions, week.is_versioned, title, label))
        if not week.codes:
            return []
        levels = by_game(week.tables, lesson.game).items()
        return [page for game, own in levels for page in self._battles(game).key_pages(own, label)]

    def for_one(self, week: Week, pupil: Classmate | None) -> list[Page]:
        """A pupil's own pages, or those of a master."""
        lesson, date = week.lesson, self._style.words.day(week.lesson.day)
        if not lesson.game:
            copies = [copy for copy in week.copies if copy.owner == pupil][:1]
            heading = self._heading(lesson)
            return list(self._exercises.handed_out(copies, week.is_versioned, *heading, date))
        tables = week.tables if pupil else [master_table(not self._pairs)]
        pages = self._games(lesson.game, Desk.of(tables, self._pairs))
        own = ((table, pupil or table.playing[0]) for table in tables)
        return next((pages.sheet(table, p, 1, date) for table, p in own if p in table.seated), [])

    def rules_for(self, week: Week, pupil: Classmate | None) -> list[Page]:
        tables = [table for table in week.tables if pupil is None or pupil in table.seated]
        if not (week.lesson.game and tables):
            return []
        return self._games(week.lesson.game, Desk.of(week.tables, self._pairs)).rules(tables)

    def _heading(self, lesson: Lesson) -> tuple[str, str]:
        title = "year.check" if lesson.kind == LessonKind.ASSESSMENT else "exercises.title"
        return title, self._style.words("year.week", n=lesson.week)

    def _game(self, game: Game, tables: Sequence[GameTable], date: str) -> Iterator[Page]:
        pages = self._games(game, Desk.of(tables, self._pairs))
        if not tables[0].label:
            return pages.master(tables[0], date)
        seating = seating_pages(self._style, game, tables) if tables[0].named else ()
        return chain(pages.class_set(tables, date), whole_sheets(self._style, seating))
