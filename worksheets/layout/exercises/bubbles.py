"""The crab speaks in bubbles, and an example's work is written as if by hand."""

from collections.abc import Sequence

from worksheets.layout import faces
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style

_TAIL = 2.2  # mm
_PADDING = 1.8  # mm


def draw_bubble(style: Style, text: str, room: float) -> Drawing:
    """Draw a speech bubble whose tail points up and to the left, at the crab."""
    face, text = _by_hand(style, text, style.body.size)
    drawing = Drawing()
    left = _TAIL + _PADDING
    drawing.height = drawing.paragraph(face, left, 0.8, room - left - _PADDING, text) + 0.8
    widest = max(line_face.width(line) for line_face, _, _, line in drawing.texts)
    drawing.width = left + max(widest, 4) + _PADDING
    drawing.polygon([(0, 0.6), (_TAIL + 1.2, 1.4), (_TAIL + 0.4, 4)], WHITE)
    body = Box(_TAIL, 0, drawing.width - _TAIL, drawing.height)
    drawing.rounded_box(body, radius=2.2, weight=0.8, fill=WHITE)
    return drawing


def draw_work(style: Style, lines: Sequence[str], room: float, size: float = 0) -> Drawing:
    """Write the work of an example, a little smaller than the question unless `size` says."""
    size = size or max(style.body.size - 1, style.small.size)
    face, text = _by_hand(style, "\n".join(lines), size)
    drawing = Drawing()
    drawing.height = drawing.paragraph(face, 0, 0, room, text)
    drawing.width = max(line_face.width(line) for line_face, _, _, line in drawing.texts)
    return drawing


def _by_hand(style: Style, text: str, size: float) -> tuple[Face, str]:
    """Return a text with the face that looks handwritten, unless that lacks one of its signs."""
    face = style.bold.at_size(size)
    spaced = text.replace("\u202f", "\u00a0")  # that face has no narrow space
    if faces.missing_glyphs(faces.TITLE, spaced.replace("\n", "")):
        return face, text
    return face._replace(font=faces.TITLE), spaced
