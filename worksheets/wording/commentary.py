"""One step of a game in words, as a teacher would tell it to the class."""

from collections.abc import Iterator, Sequence

from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.wording.phrases import Wording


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
    sinkings = [
        words("lesson.sinks", name=name)
        for name, lost_before, lost_after in losses
        if lost_after > lost_before
    ]
    return [call, *_describe_duel(words, names, after, place), *sinkings]


def _describe_duel(words: Wording, names: Sequence[str], match: Match, place: int) -> Iterator[str]:
    """Yield the sentences that compare the two digits on the square that was last called."""
    seat, square = match.shots[-1]
    digits = [board[square.row][square.column] for board in match.outcome.boards]
    if EMPTY in digits:
        yield words("lesson.empty", name=names[seat])
        return
    first, second = digits
    if square in match.ties:
        yield words("lesson.rewritten", first=first, second=second)
    low, high = (words.spoken_value(int(digit), place) for digit in sorted(digits))
    if match.tied_square:
        yield words("lesson.tie", digit=first)
    elif low == high:
        yield words("lesson.both")
    else:
        winner = 0 if first > second else 1
        yield words("lesson.more", high=high, low=low)
        yield words("lesson.takes", name=names[winner])
