"""One step of a game in words, as a teacher would tell it to the class."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.wording.phrases import Wording


def spoken_square(words: Wording, game: Game, square: Square) -> str:
    place = game.place_at(square.column)
    return words.sea_square(*square) if place is None else words.called(square.row, place)


def commentary(words: Wording, names: Sequence[str], before: Match, after: Match) -> list[str]:
    """The call, what it came to, and any ship that sank."""
    seat, square = after.shots[-1]
    place = after.game.place_at(square.column)
    call = words("lesson.calls", name=names[seat], square=spoken_square(words, after.game, square))
    if place is None:
        return [call, words(f"lesson.reply_{after.result}")]
    lost = zip(names, before.outcome.ships_lost, after.outcome.ships_lost, strict=True)
    sunk = [words("lesson.sinks", name=name) for name, was, now in lost if now > was]
    return [call, *_duel(words, names, after, place), *sunk]


def _duel(words: Wording, names: Sequence[str], match: Match, place: int) -> Iterator[str]:
    seat, square = match.shots[-1]
    digits = [board[square.row][square.column] for board in match.outcome.boards]
    if EMPTY in digits:
        yield words("lesson.empty", name=names[seat])
        return
    if square in match.ties:
        yield words("lesson.rewritten", first=digits[0], second=digits[1])
    low, high = (words.said(int(digit), place) for digit in sorted(digits))
    if match.tied:
        yield words("lesson.tie", digit=digits[0])
    elif low == high:
        yield words("lesson.both")
    else:
        yield words("lesson.more", high=high, low=low)
        yield words("lesson.takes", name=names[digits[1] > digits[0]])
