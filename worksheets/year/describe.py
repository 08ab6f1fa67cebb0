"""Lessons and dates in words."""

from worksheets.games.game import Game
from worksheets.wording import Wording
from worksheets.year.plan import Lesson


def kind_text(words: Wording, lesson: Lesson) -> str:
    return " ".join(filter(None, (words(f"year.{lesson.kind}"), lesson.grade)))


def game_text(words: Wording, game: Game) -> str:
    details = (words(detail.phrase, **detail.values) for detail in game.details())
    return " · ".join((words(f"play.{game.name}"), *details))


def content_text(words: Wording, lesson: Lesson) -> str:
    """The game and its level, or the exercises and their steps."""
    if lesson.game:
        games = dict.fromkeys((lesson.game, *lesson.older_games))
        return " / ".join(game_text(words, game) for game in games)
    return ", ".join(f"{words(f'exercises.{t.type}.name')} ({t.step})" for t in lesson.topics)


def objective_text(words: Wording, lesson: Lesson) -> str:
    """What it is for: the skills that it brings in and those that return, or a game's aim."""
    if lesson.game:
        return words(f"year.aim_{lesson.game.name}")
    skills = list(dict.fromkeys(lesson.skills))
    parts = {"new": skills[: lesson.new], lesson.kind.value: skills[lesson.new :]}
    return " ".join(
        words(f"year.aim_{part}", skills=" · ".join(words(f"skills.{s}.name") for s in own))
        for part, own in parts.items()
        if own
    )


def period_text(words: Wording, lesson: Lesson) -> str:
    """`Period 2 · Numbers up to 3,000`."""
    if lesson.grade or lesson.older_games:
        return words("year.period", n=lesson.period)
    most = words.grouped(lesson.ceiling or 10**lesson.digits - 1)
    return f"{words('year.period', n=lesson.period)} · {words('year.up_to', max=most)}"
