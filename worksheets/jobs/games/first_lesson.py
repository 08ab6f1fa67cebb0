"""What helps a teacher to bring in a game: the lesson card and the slides."""

from functools import cached_property

from worksheets.formats.record.write import record_of
from worksheets.games.demonstration import Demonstration, demonstration
from worksheets.games.game import Game
from worksheets.jobs.bundle import PdfOutput, Printout
from worksheets.layout.frame import joined
from worksheets.layout.games import Desk
from worksheets.layout.games.lesson_card import lesson_card
from worksheets.layout.games.slides import slides
from worksheets.layout.style import Style


class Teaching:
    def __init__(self, style: Style, game: Game, desk: Desk) -> None:
        self._style, self._game, self._desk = style, game, desk

    @cached_property
    def _shown(self) -> Demonstration:
        return demonstration(self._game)

    def files(self, stem: str, name: str = "") -> list[PdfOutput]:
        return [
            PdfOutput(stem, f"{name}-lesson.pdf", self._card),
            PdfOutput(stem, f"{name}-slides.pdf", self._slides),
        ]

    def as_json(self) -> dict[str, object]:
        """The slides' battle as a game record, and how many of its moves have a slide."""
        record = record_of(self._shown.end, self._style.words)
        return {"record": record, "moves_shown": len(self._shown.opening[-1].shots)}

    def _card(self) -> Printout:
        style = self._style.for_teacher()
        return Printout(
            style, self._title("lesson.title"), lesson_card(style, self._game, self._desk)
        )

    def _slides(self) -> Printout:
        style = self._style.for_slides()
        return Printout(style, self._title("lesson.slides"), slides(style, self._game, self._shown))

    def _title(self, phrase: str) -> str:
        return joined(self._style.words(f"play.{self._game.name}"), self._style.words(phrase))
