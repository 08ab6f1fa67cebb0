"""Slides show a demonstration: both boards, and under them what has just happened."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from worksheets.games.demonstration import Demonstration
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.games.numbers.referee import Duel
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.frame import make_frame
from worksheets.layout.games import layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.commentary import commentary
from worksheets.wording.results import player_names, result_text

_TEXT_HEIGHT = 46  # mm


def make_slides(style: Style, game: Game, demonstration: Demonstration) -> Iterator[Page]:
    """Yield a slide for the start, one for each opening move, and one for the result."""
    words = style.words
    names = player_names(words, ())
    introduction = words(f"lesson.{game.name}.start")
    yield _make_slide(style, demonstration.opening[0], words("lesson.start"), [introduction])

    for before, after in pairwise(demonstration.opening):
        lines = commentary(words, names, before, after)
        if after.result == Duel.EMPTY and after.game != game:
            lines.append(words("rules.example_aligned"))
        subtitle = words("key.move", n=len(after.shots))
        yield _make_slide(style, after, subtitle, lines, called=after.shots[-1].square)

    outcome = demonstration.end.outcome
    losses = [
        words("key.labelled", label=name, text=words("key.lost", n=ships_lost))
        for name, ships_lost in zip(names, outcome.ships_lost, strict=True)
    ]
    lines = [result_text(words, names, outcome), words("lesson.end"), " · ".join(losses)]
    yield _make_slide(style, demonstration.end, words("key.result"), lines)


def _make_slide(
    style: Style, match: Match, subtitle: str, lines: Sequence[str], called: Square | None = None
) -> Page:
    """Draw both boards with a frame around the `called` square. The first line is a headline."""
    game = match.game
    outcome = match.outcome
    frame = make_frame(style, style.words(f"play.{game.name}"), subtitle, footer=False)
    page = frame.drawing
    body = frame.body
    width = body.width / 2 - style.gap
    top = body.y + style.bold.line_height
    for seat, name in enumerate(player_names(style.words, ())):
        box = Box(seat * (body.width - width), top, width, body.bottom - top - _TEXT_HEIGHT)
        grid = layout_of(game).slide_board(page, style, box, game, outcome, seat)
        page.fit(style.bold, Box(grid.x, body.y - 1, grid.box.width, style.bold.line_height), name)
        # A duel is on both boards, and a shot only on the other player's.
        if called and (game.place_at(called.column) is not None or seat != match.shots[-1].seat):
            highlight = Drawing()
            highlight.rectangle(grid.cell(*called), weight=4)
            page.place(highlight)
    headline, *details = lines
    y = page.paragraph(style.heading, 0, body.bottom - _TEXT_HEIGHT + 4, body.width, headline)
    page.fit(style.body, Box(0, y, body.width, body.bottom - y), " ".join(details))
    return Page(page, bookmarks=((0, subtitle),))
