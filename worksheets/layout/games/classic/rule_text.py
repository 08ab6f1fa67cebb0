"""The classic game's rule card holds its rules and a drawn example."""

from worksheets.games.classic import ships as classic
from worksheets.games.facts import Square
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.classic.pictures import rule_panels
from worksheets.layout.games.rule_card import example_heading, numbered_rules, picture_blocks
from worksheets.layout.sea import circle_sinking_shots, draw_sea, draw_sea_ships, draw_sea_shots
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_RULE_COUNT = 6
# These end a rule, however a teacher has worded the rest of it.
_LAST_SENTENCES = ((2, "rules.called_twice"), (4, "rules.circle_sunk"))


def rule_blocks(style: Style, face: Face, game: classic.Sea, setup: PlaySetup) -> list[Block]:
    words = style.words
    fleet = words("rules.classic_fleet")
    phrases = [f"rules.classic.{index}" for index in range(_RULE_COUNT)]
    if setup.dealt:
        phrases[0] = "rules.classic_dealt"
        phrases[1] = "rules.classic_hidden"
    rules = [words(phrase, fleet=fleet) for phrase in phrases]
    for index, phrase in _LAST_SENTENCES:
        rules[index] += f" {words(phrase)}"
    blocks = [*picture_blocks(style, face, rule_panels(style)), *numbered_rules(style, face, rules)]
    if style.large:  # the pictures show the same three replies, and leave no room for more
        return blocks
    return [*blocks, example_heading(style), Block(_draw_example(style, face, game), gap=3)]


def _draw_example(style: Style, face: Face, sea: classic.Sea) -> Drawing:
    """Draw three ships and three shots, and beside them the reply to each shot."""
    words = style.words
    ships = [
        classic.line_from(Square(1, 2), 3, down=False),
        classic.line_from(Square(3, 0), 2, down=True),
        classic.line_from(Square(4, 5), 1, down=False),
    ]
    replies = {Square(1, 4): "hit", Square(2, 1): "miss", Square(4, 5): "sunk"}
    drawing = style.block(0.42 * style.width)
    box = Box(0, 0, drawing.height + 2, drawing.height)
    grid = draw_sea(drawing, style, box, sea)
    draw_sea_ships(drawing, style, grid, ships)
    circle_sinking_shots(drawing, grid, ships[-1])
    draw_sea_shots(drawing, style, grid, classic.board_of(ships, sea), replies.keys())
    x = box.right + 2 * style.gap
    y = grid.y
    for shot, reply in replies.items():
        text = words(f"rules.example_{reply}", square=words.sea_square(*shot))
        y = drawing.paragraph(face, x, y, style.width - x, text) + style.gap
    drawing.height = max(drawing.height, y)
    return drawing
