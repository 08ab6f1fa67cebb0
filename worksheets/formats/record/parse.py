"""The record of a game that pupils played, as TOML."""

import re
from typing import Any, NamedTuple

from worksheets.basics import limits
from worksheets.basics.decoding import line_of, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.formats.record.squares import SquareReader, is_pass
from worksheets.formats.toml_tables import known_keys, validate_format
from worksheets.games.catalogue import GAMES, game_for
from worksheets.games.facts import EMPTY, Board, Boards, Square, Ties
from worksheets.games.game import Game
from worksheets.wording.vocabulary import meant

FORMAT = 1

_MOST_MOVES = 1000
_EMPTY_SQUARES = str.maketrans({"·": EMPTY, "_": EMPTY, "-": EMPTY, "…": EMPTY * 3, " ": None})


class Record(NamedTuple):
    game: Game
    names: tuple[str | None, str | None]
    boards: Boards
    ties: Ties
    moves: list[Square | None]  # None is a pass


def read_record(source: Source, encoding: str | None = None) -> Record:
    values, text = read_toml(source, encoding)
    try:
        return _RecordReader(text).record(values)
    except InputError as error:
        raise error.at(source.name) from None


class _RecordReader:
    def __init__(self, text: str) -> None:
        self._text = text

    def _expected(self, key: str, example: str) -> InputError:
        line = line_of(self._text, key)
        return InputError("error.toml_value", line=line, key=key, example=example)

    def record(self, values: dict[str, Any]) -> Record:
        validate_format(values, FORMAT)
        values = known_keys(values, ("format", "game", "moves", "player", "ties"), self._text)
        name = meant(str(values.get("game")), GAMES, "play.{}") or ""
        if name not in GAMES:
            raise self._expected("game", " / ".join(f'game = "{known}"' for known in GAMES))
        kind = GAMES[name]
        players = values.get("player", [])
        if not isinstance(players, list) or not all(isinstance(p, dict) for p in players):
            raise self._expected("player", "[[player]]")
        if len(players) != 2:
            line = self._player_line(min(len(players), 3))
            raise InputError("error.two_players", line=line, count=len(players))
        players = [known_keys(p, ("name", "board", "moves"), self._text) for p in players]
        ties = values.get("ties", {})
        if not isinstance(ties, dict):
            raise self._expected("ties", '[ties] "B-U" = [[7, 9]]')
        if ties.keys() - {"moves"} and not kind.has_ties:
            raise InputError(f"error.{name}_ties", line=line_of(self._text, "ties"))
        # Typed at the end of the file, `moves` falls into whichever table comes last.
        lists = [table.pop("moves") for table in (values, *players, ties) if "moves" in table]
        if len(lists := [moves for moves in lists if moves != []]) > 1:
            raise InputError("error.toml_twice", line=line_of(self._text, "moves"))
        moves = lists[0] if lists else []
        if not isinstance(moves, list) or len(moves) > _MOST_MOVES:
            raise self._expected("moves", 'moves = ["A-U", "B-D"] / moves = ["B5", "C2"]')

        boards = self._board(players[0], 1, kind), self._board(players[1], 2, kind)
        game = self._level(name, boards)
        squares = SquareReader(game, [*map(str, moves), *ties])
        return Record(
            game,
            (self._name(players[0]), self._name(players[1])),
            boards,
            self._ties(ties, squares),
            [
                None if is_pass(game, str(move)) else self._square(str(move), squares, number)
                for number, move in enumerate(moves, 1)
            ],
        )

    def _player_line(self, number: int) -> int | None:
        line = None
        for _ in range(number):
            line = line_of(self._text, "[[", line or 0)
        return line

    def _name(self, player: dict[str, Any]) -> str | None:
        name = player.get("name", "")
        if not isinstance(name, str) or len(name) > limits.NAME_LENGTH:
            raise self._expected("name", 'name = "Léa"')
        return tidy(name) or None

    def _board(self, player: dict[str, Any], number: int, kind: type[Game]) -> Board:
        board = player.get("board")
        lines = board.split("\n") if isinstance(board, str) else board
        start = self._player_line(number)
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise InputError("error.no_board", line=start, player=number)
        typed = [line for line in lines if tidy(line)]
        rows = [tidy(line).translate(_EMPTY_SQUARES) for line in typed]
        if not rows:
            raise InputError("error.no_board", line=start, player=number)
        lengths = [len(row) for row in rows[:20]]
        usual = max(lengths, key=lengths.count)
        for index, row in enumerate(rows):
            stray = re.search(f"[^{kind.square_pattern}.]", row)
            if stray or len(row) != usual:
                raise InputError(
                    f"error.board_{kind.name}" if stray else "error.ragged_board",
                    line=self._row_line(typed[index], start),
                    player=number,
                    row=index + 1,
                    found=stray[0] if stray else len(row),
                    expected=usual,
                )
        return tuple(rows)

    def _row_line(self, row: str, start: int | None) -> int | None:
        lines = enumerate(self._text.split("\n")[start or 0 :], (start or 0) + 1)
        return next((number for number, line in lines if line.strip() == row.strip()), start)

    def _level(self, name: str, boards: Boards) -> Game:
        sizes = [(len(board), len(board[0])) for board in boards]
        for number, (rows, columns) in enumerate(sizes, 1):
            if not (game := game_for(name, rows, columns)):
                line = self._player_line(number)
                raise InputError(
                    f"error.size_{name}", line=line, player=number, rows=rows, columns=columns
                )
        if sizes[0] != sizes[1] or game is None:
            first, second = ("{} × {}".format(*size) for size in sizes)
            raise InputError("error.sizes", line=self._player_line(2), first=first, second=second)
        return game

    def _square(self, text: str, squares: SquareReader, move: int | None = None) -> Square:
        try:
            return squares.read(text)
        except InputError as error:
            line = line_of(self._text, f'"{text}"') or line_of(self._text, text)
            if move is None:
                raise error.at(None, line) from None
            raise InputError("error.in_move", line=line, move=move, sentence=error) from None

    def _ties(self, ties: dict[str, Any], squares: SquareReader) -> Ties:
        read = {}
        for name, rewrites in ties.items():
            line = line_of(self._text, name, line_of(self._text, "ties") or 0)
            square = self._square(name, squares)
            if square in read:
                raise InputError("error.toml_twice", line=line)
            if _is_pair(rewrites):
                rewrites = [rewrites]
            if not isinstance(rewrites, list) or not all(map(_is_pair, rewrites)):
                example = f'"{tidy(name)}" = [[7, 9]]'
                raise InputError("error.toml_value", line=line, key=tidy(name), example=example)
            read[square] = [(str(first), str(second)) for first, second in rewrites]
        return read


def _is_pair(value: object) -> bool:
    digits = value if isinstance(value, list) and len(value) == 2 else [""]
    return all(re.fullmatch("[0-9]", str(digit)) for digit in digits)
