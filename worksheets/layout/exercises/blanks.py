"""These functions draw the lines and boxes that a pupil answers on, and a key's answers there."""

from math import ceil

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import Style

BLANK_MARGIN = 4  # mm of a line, beyond what its characters need
_LEAST_LAST_LINE = 0.15  # of the room: a blank that is only so much too long gets no line for it


def draw_blank(style: Style, part: views.Blank, room: float, show_answer: bool) -> Drawing:
    """Draw a line to write on, or several if it is longer than the room."""
    length = BLANK_MARGIN + part.room * style.letter_width
    if part.boxes:  # a number is written wider than words are, and is never broken
        wide = min(BLANK_MARGIN + part.room * style.digit_width, 5 * style.box_side)
        length = min(room, max(length, wide))
    width = min(length, room)
    line_count = max(1, ceil(length / room - _LEAST_LAST_LINE))
    answers = _spread_answer(style, part.answer, line_count, width - 2)
    if show_answer:  # nobody needs the lines that are left
        answers = [answer for answer in answers if answer] or [""]
    drawing = Drawing(width, len(answers) * style.line_height)
    for index, answer in enumerate(answers):
        box = Box(0, index * style.line_height, drawing.width, style.line_height)
        drawing.slots += (Slot(SlotKind.TEXT, box, answer),)
        y = box.bottom - (0.26 * box.height if style.is_ruled else 0.8)
        if show_answer and answer:
            width = min(drawing.width, style.bold.width(answer) + 3)
            height = style.bold.line_height + 0.4
            left = (drawing.width - width) / 2 if style.is_ruled else 0
            _write_answer(drawing, style, Box(left, y - height - 0.2, width, height), answer)
        if style.is_ruled:
            drawing.rounded_box(box.inset(0, 0.3), radius=1.2)
            drawing.dashes(1.2, y, drawing.width - 1.2, y)
        else:
            drawing.line(0, y, drawing.width, y)
    return drawing


def _spread_answer(style: Style, answer: str, line_count: int, width: float) -> list[str]:
    """Return an answer's text for each of so many lines. The last takes all that is left."""
    if line_count <= 1:
        return [answer]
    lines = style.bold.wrap(answer, width)
    lines += [""] * (line_count - len(lines))
    last = line_count - 1
    return [*lines[:last], " ".join(lines[last:])]


def draw_sign_box(style: Style, part: views.Sign, show_answer: bool) -> Drawing:
    """Draw a box for one character."""
    box = Box(0, 0, style.box_side, style.box_side)
    drawing = Drawing(box.width, box.height)
    drawing.slots = (Slot(SlotKind.SIGN, box, part.answer),)
    if show_answer and part.answer:
        _write_answer(drawing, style, box.inset(0.8, 0.8), part.answer)
    drawing.rounded_box(box, radius=1.2)
    return drawing


def _write_answer(drawing: Drawing, style: Style, box: Box, answer: str) -> None:
    """Write a key's answer in bold on grey, which survives a photocopier."""
    drawing.rectangle(box, weight=0, fill=style.shade)
    drawing.squeeze(style.bold, box.inset(0.5), answer, "centre")


def tick_slot(box: Box, ticked: bool) -> Slot:
    return Slot(SlotKind.TICK, box, "✓" if ticked else "")
