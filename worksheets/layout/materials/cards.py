"""Digit cards, and arrow cards that stack into a number.

Every arrow card has its arrow under the ones, so a stack lines up when its arrows do. Decimals go
at the bottom: the whole numbers then cover the 0 of 0.4, and leave its decimal mark in view. The
arrow is printed and not cut out, since a point would hide that mark and defeat the guillotine.
"""

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK, BOLD, POINT, Face
from worksheets.layout.materials.scale import CardSize, Places, place_fill
from worksheets.layout.materials.strips import MaterialSet, count_fitting, lay_out_set
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

# As shares of a card's width:
_TYPE_SIZE = 1.05
_LEAN = 0.1  # of a class's outer digits towards its middle, which parts it from the next
_MARK_INSET = 0.13  # from the edge of a digit's square to the middle of a mark
_MARK_SIZE = 0.8
# As shares of a card's height:
_DIGIT_MIDDLE = 0.43
_FOOT = 0.86  # the middle of an arrow, or of the line under a 6 or a 9
_ARROW_HEAD = 0.07  # half its height

_SIGNS = ["<", "="]  # turned round, the first is also >


def make_digit_cards(style: Style, places: Places, size: CardSize, body: Box) -> MaterialSet:
    """Return each digit twice, and the signs. Zeros, which long numbers need, fill the rest."""
    signs = [*_SIGNS, style.words("board.decimal_mark")] if places.decimals else _SIGNS
    texts = [*"0123456789" * 2, *signs]
    texts += ["0"] * (-len(texts) % count_fitting(size.width, body.width))
    return lay_out_set([_digit_card(text, size) for text in texts], body)


def _digit_card(text: str, size: CardSize) -> Drawing:
    card = _blank_card(size, length=1)
    card.text(_face(size), size.width / 2, _DIGIT_MIDDLE * size.height, text, "centre")
    if text in ("6", "9"):
        y = _FOOT * size.height
        card.line(0.25 * size.width, y, 0.75 * size.width, y, weight=3)
    return card


def make_arrow_cards(style: Style, places: Places, size: CardSize, body: Box) -> MaterialSet:
    """Return a card for each of the digits 1 to 9 in each place."""
    cards = [
        _arrow_card(style, digit, place, size)
        for place in reversed(places.from_right)
        for digit in range(1, 10)
    ]
    return lay_out_set(cards, body)


def _arrow_card(style: Style, digit: int, place: int, size: CardSize) -> Drawing:
    """Draw the card of a digit in a place, such as 3,000 or 0.03."""
    shown_places = range(max(place, 0), min(place, 0) - 1, -1)
    card = _blank_card(size, len(shown_places), place_fill(style, place))
    for column, shown in enumerate(shown_places):
        square = Box(column * size.width, 0, size.width, size.height)
        _write_digit(card, style, size, square, digit if shown == place else 0, shown)
        if shown == 0:
            _draw_arrow(card, square)
    return card


def _write_digit(
    card: Drawing, style: Style, size: CardSize, square: Box, digit: int, place: int
) -> None:
    """Write a digit, with any mark that goes with its place.

    A mark lies in the square of the digit that needs it, where no shorter card can cover it.
    """
    y = _DIGIT_MIDDLE * size.height
    lean = (place % 3 - 1) * _LEAN * size.width
    face = _face(size)
    card.text(face, square.centre + lean, y, str(digit), "centre")

    mark_face = _face(size, _MARK_SIZE)
    mark_y = y + 0.33 * (face.size - mark_face.size) * POINT  # on the digits' baseline
    inset = _MARK_INSET * size.width
    if place == -1:
        card.text(mark_face, square.x + inset, mark_y, style.words("board.decimal_mark"), "centre")
    elif place > 0 and place % 3 == 0:
        separator = style.words("board.group_separator").strip()
        card.text(mark_face, square.right - inset, mark_y, separator, "centre")


def _draw_arrow(card: Drawing, square: Box) -> None:
    """Draw an arrow that points at the right edge of the ones."""
    y = _FOOT * square.height
    half_head = _ARROW_HEAD * square.height
    neck = square.right - 3 * half_head
    card.line(square.x + 0.3 * square.width, y, neck, y, weight=2)
    head = [(neck, y - half_head), (square.right, y), (neck, y + half_head)]
    card.polygon(head, fill=BLACK, weight=0)


def _blank_card(size: CardSize, length: int, fill: str | None = None) -> Drawing:
    card = Drawing(length * size.width, size.height)
    card.rectangle(Box(0, 0, card.width, card.height), fill=fill)
    return card


def _face(size: CardSize, share: float = _TYPE_SIZE) -> Face:
    points = round(share * size.width / POINT, 1)
    return Face(BOLD, points, floor=points)
