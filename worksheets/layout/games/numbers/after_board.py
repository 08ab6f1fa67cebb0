"""Under its board, a play sheet says how to mark and sink, and leaves lines to write on."""

from collections.abc import Iterator
from itertools import groupby

from worksheets.games.numbers.ships import NumbersVariant, hits_to_sink
from worksheets.layout.drawing import Drawing
from worksheets.layout.flow import Block, heading_block
from worksheets.layout.frame import draw_name_line, draw_numbered_heading, numbered_heading_height
from worksheets.layout.games.numbers.squares import draw_tied_square
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_MOST_DIGITS_ON_A_LINE = 4  # of a number that a child can spell out beside its question
_LABELS_SHARE = 0.5  # of the result's row; any more would leave no room for the winner's name


def draw_sinking_rules(style: Style, game: NumbersVariant) -> Drawing:
    """Draw how many lost digits sink the ships of each length."""
    words = style.words
    labels = []
    for hits, lengths in groupby(sorted(set(game.fleet), reverse=True), hits_to_sink):
        longer, *shorter = lengths
        either = words("play.either", first=shorter[0], second=longer) if shorter else longer
        labels.append((words("play.digits", n=either), words("play.sinks_at", n=hits)))

    face = style.small_bold
    drawing = style.block((2 if style.large else 1) * face.line_height + 0.3 * style.gap)
    chips = Box(0, 0, style.width, drawing.height).columns(len(labels))
    for chip, (length, sinks) in zip(chips, labels, strict=True):
        drawing.rounded_box(chip.inset(0.4), radius=1.5, weight=0.5, fill=style.tint)
        text = words("key.labelled", label=length, text=sinks)
        drawing.squeeze(
            face, chip.inset(1), f"{length}\n{sinks}" if style.large else text, "centre"
        )
    return drawing


def draw_fire_section(style: Style, game: NumbersVariant, dealt: bool, is_brief: bool) -> Drawing:
    """Draw how to fire and to mark, and the places for the result.

    In large print, what sinks a ship stands under the board instead.
    """
    words = style.words
    drawing = style.block()
    box = Box(0, 0, style.width, numbered_heading_height(style))
    hint = "" if style.large else words("play.fire_hint")
    drawing.height = draw_numbered_heading(drawing, style, box, 3, words("play.fire"), hint) - 0.5
    if not style.large:
        drawing.stack(draw_sinking_rules(style, game))
    gap = (0.2 if is_brief else 0.45) * style.gap
    if style.large or not is_brief:
        place = 5 if game.digits > 5 else 2
        square, value = words.spoken_place_square(0, place), words.spoken_value(3, place)
        example = words("play.example", square=square, value=value)
        top = drawing.height + gap
        drawing.height = drawing.paragraph(style.small, 0, top, style.width, example)
    for legend in _legend_rows(style, dealt):
        drawing.stack(legend, gap)
    drawing.stack(_draw_result_row(style), gap)
    return drawing


def _legend_rows(style: Style, dealt: bool) -> Iterator[Drawing]:
    """Yield what a square's ring and its small boxes are for. Dealt fleets never tie."""
    phrases = ["play.ring_hint"] if dealt else ["play.ring_hint", "play.tie_boxes_hint"]
    face = style.small._replace(leading=1.12)
    sample = Box(0.2, 0.3, 2.8 * face.line_height, 2 * face.line_height - 0.6)
    indent = sample.right + style.gap / 2
    for in_row in [[phrase] for phrase in phrases] if style.large else [phrases]:
        row = style.block(2 * face.line_height)
        for phrase, room in zip(
            in_row, Box(0, 0, style.width, 0).columns(len(in_row)), strict=True
        ):
            cell = sample._replace(x=room.x + sample.x)
            if phrase == "play.ring_hint":
                _draw_ring_sample(row, style, cell)
            else:
                draw_tied_square(row, style, cell, "3", "8")
            lines = face.wrap(style.words(phrase), room.width - indent - 1)
            row.height = max(row.height, len(lines) * face.line_height)
            row.text_lines(face, Box(room.x + indent, 0, 0, row.height), lines)
        yield row


