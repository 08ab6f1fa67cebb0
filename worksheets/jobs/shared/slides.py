"""A file of slides knows its questions, so that any one slide is drawn without the others."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from worksheets.basics.errors import Message, Option
from worksheets.exercises.sheets import Sheet
from worksheets.exercises.slides import MOST_SHEETS, SlideSet, distinct_sheets, questions_of_sheets
from worksheets.jobs.bundle import PdfOutput, Printout
from worksheets.layout.exercises.slides import SLIDES_A_QUESTION, QuestionSlides
from worksheets.layout.frame import join_labels
from worksheets.layout.style import Style
from worksheets.marking.correction import correction
from worksheets.marking.marks import MarkedSheet

SLIDES_ENDING = "-slides.pdf"


class Slides(NamedTuple):
    """These are the questions of a file of slides, with its title."""

    title: str
    sets: Sequence[SlideSet]


class SlidesOutput(PdfOutput):
    """This output has two slides for each question. They are chosen when first asked for."""

    def __init__(self, stem: str, ending: str, style: Style, choose: Callable[[], Slides]) -> None:
        super().__init__(stem, ending, lambda: self._lay_out(self.slides.sets))
        self.style = style
        self._choose = choose

    @cached_property
    def slides(self) -> Slides:
        return self._choose()

    @cached_property
    def _singles(self) -> list[SlideSet]:
        sets = self.slides.sets
        return [SlideSet(heading, [slide]) for heading, slides in sets for slide in slides]

    def _lay_out(self, sets: Sequence[SlideSet]) -> Printout:
        maker = QuestionSlides(self.style)
        pages = (page for heading, slides in sets for page in maker.pages(slides, heading))
        return Printout(maker.style, self.slides.title, pages)

    def count_pages(self) -> int:
        return SLIDES_A_QUESTION * len(self._singles)

    def page(self, index: int = 0) -> bytes:
        question, side = divmod(index, SLIDES_A_QUESTION)
        printout = self._lay_out([self._singles[question]])
        return printout._replace(pages=[list(printout.pages)[side]]).to_pdf().data

    def spoken_text(self, index: int) -> str:
        """Return what the teacher reads out at a slide, which the slide does not show."""
        position, side = divmod(index, SLIDES_A_QUESTION)
        question = self._singles[position].questions[0].question
        return str(question.given["words"]) if question.is_heard and side == 0 else ""


def join_slides(files: Sequence[SlidesOutput]) -> Slides:
    """Put the slides of several grades one after another."""
    titles = [file.slides.title.split(" · ") for file in files]
    shared = [part for part in titles[0] if all(part in title for title in titles)]
    return Slides(join_labels(*shared), [part for file in files for part in file.slides.sets])


def slides_of_sheets(
    style: Style, name: str, sheets: Sequence[Sheet], marked: Sequence[MarkedSheet] = ()
) -> Slides:
    """Return the slides of the sheets that pupils got, which with any marks are a correction."""
    words = style.words
    if any(sheet.items for sheet in marked):
        title = join_labels(name, words("slides.correction"))
        return Slides(title, [SlideSet(title, correction(sheets, marked, words))])
    title = join_labels(name, words("slides.title"))
    return Slides(title, [SlideSet(name, questions_of_sheets(sheets, words))])


def sheet_slides_file(stem: str, style: Style, sheets: Sequence[Sheet]) -> SlidesOutput:
    name = style.printing.title or style.words("exercises.title")
    return SlidesOutput(stem, SLIDES_ENDING, style, lambda: slides_of_sheets(style, name, sheets))


def like_questions_notes(sheets: Sequence[Sheet]) -> list[Message]:
    """Say so if the sheets are too many for their own questions to be shown."""
    count = len(distinct_sheets(sheets))
    if count <= MOST_SHEETS:
        return []
    return [Message("slides.too_many", n=count, option=Option("slides"))]
