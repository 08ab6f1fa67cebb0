"""These functions draw the number lines, stairs, trees and bars of the boxes to remember."""

from itertools import pairwise
from math import cos, pi, sin

from worksheets.basics.numbers import Number, count_at, decimals_of, digit_at, worth
from worksheets.exercises.reminders import pictures
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.remember_pieces import draw_arrow
from worksheets.layout.faces import BLACK, Face
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_LINE_SHARE = 0.39  # of the page's width
_LONG_LABEL = 7  # characters, beyond which numbers are set smaller
_ARC_STEPS = 14


def _label_face(style: Style, labels: list[str]) -> Face:
    return style.small if max(map(len, labels)) > _LONG_LABEL else style.body


def _bold(style: Style, face: Face) -> Face:
    return face._replace(font=style.bold.font)


def _write_within(drawing: Drawing, face: Face, x: float, y: float, text: str) -> None:
    """Write a text centred on `x`, or as near to that as the drawing's edges allow."""
    width = face.width(text)
    drawing.text(face, min(max(0, x - width / 2), drawing.width - width), y, text)


def _draw_axis(drawing: Drawing, axis: Box, ticks: list[float], unit: float) -> None:
    drawing.line(axis.x, axis.y, axis.right, axis.y, weight=1.1)
    for share in ticks:
        x = axis.x + share * axis.width
        reach = unit * (1.8 if share in (0, 0.5, 1) else 1.1)
        drawing.line(x, axis.y - reach, x, axis.y + reach, weight=0.8)


def _draw_dot(drawing: Drawing, x: float, y: float, unit: float) -> None:
    drawing.rounded_box(Box(x, y, 0, 0).square(2.2 * unit), 1.1 * unit, weight=0, fill=BLACK)


def draw_jump_line(style: Style, line: pictures.JumpLine) -> Drawing:
    """Draw a line with its jumps above it. Its point is named below, under the other labels."""
    unit = style.box_side / 10
    labels = {share: style.words.format_number(number) for share, number in line.labels}
    face = _label_face(style, list(labels.values()))
    widest = max(map(face.width, labels.values()))
    drawing = Drawing(max(_LINE_SHARE * style.width, len(labels) * (widest + 2 * unit)))
    y = 6.5 * unit + face.line_height if line.jumps else 2 * unit
    axis = Box(0, y, drawing.width, 0).inset(3 * unit if line.intervals else 0)
    ticks = [index / line.intervals for index in range(line.intervals)]
    _draw_axis(drawing, axis, [*ticks, *labels], unit)
    drawing.height = y + 2 * unit + face.line_height
    for share, label in labels.items():
        middle = drawing.height - face.line_height / 2
        _write_within(drawing, face, axis.x + share * axis.width, middle, label)
    for jump in line.jumps:
        _draw_jump(drawing, face, axis, jump, unit)
    if line.point:
        share, number = line.point
        x = axis.x + share * axis.width
        _draw_dot(drawing, x, y, unit)
        is_clear = widest + unit < x < drawing.width - widest - unit
        start = drawing.height + unit if is_clear else y
        if is_clear:
            draw_arrow(drawing, (x, start), (x, y + 1.6 * unit), 1.8 * unit)
        drawing.height += unit + face.line_height
        middle = drawing.height - face.line_height / 2
        _write_within(drawing, _bold(style, face), x, middle, style.words.format_number(number))
    return drawing


def _draw_jump(drawing: Drawing, face: Face, axis: Box, jump: pictures.Jump, unit: float) -> None:
    start, end = (axis.x + share * axis.width for share in (jump.start, jump.end))
    centre, radius = (start + end) / 2, (end - start) / 2
    height = min(4.5 * unit, abs(radius))
    base = axis.y - 1.6 * unit
    angles = [pi * step / _ARC_STEPS for step in range(_ARC_STEPS + 1)]
    points = [(centre - 0.94 * radius * cos(a), base - height * sin(a)) for a in angles]
    for first, second in pairwise(points[:-2]):
        drawing.line(*first, *second, weight=0.9)
    draw_arrow(drawing, points[-3], points[-1], min(1.8 * unit, 0.5 * height))
    drawing.text(face, centre, base - height - face.line_height / 2, jump.label, "centre")


