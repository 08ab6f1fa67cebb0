"""How to teach a game, on one page."""

from collections.abc import Iterator
from functools import partial
from itertools import count, repeat, takewhile

from worksheets.games.game import Game
from worksheets.layout.drawing import Page
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, on_fewest_pages, text_block
from worksheets.layout.frame import frame
from worksheets.layout.games import Desk
from worksheets.layout.style import Style

_MINUTES = (5, 10, 8, 15, 7)
_BEFORE, _AFTER = ("aim", "prepare"), ("say", "mistakes", "easier", "harder", "questions")


def lesson_card(style: Style, game: Game, desk: Desk) -> list[Page]:
    words = style.words
    card = frame(style, words(f"play.{game.name}"), words("lesson.title"), footer=False)
    blocks = partial(_blocks, style, game, desk)
    first, *rest = on_fewest_pages(style, card, blocks, style.body.size + 1)
    return [Page(first, ((0, words("lesson.title")),)), *map(Page, rest)]


def _blocks(style: Style, game: Game, desk: Desk, face: Face) -> list[Block]:
    words, bold = style.words, face._replace(font=style.bold.font)
    highest = game.place_at(0) or 0
    values = {
        "tables": words(
            "lesson.in_threes" if desk.supervised and game.supervised else "lesson.in_pairs"
        ),
        "setting_up": words(f"lesson.{game.name}.{'dealt' if desk.dealt else 'undealt'}"),
        "place": words.place_name(highest),
        "high": words.said(6, highest),
        "low": words.said(2, highest),
        "minutes": sum(_MINUTES),
    }

    def section(name: str, labels: Iterator[str], indent: float) -> Iterator[Block]:
        heading = words(f"lesson.headings.{name}", **values)
        yield text_block(style, bold.sized(face.size + 1), heading, 1.5, True)._replace(stretch=4)
        keys = takewhile(words.has, (f"lesson.{game.name}.{name}.{n}" for n in count()))
        for label, key in zip(labels, keys, strict=False):
            line = style.block()
            line.text(bold, 0, face.line / 2, label)
            line.height = line.paragraph(
                face, indent, 0, style.width - indent, words(key, **values)
            )
            yield Block(line, 0.3)

    def bulleted(names: tuple[str, ...]) -> list[Block]:
        return [block for name in names for block in section(name, repeat("•"), 4)]

    minutes = [words("lesson.minutes", n=n) for n in _MINUTES]
    steps = section("steps", iter(minutes), max(map(bold.width, minutes)) + 3)
    return [*bulleted(_BEFORE), *steps, *bulleted(_AFTER)]
