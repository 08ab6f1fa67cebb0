"""These blocks stand around the exercises of a pupil's sheet."""

from collections.abc import Iterator

from worksheets.exercises.sheets import Sheet
from worksheets.layout.exercises import assessment
from worksheets.layout.exercises.remember import remember_box
from worksheets.layout.flow import Block
from worksheets.layout.style import Style


def opening_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    for index, exercise in enumerate(sheet.exercises[: sheet.recipe.boxes]):
        yield remember_box(style, exercise, with_picture=True, with_parrot=index == 0)
    yield from assessment.opening_blocks(style, sheet)


def closing_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    yield from assessment.closing_blocks(style, sheet)
