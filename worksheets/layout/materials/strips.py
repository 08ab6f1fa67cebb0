"""Pieces lie side by side in strips, so a guillotine parts the strips and then the pieces.

Neighbours share their cut, and nothing lies between them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box

T = TypeVar("T")

_SLACK = 0.01  # mm, so that rounding loses no piece that fits exactly


class MaterialSet(NamedTuple):
    """A set is what one pupil gets of one kind of material."""

    parts: Sequence[Drawing]  # each of which fits a page
    pieces: int  # once it is cut up
    area: float  # of those pieces, in mm²


def count_fitting(length: float, room: float) -> int:
    """Return how many things of this length fit end to end."""
    return int((room + _SLACK) / length)


def pack_strips(pieces: Iterable[T], width_of: Callable[[T], float], room: float) -> list[list[T]]:
    """Put each piece, the widest first, into the first strip that has room for it."""
    strips: list[list[T]] = []
    for piece in sorted(pieces, key=width_of, reverse=True):
        for strip in strips:
            if sum(map(width_of, strip)) + width_of(piece) <= room + _SLACK:
                strip.append(piece)
                break
        else:
            strips.append([piece])
    return strips


def lay_out_set(pieces: Sequence[Drawing], body: Box) -> MaterialSet:
    """Lay pieces of one height into strips, on as many pages as they need."""
    height = pieces[0].height
    strips = pack_strips(pieces, lambda piece: piece.width, body.width)
    strips_per_page = count_fitting(height, body.height)
    parts = []
    for start in range(0, len(strips), strips_per_page):
        part = Drawing(body.width)
        for strip in strips[start : start + strips_per_page]:
            part.stack(_side_by_side(strip))
        parts.append(part)
    return MaterialSet(parts, len(pieces), height * sum(piece.width for piece in pieces))


def _side_by_side(pieces: Sequence[Drawing]) -> Drawing:
    strip = Drawing(0, pieces[0].height)
    for piece in pieces:
        strip.place(piece, strip.width)
        strip.width += piece.width
    return strip
