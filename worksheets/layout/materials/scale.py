"""One scale serves the digit cards, the arrow cards and the chart, whichever are printed."""

from math import ceil
from typing import NamedTuple

from worksheets.layout.materials.strips import count_fitting, pack_strips
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

# The least width of a card in mm, for small hands by their age, and for all who are older.
_NARROWEST_BY_AGE = {7: 23, 8: 19}
_NARROWEST = 18
_NARROWEST_IN_LARGE_PRINT = 28
_WIDEST = 35
_HEIGHT_TO_WIDTH = 1.25  # of a card, before it is fitted to the page
# With colour, the fills of the ones, tens and hundreds, which every class repeats.
_FILLS = ("1 .96 .75", ".82 .94 .8", ".8 .89 .97")


class Places(NamedTuple):
    """These are the places that the materials cover. Place 0 is the ones, and -1 the tenths."""

    digits: int
    decimals: int

    @property
    def from_right(self) -> range:
        return range(-self.decimals, self.digits)

    @property
    def columns(self) -> int:
        return self.digits + self.decimals


class CardSize(NamedTuple):
    """This is the size of a digit card, of a digit of an arrow card, and of a chart's square."""

    width: float
    height: float


def choose_card_size(style: Style, places: Places, body: Box) -> CardSize:
    """Return the size at which arrow cards take the least paper, and of several the largest.

    Cards of that size fill the page both ways. Only a chart too wide for the page makes them
    narrower than suits the pupils.
    """
    narrowest = _NARROWEST_BY_AGE.get(style.age or 0, _NARROWEST)
    if style.large:
        narrowest = _NARROWEST_IN_LARGE_PRINT
    fewest = max(places.columns, ceil(body.width / _WIDEST))
    most = max(fewest, count_fitting(narrowest, body.width))
    sizes = [_size_for_columns(columns, body) for columns in range(fewest, most + 1)]
    return min(sizes, key=lambda size: _pages_of_arrow_cards(size, places, body))


def _size_for_columns(columns: int, body: Box) -> CardSize:
    width = body.width / columns
    rows = round(body.height / (_HEIGHT_TO_WIDTH * width))
    return CardSize(width, body.height / rows)


def _pages_of_arrow_cards(size: CardSize, places: Places, body: Box) -> float:
    """Return the pages that a set takes, which is a fraction if several sets share one."""
    lengths = [abs(place) + 1 for place in places.from_right for _ in range(9)]
    strips = len(pack_strips(lengths, lambda length: length * size.width, body.width))
    strips_per_page = count_fitting(size.height, body.height)
    if strips > strips_per_page:
        return ceil(strips / strips_per_page)
    return 1 / (strips_per_page // strips)


def place_fill(style: Style, place: int) -> str | None:
    """Return the colour of a place's pieces, if there is to be any."""
    return _FILLS[place % len(_FILLS)] if style.printing.colour else None
