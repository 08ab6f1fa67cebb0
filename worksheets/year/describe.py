"""Lessons and dates in words."""

from worksheets.games.game import Game
from worksheets.wording import Wording
from worksheets.year.plan import Lesson


def kind_text(words: Wording, lesson: Lesson) -> str:
    return words(f"year.{lesson.kind}")


def game_text(words: Wording, game: Game) -> str:
    details = (words(detail.phrase, **detail.values) for detail in game.details())
    return " · ".join((words(f"play.{game.name}"), *details))


def content_text(words: Wording, lesson: Lesson) -> str:
    """The game and its level, or the exercises and their steps."""
    if lesson.game:
        return game_text(words, lesson.game)
    return ", ".join(f"{words(f'exercises.{t.type}.name')} ({t.step})" for t in lesson.topics)


def period_text(words: Wording, lesson: Lesson) -> str:
    """`Period 2 · Numbers up to 3,000`."""
    most = words.grouped(lesson.ceiling or 10**lesson.digits - 1)
    return f"{words('year.period', n=lesson.period)} · {words('year.up_to', max=most)}"
