"""The rules of either game on one page, with a drawn example."""

from collections.abc import Sequence

from worksheets.games.catalogue import Setup
from worksheets.games.classic import ships as classic
from worksheets.games.facts import Square
from worksheets.games.numbers.ships import Level
from worksheets.layout import figures
from worksheets.layout.drawing import Box, Drawing
from worksheets.layout.faces import Face, too_long
from worksheets.layout.flow import Block, heading_block, paginate, pour, text_block
from worksheets.layout.frame import frame
from worksheets.layout.style import WHITE, Style


def rule_card(style: Style, setup: Setup) -> Drawing:
    """Set in the largest type at which everything fits."""
    words = style.words
    card = frame(style, words(f"play.{setup.game}"), words("play.rules"), footer=False)
    face = style.body.sized(style.body.size + 3)
    while True:
        if isinstance(setup, Level):
            blocks = _numbers_rules(style, face, setup)
        else:
            blocks = _classic_rules(style, face, setup)
        if len(list(paginate(blocks, card.body.height))) == 1:
            pour(card.drawing, blocks, card.body)
            return card.drawing
        if face.size <= face.floor:
            raise too_long(words("play.rules"))
        face = face.sized(face.size - 0.5)


def _numbered(style: Style, face: Face, rules: Sequence[str]) -> list[Block]:
    blocks = []
    side = 0.92 * face.line
    badge = face._replace(font=style.bold.font, ink=WHITE).sized(0.85 * face.size)
    for number, rule in enumerate(rules, 1):
        drawing = style.block()
        disc = Box(0, 0, side, face.line).square(side)
        drawing.rounded(disc, side / 2, 0, style.accent)
        drawing.text(badge, disc.centre, disc.middle, str(number), "centre")
        drawing.height = drawing.paragraph(face, side + 2.5, 0, style.width - side - 2.5, rule)
        blocks.append(Block(drawing, 1, stretch=4))
    return blocks


def _heading(style: Style, key: str) -> Block:
    return heading_block(style, style.words(key))._replace(gap=1.5, stretch=7)


def _numbers_rules(style: Style, face: Face, level: Level) -> list[Block]:
    words = style.words
    where = words("rules.where_aligned" if level.aligned else "rules.where_free")
    rules = [
        words(f"rules.numbers.{index}", fleet=words.listed(level.fleet), where=where)
        for index in range(9)
    ]
    blocks = [*_numbered(style, face, rules), _heading(style, "rules.example")]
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


def _classic_rules(style: Style, face: Face, sea: classic.Sea) -> list[Block]:
    words = style.words
    fleet = words("rules.classic_fleet")
    rules = [words(f"rules.classic.{index}", fleet=fleet) for index in range(6)]
    ships = [
        classic.line_from(Square(1, 2), 3, down=False),
        classic.line_from(Square(3, 0), 2, down=True),
        classic.line_from(Square(4, 5), 1, down=False),
    ]
    shots = [Square(1, 4), Square(2, 1), Square(4, 5)]
    drawing = style.block((0.42 if style.large else 0.56) * style.width)
    box = Box(0, 0, drawing.height + 2, drawing.height)
    grid = figures.sea(drawing, style, box, sea)
    figures.sea_ships(drawing, style, grid, ships)
    figures.sea_shots(drawing, style, grid, classic.board_of(ships, sea), shots)
    x, y = box.right + 2 * style.gap, grid.y
    for shot, reply in zip(shots, ("hit", "miss", "sunk"), strict=True):
        text = words(f"rules.example_{reply}", square=words.sea_square(*shot))
        y = drawing.paragraph(face, x, y, style.width - x, text) + style.gap
    drawing.height = max(drawing.height, y)
    return [*_numbered(style, face, rules), _heading(style, "rules.example"), Block(drawing, 3)]
