"""One step of a game in words, as a teacher would tell it to the class."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.wording.phrases import Wording

_THOUSANDS = 3


def spoken_square(words: Wording, game: Game, square: Square) -> str:
    """Return a square as pupils call it out."""
    place = game.place_at(square.column)
    return (
        words.sea_square(*square) if place is None else words.spoken_place_square(square.row, place)
    )


def commentary(words: Wording, names: Sequence[str], before: Match, after: Match) -> list[str]:
    """Return the sentences for one step: the call, what it came to, and any ship that sank."""
    seat, square = after.shots[-1]
    place = after.game.place_at(square.column)
    call = words("lesson.calls", name=names[seat], square=spoken_square(words, after.game, square))
    if place is None:
        return [call, words(f"lesson.reply_{after.result}")]
    losses = zip(names, before.outcome.ships_lost, after.outcome.ships_lost, strict=True)
    losers = [name for name, lost_before, lost_after in losses if lost_after > lost_before]
    if EMPTY in _facing_digits(after):
        return [call, words("lesson.empty_sinks" if losers else "lesson.empty", name=names[seat])]
    sinkings = [words("lesson.sinks", name=name) for name in losers]
    return [call, *_describe_duel(words, names, after, place), *sinkings]


def new_digits_text(words: Wording, match: Match) -> str:
    """Say which digits the players wrote on the tied square that was last called."""
    first, second = _facing_digits(match)
    return words("lesson.rewritten", first=first, second=second)


def _facing_digits(match: Match) -> list[str]:
    """Return what each board now holds on the square that was last called."""
    row, column = match.shots[-1].square
    return [board[row][column] for board in match.outcome.boards]


def _describe_duel(words: Wording, names: Sequence[str], match: Match, place: int) -> Iterator[str]:
    """Yield the sentences that compare the two digits on the square that was last called."""
    first, second = map(int, _facing_digits(match))
    if match.shots[-1].square in match.ties:
        yield new_digits_text(words, match)
    if match.tied_square:
        yield words("lesson.tie", digit=first)
    elif first == second:
        yield words("lesson.both")
    else:
        if place >= _THOUSANDS:  # below them, a value is said just as it is written
            said_first, said_second = (words.spoken_value(n, place) for n in (first, second))
            yield words("lesson.values", first=said_first, second=said_second)
        low, high = (words.format_number(digit * 10**place) for digit in sorted((first, second)))
        yield words("lesson.more", high=high, low=low)
        yield words("lesson.takes", name=names[0 if first > second else 1])
