"""Each pupil's own sheet, from their marks in the class book."""

from dataclasses import replace

from worksheets.basics.codes import Unpacker
from worksheets.basics.dice import Dice
from worksheets.basics.errors import Message
from worksheets.basics.frozen import SEEDS
from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import Classmate
from worksheets.exercises.catalogue import type_named
from worksheets.exercises.draw import NEWEST_GENERATOR
from worksheets.exercises.recipe import Recipe
from worksheets.exercises.recipe_code import recipe_of
from worksheets.exercises.sheets import Copy, versions_of
from worksheets.formats.book import opened_book
from worksheets.jobs.exercises.page_fit import filled
from worksheets.jobs.marking.book import register_of
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.marking.mastery import mastery_of
from worksheets.marking.next_sheet import next_sheet
from worksheets.wording import Wording


class NextSheets:
    def __init__(self, source: Source, words: Wording, scannable: bool) -> None:
        self._words, self._scannable = words, scannable
        with opened_book(source) as book:
            self._results, self._register = book.results(), register_of(book)

    def with_latest_numbers(self, request: ExercisesRequest) -> ExercisesRequest:
        """Where no grade says how large numbers are, the sheet that was marked last does."""
        marked = [results[-1] for results in self._results.values()]
        if not marked or request.digits or request.up_to or request.decimals:
            return request
        recipe = recipe_of(Unpacker(max(marked, key=lambda own: (own.day, own.sheet)).code))
        return replace(request, digits=recipe.digits, up_to=recipe.ceiling)

    def instead_of(self, usual: Copy, is_lesson: bool = False) -> Copy:
        """One with no marks keeps the usual sheet."""
        id = self._id_of(usual.owner) if usual.owner else None
        if not (results := self._results.get(id or 0)):
            return usual._replace(remarks=(Message("mark.why_unmarked"),))
        seed = Dice("next", usual.sheet.recipe.seed, id or 0).below(SEEDS)
        base = replace(usual.sheet.recipe, version=0, generator=NEWEST_GENERATOR)
        # A dictation has to stay the one that all hear, and the seed decides that.
        if not (is_lesson and any(type_named(task.type).is_heard for task in base.tasks)):
            base = replace(base, seed=seed)
        recipe, focus, reasons = next_sheet(base, mastery_of(results), is_lesson)
        final = _shortest(filled(recipe, focus + 1, self._scannable, focus=focus))
        kept = (reasons.get(task) for task in recipe.tasks[: len(final.tasks)])
        remarks = []
        for number, (task, reason) in enumerate(zip(recipe.tasks, kept, strict=False), 1):
            if reason:
                name = self._words(f"skills.{reason.skill}.name")
                remarks.append(
                    Message(f"mark.why_{reason.kind}", n=number, skill=name, score=reason.score)
                )
            if task.aim:
                cause = type_named(task.type).cause(task.aim, self._words)
                remarks.append(Message("exercises.cause", text=cause))
        return Copy(next(versions_of(final)), usual.owner, tuple(remarks))

    def _id_of(self, pupil: Classmate) -> int | None:
        """A plan numbers its pupils in its own way."""
        alike = [one for one, name in self._register.names if name.name_key == pupil.pupil.name_key]
        alike.sort(
            key=lambda one: (one.number != pupil.number, one.level.grade != pupil.level.grade)
        )
        return alike[0].number if alike else None


def _shortest(recipe: Recipe) -> Recipe:
    """Numbers that are the sheet's own cost its code nothing."""
    tasks = (t._replace(numbers=None) if t.numbers == recipe.numbers else t for t in recipe.tasks)
    return replace(recipe, tasks=tuple(tasks))
