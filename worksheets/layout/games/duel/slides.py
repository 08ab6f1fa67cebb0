"""The duel's slides play one round. Each asks the class, and the next one answers."""

from collections.abc import Iterator, Sequence
from math import ceil

from worksheets.basics.numbers import worth
from worksheets.games.duel.examples import Example, demonstration, opening_moves
from worksheets.games.duel.game import DuelGame
from worksheets.games.duel.rules import GOALS, Fleet, compare_fleets, empty_fleet, write_digit
from worksheets.games.duel.strategy import best_fleet
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.faces import POINT
from worksheets.layout.figures import Grid
from worksheets.layout.frame import make_frame
from worksheets.layout.games.duel.ships import (
    circle_digit,
    cross_out,
    draw_bubble,
    draw_place_labels,
    draw_ring,
    draw_ship,
    flagged_ship_within,
    strike_out,
)
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.duel import round_result_text, ship_text
from worksheets.wording.results import player_names

_TEXT_HEIGHT = 40  # mm
_BUBBLE = 38  # mm
_LARGEST_CALL = 18  # mm
_MOST_CALLS_IN_A_LINE = 18


def make_slides(style: Style, game: DuelGame) -> Iterator[Page]:
    example = demonstration(game)
    yield from _opening_slides(style, game)
    yield _comparing_slide(style, example, is_answered=False)
    yield _comparing_slide(style, example, is_answered=True)
    yield from _best_fleet_slides(style, example)


def _opening_slides(style: Style, game: DuelGame) -> Iterator[Page]:
    """Yield two slides on the empty fleet, and two for each of the first calls."""
    words = style.words
    fleet = empty_fleet(game.length)
    texts = (words("duel.slides.start"), words("duel.slides.ships"))
    page, stage = _start_slide(style, words("lesson.start"), *texts)
    _draw_fleet(page.drawing, style, game, stage, fleet)
    yield page

    high = words.format_number(worth(9, game.places[0]))
    texts = (words("duel.slides.first_square", value=high), words("duel.slides.nine_and_zero"))
    page, stage = _start_slide(style, words("lesson.start"), *texts)
    wished_for = tuple(digit + ship[1:] for digit, ship in zip("909", fleet, strict=True))
    for squares in _draw_fleet(page.drawing, style, game, stage, wished_for):
        circle_digit(page.drawing, squares.cell(0, 0))
    yield page

    for index, (digit, square) in enumerate(opening_moves(game)):
        subtitle = words(f"duel.slides.calls.{index}")
        texts = (words("duel.slides.ask_where", digit=digit), words("duel.slides.at_once"))
        page, stage = _start_slide(style, subtitle, *texts)
        _draw_call(page.drawing, style, game, stage, fleet, digit)
        yield page

        fleet = write_digit(fleet, square, digit)
        value = words.format_number(worth(digit, game.places[square.column]))
        headline = words("duel.slides.worth", digit=digit, value=value)
        page, stage = _start_slide(style, subtitle, headline, words(f"duel.slides.why.{index}"))
        ships = _draw_call(page.drawing, style, game, stage, fleet, digit)
        circle_digit(page.drawing, ships[square.row].cell(0, square.column))
        yield page


def _best_fleet_slides(style: Style, example: Example) -> Iterator[Page]:
    """Yield the round's calls under an empty fleet, and then the best fleet that they allowed."""
    words = style.words
    game = example.game
    page, stage = _start_slide(style, words("duel.best"), words("duel.slides.ask_best"), "")
    _draw_fleet(page.drawing, style, game, stage, empty_fleet(game.length))
    top = stage.bottom + 5 + style.heading.line_height
    lines = ceil(len(example.calls) / _MOST_CALLS_IN_A_LINE)
    per_line = ceil(len(example.calls) / lines)
    pitch = min(_LARGEST_CALL, stage.width / per_line, (stage.bottom + _TEXT_HEIGHT - top) / lines)
    for index, digit in enumerate(example.calls):
        line, column = divmod(index, per_line)
        ring = Box(column * pitch, top + line * pitch, pitch, pitch).square(0.92 * pitch)
        draw_ring(page.drawing, style, ring, str(digit))
    yield page

    title = words("duel.best")
    page, stage = _start_slide(style, title, title, words("duel.best_means"))
    _draw_fleet(page.drawing, style, game, stage, best_fleet(example.calls))
    yield page


