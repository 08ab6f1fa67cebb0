"""A slip tells a pupil how a sheet went, and gives a hint for each question to try again."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheets.basics.text import shorten
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.question import AnswerForm, AnyQuestion
from worksheets.exercises.responses import Mark
from worksheets.exercises.sheets import Exercise
from worksheets.marking.marks import MarkedItem, MarkedSheet
from worksheets.wording import Wording

_LONGEST_QUOTE = 120


class Retry(NamedTuple):
    """A retry is a question that a pupil missed."""

    item_index: int  # on the sheet
    label: str
    question: AnyQuestion
    remark: str  # what the pupil wrote, if that is known
    hint: str


def score_text(sheet: MarkedSheet, words: Wording) -> str:
    """Say how many answers are right. While any is in doubt, that is not yet a score."""
    right = sheet.count(Mark.RIGHT)
    if doubts := sheet.count(Mark.DOUBT):
        return words("home.slip.so_far", right=right, doubts=doubts)
    phrase = "mark.slip_all" if right == len(sheet.items) else "mark.slip_score"
    score = words(phrase, right=right, of=len(sheet.items))
    mark = sheet.assessment and sheet.assessment.mark_text(words)
    return f"{words('home.slip.mark', mark=mark)} {score}" if mark else score


def retries(sheet: MarkedSheet, words: Wording) -> Iterator[tuple[Exercise, list[Retry]]]:
    """Yield each exercise that has wrong or blank answers, with those questions."""
    labels = item_labels(sheet.sheet, words)
    first = 0
    for exercise in sheet.sheet.exercises:
        missed = []
        for index in range(first, first + len(exercise.items)):
            item, label = sheet.items[index], labels[index]
            if item.is_missed:
                remark = _remark(item, label, words)
                missed.append(Retry(index, label, item.question, remark, _hint(item, words)))
        if missed:
            yield exercise, missed
        first += len(exercise.items)


def _remark(item: MarkedItem, label: str, words: Wording) -> str:
    """Quote what was written. Only a teacher's own wording may give the answer away."""
    written = shorten(item.written or "", _LONGEST_QUOTE)
    if item.mark == Mark.BLANK:
        phrase = "mark.slip_blank"
    else:
        phrase = "mark.slip_wrote" if written else "mark.slip_wrong"
    if words.is_reworded(phrase):
        return words(phrase, label=label, written=written, answer=answer_text(item.question, words))
    return words("home.slip.wrote", label=label, written=written) if written else ""


def _hint(item: MarkedItem, words: Wording) -> str:
    """Return the tip against the pupil's mistake if that is known, or else the skill's hint."""
    question = item.question
    mistake = item.misconception
    if question.game or question.form == AnswerForm.DRAWN:  # its skill says little about it
        mistake = mistake or next(iter(question.mistake_ids), None)
    if mistake:
        return words(f"mistakes.tip.{mistake}")
    return words(f"home.hint.{question.practised_skill}")
