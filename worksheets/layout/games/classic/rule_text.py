"""The classic game's rule card, with a drawn example."""

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Square
from worksheets.layout import figures
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block
from worksheets.layout.games import Desk
from worksheets.layout.games.rule_card import numbered_rules, rules_heading
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def classic_rules(style: Style, face: Face, game: classic.Sea, desk: Desk) -> list[Block]:
    words = style.words
    fleet = words("rules.classic_fleet")
    keys = [f"rules.classic.{index}" for index in range(6)]
    if desk.dealt:
        keys[:2] = "rules.classic_dealt", "rules.classic_hidden"
    rules = [words(key, fleet=fleet) for key in keys]
    ships = [
        classic.line_from(Square(1, 2), 3, down=False),
        classic.line_from(Square(3, 0), 2, down=True),
        classic.line_from(Square(4, 5), 1, down=False),
    ]
    shots = [Square(1, 4), Square(2, 1), Square(4, 5)]
    drawing = style.block((0.42 if style.large else 0.56) * style.width)
    box = Box(0, 0, drawing.height + 2, drawing.height)
    grid = figures.sea(drawing, style, box, game)
    figures.sea_ships(drawing, style, grid, ships)
    figures.sea_shots(drawing, style, grid, classic.board_of(ships, game), shots)
    x, y = box.right + 2 * style.gap, grid.y
    for shot, reply in zip(shots, ("hit", "miss", "sunk"), strict=True):
        text = words(f"rules.example_{reply}", square=words.sea_square(*shot))
        y = drawing.paragraph(face, x, y, style.width - x, text) + style.gap
    drawing.height = max(drawing.height, y)
    return [
        *numbered_rules(style, face, rules),
        rules_heading(style, "rules.example"),
        Block(drawing, 3),
    ]
