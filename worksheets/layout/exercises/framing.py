"""These blocks stand around the exercises of a sheet."""

from collections.abc import Iterator

from worksheets.exercises.ending import make_ending
from worksheets.exercises.sheets import Sheet
from worksheets.layout.exercises import assessment
from worksheets.layout.exercises.ending import ending_block
from worksheets.layout.exercises.remember import remember_box
from worksheets.layout.flow import Block, text_block
from worksheets.layout.style import Style


def opening_blocks(style: Style, sheet: Sheet, decorated: bool = True) -> Iterator[Block]:
    """Yield a sheet's boxes to remember, or the head of an assessment."""
    for index, exercise in enumerate(sheet.exercises[: sheet.recipe.boxes]):
        with_parrot = decorated and index == 0
        yield remember_box(style, exercise, decorated, with_parrot, others=sheet.exercises)
    yield from assessment.opening_blocks(style, sheet)


def closing_blocks(style: Style, sheet: Sheet, with_ending: bool = True) -> Iterator[Block]:
    """Yield a sheet's ending, or the foot of an assessment."""
    ending = make_ending(sheet, style.words) if with_ending else None
    if ending:
        yield ending_block(style, ending)
    yield from assessment.closing_blocks(style, sheet)


def key_closing_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield what a key says under its answers."""
    if ending := make_ending(sheet, style.words):
        line = style.words("sheet.ending.key", word=ending.word)
        yield text_block(style, style.small, line, gap=2)
    yield from assessment.key_blocks(style, sheet)
