"""These functions draw tenths and hundredths: strips, hundred squares, coins and a ruler."""

from worksheets.exercises import views
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.slots import Slot, SlotKind
from worksheets.layout.style import WHITE, Style

# A photocopier makes this black or a coarse screen. Either way, a white rim keeps parts countable.
_DARK = ".3 .3 .3"
_RIM = 0.14  # of a part's shorter side
_CENTS_IN_A_EURO = 100
_TICKS_BETWEEN_LABELS = 10


def draw_strip(shaded: int, width: float, height: float) -> Drawing:
    """Draw one whole as ten parts in a row, of which the first few are shaded."""
    drawing = Drawing(width, height)
    whole = Box(0, 0, width, height)
    parts = whole.columns(10)
    _shade(drawing, parts[:shaded])
    for part in parts[1:]:
        drawing.line(part.x, 0, part.x, height, weight=0.6)
    drawing.rectangle(whole, weight=1.2)
    return drawing


def draw_hundred_square(shaded: int, side: float) -> Drawing:
    """Draw one whole as a hundred parts. They are shaded by columns, each of which is a tenth."""
    drawing = Drawing(side, side)
    cell = side / 10
    parts = [Box(index // 10 * cell, index % 10 * cell, cell, cell) for index in range(shaded)]
    _shade(drawing, parts)
    for index in range(1, 10):
        weight = 0.9 if index == 5 else 0.4  # so that parts can be counted from five
        drawing.line(index * cell, 0, index * cell, side, weight)
        drawing.line(0, index * cell, side, index * cell, weight)
    drawing.rectangle(Box(0, 0, side, side), weight=1.2)
    return drawing


def _shade(drawing: Drawing, parts: list[Box]) -> None:
    rims = (_RIM * min(part.width, part.height) for part in parts)
    drawing.shade_under(
        (part.inset(rim, rim) for part, rim in zip(parts, rims, strict=True)), _DARK
    )


def draw_wholes(style: Style, part: views.Wholes, room: float, show_answer: bool) -> Drawing:
    """Draw strips under each other, or squares side by side. Those to shade are larger."""
    shaded = part.shaded if show_answer or not part.secret else 0
    counts = [min(part.parts, max(0, shaded - index * part.parts)) for index in range(part.wholes)]
    unit = style.box_side
    gap = 0.2 * unit
    drawing = Drawing(height=gap / 2)
    if part.parts == 10:
        drawing.width = min(room, 4.9 * unit)
        for count in counts:
            drawing.stack(draw_strip(count, drawing.width, (0.7 if part.secret else 0.55) * unit))
            drawing.height += gap
    else:
        side = min((3.4 if part.secret else 2.35) * unit, (room + gap) / part.wholes - gap)
        for index, count in enumerate(counts):
            drawing.place(draw_hundred_square(count, side), index * (side + gap), gap / 2)
        drawing.width = part.wholes * (side + gap) - gap
        drawing.height = side + 1.5 * gap
    if part.secret:
        drawing.slots = (Slot(SlotKind.TEXT, Box(0, 0, drawing.width, drawing.height)),)
    return drawing


def draw_coins(style: Style, part: views.Coins, room: float) -> Drawing:
    """Draw coins in rows. A euro is larger than a cent, and has two rings."""
    face = style.small_bold
    labels = [_coin_label(style, cents) for cents in part.cents]
    pitch = max(1.15 * style.box_side, *(face.width(label) + 3.5 for label in labels))
    per_row = max(1, min(6, int(room / pitch)))
    drawing = Drawing(pitch * min(per_row, len(labels)))
    for index, (cents, label) in enumerate(zip(part.cents, labels, strict=True)):
        row, column = divmod(index, per_row)
        cell = Box(column * pitch, row * pitch, pitch, pitch)
        for share in _coin_rings(cents):
            drawing.rounded_box(cell.square(share * pitch), share * pitch / 2, 0.9, WHITE)
        drawing.text(face, cell.centre, cell.middle, label, "centre")
        drawing.height = cell.bottom
    return drawing


def _coin_rings(cents: int) -> list[float]:
    """Return the diameter of each of a coin's rings, as a share of the room that a coin has."""
    if cents >= _CENTS_IN_A_EURO:
        return [0.96, 0.78]
    return [0.86] if cents >= 10 else [0.72]


def _coin_label(style: Style, cents: int) -> str:
    if cents >= _CENTS_IN_A_EURO:
        return style.words("exercises.decimal-measure.euro_coin", n=cents // _CENTS_IN_A_EURO)
    return style.words("exercises.decimal-measure.cent_coin", n=cents)


def draw_ruler(style: Style, part: views.Ruler, room: float) -> Drawing:
    """Draw a ribbon that lies along a ruler. Where both begin further left, they are left open."""
    face = style.small
    unit = style.box_side / 10
    intervals = _TICKS_BETWEEN_LABELS * (len(part.labels) - 1)
    margin = max(map(face.width, part.labels)) / 2 + unit
    width = min(room, max(82 * unit, 8 * margin))
    tick = (width - 2 * margin) / intervals
    body = Box(0, 5 * unit, width, 4.4 * unit + face.line_height)
    drawing = Drawing(width, body.bottom + unit)
    start = 0 if part.is_cut else margin
    ribbon = Box(start, unit, margin + part.reach * tick - start, 3.2 * unit)
    drawing.rectangle(ribbon, weight=0, fill=_DARK)
    drawing.line(ribbon.right, ribbon.y, ribbon.right, body.y, weight=0.6)
    for y in (body.y, body.bottom):
        drawing.line(0, y, width, y, weight=0.9)
    if not part.is_cut:
        drawing.line(0, body.y, 0, body.bottom, weight=0.9)
    for index in range(intervals + 1):
        x = margin + index * tick
        label, since_label = divmod(index, _TICKS_BETWEEN_LABELS)
        length = {0: 4, 5: 3}.get(since_label, 2) * unit
        drawing.line(x, body.y, x, body.y + length, weight=0.6 if since_label else 1)
        if not since_label:
            y = body.bottom - face.line_height / 2
            drawing.text(face, x, y, part.labels[label], "centre")
    return drawing
