"""These functions draw number lines, base-ten blocks, the abacus and fractions, as textbooks do."""

from collections.abc import Mapping, Sequence
from math import ceil, inf
from typing import NamedTuple

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK, POINT, Face
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

_CUBE_DEPTH = 0.35  # of the large cube, as a share of its side
_LARGE_CUBE = 10 * (1 + _CUBE_DEPTH)
# The width and height, in small cubes, of the piece for each place: cube, rod, flat, large cube.
_PIECE_SIZES = ((1, 1), (1, 10), (10, 10), (_LARGE_CUBE, _LARGE_CUBE))

_SMALLEST_CUBE = 0.21  # of a square to write in
_UNITS_BY_PLACES = {2: 2.0, 3: 1.4}  # mm, at the usual size of a square to write in
_INNER_LINE = 0.3  # points

_TENTHS = -1
_UNITS = 0
_THOUSANDS = 3


class _Axis(NamedTuple):
    """An axis is the graduated part of a number line."""

    start: float
    length: float
    y: float
    unit: float  # that its ticks and arrows are measured in

    def x_at(self, share: float) -> float:
        return self.start + share * self.length


def draw_number_line(
    style: Style, part: views.NumberLine, room: float, show_answer: bool
) -> Drawing:
    unit = style.box_side / 10
    width = min(room, 0.67 * style.width)
    if part.mark is not None:  # only the number to place stands beside it
        width = max(width, room - 1.8 * max(map(style.body.width, part.labels.values())) - 12)
    elif style.scannable:  # its boxes stand beside it, unless that makes it too short
        beside = room - (max(map(len, part.labels.values())) + 1) * style.box_side - style.gap
        width = min(width, beside) if beside >= 0.55 * style.width else width
    y = 6 * unit
    axis = _Axis(start=3 * unit, length=width - 10 * unit, y=y, unit=unit)
    drawing = Drawing(width, y + (4.2 if style.scannable else 2.6) * unit + style.body.line_height)
    drawing.line(axis.start, y, width - unit, y, weight=0.9)
    _draw_arrowhead(drawing, width - 0.3, y, across=unit, down=0)
    _draw_ticks(drawing, style, axis, part)
    _write_labels(drawing, style, axis, part.labels)
    if part.arrow is not None:
        x = axis.x_at(part.arrow)
        drawing.line(x, 0, x, y - 3 * unit, weight=1.3)
        _draw_arrowhead(drawing, x, y - 2 * unit, across=0, down=unit)
    if part.mark is not None:
        box = Box(axis.start, y - 4 * unit, axis.length, 8 * unit)
        drawing.slots = (Slot(SlotKind.LINE, box, f"{part.mark:g}"),)
        if show_answer:
            _draw_answer_mark(drawing, style, axis, part.mark, part.leeway)
    return drawing


def _draw_arrowhead(drawing: Drawing, x: float, y: float, across: float, down: float) -> None:
    """Draw an arrowhead with its tip at `x`, `y`. `across` and `down` give direction and size."""
    base_x = x - 2.2 * across
    base_y = y - 2.2 * down
    wing_x = 0.9 * down
    wing_y = 0.9 * across
    corners = [(x, y), (base_x + wing_x, base_y + wing_y), (base_x - wing_x, base_y - wing_y)]
    drawing.polygon(corners, BLACK)


def _draw_ticks(drawing: Drawing, style: Style, axis: _Axis, part: views.NumberLine) -> None:
    interval_starts = [index / part.intervals for index in range(part.intervals)]
    for share in dict.fromkeys([*part.labels, *interval_starts]):
        if style.scannable and part.mark is not None:
            reach = 1.2 * axis.unit  # all are short, so that a pupil's stroke stands out from them
        elif share in (0, 0.5, 1):
            reach = 2.2 * axis.unit
        else:
            reach = 1.4 * axis.unit
        x = axis.x_at(share)
        drawing.line(x, axis.y - reach, x, axis.y + reach, weight=0.8)


def _write_labels(drawing: Drawing, style: Style, axis: _Axis, labels: Mapping[float, str]) -> None:
    """Write the labels under their ticks. One that would touch the last goes a line lower."""
    face = style.body
    y = drawing.height - face.line_height / 2
    last_right = -style.gap
    for share, label in sorted(labels.items()):
        width = face.width(label)
        left = min(max(0, axis.x_at(share) - width / 2), drawing.width - width)
        if left < last_right + style.gap:
            drawing.text(face, left, y + face.line_height, label)
            drawing.height = y + 1.5 * face.line_height
        else:
            drawing.text(face, left, y, label)
            last_right = left + width


def _draw_answer_mark(
    drawing: Drawing, style: Style, axis: _Axis, share: float, leeway: float
) -> None:
    """Draw a pin where the pupil's mark belongs, and shade the leeway to either side of it."""
    unit = axis.unit
    x = axis.x_at(share)
    top = axis.y - 4.4 * unit
    drawing.line(x, top, x, axis.y + 2.4 * unit, weight=2.2)
    drawing.rounded_box(Box(x, top, 0, 0).square(2 * unit), radius=unit, weight=0, fill=BLACK)
    if leeway:
        reach = leeway * axis.length
        accepted = Box(x - reach, axis.y - 2 * unit, 2 * reach, 4 * unit)
        drawing.shade_under([accepted], style.shade)
        drawing.rectangle(accepted, weight=0.4)


