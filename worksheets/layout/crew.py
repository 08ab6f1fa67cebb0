"""The crew and the sea's pictures are glyphs of Noto Emoji, which photocopy well from 28 pt.

`fonts/NotoEmoji-Regular.ttf` holds just these. For another, cut the whole font again with
fontTools' `pyftsubset`, without hinting or layout features.
"""

from enum import StrEnum

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import EMOJI, POINT, Face

_SMALLEST_SIZE = 28  # points
_GLYPH_SIDE = 1.2  # ems
_ABOVE_THE_MIDDLE = 0.02  # ems, by which a glyph would stand higher than a capital


class Emoji(StrEnum):
    """These are all the pictures that the font has."""

    PARROT = "🦜"
    CRAB = "🦀"
    BOAT = "⛵"
    ANCHOR = "⚓"
    ISLAND = "🏝"
    WHALE = "🐳"
    FISH = "🐠"
    OCTOPUS = "🐙"
    SHELL = "🐚"
    DOLPHIN = "🐬"
    TURTLE = "🐢"
    COMPASS = "🧭"
    WAVE = "🌊"
    FLAG = "🚩"
    GEM = "💎"
    EASY = "😀"
    FAIR = "🙂"
    HARD = "😕"


SMALLEST_SIDE = _SMALLEST_SIZE * _GLYPH_SIDE * POINT  # mm


def draw_emoji(emoji: Emoji, side: float = SMALLEST_SIDE) -> Drawing:
    """Draw a picture in a square of `side` mm, or in the smallest that a photocopier keeps."""
    side = max(side, SMALLEST_SIDE)
    size = round(side / _GLYPH_SIDE / POINT, 1)
    drawing = Drawing(side, side)
    middle = side / 2 + _ABOVE_THE_MIDDLE * size * POINT
    drawing.text(Face(EMOJI, size, floor=size), side / 2, middle, emoji, "centre")
    return drawing
