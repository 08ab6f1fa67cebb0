"""A note takes its numbers from a sheet's own questions, as long as they suit it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics.numbers import digit_at
from worksheets.exercises import views
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.place_words import at_place
from worksheets.exercises.question import AnswerForm, AnyQuestion
from worksheets.exercises.recipe import NumberSize, Task
from worksheets.exercises.sheets import Exercise, Sheet, draw_versions
from worksheets.exercises.types.digit_value import DigitValue
from worksheets.wording import Wording

_SPARE_ITEMS = 2
_SPARE_SEEDS = 100  # far more than are ever needed


class Source(NamedTuple):
    """A source is a question that a note may speak of."""

    question: AnyQuestion
    label: str = ""  # such as `2b`. An example has none, and nor has a spare question
    is_on_sheet: bool = True


class Slip(NamedTuple):
    """A slip is a mistake, and an item on which it shows."""

    source: Source
    mistake: str


def sheet_sources(sheet: Sheet, exercise: Exercise, words: Wording) -> list[Source]:
    """Return an exercise's example and items, and then those of others with its skill."""
    labels = dict(zip(map(id, sheet.items), item_labels(sheet, words), strict=True))
    others = [
        other
        for other in sheet.exercises
        if other.skill == exercise.skill and other is not exercise
    ]
    sources = []
    for source in (exercise, *others):
        if source.example:
            sources.append(Source(source.example))
        sources += [Source(item, labels[id(item)]) for item in source.items]
    return sources


def spare_sources(sheet: Sheet, exercise: Exercise, type_name: str) -> Iterator[Source]:
    """Yield questions of an exercise's size that are not on its sheet."""
    spec = exercise.spec
    size = NumberSize(spec.digits, spec.ceiling, spec.decimals)
    task = Task(type_name, step=1, items=_SPARE_ITEMS, numbers=size)
    recipe = replace(sheet.recipe, tasks=(task,), version=0, boxes=0, has_ending=False)
    for seed in range(_SPARE_SEEDS):  # versions would not do, as they share their places and zeros
        spare = next(draw_versions(replace(recipe, seed=seed)))
        yield from (Source(item, is_on_sheet=False) for item in spare.items)


def find_slip(sources: Sequence[Source], wanted: Sequence[str]) -> Slip | None:
    """Return the first item that shows a wanted mistake, or else its own type's most usual one."""
    items = [source for source in sources if source.label]
    usual = [mistake for item in items for mistake in item.question.mistake_ids]
    for mistake in (*wanted, *usual):
        for item in items:
            if mistake in item.question.mistakes:
                return Slip(item, mistake)
    return None


def right_answer_text(question: AnyQuestion, words: Wording) -> str:
    """Write the right answer in the form that the wrong one has."""
    if question.form == AnswerForm.MARK or isinstance(question.answer, tuple):
        return question.format_wrong_answer(question.answer, words)
    return answer_text(question, words)


def question_text(question: AnyQuestion, words: Wording) -> str:
    """Write a question on one line, or return nothing if it needs its picture."""
    if isinstance(question, DigitValue):  # which asks by underlining
        number, place = question.number, question.place
        digit, at = digit_at(number, place), at_place(place, words)
        return words("notes.digit_in", n=words.format_number(number), digit=digit, at=at)
    texts = []
    for row in question.show(words).rows:
        for part in row:
            match part:
                case views.Text() | views.Spoken():
                    texts.append(part.text)
                case views.Fraction():
                    texts.append(f"{part.numerator}/{part.denominator}")
                case views.Blank() | views.Sign() | views.DigitBoxes():
                    texts.append("…")
                case _:
                    return ""
    return " ".join(texts)
