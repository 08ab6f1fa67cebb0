"""Read the TOML record of a game that pupils played."""

import re
from typing import Any, NamedTuple

from worksheets.basics import limits
from worksheets.basics.decoding import find_line, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.formats.record.squares import SquareReader, is_pass
from worksheets.formats.toml_tables import validate_format, validate_keys
from worksheets.games.catalogue import GAMES, variant_for_board
from worksheets.games.facts import EMPTY, Board, Boards, Square, Ties
from worksheets.games.game import Game
from worksheets.wording.vocabulary import find_id

FORMAT = 1

_KEYS = ("format", "game", "moves", "player", "ties")
_PLAYER_KEYS = ("name", "board", "moves")
_MOST_MOVES = 1000
_ROWS_COMPARED = 20  # to find how long the rows of a board are meant to be
_EMPTY_SQUARES = str.maketrans({"·": EMPTY, "_": EMPTY, "-": EMPTY, "…": EMPTY * 3, " ": None})


class Record(NamedTuple):
    """A record holds both boards of a game, and the moves that were made."""

    game: Game
    names: tuple[str | None, str | None]
    boards: Boards
    ties: Ties
    moves: list[Square | None]  # None is a pass


def read_record(source: Source, encoding: str | None = None) -> Record:
    values, text = read_toml(source, encoding)
    try:
        return _RecordReader(text).read(values)
    except InputError as error:
        raise error.with_location(source.name) from None


