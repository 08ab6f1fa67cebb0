"""Number lines, base-ten blocks, the abacus and fractions, as textbooks draw them."""

from collections.abc import Sequence
from math import ceil

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK, Face
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

_DEPTH = 0.35  # of the large cube, as a share of its side


def number_line(style: Style, part: views.NumberLine, room: float, key: bool) -> Drawing:
    unit, face = style.box / 10, style.body
    width = min(room, 0.67 * style.width)
    start, length, y = 3 * unit, width - 10 * unit, 6 * unit
    drawing = Drawing(width, y + (4.2 if style.scannable else 2.6) * unit + face.line)

    def arrowhead(x: float, y: float, across: float, down: float) -> None:
        back, side = (x - 2.2 * across, y - 2.2 * down), (0.9 * down, 0.9 * across)
        corners = [(back[0] + s * side[0], back[1] + s * side[1]) for s in (1, -1)]
        drawing.polygon([(x, y), *corners], BLACK)

    drawing.line(start, y, width - unit, y, 0.9)
    arrowhead(width - 0.3, y, unit, 0)
    for share in dict.fromkeys(
        [*part.labels, *(n / part.intervals for n in range(part.intervals))]
    ):
        reach = (2.2 if share in (0, 0.5, 1) else 1.4) * unit
        # On a page to be scanned all are short, so that a pupil's stroke stands out from them.
        reach = 1.2 * unit if style.scannable and part.mark is not None else reach
        drawing.line(start + share * length, y - reach, start + share * length, y + reach, 0.8)
    baseline, end = drawing.height - face.line / 2, -style.gap
    for share, label in sorted(part.labels.items()):
        left = start + share * length - face.width(label) / 2
        left = min(max(0, left), width - face.width(label))
        if left < end + style.gap:  # it goes under the one before
            drawing.text(face, left, baseline + face.line, label)
            drawing.height = baseline + 1.5 * face.line
        else:
            drawing.text(face, left, baseline, label)
            end = left + face.width(label)
    if part.arrow is not None:
        x = start + part.arrow * length
        drawing.line(x, 0, x, y - 3 * unit, 1.3)
        arrowhead(x, y - 2 * unit, 0, unit)
    if part.mark is not None:
        box = Box(start, y - 4 * unit, length, 8 * unit)
        drawing.slots = (Slot(SlotKind.LINE, box, f"{part.mark:g}"),)
        x, leeway = start + part.mark * length, part.leeway * length
        if key:
            drawing.line(x, y - 4.4 * unit, x, y + 2.4 * unit, 2.2)
            drawing.rounded(Box(x, y - 4.4 * unit, 0, 0).square(2 * unit), unit, 0, BLACK)
        if key and leeway:
            drawing.shade_under([Box(x - leeway, y - 2 * unit, 2 * leeway, 4 * unit)], style.shade)
            drawing.rectangle(Box(x - leeway, y - 2 * unit, 2 * leeway, 4 * unit), 0.4)
    return drawing


def base_ten(style: Style, part: views.BaseTen) -> Drawing:
    """The largest pieces come first. With large cubes, all stand in two rows."""
    unit = style.box / 10 * (2.2 if len(part.counts) == 2 else 1.4)
    rows = 2 if len(part.counts) > 3 else 1
    drawing = Drawing()
    for place, count in reversed(list(enumerate(part.counts))):
        _heap(drawing, style, place, count, unit, rows)
    drawing.height = unit * (10 if rows == 1 else 21 + 20 * _DEPTH) + style.gap / 2
    return drawing


