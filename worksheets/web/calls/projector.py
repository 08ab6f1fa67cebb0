"""Show the class's game against the computer, as it stands after the turns so far."""

from typing import TypedDict

from worksheets.basics.errors import InputError
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.jobs.games.match import CLASS, COMPUTER, MatchResult
from worksheets.jobs.requests.games import Turn
from worksheets.web.call import Call, FieldReader, Handler

_MAX_TURNS = 1000


class BoardSquare(TypedDict):
    digit: str
    hasShip: bool
    mark: str  # "won", "lost", "missed", or empty
    isSunk: bool
    isLast: bool  # the last call fell on it


class Side(TypedDict):
    name: str
    board: list[list[BoardSquare]]  # no more than the class may know
    shipsLost: int
    sunkRows: list[int]  # in a game where each ship has a row of its own


class Position(TypedDict):
    level: str
    seed: str
    turns: list[Turn]
    sides: list[Side]  # the class's, then the computer's
    said: list[str]  # of the last turn
    calls: list[tuple[int, int, str]]  # the squares that the class may call, and how each is said
    digits: list[str]  # that the class may write on a tied square
    result: str | None  # once the game is over


def play_turns(call: Call) -> Position:
    played: MatchResult = call.run_job("match")
    match = played.match
    said = list(played.commentary)
    result = said.pop() if match.outcome.finished else None
    return {
        "level": match.game.variant,
        "seed": str(played.seed),
        "turns": _read_turns(call),
        "sides": [
            _side(played, CLASS, match.outcome.boards[CLASS]),
            _side(played, COMPUTER, played.visible_board()),
        ],
        "said": said,
        "calls": [(*square, spoken) for square, spoken in played.choices.items()],
        "digits": match.new_digits(CLASS),
        "result": result,
    }


def _side(played: MatchResult, seat: int, board: Board) -> Side:
    match = played.match
    marks = match.outcome.marks[seat]
    sunk = played.sunk_squares(seat)
    last_square = None
    # A duel is on both boards, and a shot only on the defender's.
    if match.shots and (match.game.has_ties or match.shots[-1].seat != seat):
        last_square = match.shots[-1].square

    def describe(square: Square, cell: str) -> BoardSquare:
        return {
            "digit": cell if cell.isdigit() else "",
            "hasShip": cell != EMPTY,
            "mark": _mark_name(marks.get(square), has_ship=cell != EMPTY),
            "isSunk": square in sunk,
            "isLast": square == last_square,
        }

    return {
        "name": played.names[seat],
        "board": [
            [describe(Square(row, column), cell) for column, cell in enumerate(line)]
            for row, line in enumerate(board)
        ],
        "shipsLost": match.outcome.ships_lost[seat],
        "sunkRows": list(match.outcome.sunk_rows(seat)),
    }


def _mark_name(is_won: bool | None, *, has_ship: bool) -> str:
    if is_won is None:
        return ""
    if is_won:
        return "won"
    return "lost" if has_ship else "missed"


def _read_turns(call: Call) -> list[Turn]:
    return [_read_turn(turn) for turn in call.payload.get("turns", list)[:_MAX_TURNS]]


def _read_turn(value: object) -> Turn:
    match value:
        case None | str():
            return value
        case [int(row), int(column)]:
            return row, column
    raise InputError("error.bad_call")


def read_match_fields(call: Call) -> dict[str, object]:
    return {"turns": _read_turns(call)}


CALLS: dict[str, Handler] = {"play": play_turns}
JOB_FIELDS: dict[str, FieldReader] = {"match": read_match_fields}
