"""The rules of a game on a card."""

from collections.abc import Sequence
from functools import partial

from worksheets.games.game import Game
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, heading_block, on_fewest_pages
from worksheets.layout.frame import frame
from worksheets.layout.games import Desk, layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style


def rule_card(style: Style, game: Game, desk: Desk) -> list[Drawing]:
    words = style.words
    card = frame(style, words(f"play.{game.name}"), words("play.rules"), footer=False)
    rules = partial(layout_of(game).rules, style, game=game, desk=desk)
    return on_fewest_pages(style, card, rules, style.body.size + 3)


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
