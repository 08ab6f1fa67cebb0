"""The duel's rules are six pictures of one short round, and then what is left to say."""

from functools import partial

from worksheets.games.duel.examples import Example
from worksheets.games.duel.rules import GOALS, Fleet, compare_fleets, empty_fleet, write_digit
from worksheets.games.facts import Square
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import POINT, Face
from worksheets.layout.figures import Grid
from worksheets.layout.flow import Block, fit_on_fewest_pages, text_block
from worksheets.layout.frame import make_frame
from worksheets.layout.games.duel.ships import (
    circle_digit,
    cross_out,
    draw_bubble,
    draw_ring,
    draw_ship,
    flagged_ship_within,
    strike_out,
)
from worksheets.layout.games.ship_shape import ShipShape
from worksheets.layout.games.strip import Panel, strip_blocks
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.duel import ship_text

_PICTURE_SHARE = 0.19  # of the page's height, beside the largest type
_LARGER_TYPE = 3  # points


def draw_rules(style: Style, example: Example, has_names: bool) -> list[Drawing]:
    """Draw the page of rules, for sheets that have names on them or not."""
    words = style.words
    frame = make_frame(style, words("play.duel"), words("play.rules"), footer=False)
    make_blocks = partial(_rule_blocks, style, example, has_names)
    return fit_on_fewest_pages(
        style, frame, make_blocks, largest_size=style.body.size + _LARGER_TYPE
    )


def _rule_blocks(style: Style, example: Example, has_names: bool, face: Face) -> list[Block]:
    words = style.words
    pictures = _Pictures(style, example)
    steps = (
        pictures.empty_ships,
        pictures.call,
        pictures.writing,
        pictures.reading,
        pictures.comparing,
        pictures.counting,
    )
    panels = [Panel(words(f"duel.pictures.{index}"), draw) for index, draw in enumerate(steps)]
    shrink = face.size / (style.body.size + _LARGER_TYPE)
    picture_height = _PICTURE_SHARE * style.height * shrink
    blocks = strip_blocks(style, panels, 2, picture_height, face, is_numbered=True)

    with_zero = example.fleets[0][1]
    values = {
        "written": ship_text(words, example.game, with_zero),
        "read": ship_text(words, example.game, with_zero).removeprefix("0"),
    }
    for note in ("any_digits", "equal", "three_named" if has_names else "three"):
        text = f"• {words(f'duel.notes.{note}', **values)}"
        blocks.append(text_block(style, face, text, gap=1)._replace(stretch=2))
    return blocks


class _Pictures:
    """Each method draws one step of the example within a box."""

    def __init__(self, style: Style, example: Example) -> None:
        self._style = style
        self._game = example.game
        self._calls = example.calls
        self._mine, self._theirs = example.fleets
        self._result = compare_fleets(*example.fleets)

    def empty_ships(self, drawing: Drawing, box: Box) -> None:
        self._draw_fleet(drawing, box, empty_fleet(self._game.length))

    def call(self, drawing: Drawing, box: Box) -> None:
        bubble = box.square(0.85 * box.height)._replace(x=box.x + 0.12 * box.width)
        draw_bubble(drawing, self._style, bubble, str(self._calls[0]))
        rest = Box(bubble.right + 2, bubble.y, box.right - bubble.right - 2, 0.8 * bubble.height)
        for column in rest.columns(3):
            draw_ring(drawing, self._style, column.square(0.85 * column.width), "?")

    def writing(self, drawing: Drawing, box: Box) -> None:
        digit = self._calls[0]
        fleet = write_digit(empty_fleet(self._game.length), Square(0, 0), digit)
        first, *_ = self._draw_fleet(drawing, box, fleet)
        circle_digit(drawing, first.cell(0, 0))

    def reading(self, drawing: Drawing, box: Box) -> None:
        ships_box = box._replace(width=0.74 * box.width)
        first, *_ = self._draw_fleet(drawing, ships_box, self._mine)
        bubble = Box(ships_box.right, box.y + 0.5, 0.26 * box.width, 1.4 * first.cell_height)
        number = ship_text(self._style.words, self._game, self._mine[0])
        draw_bubble(drawing, self._style, bubble, number)

    def comparing(self, drawing: Drawing, box: Box) -> None:
        """Draw the sheet as a pupil fills it in: the signs, the other's numbers, a sunk ship."""
        style = self._style
        ships_box = box._replace(width=0.68 * box.width)
        ships = self._draw_fleet(drawing, ships_box, self._mine)
        for squares, theirs, comparison in zip(
            ships, self._theirs, self._result.comparisons, strict=True
        ):
            rest = Box(ships_box.right, squares.y, 0.32 * box.width, squares.cell_height)
            ring_side = min(0.85 * rest.height, 0.36 * rest.width)
            ring = rest._replace(width=ring_side).square(ring_side)
            draw_ring(drawing, style, ring, comparison.sign)
            line = rest._replace(x=ring.right + 1, width=rest.right - ring.right - 1)
            drawing.line(line.x, line.bottom, line.right, line.bottom)
            face = style.bold.at_size(0.62 * line.height / POINT)
            drawing.squeeze(face, line, ship_text(style.words, self._game, theirs), "centre")
            if comparison.winner == 0:
                strike_out(drawing, line.inset(0.5, 0.25 * line.height))
            elif comparison.winner == 1:
                cross_out(drawing, squares)

    def counting(self, drawing: Drawing, box: Box) -> None:
        """Draw each player's ships in a row, and how many of them are left."""
        style = self._style
        for seat, phrase in enumerate(("duel.me", "duel.opponent")):
            half = Box(box.x, box.y + seat * box.height / 2, box.width, box.height / 2)
            label_height = style.small_bold.line_height
            drawing.text(style.small_bold, half.x, half.y + label_height / 2, style.words(phrase))
            row = Box(half.x, half.y + label_height, half.width, half.height - label_height - 1)
            *berths, total = row.columns(len(GOALS) + 1)
            shape = ShipShape(1, row.height).fitted_to(total.inset(1, 0.5))
            for berth, comparison in zip(berths, self._result.comparisons, strict=True):
                squares = shape.draw(drawing, style, berth.x, berth.y + 1)
                if comparison.winner != seat:
                    cross_out(drawing, squares)
            score = total._replace(height=shape.height + 1)
            left = str(self._result.ships_left(seat))
            face = style.bold.at_size(0.55 * score.width / POINT)
            drawing.text(face, score.x + 0.1 * score.width, score.middle, left)
            if seat == self._result.winner:
                mark_face, mark = style.mark(True, 0.9 * face.size)
                drawing.text(mark_face, score.right, score.middle, mark, "right")

    def _draw_fleet(self, drawing: Drawing, box: Box, fleet: Fleet) -> list[Grid]:
        """Draw three ships one above the other, and return their squares."""
        row_height = box.height / len(GOALS)
        shape = flagged_ship_within(self._style, self._game, box._replace(height=0.93 * row_height))
        x = box.centre - shape.width / 2
        return [
            draw_ship(drawing, self._style, shape, x, box.y + row * row_height + 0.5, goal, ship)
            for row, (goal, ship) in enumerate(zip(GOALS, fleet, strict=True))
        ]
