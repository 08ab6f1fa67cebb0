"""A slide has a picture, and under it a headline and its details."""

from collections.abc import Callable, Iterator, Sequence

from worksheets.games.game import Game
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.frame import make_frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_TEXT_HEIGHT = 46  # mm

DrawPicture = Callable[[Drawing, Box], None]


def make_slide(
    style: Style, game: Game, subtitle: str, draw: DrawPicture, lines: Sequence[str]
) -> Page:
    """Return a slide. The first of its lines is the headline."""
    frame = make_frame(style, style.words(f"play.{game.name}"), subtitle, footer=False)
    page = frame.drawing
    body = frame.body
    picture = body._replace(height=body.height - _TEXT_HEIGHT)
    draw(page, picture)
    headline, *details = lines
    y = page.paragraph(style.heading, 0, picture.bottom + 4, body.width, headline)
    page.fit(style.body, Box(0, y, body.width, body.bottom - y), " ".join(details))
    return Page(page, bookmarks=((0, subtitle),))


def legality_slides(
    style: Style, game: Game, draw: DrawPicture, is_legal: bool, reason: str
) -> Iterator[Page]:
    """Yield a slide that asks whether the picture is allowed, and one that answers."""
    words = style.words
    subtitle = words("lesson.build")
    yield make_slide(style, game, subtitle, draw, [words("lesson.is_legal"), words("lesson.why")])
    verdict = words("lesson.legal" if is_legal else "lesson.illegal")

    def draw_with_mark(page: Drawing, box: Box) -> None:
        draw(page, box)
        face, mark = style.mark(is_legal, size=3 * style.title.size)
        page.text(face, box.right, box.middle, mark, "right")

    yield make_slide(style, game, subtitle, draw_with_mark, [verdict, reason])
