"""The numbers game's score sheet, with a line for every move of the longest game."""

from collections.abc import Sequence
from math import ceil

from worksheets.games.numbers.ships import Level, hits_to_sink
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.frame import Frame, footer_hint, frame, name_line, step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_LOG_LINE = 7.0  # mm, on a full page


def numbers_score(style: Style, level: Level) -> Frame:
    words = style.words
    blank = frame(
        style,
        words("play.numbers"),
        words("play.score_sheet"),
        ("supervisor", "date"),
        footer=not style.large,
    )
    drawing, body = blank.drawing, blank.body
    heading = step_height(style)
    if not style.large:
        footer_hint(drawing, style, words("play.tie_hint"))

    top, lines = _fleet_check(drawing, style, level, body)
    tally = heading + _tally_heading_height(style) + 2 * (style.box + 0.6) + style.air / 2
    _tally(drawing, style, level, Box(0, body.bottom - tally, style.width, tally))
    box = Box(0, top, style.width, heading)
    step(drawing, style, box, 2, words("play.log"), words("play.log_hint"))
    room = body.bottom - tally - box.bottom - style.gap / 2
    _log(drawing, style, level.longest_game, Box(0, box.bottom, style.width, room))
    return blank._replace(lines={**blank.lines, **lines})


def _columns(box: Box, count: int) -> Sequence[Box]:
    width = box.width / count
    return [box._replace(x=box.x + index * width, width=width) for index in range(count)]


def _fleet_check(
    drawing: Drawing, style: Style, level: Level, body: Box
) -> tuple[float, dict[str, Box]]:
    """The players' names, and a box for each of their ships."""
    words = style.words
    left = (0.62 if style.large else 0.5) * style.width
    heading = Box(0, body.y, left, step_height(style))
    step(drawing, style, heading, 1, words("play.check_fleets"))
    columns = _columns(Box(left, body.y, style.width - left, heading.height), len(level.fleet))
    for column, length in zip(columns, level.fleet, strict=True):
        label = str(length) if style.large else words("play.digits", n=length)
        drawing.fit(style.small, column.inset(0.5), label, "centre")
    lines = {}
    y = heading.bottom - 1
    for seat in (1, 2):
        line = Box(0, y, left - style.gap, style.line)
        lines[f"player{seat}"] = name_line(drawing, style, line, words("play.player", n=seat))
        for column in columns:
            figures.tick_box(drawing, style, column._replace(y=y + 1, height=style.line))
        y += style.line
    if not style.large:
        reminder = " ".join(words(f"rules.reminder.{index}") for index in range(4))
        y = drawing.paragraph(style.hint, 0, y + 1.5, style.width, reminder)
    return y + style.gap / 2 + style.air / 2, lines


def _log(drawing: Drawing, style: Style, moves: int, box: Box) -> None:
    """As few columns of lines as leave the lines high enough to write in."""
    words = style.words
    head = style.small.line + 1.5
    least = _LOG_LINE * (0.85 if style.half else 1)
    parts = next((n for n in (1, 2) if (box.height - head) / ceil(moves / n) >= least), 3)
    rows = ceil(moves / parts)
    height = (box.height - head) / rows
    width = (box.width - style.gap * (parts - 1)) / parts
    shares = (0.13, 0.25, 0.22, 0.22, 0.18) if parts == 3 else (0.1, 0.2, 0.26, 0.26, 0.18)
    titles = (
        (words("play.log_number"), ""),
        (words("play.log_square"), words("play.log_square_short")),
        (words("play.player", n=1), "1"),
        (words("play.player", n=2), "2"),
        (words("play.log_winner"), "✓"),
    )
    for part in range(parts):
        table = Box(part * (width + style.gap), box.y, width, head + rows * height)
        drawing.rectangle(table._replace(height=head), 0.5, style.shade)
        x = table.x
        for share, (title, short) in zip(shares, titles, strict=True):
            cell = Box(x, table.y, share * width, head)
            if not drawing.fit_if_room(style.small_bold, cell.inset(0.4), title, "centre"):
                drawing.fit(style.small_bold, cell, short, "centre")
            drawing.line(x, table.y, x, table.bottom)
            x = cell.right
        for row in range(rows):
            y = table.y + head + row * height
            drawing.line(table.x, y, table.right, y)
            centre = table.x + shares[0] * width / 2
            drawing.text(style.hint, centre, y + height / 2, str(part * rows + row + 1), "centre")
        drawing.rectangle(table, 1.2)


def _tally_heading_height(style: Style) -> float:
    return 2 * style.small.line * 0.9


def _tally(drawing: Drawing, style: Style, level: Level, box: Box) -> None:
    """A box for each sunk ship, the total and the winner."""
    words = style.words
    heading = box._replace(height=step_height(style))
    step(drawing, style, heading, 3, words("play.count_sunk"), words("play.half_floats"))
    left = (0.135 if style.large else 0.11) * box.width
    head = Box(left, heading.bottom, box.width - left, _tally_heading_height(style))
    winner = Box(0, head.y, max(style.small_bold.width(words("play.winner")) + 2, 15), head.height)
    winner = winner._replace(x=head.right - winner.width)
    total = winner._replace(width=max(style.small_bold.width(words("play.total")), style.box) + 3)
    total = total._replace(x=winner.x - total.width)
    ships = _columns(head._replace(width=total.x - left), len(level.fleet))
    for column, length in zip(ships, level.fleet, strict=True):
        hits = hits_to_sink(length)
        sinks = f"{hits} ✗" if style.large or style.half else words("play.sinks_at", n=hits)
        label = f"{words('play.digits', n=length)}\n{sinks}"
        drawing.name(style.small, column.inset(0.3), label, "centre")
    drawing.fit(style.small_bold, total, words("play.total"), "centre")
    drawing.fit(style.small_bold, winner, words("play.winner"), "centre")
    for seat in (0, 1):
        row = Box(0, head.bottom + seat * (style.box + 0.6) + 0.6, left, style.box)
        drawing.fit(style.small, row, words("play.player", n=seat + 1))
        for column in (*ships, winner):
            figures.tick_box(drawing, style, column._replace(y=row.y, height=row.height))
        drawing.rounded(total._replace(y=row.y, height=row.height).square(style.box), 1.2)
