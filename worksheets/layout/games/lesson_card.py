"""A lesson card says how to teach a game, on one page."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import repeat

from worksheets.games.game import AnyGame, Game
from worksheets.layout.drawing import Page
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, add_bookmark, fit_on_fewest_pages, text_block
from worksheets.layout.frame import make_frame
from worksheets.layout.games import PlaySetup
from worksheets.layout.style import Style

_MINUTES = (5, 10, 8, 15, 7)  # of each stage of the lesson
_SECTIONS_BEFORE_STAGES = ("aim", "prepare")
_SECTIONS_AFTER_STAGES = ("say", "mistakes", "easier", "harder", "questions", "ours")


def make_lesson_card(style: Style, game: Game, setup: PlaySetup) -> list[Page]:
    values = _placeholder_values(style, game, setup)
    return lay_out_lesson_card(style, game, f"lesson.{game.name}", values)


def lay_out_lesson_card(
    style: Style, game: AnyGame, phrases: str, values: Mapping[str, object]
) -> list[Page]:
    """Lay out a card from the table of `phrases` with this id, and their placeholders' values."""
    words = style.words
    frame = make_frame(style, words(f"play.{game.name}"), words("lesson.title"), footer=False)
    make_blocks = partial(_lesson_blocks, style, phrases, {"minutes": sum(_MINUTES), **values})
    drawings = fit_on_fewest_pages(style, frame, make_blocks, largest_size=style.body.size + 1)
    return add_bookmark(map(Page, drawings), words("lesson.title"))


def _lesson_blocks(
    style: Style, phrases: str, values: Mapping[str, object], face: Face
) -> list[Block]:
    words = style.words
    bold = face._replace(font=style.bold.font)

    def section_blocks(section: str, labels: Iterable[str], indent: float) -> Iterator[Block]:
        """Yield a heading, and each of the section's numbered phrases after its label."""
        if not words.has(f"{phrases}.{section}.0"):
            return
        title = words(f"lesson.headings.{section}", **values)
        title_face = bold.at_size(face.size + 1)
        yield text_block(style, title_face, title, gap=1.5, keep_with_next=True)._replace(stretch=4)
        for index, label in enumerate(labels):
            phrase = f"{phrases}.{section}.{index}"
            if not words.has(phrase):
                break
            line = style.block()
            line.text(bold, 0, face.line_height / 2, label)
            text = words(phrase, **values).strip()
            line.height = line.paragraph(face, indent, 0, style.width - indent, text)
            yield Block(line, gap=0.3)

    durations = [words("lesson.minutes", n=minutes) for minutes in _MINUTES]
    blocks: list[Block] = []
    for section in _SECTIONS_BEFORE_STAGES:
        blocks += section_blocks(section, repeat("•"), indent=4)
    blocks += section_blocks("steps", durations, indent=max(map(bold.width, durations)) + 3)
    for section in _SECTIONS_AFTER_STAGES:
        blocks += section_blocks(section, repeat("•"), indent=4)
    return blocks


def _placeholder_values(style: Style, game: Game, setup: PlaySetup) -> dict[str, object]:
    """Return the values that any phrase of the card may use."""
    words = style.words
    highest_place = game.place_at(0) or 0
    in_threes = setup.supervised and game.supervised
    fleets = "dealt" if setup.dealt else "undealt"
    return {
        "tables": words("lesson.in_threes" if in_threes else "lesson.in_pairs"),
        "setting_up": words(f"lesson.{game.name}.{fleets}"),
        "place": words.place_name(highest_place),
        "high": words.spoken_value(6, highest_place),
        "low": words.spoken_value(2, highest_place),
    }