class _RecordReader:
    """Turns the values of a record's file into a `Record`, and gives each mistake its line."""

    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, values: dict[str, Any]) -> Record:
        validate_format(values, FORMAT)
        values = validate_keys(values, _KEYS, self._text)
        game_class = self._read_game_class(values)
        first, second = self._player_tables(values)
        ties = self._ties_table(values, game_class)
        moves = self._pop_moves([values, first, second, ties])
        boards = self._read_board(first, 1, game_class), self._read_board(second, 2, game_class)
        game = self._find_variant(game_class.name, boards)
        squares = SquareReader(game, [*moves, *ties])
        return Record(
            game=game,
            names=(self._read_name(first), self._read_name(second)),
            boards=boards,
            ties=self._read_ties(ties, squares),
            moves=[
                None if is_pass(game, move) else self._read_square(move, squares, number)
                for number, move in enumerate(moves, 1)
            ],
        )

    def _read_game_class(self, values: dict[str, Any]) -> type[Game]:
        name = find_id(str(values.get("game")), GAMES, "play.{}")
        if name is None or name not in GAMES:
            raise self._value_error("game", " / ".join(f'game = "{known}"' for known in GAMES))
        return GAMES[name]

    def _player_tables(self, values: dict[str, Any]) -> list[dict[str, Any]]:
        players = values.get("player", [])
        if not isinstance(players, list) or not all(isinstance(table, dict) for table in players):
            raise self._value_error("player", "[[player]]")
        if len(players) != 2:
            # Point at the only player, or at the first that is one too many.
            line = self._player_line(min(len(players), 3))
            raise InputError("error.two_players", line=line, count=len(players))
        return [validate_keys(table, _PLAYER_KEYS, self._text) for table in players]

    def _ties_table(self, values: dict[str, Any], game_class: type[Game]) -> dict[str, Any]:
        ties = values.get("ties", {})
        if not isinstance(ties, dict):
            raise self._value_error("ties", '[ties] "B-U" = [[7, 9]]')
        if any(key != "moves" for key in ties) and not game_class.has_ties:
            raise InputError(f"error.{game_class.name}_ties", line=find_line(self._text, "ties"))
        return ties

    def _pop_moves(self, tables: list[dict[str, Any]]) -> list[str]:
        """Take the moves out of the table that has them.

        Typed at the end of the file, `moves` falls into whichever table comes last.
        """
        stated = [table.pop("moves", []) for table in tables]
        filled = [moves for moves in stated if moves != []]
        if len(filled) > 1:
            raise InputError("error.toml_twice", line=find_line(self._text, "moves"))
        moves = filled[0] if filled else []
        if not isinstance(moves, list) or len(moves) > _MOST_MOVES:
            raise self._value_error("moves", 'moves = ["A-U", "B-D"] / moves = ["B5", "C2"]')
        return [str(move) for move in moves]

    def _read_name(self, player: dict[str, Any]) -> str | None:
        name = player.get("name", "")
        if not isinstance(name, str) or len(name) > limits.NAME_LENGTH:
            raise self._value_error("name", 'name = "Léa"')
        return tidy(name) or None

    def _read_board(self, player: dict[str, Any], number: int, game_class: type[Game]) -> Board:
        """Read the board of player 1 or 2, which is one text or a list of rows."""
        board = player.get("board")
        lines = board.split("\n") if isinstance(board, str) else board
        start = self._player_line(number)
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise InputError("error.no_board", line=start, player=number)
        typed_rows = [line for line in lines if tidy(line)]
        rows = [tidy(line).translate(_EMPTY_SQUARES) for line in typed_rows]
        if not rows:
            raise InputError("error.no_board", line=start, player=number)
        lengths = [len(row) for row in rows[:_ROWS_COMPARED]]
        usual_length = max(lengths, key=lengths.count)
        for index, row in enumerate(rows):
            stray = re.search(f"[^{game_class.square_pattern}.]", row)
            if stray or len(row) != usual_length:
                raise InputError(
                    f"error.board_{game_class.name}" if stray else "error.ragged_board",
                    line=self._row_line(typed_rows[index], start),
                    player=number,
                    row=index + 1,
                    found=stray[0] if stray else len(row),
                    expected=usual_length,
                )
        return tuple(rows)

    def _find_variant(self, name: str, boards: Boards) -> Game:
        """Return the variant of a game that has boards of this size."""
        games = []
        sizes = []
        for number, board in enumerate(boards, 1):
            rows = len(board)
            columns = len(board[0])
            game = variant_for_board(name, rows, columns)
            if game is None:
                line = self._player_line(number)
                raise InputError(
                    f"error.size_{name}", line=line, player=number, rows=rows, columns=columns
                )
            games.append(game)
            sizes.append(f"{rows} × {columns}")
        first, second = sizes
        if first != second:
            raise InputError("error.sizes", line=self._player_line(2), first=first, second=second)
        return games[0]

    def _read_square(self, text: str, squares: SquareReader, move: int | None = None) -> Square:
        try:
            return squares.read(text)
        except InputError as error:
            line = find_line(self._text, f'"{text}"') or find_line(self._text, text)
            if move is None:
                raise error.with_location(file=None, line=line) from None
            raise InputError("error.in_move", line=line, move=move, sentence=error) from None

    def _read_ties(self, table: dict[str, Any], squares: SquareReader) -> Ties:
        """Read the pairs of digits that the players wrote anew on each tied square."""
        ties = {}
        for name, rewrites in table.items():
            line = find_line(self._text, name, after=find_line(self._text, "ties") or 0)
            square = self._read_square(name, squares)
            if square in ties:
                raise InputError("error.toml_twice", line=line)
            if _is_digit_pair(rewrites):
                rewrites = [rewrites]
            if not isinstance(rewrites, list) or not all(map(_is_digit_pair, rewrites)):
                example = f'"{tidy(name)}" = [[7, 9]]'
                raise InputError("error.toml_value", line=line, key=tidy(name), example=example)
            ties[square] = [(str(first), str(second)) for first, second in rewrites]
        return ties

    def _value_error(self, key: str, example: str) -> InputError:
        line = find_line(self._text, key)
        return InputError("error.toml_value", line=line, key=key, example=example)

    def _player_line(self, number: int) -> int | None:
        """Return the line on which a player's table starts. Players count from 1."""
        line = None
        for _ in range(number):
            line = find_line(self._text, "[[", after=line or 0)
        return line

    def _row_line(self, row: str, start: int | None) -> int | None:
        """Return the first line after `start` that is just this row, or else `start`."""
        skipped = start or 0
        for number, line in enumerate(self._text.split("\n")[skipped:], skipped + 1):
            if line.strip() == row.strip():
                return number
        return start


def _is_digit_pair(value: object) -> bool:
    if not isinstance(value, list) or len(value) != 2:
        return False
    return all(re.fullmatch("[0-9]", str(digit)) for digit in value)
