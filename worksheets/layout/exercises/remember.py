"""A box to remember opens the sheet on which a skill enters."""

import re
from collections.abc import Iterable
from functools import lru_cache

from worksheets.basics.text import CustomPhrase
from worksheets.exercises.reminders import Reminder, choose_reminder, pictures
from worksheets.exercises.sheets import Exercise
from worksheets.layout.crew import Emoji, draw_emoji
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises import remember_charts, remember_lines, remember_pieces
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block
from worksheets.layout.frame import join_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_NUMBER = re.compile(r"(\d+(?:[.,\u202f]\d+)*)")
_PLAIN_LINES = 3  # under the heading of a box without a picture
_WIDEST_PICTURE = 0.56  # as a share of the page's width, beyond which it stands above the words
_PARROT_SIDE = 1.2  # in squares to write in
_TALLEST_TEXT = 3.75  # in the same squares
_YOUNGEST = 7  # the age whose type never shrinks


def remember_box(
    style: Style,
    exercise: Exercise,
    with_picture: bool,
    with_parrot: bool,
    others: Iterable[Exercise] = (),
) -> Block:
    """Return the box of an exercise's skill. It avoids the numbers of the `others` too.

    The parrot comes only with the picture, since a plain box has to be small.
    """
    reminder = choose_reminder(exercise, style.words, others)
    if with_picture:
        return Block(_draw_pictured_box(style, reminder, with_parrot), gap=1.5)
    return Block(_draw_plain_box(style, reminder), gap=1.5)


@lru_cache(maxsize=128)
def _draw_plain_box(style: Style, reminder: Reminder) -> Drawing:
    padding = style.gap
    width = style.width - 2 * padding
    face = style.body.at_size(style.body.size - 1)
    if not isinstance(reminder.text, CustomPhrase):
        reminder = reminder._replace(text=_shorten(reminder.text, face, width))
    text = _draw_words(style, reminder, face, width)
    drawing = Drawing(style.width, text.height + padding, shared=True)
    drawing.place(text, padding, padding / 2)
    return _with_outline(drawing)


def _shorten(text: str, face: Face, width: float) -> str:
    """Run lines together, and then leave out the last ones, until a plain box holds the text."""
    lines = text.split("\n")
    while len(_wrap(face, text, width)) > _PLAIN_LINES and lines:
        text = "   ".join(lines)
        lines.pop()
    return text


@lru_cache(maxsize=128)
def _draw_pictured_box(style: Style, reminder: Reminder, with_parrot: bool) -> Drawing:
    padding = style.gap
    picture = _draw_picture(style, reminder.picture)
    parrot = draw_emoji(Emoji.PARROT, _PARROT_SIDE * style.box_side) if with_parrot else Drawing()
    drawing = Drawing(style.width, shared=True)
    right = style.width - padding - parrot.width
    if picture.width > _WIDEST_PICTURE * style.width:
        drawing.place(picture, (style.width - picture.width) / 2, padding)
        top, left, least_height = 1.3 * padding + picture.height, padding, parrot.height
    else:
        top, left = 0.7 * padding, 2.3 * padding + picture.width
        least_height = max(parrot.height, picture.height + 0.4 * padding)
    text = _draw_words(style, reminder, _choose_face(style, reminder, right - left), right - left)
    row = Box(left, top, right - left, max(least_height, text.height))
    if not drawing.placed:
        drawing.place(picture, padding, row.middle - picture.height / 2)
    drawing.place(text, left, row.middle - text.height / 2)
    drawing.place(parrot, right + padding / 3, row.middle - parrot.height / 2)
    drawing.height = row.bottom + 0.7 * padding
    return _with_outline(drawing)


def _choose_face(style: Style, reminder: Reminder, width: float) -> Face:
    """Return the body's face, or a slightly smaller one where long numbers need many lines."""
    face = style.body
    while face.size > face.floor and style.age != _YOUNGEST:
        if _draw_words(style, reminder, face, width).height <= _TALLEST_TEXT * style.box_side:
            break
        face = face.at_size(face.size - 0.5)
    return face


def _draw_picture(style: Style, picture: pictures.Picture) -> Drawing:
    match picture:
        case pictures.PlaceChart():
            return remember_charts.draw_place_chart(style, picture)
        case pictures.GridSquare():
            return remember_charts.draw_grid_square(style, picture)
        case pictures.JumpLine():
            return remember_lines.draw_jump_line(style, picture)
        case pictures.Zoom():
            return remember_lines.draw_zoom(style, picture)
        case pictures.NumberTree():
            return remember_lines.draw_number_tree(style, picture)
        case pictures.Stairs():
            return remember_lines.draw_stairs(style, picture)
        case pictures.Bar():
            return remember_lines.draw_bar(style, picture)
        case pictures.Exchange():
            return remember_pieces.draw_exchange(style, picture)
        case pictures.ShadedSquare():
            return remember_pieces.draw_shaded_square(style, picture)


def _draw_words(style: Style, reminder: Reminder, face: Face, width: float) -> Drawing:
    """Draw the heading, and under it the text with its key numbers in bold."""
    drawing = Drawing(width)
    bold = face._replace(font=style.bold.font)
    headings = [join_labels(style.words("exercises.remember"), name) for name in reminder.names]
    heading = next((text for text in headings if bold.width(text) <= width), headings[-1])
    y = drawing.paragraph(bold, 0, 0, width, heading)
    lines = _wrap(face, reminder.text, width)
    if any(face.width(line) > width for line in lines):  # a teacher's very long word
        drawing.height = drawing.paragraph(face, 0, y, width, reminder.text)
        return drawing
    for line in lines:
        x = 0.0
        for run, is_key in _runs(line, reminder.key_numbers):
            run_face = bold if is_key else face
            drawing.text(run_face, x, y + face.line_height / 2, run)
            x += run_face.width(run)
        y += face.line_height
    drawing.height = y
    return drawing


def _wrap(face: Face, text: str, width: float) -> list[str]:
    """Wrap a text with a little room to spare, since bold numbers are wider."""
    return face.wrap(text, 0.96 * width)


def _runs(line: str, key_numbers: frozenset[str]) -> list[tuple[str, bool]]:
    """Split a line around its key numbers, and say of each piece whether it is one."""
    runs: list[tuple[str, bool]] = []
    for piece in filter(None, _NUMBER.split(line)):
        is_key = piece in key_numbers
        if runs and not is_key and not runs[-1][1]:
            piece = runs.pop()[0] + piece
        runs.append((piece, is_key))
    return runs


def _with_outline(drawing: Drawing) -> Drawing:
    drawing.rounded_box(Box(0, 0, drawing.width, drawing.height).inset(0.2), radius=2.5, weight=1.1)
    return drawing
