"""Turn two play sheets, filled in or typed in, into the record of the game between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from worksheets.basics.errors import InputError, blame_option
from worksheets.basics.source import Source
from worksheets.formats.record.parse import Record
from worksheets.formats.record.squares import read_moves
from worksheets.games.facts import Fault, FilledPlaySheet, Foul, Rule, Square
from worksheets.games.game import Game


def read_sheet_pair(sources: Sequence[Source]) -> tuple[Record, list[Foul]]:
    """Return the record of two filled-in sheets, and the fouls that they show before any move."""
    from worksheets.reading.forms import read_play_forms

    sheets = [sheet for source in sources for sheet in read_play_forms(source)]
    if len(sheets) > 2:
        sheets = [sheet for sheet in sheets if not sheet.filled.is_blank]
    if len(sheets) != 2:
        raise InputError("error.two_sheets", count=len(sheets))
    first, second = sheets
    if first.game != second.game:
        sizes = [f"{sheet.game.rows} × {sheet.game.columns}" for sheet in sheets]
        raise InputError("error.sizes", file=sources[-1].name, first=sizes[0], second=sizes[1])
    return _make_record(first.game, (first.pupil, second.pupil), (first.filled, second.filled))


class TypedGame(NamedTuple):
    """A game typed in on a screen. Its squares hold what those of a fillable sheet would."""

    game: Game
    names: tuple[str | None, str | None]
    squares: tuple[Mapping[Square, str], Mapping[Square, str]]
    moves: Sequence[str] = ()


def read_typed_game(typed_game: TypedGame) -> tuple[Record, list[Foul]]:
    """Return the record of a typed-in game, and the fouls that it shows before any move."""
    game = typed_game.game
    first, second = (game.read_sheet([], squares) for squares in typed_game.squares)
    record, fouls = _make_record(game, typed_game.names, (first, second))
    with blame_option("moves"):
        moves = list(read_moves(game, typed_game.moves))
    return record._replace(moves=moves), fouls


def _make_record(
    game: Game,
    names: tuple[str | None, str | None],
    sheets: tuple[FilledPlaySheet, FilledPlaySheet],
) -> tuple[Record, list[Foul]]:
    """Join two sheets into a record without moves, and list their fouls."""
    first, second = sheets
    fouls = [
        foul
        for seat, sheet in enumerate(sheets)
        for verdict in sheet.verdicts
        for foul in verdict.fouls(seat)
    ]
    ties = {}
    for square in sorted(first.rewrites.keys() | second.rewrites.keys()):
        first_digits = first.rewrites.get(square, "")
        second_digits = second.rewrites.get(square, "")
        ties[square] = list(zip(first_digits, second_digits, strict=False))
        if len(first_digits) != len(second_digits):
            seat_with_more = 0 if len(first_digits) > len(second_digits) else 1
            fouls.append(Foul(Fault(Rule.LONE_REWRITE, square=square), seat_with_more))
    boards = first.board, second.board
    ordered_ties = {} if fouls else game.in_workable_order(boards, ties)
    return Record(game, names, boards, ordered_ties, moves=[]), fouls
