"""Referee a game whose boards were typed in, or dropped as files."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypedDict

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.reading.form_pair import TypedGame
from worksheets.web.call import Call
from worksheets.web.payload import Payload, as_texts
from worksheets.wording.faults import square_name
from worksheets.wording.results import result_text

if TYPE_CHECKING:
    from worksheets.jobs.games.score import ScoreResult

_MAX_MOVES = 1000


class RuledPlayer(TypedDict):
    name: str
    lost: str
    board: list[str]
    marks: list[tuple[int, int, bool]]  # a row, a column, and whether the square was won


class Tie(TypedDict):
    square: str  # `row-column`
    name: str
    digit: str


class Ruling(TypedDict):
    level: str
    verdict: str
    remarks: list[str]
    players: list[RuledPlayer]
    ties: list[Tie]  # the squares of typed boards that may be rewritten


def referee_game(call: Call) -> Ruling:
    words = call.words
    result: ScoreResult = call.run_job("score")
    outcome = result.outcome
    typed = result.request.entered
    return {
        "level": result.game.variant,
        "verdict": result_text(words, result.names, outcome),
        "remarks": result.remarks(),
        "players": [
            {
                "name": name,
                "lost": words("key.lost", n=outcome.ships_lost[seat]),
                "board": list(outcome.boards[seat]),
                "marks": [(*square, is_won) for square, is_won in outcome.marks[seat].items()],
            }
            for seat, name in enumerate(result.names)
        ],
        "ties": [
            {
                "square": _key(square),
                "name": square_name(words, result.game, square),
                "digit": digit,
            }
            for square, digit in (_find_ties(typed.game, *typed.squares) if typed else {}).items()
        ],
    }


def read_score_fields(call: Call) -> dict[str, object]:
    if files := call.payload.read_sources("files"):
        return {"files": files}
    return {"entered": _read_typed_game(call.payload)}


def _read_typed_game(payload: Payload) -> TypedGame:
    game = VARIANTS.get(payload.get("level", str))
    players = [Payload(player) for player in payload.get("players", list)]
    moves = payload.get("moves", str).replace(";", ",").replace("\n", ",").split(",")
    if game is None or len(players) != 2 or len(moves) > _MAX_MOVES:
        raise InputError("error.bad_call")
    first, second = (_read_board(player, game) for player in players)
    # The page shows new digits only for a tied square, so any others are left over and unseen.
    for square in _find_ties(game, first, second):
        for board, player in zip((first, second), players, strict=True):
            board[square] += Payload(player.get("rewrites", dict)).get(_key(square), str)
    first_name, second_name = (
        shorten(tidy(player.get("name", str)), limits.NAME_LENGTH) or None for player in players
    )
    moves = [move.strip() for move in moves if move.strip()]
    return TypedGame(game, (first_name, second_name), (first, second), moves)


def _read_board(player: Payload, game: Game) -> dict[Square, str]:
    """Return the text in each square that has any."""
    return {
        Square(row, column): text
        for row, cells in enumerate(player.get("board", list)[: game.rows])
        for column, cell in enumerate(as_texts(cells)[: game.columns])
        if (text := tidy(cell).strip("."))
    }


def _find_ties(
    game: Game, first: Mapping[Square, str], second: Mapping[Square, str]
) -> dict[Square, str]:
    """Return the squares where both players set up the same digit, with that digit."""
    if not game.has_ties:
        return {}
    return {
        square: text[0] for square, text in first.items() if second.get(square, "")[:1] == text[0]
    }


def _key(square: Square) -> str:
    return f"{square.row}-{square.column}"
