"""Each week of a year becomes pages here: for the class, for one pupil, or for the teacher."""

from collections.abc import Iterable, Sequence
from functools import cache

from worksheets.classroom.pupil_group import Classmate
from worksheets.exercises.sheets import Copy
from worksheets.games.game import Game
from worksheets.games.table import GameTable, group_by_game, master_table
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.pages import ExercisePages
from worksheets.layout.flow import pad_to_whole_sheets
from worksheets.layout.frame import join_labels
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.key import BattleKey
from worksheets.layout.games.pages import GamePages, seating_pages
from worksheets.layout.style import Style
from worksheets.year.lesson_text import kind_text
from worksheets.year.plan import Lesson, LessonKind
from worksheets.year.schedule import Week


class WeekPages:
    """This draws the pages of weeks. What several of them share is drawn once."""

    def __init__(self, style: Style, pairs: bool) -> None:
        self._pairs = pairs
        self._style = style
        self.teacher_style = style.for_teacher()
        self._exercises = ExercisePages(style)
        self._exercise_keys = ExercisePages(self.teacher_style, key=True)
        self._cached_game_pages = cache(lambda game, setup: GamePages(style, game, setup))
        self._battle_key = cache(lambda game: BattleKey(self.teacher_style, game))

    def title(self, lesson: Lesson) -> str:
        words = self._style.words
        parts = (self._week_label(lesson), words.day(lesson.day), kind_text(words, lesson))
        return " · ".join(parts)

    def class_pages(self, week: Week) -> list[Page]:
        """Return the pages that the whole class gets in a week."""
        lesson = week.lesson
        if not lesson.game:
            return self._exercise_pages(week, week.copies)
        date = self._style.words.day(lesson.day)
        game_pages = self._game_pages(lesson.game, week.tables)
        first_table = week.tables[0]
        if not first_table.label:
            return list(game_pages.master_pages(first_table, date))
        seating = []
        if first_table.named:
            pages = seating_pages(self._style, lesson.game, week.tables)
            seating = pad_to_whole_sheets(self._style, pages)
        return [*game_pages.class_set(week.tables, date), *seating]

    def key_pages(self, week: Week) -> list[Page]:
        """Return a week's keys. A game has none unless its fleets are dealt."""
        lesson = week.lesson
        label = join_labels(self._week_label(lesson), lesson.grade)
        if not lesson.game:
            title = _title_phrase(lesson)
            return list(
                self._exercise_keys.key_pages(week.versions, week.is_versioned, title, label)
            )
        if not week.codes:
            return []
        pages: list[Page] = []
        for game, tables in group_by_game(week.tables, lesson.game).items():
            pages += self._battle_key(game).key_pages(tables, label)
        return pages

    def pupil_pages(self, week: Week, pupil: Classmate | None) -> list[Page]:
        """Return one pupil's pages of a week, or with no pupil those of a master."""
        lesson = week.lesson
        if not lesson.game:
            for copy in week.copies:
                if copy.owner == pupil:
                    return self._exercise_pages(week, [copy])
            return []
        date = self._style.words.day(lesson.day)
        tables = week.tables if pupil else [master_table(supervised=not self._pairs)]
        game_pages = self._game_pages(lesson.game, tables)
        for table in tables:
            owner = pupil or table.playing[0]
            if owner in table.seated:
                return game_pages.pupil_pages(table, owner, number=1, date=date)
        return []

    def rule_pages(self, week: Week, pupil: Classmate | None) -> list[Page]:
        """Return the rule card of the game that a pupil, or anybody, plays in a week."""
        tables = [table for table in week.tables if pupil is None or pupil in table.seated]
        if not week.lesson.game or not tables:
            return []
        return self._game_pages(week.lesson.game, week.tables).rule_pages(tables)

    def _week_label(self, lesson: Lesson) -> str:
        return self._style.words("year.week", n=lesson.week)

    def _exercise_pages(self, week: Week, copies: Iterable[Copy]) -> list[Page]:
        title = _title_phrase(week.lesson)
        label = self._week_label(week.lesson)
        date = self._style.words.day(week.lesson.day)
        return list(self._exercises.pupil_pages(copies, week.is_versioned, title, label, date))

    def _game_pages(self, game: Game, tables: Sequence[GameTable]) -> GamePages:
        return self._cached_game_pages(game, PlaySetup.for_tables(tables, self._pairs))


def _title_phrase(lesson: Lesson) -> str:
    return "year.check" if lesson.kind == LessonKind.ASSESSMENT else "exercises.title"
