"""Flat base-ten blocks. They bear no numbers, so one set serves whole numbers and decimals."""

from worksheets.basics.numbers import worth
from worksheets.layout.drawing import Drawing
from worksheets.layout.materials.scale import Places, place_fill
from worksheets.layout.materials.strips import MaterialSet, lay_out_set
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording

# The side of a small square in mm. A page then holds six flats, and at 10 mm it would hold two.
_UNIT = 8
_RODS = 20  # enough of these and of the small squares to exchange ten
_SQUARES = 20
_CUT_WEIGHT = 2.2
_INNER_WEIGHT = 0.4


def make_blocks(style: Style, places: Places, body: Box) -> MaterialSet:
    """Return flats, rods and small squares, in strips as tall as a flat."""
    flats = _count_flats(places)
    pieces = [_block(10, place_fill(style, 2))] * flats
    pieces += [_block(1, place_fill(style, 1))] * _RODS
    pieces += [_ten_squares(place_fill(style, 0))] * (_SQUARES // 10)
    return lay_out_set(pieces, body)._replace(pieces=flats + _RODS + _SQUARES)


def _count_flats(places: Places) -> int:
    """Ten make a thousand. Pupils who count only to 100 need just one."""
    return 1 if places == Places(digits=2, decimals=0) else 10


def describe_values(words: Wording, places: Places) -> str:
    """Say what each piece is worth and, with decimals, what then stands for one whole."""
    values = words("materials.values", **_values(words, square_place=0))
    if not places.decimals:
        return values
    if places.decimals < 3:
        decimals = words("materials.flat_is_whole", **_values(words, square_place=-2))
    else:
        decimals = words("materials.ten_flats_are_whole", **_values(words, square_place=-3))
    return f"{values} {decimals}"


def _values(words: Wording, square_place: int) -> dict[str, str]:
    pieces = enumerate(("square", "rod", "flat"), square_place)
    return {piece: words.format_number(worth(1, place)) for place, piece in pieces}


def _block(columns: int, fill: str | None) -> Drawing:
    """Draw a rod or a flat, with thin lines between its squares."""
    block = Drawing(columns * _UNIT, 10 * _UNIT)
    block.rectangle(Box(0, 0, block.width, block.height), _CUT_WEIGHT, fill)
    for row in range(1, 10):
        block.line(0, row * _UNIT, block.width, row * _UNIT, _INNER_WEIGHT)
    for column in range(1, columns):
        block.line(column * _UNIT, 0, column * _UNIT, block.height, _INNER_WEIGHT)
    return block


def _ten_squares(fill: str | None) -> Drawing:
    column = Drawing(_UNIT, 10 * _UNIT)
    for row in range(10):
        column.rectangle(Box(0, row * _UNIT, _UNIT, _UNIT), _CUT_WEIGHT, fill)
    return column
