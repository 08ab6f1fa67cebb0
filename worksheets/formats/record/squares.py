"""Read squares as teachers type them: in any language or case, with Latin letters for Greek."""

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


def _square_key(text: str) -> str:
    """Return what all the ways to type one name of a square have in common."""
    return _JOINTS.sub("", capitals(tidy(text[:40])))


@cache
def _squares_by_key(game: Game, language: str) -> dict[str, Square]:
    words = Wording(language)
    squares = (Square(row, column) for row in range(game.rows) for column in range(game.columns))
    return {_square_key(square_name(words, game, square)): square for square in squares}


def _readings(text: str, game: Game) -> dict[str, Square]:
    """Return the square that a text names, in each language in which it names one."""
    key = _square_key(text)
    readings = {}
    for language in LANGUAGES:
        squares = _squares_by_key(game, language)
        if square := squares.get(key) or squares.get(as_greek(key)):
            readings[language] = square
    return readings


class SquareReader:
    """Reads the squares of one record.

    `A-M` is the millions in English and the units in Greek. It is taken as one of them only if
    the record's other squares in Latin letters all belong to that language.
    """

    def __init__(self, game: Game, texts: Iterable[str]) -> None:
        self._game = game
        self._languages = set(LANGUAGES)
        for text in set(texts):
            if not _square_key(text).isascii():
                continue
            if readings := _readings(text, game):
                self._languages &= readings.keys()

    def read(self, text: str) -> Square:
        """Return the square that a text names, or raise an error if it names none or two."""
        readings = _readings(text, self._game)
        likely = {readings[language] for language in self._languages & readings.keys()}
        squares = likely or set(readings.values())
        if len(squares) == 1:
            return squares.pop()
        if not squares:
            first = self._all_names(Square(0, 0))
            last = self._all_names(Square(self._game.rows - 1, self._game.columns - 1))
            raise InputError("error.square", text=shorten(tidy(text)), first=first, last=last)
        # Each square is described in the first of the languages that mean it.
        choices = {square: language for language, square in reversed(readings.items())}
        first, second = (self._describe(language, square) for square, language in choices.items())
        raise InputError("error.square_ambiguous", text=tidy(text), first=first, second=second)

    def _describe(self, language: str, square: Square) -> str:
        """Say how to type a square without doubt, and what it is in words of this language."""
        words = Wording(language)
        place = self._game.place_at(square.column)
        if place is not None:
            meaning = words(f"board.place_names.{place}")
        else:
            meaning = words("board.row_number", n=square.row + 1)
        names = (square_name(Wording(other), self._game, square) for other in LANGUAGES)
        clear_name = next(name for name in names if self._is_unambiguous(name))
        return f"{clear_name} ({meaning})"

    def _is_unambiguous(self, name: str) -> bool:
        return len(set(_readings(name, self._game).values())) == 1

    def _all_names(self, square: Square) -> str:
        """List what the languages call a square, each name once."""
        names = (square_name(Wording(language), self._game, square) for language in LANGUAGES)
        return " / ".join(dict.fromkeys(names))


def is_pass(game: Game, text: str) -> bool:
    """Say whether a move is a pass, which only a game with ties has."""
    return game.has_ties and fold(text) in vocabulary("pass")


def read_moves(game: Game, texts: Sequence[str]) -> Iterator[Square | None]:
    """Yield the square of each move, or None for a pass."""
    squares = SquareReader(game, texts)
    for number, text in enumerate(texts, 1):
        try:
            yield None if is_pass(game, text) else squares.read(text)
        except InputError as error:
            raise InputError("error.in_move", move=number, sentence=error) from None
