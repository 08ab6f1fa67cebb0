"""Squares as teachers type them: in any language, either case, with Latin letters for Greek."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import as_greek, capitals, fold, shorten, tidy
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.wording import Wording
from worksheets.wording.faults import square_name
from worksheets.wording.vocabulary import vocabulary

_JOINTS = re.compile(r"[\s\-\u2010-\u2015\u2212_]")


def _key(text: str) -> str:
    return _JOINTS.sub("", capitals(tidy(text[:40])))


@cache
def _names(game: Game, language: str) -> dict[str, Square]:
    words = Wording(language)
    squares = (Square(row, column) for row in range(game.rows) for column in range(game.columns))
    return {_key(square_name(words, game, square)): square for square in squares}


def _readings(text: str, game: Game) -> dict[str, Square]:
    """What a text means in each language in which it means anything."""
    key = _key(text)
    found = {lang: _names(game, lang).get(key) for lang in LANGUAGES}
    found = {lang: found[lang] or _names(game, lang).get(as_greek(key)) for lang in LANGUAGES}
    return {language: square for language, square in found.items() if square}


class SquareReader:
    """Reads the squares of one record.

    `A-M` is the millions in English and the units in Greek. It is taken as one of them only if
    the record's other squares in Latin letters all belong to that language.
    """

    def __init__(self, game: Game, texts: Iterable[str]) -> None:
        self._game = game
        self._languages = set(LANGUAGES)
        for text in set(texts):
            if _key(text).isascii() and (readings := _readings(text, game)):
                self._languages &= readings.keys()

    def read(self, text: str) -> Square:
        readings = _readings(text, self._game)
        likely = {readings[language] for language in self._languages & readings.keys()}
        squares = likely or set(readings.values())
        if len(squares) == 1:
            return squares.pop()
        if not squares:
            first, last = self._corners()
            raise InputError("error.square", text=shorten(tidy(text)), first=first, last=last)
        choices = {square: language for language, square in reversed(readings.items())}
        first, second = (self._described(language, square) for square, language in choices.items())
        raise InputError("error.square_ambiguous", text=tidy(text), first=first, second=second)

    def _described(self, language: str, square: Square) -> str:
        """The square in words of its own language, and how to type it without doubt."""
        words = Wording(language)
        if (place := self._game.place_at(square.column)) is not None:
            what = words(f"board.place_names.{place}")
        else:
            what = words("board.row_number", n=square.row + 1)
        others = (square_name(Wording(other), self._game, square) for other in LANGUAGES)
        sure = next(n for n in others if len(set(_readings(n, self._game).values())) == 1)
        return f"{sure} ({what})"

    def _corners(self) -> list[str]:
        """The first and the last square, in each language."""
        game = self._game
        return [
            " / ".join(dict.fromkeys(square_name(Wording(n), game, corner) for n in LANGUAGES))
            for corner in (Square(0, 0), Square(game.rows - 1, game.columns - 1))
        ]


def is_pass(game: Game, text: str) -> bool:
    return game.has_ties and fold(text) in vocabulary("pass")


def read_moves(game: Game, texts: Sequence[str]) -> Iterator[Square | None]:
    """None is a pass."""
    squares = SquareReader(game, texts)
    for number, text in enumerate(texts, 1):
        try:
            yield None if is_pass(game, text) else squares.read(text)
        except InputError as error:
            raise InputError("error.in_move", move=number, sentence=error) from None