def draw_zoom(style: Style, zoom: pictures.Zoom) -> Drawing:
    """Draw a line for each decimal place, which enlarges one interval of the line above it."""
    unit = style.box_side / 10
    words, face, number = style.words, style.small, zoom.number
    places = range(-1, -len(decimals_of(number)) - 1, -1)
    margin = face.width(words.format_number(number)) + unit
    drawing = Drawing(max(0.46 * style.width, 2 * margin + 36 * unit))
    axis = Box(margin, 2 * unit, drawing.width - 2 * margin, 0)
    for place in places:
        count = count_at(number, place + 1)
        low, high = (words.format_number(worth(n, place + 1)) for n in (count, count + 1))
        _draw_axis(drawing, axis, [index / 10 for index in range(11)], unit)
        drawing.text(face, axis.x - 1.2 * unit, axis.y, low, "right")
        drawing.text(face, axis.right + 1.2 * unit, axis.y, high)
        x = axis.x + digit_at(number, place) * axis.width / 10
        if place == places[-1]:
            _draw_dot(drawing, x, axis.y, unit)
            drawing.height = axis.y + 2 * unit + style.bold.line_height
            middle = drawing.height - style.bold.line_height / 2
            _write_within(drawing, style.bold, x, middle, words.format_number(number))
        else:
            below = axis._replace(y=axis.y + 11 * unit)
            end = x + axis.width / 10
            drawing.line(x, axis.y, end, axis.y, weight=3)
            drawing.dashes(x, axis.y + unit, below.x, below.y - 2 * unit)
            drawing.dashes(end, axis.y + unit, below.right, below.y - 2 * unit)
            axis = below
    return drawing


def _draw_cards(
    drawing: Drawing, style: Style, cards: list[tuple[Box, Number]], face: Face
) -> None:
    for box, number in cards:
        drawing.rounded_box(box, radius=style.gap / 2, weight=0.9)
        drawing.text(face, box.centre, box.middle, style.words.format_number(number), "centre")


def draw_number_tree(style: Style, tree: pictures.NumberTree) -> Drawing:
    unit = style.box_side / 10
    write = style.words.format_number
    face = _bold(style, _label_face(style, [write(tree.number)]))
    height = face.line_height + 3 * unit
    cards: list[tuple[Box, Number]] = []
    x = 0.0
    for term in tree.terms:
        card = Box(x, height + 7 * unit, max(13 * unit, face.width(write(term)) + 3 * unit), height)
        cards.append((card, term))
        x = card.right + 5 * unit
    drawing = Drawing(cards[-1][0].right, cards[-1][0].bottom)
    width = face.width(write(tree.number)) + 8 * unit
    root = Box((drawing.width - width) / 2, 0, width, height)
    for card, _ in cards:
        drawing.line(root.centre, root.bottom, card.centre, card.y, weight=0.9)
        if card.x:
            drawing.text(face, card.x - 2.5 * unit, card.middle, "+", "centre")
    _draw_cards(drawing, style, [(root, tree.number), *cards], face)
    return drawing


def draw_stairs(style: Style, stairs: pictures.Stairs) -> Drawing:
    unit = style.box_side / 10
    labels = [style.words.format_number(number) for number in stairs.numbers]
    face = _bold(style, _label_face(style, labels))
    width = max(16 * unit, max(map(face.width, labels)) + 3 * unit)
    rise = 6 * unit
    drawing = Drawing(len(labels) * width, len(labels) * rise + face.line_height + unit)
    for index, number in enumerate(stairs.numbers):
        height = rise * (1 + sorted(stairs.numbers).index(number))
        step = Box(index * width, drawing.height - height, width, height)
        drawing.rectangle(step, weight=1.1, fill=style.tint)
        drawing.text(face, step.centre, step.y - 0.6 * face.line_height, labels[index], "centre")
    return drawing


def draw_bar(style: Style, bar: pictures.Bar) -> Drawing:
    """Draw the total as one long bar, and under it the equal parts and the rest."""
    unit = style.box_side / 10
    write = style.words.format_number
    face = _label_face(style, [write(bar.total)])
    has_room = bar.parts <= 5
    least = 0.36 * style.width / (bar.parts + (0.6 if bar.rest else 0))
    width = max(least, face.width(write(bar.size)) + 5 * unit) if has_room else least
    height = face.line_height + 3 * unit
    parts = [Box(index * width, height + unit, width, height) for index in range(bar.parts)]
    cards = [(part, bar.size) for part in parts]
    if bar.rest:
        rest_width = max(0.6 * width, face.width(write(bar.rest)) + 2 * unit)
        cards.append((parts[-1]._replace(x=parts[-1].right, width=rest_width), bar.rest))
    drawing = Drawing(cards[-1][0].right, parts[0].bottom)
    _draw_cards(drawing, style, [(Box(0, 0, drawing.width, height), bar.total)], _bold(style, face))
    if has_room:
        _draw_cards(drawing, style, cards, face)
        return drawing
    for part in parts:
        drawing.rounded_box(part, radius=style.gap / 2, weight=0.9)
    first = parts[0]
    draw_arrow(drawing, (first.centre, first.bottom + 2 * unit), (first.centre, first.middle), 2)
    drawing.height += 2 * unit + face.line_height
    _write_within(
        drawing, face, first.centre, drawing.height - face.line_height / 2, write(bar.size)
    )
    return drawing
