"""Two play sheets, filled in or typed in, as the record of the game between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from worksheets.basics.errors import InputError, blaming
from worksheets.basics.source import Source
from worksheets.formats.record.parse import Record
from worksheets.formats.record.squares import read_moves
from worksheets.games.facts import Fault, Filled, Foul, Rule, Square
from worksheets.games.game import Game


def read_pair(sources: Sequence[Source]) -> tuple[Record, list[Foul]]:
    """The record, and the faults that the sheets show before any move."""
    from worksheets.reading.forms import read_forms

    sheets = [sheet for source in sources for sheet in read_forms(source)]
    if len(sheets) > 2:
        sheets = [sheet for sheet in sheets if not sheet.filled.is_blank]
    if len(sheets) != 2:
        raise InputError("error.two_sheets", count=len(sheets))
    first, second = sheets
    if first.game != second.game:
        sizes = [f"{sheet.game.rows} × {sheet.game.columns}" for sheet in sheets]
        raise InputError("error.sizes", file=sources[-1].name, first=sizes[0], second=sizes[1])
    return record_of(first.game, (first.pupil, second.pupil), (first.filled, second.filled))


class Entered(NamedTuple):
    """A game typed in on a screen. Its squares hold what those of a fillable sheet would."""

    game: Game
    names: tuple[str | None, str | None]
    squares: tuple[Mapping[Square, str], Mapping[Square, str]]
    moves: Sequence[str] = ()


def read_entered(entered: Entered) -> tuple[Record, list[Foul]]:
    game = entered.game
    first, second = (game.read_sheet([], squares) for squares in entered.squares)
    record, fouls = record_of(game, entered.names, (first, second))
    with blaming("moves"):
        return record._replace(moves=list(read_moves(game, entered.moves))), fouls


def record_of(
    game: Game, names: tuple[str | None, str | None], sheets: tuple[Filled, Filled]
) -> tuple[Record, list[Foul]]:
    first, second = sheets
    fouls = [
        foul
        for seat, sheet in enumerate(sheets)
        for verdict in sheet.verdicts
        for foul in verdict.fouls(seat)
    ]
    ties = {}
    for square in sorted(first.rewrites.keys() | second.rewrites.keys()):
        mine, theirs = (sheet.rewrites.get(square, "") for sheet in sheets)
        ties[square] = list(zip(mine, theirs, strict=False))
        if len(mine) != len(theirs):
            fouls.append(
                Foul(Fault(Rule.LONE_REWRITE, square=square), int(len(theirs) > len(mine)))
            )
    boards = first.board, second.board
    order = {} if fouls else game.in_workable_order(boards, ties)
    return Record(game, names, boards, order, []), fouls
