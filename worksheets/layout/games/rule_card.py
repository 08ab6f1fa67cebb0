"""The rules of a game on one page."""

from collections.abc import Sequence

from worksheets.games.game import Game
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face, too_long
from worksheets.layout.flow import Block, heading_block, paginate, pour
from worksheets.layout.frame import frame
from worksheets.layout.games import layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style


def rule_card(style: Style, game: Game) -> Drawing:
    """Set in the largest type at which everything fits."""
    words = style.words
    card = frame(style, words(f"play.{game.name}"), words("play.rules"), footer=False)
    face = style.body.sized(style.body.size + 3)
    while True:
        blocks = layout_of(game).rules(style, face, game)
        if len(list(paginate(blocks, card.body.height))) == 1:
            pour(card.drawing, blocks, card.body)
            return card.drawing
        if face.size <= face.floor:
            raise too_long(words("play.rules"))
        face = face.sized(face.size - 0.5)


def numbered_rules(style: Style, face: Face, rules: Sequence[str]) -> list[Block]:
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


def rules_heading(style: Style, key: str) -> Block:
    return heading_block(style, style.words(key))._replace(gap=1.5, stretch=7)