def _draw_ring_sample(drawing: Drawing, style: Style, cell: Box) -> None:
    drawing.rectangle(cell, weight=0.9)
    drawing.text(style.bold, cell.x + 0.25 * cell.width, cell.middle, "6", "centre")
    side = 0.68 * cell.height
    ring = Box(cell.right - side - 0.5, cell.y + 0.5, side, side)
    drawing.rounded_box(ring, radius=side / 2)
    face, mark = style.mark(won=True, size=style.small.size)
    drawing.text(face, ring.centre, ring.middle, mark, "centre")


def _draw_result_row(style: Style) -> Drawing:
    """Draw boxes for each player's lost ships and for the ✓ that break a draw, and a line."""
    words = style.words
    drawing = style.block((1 if style.large else 0.75) * style.box_side)
    row = Box(0, 0, style.width, drawing.height)
    count_width = style.box_side
    labels = [words(f"play.{key}") for key in ("lost_me", "lost_them", "my_ticks")]
    if style.large or sum(map(style.body.width, labels)) > _LABELS_SHARE * style.width:
        labels[:2] = words("play.lost_me_short"), words("play.lost_them_short")
    x = 0.0
    for label in labels:
        label_width = min(style.body.width(label) + 0.1, 0.27 * style.width)
        drawing.fit(style.body, row._replace(x=x, width=label_width), label)
        drawing.rounded_box(row._replace(x=x + label_width + 1.5, width=count_width), radius=1.2)
        x += label_width + 1.5 + count_width + style.gap
    line = Box(x, 0, style.width - x, 0.85 * row.height)
    draw_name_line(drawing, style, line, words("play.winner"))
    return drawing


def draw_writing_section(style: Style, game: NumbersVariant, lines: int) -> Drawing:
    """Draw up to three lines to write on: for a ship in words, and for the fleet in order."""
    words = style.words
    lines_for_words = max(1, lines - 1)
    has_room = lines_for_words > 1 or game.digits <= _MOST_DIGITS_ON_A_LINE
    questions = [words("play.write_largest" if has_room else "play.write_smallest")]
    if lines_for_words > 1 and game.digits > _MOST_DIGITS_ON_A_LINE:
        questions.append("")
    if lines > 1:
        questions.append(words("play.write_order"))

    drawing = style.block()
    heading = Box(0, style.gap / 3, style.width, numbered_heading_height(style))
    has_heading = style.large or (lines > 2 and game.digits <= _MOST_DIGITS_ON_A_LINE)
    title = words("play.afterwards") if has_heading else ""
    bottom = draw_numbered_heading(drawing, style, heading, 4, title)
    indent = 0 if has_heading else heading.height
    pitch = 0.88 * style.line_height
    y = bottom - pitch / 3 if has_heading else 0
    face = style.small_bold
    for question in questions:
        y += pitch
        left = indent
        if question:
            label = Box(indent, y - face.line_height, style.width - indent, face.line_height)
            drawing.fit(face, label, question)
            left = min(indent + face.width(question) + 2, style.width)
        if question and style.large:  # too little is left beside the question
            y += pitch
            left = 0
        drawing.line(left, y, style.width, y)
    drawing.height = max(y, bottom - 1)
    return drawing


def column_name_blocks(style: Style, game: NumbersVariant) -> Iterator[Block]:
    """List the columns' full names, which large print has no room for above the board."""
    words = style.words
    height = style.body.line_height
    yield heading_block(style, words("play.columns"))
    for place in reversed(range(game.columns)):
        row = style.block(height)
        row.text(style.bold, 0, height / 2, words.place(place))
        row.fit(style.body, Box(20, 0, style.width - 65, height), words.place_name(place))
        row.text(style.body, style.width, height / 2, words.format_number(10**place), "right")
        yield Block(row, stretch=3)
