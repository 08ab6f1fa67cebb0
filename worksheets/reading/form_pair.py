"""Two filled play sheets, as the record of the game between them."""

from collections.abc import Sequence

from worksheets.basics.errors import File, InputError
from worksheets.formats.record.parse import Record
from worksheets.games.facts import Fault, Foul, Rule
from worksheets.games.numbers.referee import workable_order
from worksheets.reading.forms import read_forms


def read_pair(files: Sequence[tuple[File, bytes]]) -> tuple[Record, list[Foul]]:
    """The record, and the faults that the sheets show before any move."""
    sheets = [sheet for file, data in files for sheet in read_forms(data, file)]
    if len(sheets) > 2:
        sheets = [sheet for sheet in sheets if not sheet.is_blank]
    if len(sheets) != 2:
        raise InputError("error.two_sheets", count=len(sheets))
    first, second = sheets
    if first.setup != second.setup:
        sizes = [f"{sheet.setup.rows} × {sheet.setup.columns}" for sheet in sheets]
        raise InputError("error.sizes", file=files[-1][0], first=sizes[0], second=sizes[1])
    fouls = [
        foul
        for seat, sheet in enumerate(sheets)
        for verdict in sheet.verdicts()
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
    order = {} if fouls else workable_order(boards, ties)
    return Record(first.setup, (first.pupil, second.pupil), boards, order, []), fouls
