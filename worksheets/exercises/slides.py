"""Any question can stand alone on a slide. A correction and a starter are both lists of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics import frozen
from worksheets.basics.dice import Dice
from worksheets.exercises.answers import item_labels
from worksheets.exercises.crab import CrabAnswer
from worksheets.exercises.item_chooser import ItemChooser
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.sheets import Sheet
from worksheets.wording import Wording

MOST_SHEETS = 6  # whose questions a class can sit through in turn


class SlideQuestion(NamedTuple):
    """This is a question for the board. It gets one slide, and its answer the next."""

    question: AnyQuestion
    label: str  # by which the class finds it, such as `2b`
    crab_answer: CrabAnswer | None = None
    mistake: str | None = None  # that this class made, to talk about instead of the usual one
    remark: str = ""  # under the answer, such as how many pupils missed it

    @property
    def mistake_to_discuss(self) -> str | None:
        """Return the mistake that the answer's slide shows, if any shows on this question."""
        crabs = self.crab_answer.mistake if self.crab_answer else None
        mistakes = self.question.mistakes
        return next((name for name in (self.mistake, crabs, *mistakes) if name in mistakes), None)


class SlideSet(NamedTuple):
    """These questions are shown one after another, under one heading."""

    heading: str
    questions: Sequence[SlideQuestion]


def slide_questions(sheet: Sheet, words: Wording, prefix: str = "") -> list[SlideQuestion]:
    """Return a sheet's questions in their order, each with its label after `prefix`."""
    crab_answers: list[CrabAnswer | None] = []
    for exercise in sheet.exercises:
        crab_answers += exercise.crab_answers or [None] * len(exercise.items)
    entries = zip(sheet.items, item_labels(sheet, words), crab_answers, strict=True)
    return [SlideQuestion(item, prefix + label, crab) for item, label, crab in entries]


def distinct_sheets(sheets: Iterable[Sheet]) -> list[Sheet]:
    return list({sheet.code: sheet for sheet in sheets}.values())


def are_versions(sheets: Iterable[Sheet]) -> bool:
    """Say whether sheets differ by their version alone, and not by a level or by marks."""
    return len({replace(sheet.recipe, version=0) for sheet in sheets}) == 1


def label_prefix(sheet: Sheet, among: Sequence[Sheet], words: Wording) -> str:
    """Return what tells the class which of several different sheets a question is from."""
    if len(among) == 1:
        return ""
    if are_versions(among):
        return f"{sheet.version_name(words)} · "
    return f"{sheet.code_label(words)} · "


def questions_of_sheets(sheets: Iterable[Sheet], words: Wording) -> list[SlideQuestion]:
    """Return the questions of each different sheet in turn, or like ones if those are too many."""
    distinct = distinct_sheets(sheets)
    if len(distinct) > MOST_SHEETS:
        return [
            SlideQuestion(question, like_label(name, words))
            for name in common_types(distinct)
            for question in draw_like(distinct, name)
        ]
    return [
        slide
        for sheet in sorted(distinct, key=lambda sheet: sheet.recipe.version)
        for slide in slide_questions(sheet, words, label_prefix(sheet, distinct, words))
    ]


def like_label(type_name: str, words: Wording) -> str:
    return words(f"exercises.{type_name}.name")


def common_types(sheets: Sequence[Sheet], fewest: int = 1) -> list[str]:
    """Return the types that at least so many of the sheets have, the commonest first."""
    counts = Counter(
        name for sheet in sheets for name in dict.fromkeys(task.type for task in sheet.recipe.tasks)
    )
    return [name for name, count in counts.most_common() if count >= fewest]


def draw_like(sheets: Sequence[Sheet], type_name: str, aim: str | None = None) -> list[AnyQuestion]:
    """Draw an exercise like that which most of the sheets have of a type, but on none of them.

    What is read out is the same for all, so those very questions are returned.
    """
    found = [
        (sheet.recipe, task, exercise)
        for sheet in sheets
        for task, exercise in zip(sheet.recipe.tasks, sheet.exercises, strict=True)
        if task.type == type_name
    ]
    specs = Counter(exercise.spec for *_, exercise in found)
    recipe, task, exercise = max(found, key=lambda entry: specs[entry[2].spec])
    if exercise.exercise_type.is_heard:
        return list(exercise.items)
    printed = {item.identity for *_, other in found for item in other.items}
    recipe = replace(recipe, seed=Dice("like", recipe.seed).below(frozen.SEEDS))
    questions = ItemChooser(recipe, task._replace(aim=aim, crab=False), {*printed}).draw_items(0)
    # An aimed draw may repeat a printed question. Only a type with very few has no other.
    return [question for question in questions if question.identity not in printed] or questions
