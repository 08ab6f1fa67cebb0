"""Which game is played, and on what board."""

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.games.classic import ships as classic
from worksheets.games.numbers import ships as numbers

Setup = numbers.Level | classic.Sea

GAMES = ("numbers", "classic")
# Codes store a position in this list, so it never changes.
SETUPS: tuple[Setup, ...] = (*numbers.LEVELS, *classic.SEAS)


def choose_setup(game: str, digits: int | None, aligned: bool, board: str | None) -> Setup:
    """The level or the sea that these options ask for. Those of the other game are refused."""
    if limits.one_of("--game", game, GAMES) == "numbers":
        if board is not None:
            raise InputError("error.other_game", option="--board", game="classic")
        return numbers.Level(numbers.USUAL_DIGITS if digits is None else digits, aligned)
    if aligned or digits is not None:
        option = "--aligned" if aligned else "--digits"
        raise InputError("error.other_game", option=option, game="numbers")
    return classic.Sea() if board is None else classic.sea_of(board)


def setup_for(game: str, rows: int, columns: int) -> Setup | None:
    """The level or the sea that has a board of this size."""
    sized = (s for s in SETUPS if (s.game, s.rows, s.columns) == (game, rows, columns))
    return next(sized, None)
