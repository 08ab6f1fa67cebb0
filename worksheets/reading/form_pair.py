"""Two filled play sheets, as the record of the game between them."""

from collections.abc import Sequence

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.formats.record.parse import Record
from worksheets.games.facts import Fault, Foul, Rule
from worksheets.reading.forms import read_forms


def read_pair(sources: Sequence[Source]) -> tuple[Record, list[Foul]]:
    """The record, and the faults that the sheets show before any move."""
    sheets = [sheet for source in sources for sheet in read_forms(source)]
    if len(sheets) > 2:
        sheets = [sheet for sheet in sheets if not sheet.filled.is_blank]
    if len(sheets) != 2:
        raise InputError("error.two_sheets", count=len(sheets))
    first, second = sheets
    if first.game != second.game:
        sizes = [f"{sheet.game.rows} × {sheet.game.columns}" for sheet in sheets]
        raise InputError("error.sizes", file=sources[-1].name, first=sizes[0], second=sizes[1])
    fouls = [
        foul
        for seat, sheet in enumerate(sheets)
        for verdict in sheet.filled.verdicts
        for foul in verdict.fouls(seat)
    ]
    ties = {}
    for square in sorted(first.filled.rewrites.keys() | second.filled.rewrites.keys()):
        mine, theirs = (sheet.filled.rewrites.get(square, "") for sheet in sheets)
        ties[square] = list(zip(mine, theirs, strict=False))
        if len(mine) != len(theirs):
            fouls.append(
                Foul(Fault(Rule.LONE_REWRITE, square=square), int(len(theirs) > len(mine)))
            )
    boards = first.filled.board, second.filled.board
    order = {} if fouls else first.game.in_workable_order(boards, ties)
    return Record(first.game, (first.pupil, second.pupil), boards, order, []), fouls
