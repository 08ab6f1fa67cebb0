"""A demonstration as slides: both boards, and under them what has just happened."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from worksheets.games.demonstration import Demonstration
from worksheets.games.facts import Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.games.numbers.referee import Duel
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.frame import frame
from worksheets.layout.games import layout_of
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.commentary import commentary
from worksheets.wording.results import player_names, verdict_of

_TEXT_HEIGHT = 46  # mm


def slides(style: Style, level: Game, shown: Demonstration) -> Iterator[Page]:
    words, names = style.words, player_names(style.words, ())
    start, end = shown.opening[0], shown.end
    yield _slide(style, start, words("lesson.start"), [words(f"lesson.{level.name}.start")])
    for before, after in pairwise(shown.opening):
        lines = commentary(words, names, before, after)
        if after.result == Duel.EMPTY and after.game != level:
            lines.append(words("rules.example_aligned"))
        yield _slide(
            style, after, words("key.move", n=len(after.shots)), lines, after.shots[-1].square
        )
    lost = (words("key.lost", n=n) for n in end.outcome.ships_lost)
    counts = [words("key.labelled", label=a, text=b) for a, b in zip(names, lost, strict=True)]
    lines = [verdict_of(words, names, end.outcome), words("lesson.end"), " · ".join(counts)]
    yield _slide(style, end, words("key.result"), lines)


def _slide(
    style: Style, match: Match, subtitle: str, lines: Sequence[str], called: Square | None = None
) -> Page:
    game, outcome = match.game, match.outcome
    page, _, body = frame(style, style.words(f"play.{game.name}"), subtitle, footer=False)
    width, top = body.width / 2 - style.gap, body.y + style.bold.line
    for seat, name in enumerate(player_names(style.words, ())):
        box = Box(seat * (body.width - width), top, width, body.bottom - top - _TEXT_HEIGHT)
        grid = layout_of(game).slide_board(page, style, box, game, outcome, seat)
        page.fit(style.bold, Box(grid.x, body.y - 1, grid.box.width, style.bold.line), name)
        # A duel is on both boards, and a shot only on the other player's.
        if called and (game.place_at(called.column) is not None or seat != match.shots[-1].seat):
            page.place(ring := Drawing())
            ring.rectangle(grid.cell(*called), 4)
    first, *rest = lines
    y = page.paragraph(style.heading, 0, body.bottom - _TEXT_HEIGHT + 4, body.width, first)
    page.fit(style.body, Box(0, y, body.width, body.bottom - y), " ".join(rest))
    return Page(page, ((0, subtitle),))
