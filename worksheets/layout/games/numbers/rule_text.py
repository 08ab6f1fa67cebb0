"""The numbers game's rule card, with a drawn example."""

from worksheets.games.numbers.ships import Level
from worksheets.layout import figures
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, text_block
from worksheets.layout.games.rule_card import numbered_rules, rules_heading
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def numbers_rules(style: Style, face: Face, level: Level) -> list[Block]:
    words = style.words
    where = words("rules.where_aligned" if level.aligned else "rules.where_free")
    rules = [
        words(f"rules.numbers.{index}", fleet=words.listed(level.fleet), where=where)
        for index in range(9)
    ]
    blocks = [*numbered_rules(style, face, rules), rules_heading(style, "rules.example")]
    blocks += _duel_example(style, face, level)
    # Large print leaves out the supervisor's list: the score sheet walks through the same steps.
    lists = [("reminder", 4)] + ([] if style.large else [("checklist", 6)])
    shares = [1.0] if style.large else [0.4, 0.6]
    both, x = style.block(), 0.0
    text = face.sized(face.size - 1.5)
    for (name, count), share in zip(lists, shares, strict=True):
        width = share * style.width
        y = both.paragraph(style.heading, x, 0, width - 4, words(f"rules.{name}_title"))
        for index in range(count):
            both.text(text, x, y + text.line / 2, "•")
            y = both.paragraph(text, x + 3.5, y, width - 7, words(f"rules.{name}.{index}"))
        both.height = max(both.height, y)
        x += width
    return [*blocks, Block(both, 2, stretch=7)]


def _duel_example(style: Style, face: Face, level: Level) -> list[Block]:
    """Row B of both boards, where a 6 meets a 2."""
    words = style.words
    columns = 6 if level.digits >= 6 else 3
    place = columns - 1
    drawing = style.block(face.line + figures.board_heading_height(style) + 0.9 * style.box)
    width = style.width / 2 - style.gap
    for seat, (key, ship) in enumerate((("you", "610254"), ("them", "201837"))):
        box = Box(seat * (style.width - width), face.line, width, drawing.height - face.line)
        grid = figures.place_board(drawing, style, box, [1], columns)
        label = Box(grid.x, 0, grid.box.width, face.line)
        drawing.fit(style.bold, label, words(f"rules.{key}"))
        figures.write_marked(drawing, style, grid, (ship[:columns],), {(0, 0): seat == 0})
    text = words(
        "rules.numbers_example",
        row=words.row(1),
        place=words(f"board.place_names.{place}"),
        theirs=words.said(2, place).replace(" ", "\u00a0"),
        yours=words.said(6, place).replace(" ", "\u00a0"),
    )
    return [Block(drawing, 1, stretch=1), text_block(style, face, text, 1.5)._replace(stretch=1)]
