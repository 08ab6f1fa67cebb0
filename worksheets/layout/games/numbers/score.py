"""The numbers game's score sheet has the rules in pictures, and a line for every move."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from worksheets.games.numbers.ships import NumbersVariant, hits_to_sink
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.flow import text_block
from worksheets.layout.frame import (
    Frame,
    draw_name_line,
    draw_numbered_heading,
    make_frame,
    numbered_heading_height,
)
from worksheets.layout.games.numbers.pictures import rule_panels
from worksheets.layout.games.rule_card import draw_one_row_strip
from worksheets.layout.games.strip import draw_strip
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_LOWEST_LOG_LINE = 0.64  # as a share of a square to write in
_MOST_LOG_TABLES = 4  # side by side
_MOST_LARGE_LOG_TABLES = 3
_MOST_WIDE_LOG_TABLES = 2  # any more have no room for their columns' full titles


class _LogColumn(NamedTuple):
    """A column of the log has a short title for where the full one does not fit."""

    share: float  # of its table's width
    title: str
    short_title: str


def draw_score_sheet(style: Style, game: NumbersVariant) -> list[Frame]:
    """Draw the supervisor's sheet. In large print the tally and the pictures are on its back."""
    words = style.words
    title = words("play.numbers")
    subtitle = words("play.score_sheet")
    front = make_frame(style, title, subtitle, ("supervisor", "date"))
    drawing = front.drawing
    panels = rule_panels(style, game)
    top = front.body.y
    if not style.large:
        strip = draw_one_row_strip(style, panels)
        drawing.place(strip, 0, top)
        top += strip.height + style.section_gap / 3
    top, player_lines = _draw_fleet_check(drawing, style, game, top)
    frames = [front._replace(name_lines={**front.name_lines, **player_lines})]

    tally = _draw_tally(style, game)
    bottom = front.body.bottom - style.gap / 2
    if style.large:
        back = make_frame(style, title, subtitle, ["supervisor"])
        tally.stack(draw_strip(style, panels, 3, 2 * style.box_side, style.body), 2 * style.gap)
        back.drawing.place(tally, 0, back.body.y + style.section_gap)
        frames.append(back)
    else:
        drawing.place(tally, 0, front.body.bottom - tally.height)
        bottom -= tally.height

    box = Box(0, top, style.width, numbered_heading_height(style))
    hint = words("play.log_digits")
    if not game.aligned:
        hint = f"{hint} {words('play.log_hint')}"
    top = draw_numbered_heading(drawing, style, box, 2, words("play.log"), hint)
    _draw_log(drawing, style, game.longest_game, Box(0, top - 0.5, style.width, bottom - top))
    return frames


def _draw_fleet_check(
    drawing: Drawing, style: Style, game: NumbersVariant, top: float
) -> tuple[float, dict[str, Box]]:
    """Draw a line for each player's name, and a box for each of their ships.

    Return the y where they end, and the name lines by their keys.
    """
    words = style.words
    left = (0.62 if style.large else 0.5) * style.width
    heading = Box(0, top, left, numbered_heading_height(style))
    draw_numbered_heading(drawing, style, heading, 1, words("play.check_fleets"))
    columns = Box(left, top, style.width - left, heading.height).columns(len(game.fleet))
    for column, length in zip(columns, game.fleet, strict=True):
        label = str(length) if style.large else words("play.digits", n=length)
        drawing.fit(style.small, column.inset(0.5), label, "centre")
    name_lines = {}
    y = heading.bottom - 1
    for player in (1, 2):
        line = Box(0, y, left - style.gap, (1 if style.large else 0.8) * style.line_height)
        label = words("play.player", n=player)
        name_lines[f"player{player}"] = draw_name_line(drawing, style, line, label)
        for column in columns:
            figures.draw_tick_box(drawing, style, column._replace(y=y + 1, height=line.height))
        y += line.height
    reminder = " ".join(words(f"rules.reminder.{index}") for index in range(4))
    y = drawing.paragraph(style.small, 0, y + 1.5, style.width, reminder)
    return y + style.section_gap / 3, name_lines


def _draw_log(drawing: Drawing, style: Style, moves: int, box: Box) -> None:
    """Draw a line for each move, under a note that says how to write a tie."""
    tables = _count_log_tables(style, moves, box.height)
    note = _draw_tie_note(style, tables)
    drawing.place(note, 0, box.y)
    top = box.y + note.height + 1
    rows = ceil(moves / tables)
    row_height = _log_row_height(style, box.height, note, rows)
    width = (box.width - style.gap * (tables - 1)) / tables
    head_height = _log_head_height(style)
    columns = _log_columns(style, tables)
    number_column = columns[0]
    for index in range(tables):
        table = Box(index * (width + style.gap), top, width, head_height + rows * row_height)
        _draw_log_columns(drawing, style, table, columns)
        centre = table.x + number_column.share * width / 2
        for row in range(rows):
            y = table.y + head_height + row * row_height
            drawing.line(table.x, y, table.right, y)
            move = index * rows + row + 1
            drawing.text(style.note, centre, y + row_height / 2, str(move), "centre")
        drawing.rectangle(table, weight=1.2)