def _comparing_slide(style: Style, example: Example, is_answered: bool) -> Page:
    """Draw the first player's sheet at the end of the round, with or without its signs."""
    words = style.words
    names = player_names(words, ())
    mine, theirs = example.fleets
    result = compare_fleets(mine, theirs)
    texts = (words("duel.slides.ask_signs"), words("duel.slides.played_on"))
    if is_answered:
        left = {"first": result.ships_left(0), "second": result.ships_left(1)}
        texts = (round_result_text(words, names, result), words("duel.slides.result", **left))
    page, stage = _start_slide(style, words("key.result"), *texts)
    drawing = page.drawing

    name_line = stage._replace(height=style.bold.line_height)
    below = Box(0, name_line.bottom, 0.68 * stage.width, stage.height - name_line.height)
    ships = _draw_fleet(drawing, style, example.game, below, mine)
    line = name_line._replace(x=below.right + 18, width=stage.width - below.right - 18)
    drawing.fit(style.bold, name_line._replace(width=below.width), names[0], "centre")
    drawing.fit(style.bold, line, names[1], "centre")
    for squares, own, ship, comparison in zip(ships, mine, theirs, result.comparisons, strict=True):
        ring = Box(below.right + 8, squares.box.middle, 0, 0).square(15)
        draw_ring(drawing, style, ring, comparison.sign if is_answered else "")
        face = style.bold.at_size(min(40, 0.62 * squares.cell_height / POINT))
        number = ship_text(words, example.game, ship)
        drawing.fit(face, line._replace(y=squares.box.middle, height=0), number, "centre")
        if not is_answered:
            continue
        deciding = next(column for column, digit in enumerate(own) if digit != ship[column])
        circle_digit(drawing, squares.cell(0, deciding))
        if comparison.winner == 0:
            width = min(face.width(number) + 6, line.width)
            strike_out(drawing, Box(line.centre - width / 2, squares.box.middle - 5, width, 10))
        else:
            cross_out(drawing, squares)
    return page


def _start_slide(style: Style, subtitle: str, headline: str, text: str) -> tuple[Page, Box]:
    """Return a slide with its words, and the room above them."""
    frame = make_frame(style, style.words("play.duel"), subtitle, footer=False)
    drawing = frame.drawing
    body = frame.body
    y = drawing.paragraph(style.heading, 0, body.bottom - _TEXT_HEIGHT + 4, body.width, headline)
    drawing.fit(style.body, Box(0, y, body.width, body.bottom - y), text)
    stage = body._replace(height=body.height - _TEXT_HEIGHT)
    return Page(drawing, bookmarks=((0, subtitle),)), stage


def _draw_call(
    drawing: Drawing, style: Style, game: DuelGame, stage: Box, fleet: Fleet, digit: int
) -> Sequence[Grid]:
    draw_bubble(
        drawing, style, Box(1, stage.middle - _BUBBLE / 2, _BUBBLE - 6, _BUBBLE), str(digit)
    )
    rest = stage._replace(x=_BUBBLE, width=stage.width - _BUBBLE)
    return _draw_fleet(drawing, style, game, rest, fleet)


def _draw_fleet(
    drawing: Drawing, style: Style, game: DuelGame, box: Box, fleet: Fleet
) -> Sequence[Grid]:
    """Draw three ships under the names of their places, and return their squares."""
    label_height = style.small_bold.line_height + 1
    row_height = (box.height - label_height) / len(GOALS)
    shape = flagged_ship_within(style, game, box._replace(height=0.88 * row_height))
    x = box.centre - shape.width / 2
    top = box.y + label_height
    ships = [
        draw_ship(drawing, style, shape, x, top + row * row_height, goal, ship)
        for row, (goal, ship) in enumerate(zip(GOALS, fleet, strict=True))
    ]
    draw_place_labels(drawing, style, game, ships[0].box._replace(y=box.y, height=label_height))
    return ships
