"""An empty game record for a teacher to fill in."""

from collections.abc import Iterator
from pathlib import Path

from worksheets.basics.errors import File
from worksheets.formats.record.parse import FORMAT
from worksheets.games.catalogue import Setup
from worksheets.games.facts import EMPTY, Square
from worksheets.games.numbers.ships import Level
from worksheets.jobs.done import Done
from worksheets.jobs.save.batch import writing
from worksheets.wording import Wording
from worksheets.wording.faults import square_name


def write_new_record(path: File, setup: Setup, words: Wording, force: bool = False) -> Done:
    with writing(force) as batch:
        batch.add(Path(path), "\n".join(_lines(setup, words)).encode())
    return Done(files=batch.written)


def _lines(setup: Setup, words: Wording) -> Iterator[str]:
    def name(row: int, from_right: int) -> str:
        return square_name(words, setup, Square(row, setup.columns - 1 - from_right))

    yield words.comment("record.head")
    yield from (f"format = {FORMAT}", f'game = "{setup.game}"', "")
    yield words.comment(f"record.moves_{setup.game}", example=f'["{name(1, 2)}", "{name(0, 1)}"]')
    yield from ("moves = []", "")
    rows = " ".join(map(words.row, range(setup.rows)))
    if isinstance(setup, Level):
        columns = " ".join(map(words.place, reversed(range(setup.columns))))
        fleet = words.listed(setup.fleet)
        yield words.comment("record.board_numbers", rows=rows, columns=columns, fleet=fleet)
    else:
        yield words.comment("record.board_classic", rows=rows, fleet=words("rules.classic_fleet"))
    for _ in range(2):
        yield from ("[[player]]", 'name = ""', 'board = """')
        yield from [EMPTY * setup.columns] * setup.rows
        yield from ('"""', "")
    if isinstance(setup, Level):
        yield words.comment("record.ties", example=f'"{name(1, 1)}" = [[5, 5], [8, 7]]')
        yield from ("[ties]", "")