def _count_log_tables(style: Style, moves: int, height: float) -> int:
    """Return the fewest tables side by side that leave their lines high enough to write in."""
    lowest_line = _LOWEST_LOG_LINE * style.box_side
    most_tables = _MOST_LARGE_LOG_TABLES if style.large else _MOST_LOG_TABLES
    for tables in range(1, most_tables):
        note = _draw_tie_note(style, tables)
        if _log_row_height(style, height, note, rows=ceil(moves / tables)) >= lowest_line:
            return tables
    return most_tables


def _log_head_height(style: Style) -> float:
    return style.small.line_height + 1.5


def _log_row_height(style: Style, log_height: float, note: Drawing, rows: int) -> float:
    return (log_height - note.height - 1 - _log_head_height(style)) / rows


def _tie_title(style: Style, tables: int) -> str:
    return "=" if tables > _MOST_WIDE_LOG_TABLES or style.large else style.words("play.log_tie")


def _draw_tie_note(style: Style, tables: int) -> Drawing:
    words = style.words
    where = words("play.log_tie_hint", column=_tie_title(style, tables))
    note = " ".join((words("play.tie_hint"), where, words("play.log_winner_hint")))
    return text_block(style, style.small, note).drawing


def _log_columns(style: Style, tables: int) -> list[_LogColumn]:
    words = style.words
    if tables > _MOST_WIDE_LOG_TABLES or style.large:
        shares = (0.12, 0.14, 0.19, 0.12, 0.12, 0.2, 0.11)
    else:
        shares = (0.06, 0.14, 0.15, 0.17, 0.17, 0.15, 0.16)
    titles = (
        (words("play.log_number"), ""),
        (words("play.log_row"), words("play.log_row_short")),
        (words("play.log_column"), words("play.log_column_short")),
        (words("play.player", n=1), "1"),
        (words("play.player", n=2), "2"),
        (_tie_title(style, tables), "="),
        (words("play.log_winner"), "✓"),
    )
    return [
        _LogColumn(share, title, short_title)
        for share, (title, short_title) in zip(shares, titles, strict=True)
    ]


def _draw_log_columns(
    drawing: Drawing, style: Style, table: Box, columns: Sequence[_LogColumn]
) -> None:
    """Draw a table's shaded head, with each column's title and the line at its left."""
    head = table._replace(height=_log_head_height(style))
    drawing.rectangle(head, fill=style.shade)
    x = table.x
    for column in columns:
        cell = head._replace(x=x, width=column.share * table.width)
        if not drawing.fit_if_room(style.small_bold, cell.inset(0.4), column.title, "centre"):
            drawing.fit(style.small_bold, cell, column.short_title, "centre")
        drawing.line(x, table.y, x, table.bottom)
        x = cell.right


def _draw_tally(style: Style, game: NumbersVariant) -> Drawing:
    """Draw for each player a box for each sunk ship, for the total, the ✓ and having won."""
    words = style.words
    drawing = style.block()
    box = Box(0, 0, style.width, numbered_heading_height(style))
    hint = words("play.half_floats")
    top = draw_numbered_heading(drawing, style, box, 3, words("play.count_sunk"), hint)

    left = (0.135 if style.large else 0.11) * style.width
    head = Box(left, top, style.width - left, 1.8 * style.small.line_height)
    winner_width = max(style.small_bold.width(words("play.winner")) + 2, 15)
    winner = head._replace(x=head.right - winner_width, width=winner_width)
    total_width = max(style.small_bold.width(words("play.total")), style.box_side) + 3
    ticks_width = style.box_side + 2
    ticks = head._replace(x=winner.x - ticks_width, width=ticks_width)
    total = head._replace(x=ticks.x - total_width, width=total_width)
    ships = head._replace(width=total.x - left).columns(len(game.fleet))

    is_narrow = style.small.width(words("play.sinks_at", n=5)) > ships[0].width - 0.6
    for column, length in zip(ships, game.fleet, strict=True):
        hits = hits_to_sink(length)
        sinks = f"{hits} ✗" if is_narrow else words("play.sinks_at", n=hits)
        label = f"{words('play.digits', n=length)}\n{sinks}"
        drawing.squeeze(style.small, column.inset(0.3), label, "centre")
    drawing.fit(style.small_bold, total, words("play.total"), "centre")
    drawing.squeeze(style.small_bold, ticks, words("play.count_ticks"), "centre")
    drawing.fit(style.small_bold, winner, words("play.winner"), "centre")

    row_height = (1.2 if style.large else 0.8) * style.box_side
    for seat in (0, 1):
        row = Box(0, head.bottom + seat * row_height, left, row_height)
        drawing.fit(style.small, row, words("play.player", n=seat + 1))
        for column in (*ships, winner):
            figures.draw_tick_box(drawing, style, column._replace(y=row.y, height=row.height))
        for column in (total, ticks):
            cell = column._replace(y=row.y, height=row.height)
            count_box = cell.inset((column.width - style.box_side) / 2, 0.1 * row_height)
            drawing.rounded_box(count_box, radius=1.2)
    drawing.height = row.bottom
    if style.large:  # in place of the words that the columns have no room for
        drawing.stack(text_block(style, style.body, words("rules.numbers.7")).drawing, style.gap)
    return drawing