def draw_base_ten(style: Style, part: views.BaseTen, room: float = inf) -> Drawing:
    """Draw base-ten blocks, the largest first, and small enough to leave room for an answer.

    With large cubes, all stand in two rows. The height is the same whatever the number.
    """
    places = len(part.counts)
    rows = 2 if places > _THOUSANDS else 1
    usual_unit = min(style.box_side, 11) / 10 * _UNITS_BY_PLACES.get(places, 1.25)
    unit = usual_unit
    while True:
        drawing = Drawing()
        for place in reversed(range(places)):
            _draw_pieces(drawing, style, place, part.counts[place], unit, rows)
        if drawing.width <= 0.8 * room or unit < 0.7 * usual_unit:
            break
        unit *= 0.92
    height = usual_unit * (10 if rows == 1 else 21 + 20 * _CUBE_DEPTH)
    drawing.height = max(drawing.height, height) + style.gap / 2
    return drawing


def _draw_pieces(
    drawing: Drawing, style: Style, place: int, count: int, unit: float, rows: int
) -> None:
    """Draw the pieces of one place, to the right of those so far. A gap follows every five."""
    cubes_across, cubes_down = _PIECE_SIZES[place]
    if place == _UNITS:  # true to scale they would be specks
        unit = max(unit, _SMALLEST_CUBE * style.box_side)
    width = unit * cubes_across
    height = unit * cubes_down
    per_row = min(count, 5) if place == _UNITS else ceil(count / rows)
    left = drawing.width + 1.5 * style.gap if drawing.width else 0
    for index in range(count):
        row, column = divmod(index, per_row)
        space = unit / 2 if place == _UNITS else unit
        x = left + column * (width + space) + column // 5 * unit
        y = row * (height + space)
        if place == _THOUSANDS:
            _draw_large_cube(drawing, style, x, y, unit)
        else:
            _draw_squares(drawing, style, Box(x, y, width, height), unit)
        drawing.width = max(drawing.width, x + width)
        drawing.height = max(drawing.height, y + height)


def _draw_squares(drawing: Drawing, style: Style, box: Box, unit: float) -> None:
    drawing.rectangle(box, weight=0.9, fill=style.tint)
    for column in range(1, round(box.width / unit)):
        x = box.x + column * unit
        drawing.line(x, box.y, x, box.bottom, _INNER_LINE)
    for row in range(1, round(box.height / unit)):
        y = box.y + row * unit
        drawing.line(box.x, y, box.right, y, _INNER_LINE)


def _draw_large_cube(drawing: Drawing, style: Style, x: float, y: float, unit: float) -> None:
    depth = 10 * unit * _CUBE_DEPTH
    front = Box(x, y + depth, 10 * unit, 10 * unit)
    right = front.right
    bottom = front.bottom
    far_right = right + depth
    top_face = [(x, front.y), (x + depth, y), (far_right, y), (right, front.y)]
    side_face = [(right, front.y), (far_right, y), (far_right, bottom - depth), (right, bottom)]
    drawing.polygon(top_face, WHITE)
    drawing.polygon(side_face, WHITE)
    for index in range(1, 10):  # lines both ways would blacken the narrow faces
        along = index * unit
        drawing.line(x + along, front.y, x + along + depth, y, _INNER_LINE)
        drawing.line(right, front.y + along, far_right, y + along, _INNER_LINE)
    _draw_squares(drawing, style, front, unit)


def draw_abacus(style: Style, rods: Sequence[tuple[int, int]]) -> Drawing:
    """Draw an abacus from the count and the place of each rod.

    Beads are shaded and white by fives, so that more than five are seen at a glance.
    """
    unit = style.box_side / 10
    face = style.small_bold
    labels = [style.words.place(place) for _, place in rods]
    pitch = max(8 * unit, *(face.width(label) + 1.5 for label in labels))
    bead_height = 2.2 * unit
    most_beads = 9 if all(count < 10 for count, _ in rods) else 14
    base = Box(0, (most_beads + 1) * bead_height, pitch * len(rods), face.line_height + 1)
    drawing = Drawing(base.width, base.bottom + unit)
    drawing.rectangle(base, weight=1.1, fill=style.tint)
    for column, (count, place) in enumerate(rods):
        x = (column + 0.5) * pitch
        drawing.line(x, 0, x, base.y, weight=1.1)
        drawing.text(face, x, base.middle, labels[column], "centre")
        for index in range(count):
            bead = Box(x - 2.8 * unit, base.y - (index + 1) * bead_height, 5.6 * unit, bead_height)
            fill = style.shade if index % 10 < 5 else WHITE
            drawing.rounded_box(bead, radius=bead_height / 2, weight=0.7, fill=fill)
        if place == _TENTHS:
            left = column * pitch
            drawing.line(left, base.y, left, base.bottom, weight=1.1)
            draw_decimal_mark(drawing, style, left, base.y - 0.9 * bead_height)
    return drawing


def draw_decimal_mark(drawing: Drawing, style: Style, x: float, middle: float) -> None:
    """Write the decimal mark on the line between the ones and the tenths, in a gap of that line."""
    face = style.bold.at_size(1.5 * style.bold.size)
    em = face.size * POINT
    drawing.rectangle(Box(x - 0.5, middle - 1 - 0.25 * em, 1, 0.8 * em), weight=0, fill=WHITE)
    drawing.text(face, x, middle - 1, style.words("board.decimal_mark"), "centre")


def draw_fraction(face: Face, part: views.Fraction) -> Drawing:
    width = max(face.width(part.numerator), face.width(part.denominator)) + 1
    drawing = Drawing(width, 2 * face.line_height)
    drawing.text(face, width / 2, 0.5 * face.line_height, part.numerator, "centre")
    drawing.text(face, width / 2, 1.5 * face.line_height, part.denominator, "centre")
    drawing.line(0, face.line_height, width, face.line_height, weight=0.8)
    return drawing
