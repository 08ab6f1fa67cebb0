"""The numbers game's score sheet, with a line for every move of the longest game."""

from collections.abc import Sequence
from math import ceil

from worksheets.games.numbers.ships import Level, hits_to_sink
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.flow import text_block
from worksheets.layout.frame import Frame, frame, name_line, step, step_height
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_LOG_LINE = 6.6  # mm, on a full page


def numbers_score(style: Style, level: Level) -> list[Frame]:
    words = style.words
    titles = words("play.numbers"), words("play.score_sheet")
    blank = frame(style, *titles, ("supervisor", "date"))
    drawing, _, body = blank
    top, lines = _fleet_check(drawing, style, level, body)
    frames = [blank._replace(lines={**blank.lines, **lines})]

    tally, bottom = _tally(style, level), body.bottom - style.gap / 2
    if style.large:
        frames.append(back := frame(style, *titles, ["supervisor"]))
        back.drawing.place(tally, 0, back.body.y + style.air)
    else:
        drawing.place(tally, 0, body.bottom - tally.height)
        bottom -= tally.height

    box = Box(0, top, style.width, step_height(style))
    top = step(drawing, style, box, 2, words("play.log"), words("play.log_hint"))
    _log(drawing, style, level.longest_game, Box(0, top - 0.5, style.width, bottom - top))
    return frames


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
    reminder = " ".join(words(f"rules.reminder.{index}") for index in range(4))
    y = drawing.paragraph(style.small, 0, y + 1.5, style.width, reminder)
    return y + style.gap / 2 + style.air / 2, lines


def _log(drawing: Drawing, style: Style, moves: int, box: Box) -> None:
    """As few columns of lines as leave the lines high enough to write in."""
    words = style.words
    head = style.small.line + 1.5
    least = _LOG_LINE * (0.8 if style.half else 1)
    for parts in (1, 2, 3):
        tie = "=" if parts == 3 or style.large else words("play.log_tie")
        hint = f"{words('play.tie_hint')} {words('play.log_tie_hint', column=tie)}"
        note = text_block(style, style.small, hint).drawing
        if (box.height - note.height - 1 - head) / ceil(moves / parts) >= least:
            break
    drawing.place(note, 0, box.y)
    box = box._replace(y=box.y + note.height + 1, height=box.height - note.height - 1)
    rows = ceil(moves / parts)
    height = (box.height - head) / rows
    width = (box.width - style.gap * (parts - 1)) / parts
    shares = (
        (0.12, 0.23, 0.19, 0.19, 0.16, 0.11) if parts == 3 else (0.08, 0.2, 0.2, 0.2, 0.16, 0.16)
    )
    titles = (
        (words("play.log_number"), ""),
        (words("play.log_square"), words("play.log_square_short")),
        (words("play.player", n=1), "1"),
        (words("play.player", n=2), "2"),
        (tie, "="),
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
            drawing.text(style.small, centre, y + height / 2, str(part * rows + row + 1), "centre")
        drawing.rectangle(table, 1.2)


def _tally(style: Style, level: Level) -> Drawing:
    """A box for each sunk ship, the total and the winner."""
    words = style.words
    drawing, box = style.block(), Box(0, 0, style.width, step_height(style))
    top = step(drawing, style, box, 3, words("play.count_sunk"), words("play.half_floats"))
    left = (0.135 if style.large else 0.11) * box.width
    head = Box(left, top, box.width - left, 1.8 * style.small.line)
    winner = Box(0, head.y, max(style.small_bold.width(words("play.winner")) + 2, 15), head.height)
    winner = winner._replace(x=head.right - winner.width)
    total = winner._replace(width=max(style.small_bold.width(words("play.total")), style.box) + 3)
    total = total._replace(x=winner.x - total.width)
    ships = _columns(head._replace(width=total.x - left), len(level.fleet))
    is_narrow = style.small.width(words("play.sinks_at", n=5)) > ships[0].width - 0.6
    for column, length in zip(ships, level.fleet, strict=True):
        hits = hits_to_sink(length)
        sinks = f"{hits} ✗" if is_narrow else words("play.sinks_at", n=hits)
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
    drawing.height = row.bottom + style.air / 2
    if style.large:  # in place of the words that the columns have no room for
        drawing.stack(text_block(style, style.body, words("rules.numbers.7")).drawing, style.gap)
    return drawing