def _heap(drawing: Drawing, style: Style, place: int, count: int, unit: float, rows: int) -> None:
    """Pieces of one kind, to the right of those drawn so far. A gap follows every five."""
    deep = 10 * (1 + _DEPTH)
    wide, high = (unit * side for side in ((1, 1), (1, 10), (10, 10), (deep, deep))[place])
    across = min(count, 5) if place == 0 else ceil(count / rows)
    left = drawing.width + 2 * style.gap * bool(drawing.width)
    for index in range(count):
        row, column = divmod(index, across)
        x, y = left + column * (wide + unit) + column // 5 * unit, row * (high + unit)
        if place == 3:
            _large_cube(drawing, style, x, y, unit)
        else:
            _squares(drawing, style, Box(x, y, wide, high), unit)
        drawing.width, drawing.height = max(drawing.width, x + wide), max(drawing.height, y + high)


def _squares(drawing: Drawing, style: Style, box: Box, unit: float) -> None:
    drawing.rectangle(box, 0.8, style.tint)
    for column in range(1, round(box.width / unit)):
        drawing.line(box.x + column * unit, box.y, box.x + column * unit, box.bottom, 0.4)
    for row in range(1, round(box.height / unit)):
        drawing.line(box.x, box.y + row * unit, box.right, box.y + row * unit, 0.4)


def _large_cube(drawing: Drawing, style: Style, x: float, y: float, unit: float) -> None:
    depth = 10 * unit * _DEPTH
    front = Box(x, y + depth, 10 * unit, 10 * unit)
    right, bottom, far = front.right, front.bottom, front.right + depth
    drawing.polygon([(x, front.y), (x + depth, y), (far, y), (right, front.y)], WHITE)
    drawing.polygon([(right, front.y), (far, y), (far, bottom - depth), (right, bottom)], WHITE)
    for along in (n * unit for n in range(1, 10)):
        back = along * _DEPTH
        drawing.line(x + along, front.y, x + along + depth, y, 0.4)
        drawing.line(right, front.y + along, far, y + along, 0.4)
        drawing.line(x + back, front.y - back, right + back, front.y - back, 0.4)
        drawing.line(right + back, front.y - back, right + back, bottom - back, 0.4)
    _squares(drawing, style, front, unit)


def abacus(style: Style, rods: Sequence[tuple[int, int]]) -> Drawing:
    """The five lowest beads of a rod are shaded, so that more are seen at a glance."""
    unit, face = style.box / 10, style.small_bold
    labels = [style.words.place(place) for _, place in rods]
    pitch = max(8 * unit, *(face.width(label) + 1.5 for label in labels))
    bead, tallest = 2.2 * unit, 9 if max(rods)[0] < 10 else 14
    base = Box(0, (tallest + 1) * bead, pitch * len(rods), face.line + 1)
    drawing = Drawing(base.width, base.bottom + unit)
    drawing.rectangle(base, 1.1, style.tint)
    for column, ((count, place), label) in enumerate(zip(rods, labels, strict=True)):
        x = (column + 0.5) * pitch
        drawing.line(x, 0, x, base.y, 1.1)
        drawing.text(face, x, base.middle, label, "centre")
        for index in range(count):
            box = Box(x - 2.8 * unit, base.y - (index + 1) * bead, 5.6 * unit, bead)
            drawing.rounded(box, bead / 2, 0.7, WHITE if index // 5 % 2 else style.shade)
        if place == -1:
            drawing.line(column * pitch, base.y, column * pitch, base.bottom, 1.1)
            decimal_mark(drawing, style, column * pitch, base.y - 0.9 * bead)
    return drawing


def decimal_mark(drawing: Drawing, style: Style, x: float, middle: float) -> None:
    mark = style.words("board.decimal_mark")
    drawing.text(style.bold.sized(1.4 * style.bold.size), x, middle - 1, mark, "centre")


def fraction(face: Face, part: views.Fraction) -> Drawing:
    drawing = Drawing(max(map(face.width, part)) + 1, 2 * face.line)
    for text, y in zip(part, (0.5 * face.line, 1.5 * face.line), strict=True):
        drawing.text(face, drawing.width / 2, y, text, "centre")
    drawing.line(0, face.line, drawing.width, face.line, 0.8)
    return drawing
