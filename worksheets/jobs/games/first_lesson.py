"""The lesson card and the slides help a teacher to bring in a game."""

from functools import cached_property

from worksheets.formats.record.write import write_record
from worksheets.games.demonstration import Demonstration, make_demonstration
from worksheets.games.game import Game
from worksheets.jobs.bundle import PdfOutput, Printout
from worksheets.layout.frame import join_labels
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.lesson_card import make_lesson_card
from worksheets.layout.games.slides import make_slides
from worksheets.layout.style import Style


class FirstLesson:
    """The first lesson of a game has a card for the teacher, and slides that show a battle."""

    def __init__(self, style: Style, game: Game, setup: PlaySetup) -> None:
        self._style = style
        self._game = game
        self._setup = setup

    @cached_property
    def _demonstration(self) -> Demonstration:
        return make_demonstration(self._game)

    def files(self, stem: str, name: str = "") -> list[PdfOutput]:
        """Return the card and the slides, whose endings both start with `name`."""
        return [
            PdfOutput(stem, f"{name}-lesson.pdf", self._lay_out_card),
            PdfOutput(stem, f"{name}-slides.pdf", self._lay_out_slides),
        ]

    def as_json(self) -> dict[str, object]:
        """Return the slides' battle as a game record, and how many of its moves have a slide."""
        record = write_record(self._demonstration.end, self._style.words)
        return {"record": record, "moves_shown": len(self._demonstration.opening[-1].shots)}

    def _lay_out_card(self) -> Printout:
        style = self._style.for_teacher()
        title = self._title("lesson.title")
        return Printout(style, title, make_lesson_card(style, self._game, self._setup))

    def _lay_out_slides(self) -> Printout:
        style = self._style.for_slides()
        title = self._title("lesson.slides")
        return Printout(style, title, make_slides(style, self._game, self._demonstration))

    def _title(self, phrase: str) -> str:
        return join_labels(self._style.words(f"play.{self._game.name}"), self._style.words(phrase))
