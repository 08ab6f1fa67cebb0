"""Any question can stand alone on a slide. A correction and a starter are both lists of them."""

from collections.abc import Iterable
from typing import NamedTuple

from worksheets.exercises.answers import item_labels
from worksheets.exercises.crab import CrabAnswer
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.sheets import Sheet
from worksheets.wording import Wording


class SlideQuestion(NamedTuple):
    """This is a question for the board. It gets one slide, and its answer the next."""

    question: AnyQuestion
    label: str  # by which the class finds it, such as `2b`
    crab_answer: CrabAnswer | None = None
    mistake: str | None = None  # to talk about, if not the most usual one
    remark: str = ""  # under the answer, such as how many pupils missed it

    @property
    def mistake_to_discuss(self) -> str | None:
        """Return the mistake that the answer's slide shows, if any shows on this question."""
        crabs = self.crab_answer.mistake if self.crab_answer else None
        mistakes = self.question.mistakes
        return next((name for name in (self.mistake, crabs, *mistakes) if name in mistakes), None)


def slide_questions(sheet: Sheet, words: Wording, prefix: str = "") -> list[SlideQuestion]:
    """Return a sheet's questions in their order, each with its label after `prefix`."""
    crab_answers: list[CrabAnswer | None] = []
    for exercise in sheet.exercises:
        crab_answers += exercise.crab_answers or [None] * len(exercise.items)
    entries = zip(sheet.items, item_labels(sheet, words), crab_answers, strict=True)
    return [SlideQuestion(item, prefix + label, crab) for item, label, crab in entries]


def questions_of_sheets(sheets: Iterable[Sheet], words: Wording) -> list[SlideQuestion]:
    """Return the questions of each different sheet in turn. Where they differ, labels say whose."""
    distinct = list({sheet.code: sheet for sheet in sheets}.values())
    versions = {sheet.recipe.version for sheet in distinct}
    questions = []
    for sheet in distinct:
        prefix = ""
        if len(versions) == len(distinct) > 1:
            prefix = f"{sheet.version_name(words)} · "
        elif len(distinct) > 1:  # they differ by level or by marks, which the board must not say
            prefix = f"{words('slides.code_ends', digits=sheet.code[-4:].lstrip('-'))} · "
        questions += slide_questions(sheet, words, prefix)
    return questions
