"""A rule card holds the rules of a game, in the largest type that fits."""

from collections.abc import Sequence

from worksheets.games.game import Game
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, fit_on_fewest_pages, heading_block
from worksheets.layout.frame import make_frame
from worksheets.layout.games import PlaySetup, layout_of
from worksheets.layout.games.strip import Panel, draw_strip, strip_blocks
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style


def draw_rule_card(style: Style, game: Game, setup: PlaySetup) -> list[Drawing]:
    """Draw the pages of a game's rule card."""
    words = style.words
    frame = make_frame(style, words(f"play.{game.name}"), words("play.rules"), footer=False)

    def make_blocks(face: Face) -> list[Block]:
        return layout_of(game).rules(style, face, game, setup)

    return fit_on_fewest_pages(style, frame, make_blocks, largest_size=style.body.size + 3)


def picture_blocks(style: Style, face: Face, panels: Sequence[Panel]) -> list[Block]:
    """Return the rules in pictures: in two rows, or in one if the text is already small."""
    if style.large or face.size > style.body.size - 1:
        caption_face = face.at_size(face.size - 1)
        height = (1.9 if style.large else 1.5) * style.box_side
        blocks = strip_blocks(style, panels, 3, height, caption_face)
    else:
        blocks = [Block(draw_one_row_strip(style, panels))]
    blocks[-1].drawing.height += style.gap / 2
    return blocks


def draw_one_row_strip(style: Style, panels: Sequence[Panel]) -> Drawing:
    """Return the rules in pictures, as low as they can be."""
    face = style.small.at_size(style.small.floor)
    return draw_strip(style, panels, len(panels), 1.25 * style.box_side, face)


def numbered_rules(style: Style, face: Face, rules: Sequence[str]) -> list[Block]:
    """Return a block for each rule, with its number on a disc."""
    side = 0.92 * face.line_height
    disc = Box(0, 0, side, face.line_height).square(side)
    number_face = face._replace(font=style.bold.font, ink=WHITE).at_size(0.85 * face.size)
    blocks = []
    for number, rule in enumerate(rules, 1):
        drawing = style.block()
        drawing.rounded_box(disc, radius=side / 2, weight=0, fill=style.accent)
        drawing.text(number_face, disc.centre, disc.middle, str(number), "centre")
        drawing.height = drawing.paragraph(face, side + 2.5, 0, style.width - side - 2.5, rule)
        blocks.append(Block(drawing, gap=1, stretch=4))
    return blocks


def example_heading(style: Style) -> Block:
    return heading_block(style, style.words("rules.example"))._replace(gap=1.5, stretch=7)
