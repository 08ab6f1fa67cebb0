"""Each exercise becomes blocks: its heading, then its items in columns or as a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from worksheets.exercises.answers import item_label
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.exercises.views import View
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.columns import column_blocks
from worksheets.layout.exercises.framing import closing_blocks, opening_blocks
from worksheets.layout.exercises.items import Item
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.exercises.tables import TableLayout, as_list_item
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import draw_numbered_heading, numbered_heading_height
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording


class ExerciseLayout:
    """An exercise layout turns sheets into blocks, for pupils or for a key."""

    def __init__(self, style: Style, key: bool) -> None:
        self._style = style
        self._is_key = key
        self._drawer = PartDrawer(style, show_answers=key)
        self._example_drawer = PartDrawer(style, show_answers=True)
        self._tables = TableLayout(style, self._drawer)
        # Every version of a sheet has the same headings.
        self._heading = lru_cache(maxsize=64)(self._draw_heading)

    def sheet_blocks(self, sheet: Sheet) -> Iterator[Block]:
        """Yield the blocks of a whole sheet. A key has only those of its exercises."""
        if not self._is_key:
            yield from opening_blocks(self._style, sheet)
        first_item = 0
        for number, exercise in enumerate(sheet.exercises, 1):
            yield from self.exercise_blocks(
                number, exercise, first_item, sheet.recipe.is_assessment
            )
            first_item += len(exercise.items)
        if not self._is_key:
            yield from closing_blocks(self._style, sheet)

    def exercise_blocks(
        self, number: int, exercise: Exercise, first_item: int, scored: bool
    ) -> Iterator[Block]:
        """Yield the blocks of one exercise, with a place for its points if it is `scored`.

        `first_item` is the number of its first question among all those of the sheet.
        """
        style = self._style
        words = style.words
        items = self._make_items(exercise, first_item)
        causes = ""
        if self._is_key:
            items, causes = _add_key_facts(items, exercise, words)
        if exercise.example:
            items.insert(0, self._make_example(exercise.example.show(words)))
        elif items[0].view.example and not scored:
            view = items[0].view
            items.insert(0, self._make_example(replace(view, rows=[view.example])))

        task, *notes = exercise.exercise_type.instructions(exercise.spec, words)
        points = f"____ / {len(exercise.items)}" if scored else ""
        heading = self._heading(number, task, points, *notes)
        continued_task = f"{task} {words('exercises.continued')}"
        continued_heading = self._heading(number, continued_task, "", *notes)
        yield Block(heading, gap=2, keep_with_next=True, stretch=7)
        if causes:
            text = words("exercises.cause", text=causes)
            yield text_block(style, style.note, text, keep_with_next=True)
        yield from self._item_blocks(items, continued_heading)

    def _item_blocks(self, items: Sequence[Item], continued_heading: Drawing) -> Iterator[Block]:
        """Set items as a table if they have column headings and fit, or else in columns."""
        labels = ["m)", *(item.label for item in items)]  # "m" is a wide letter
        indent = max(map(self._style.small.width, labels)) + 1.5
        if items[0].view.head:
            if not self._tables.is_too_wide(items[0].view, indent):
                return self._tables.blocks(items, indent, continued_heading)
            items = [item._replace(view=as_list_item(item.view)) for item in items]
        return column_blocks(self._style, items, indent, continued_heading)

    def _make_items(self, exercise: Exercise, first_item: int) -> list[Item]:
        words = self._style.words
        items = []
        for index, question in enumerate(exercise.items):
            label = f"{item_label(words, index)})"
            items.append(Item(question.show(words), label, first_item + index, self._drawer))
        return items

    def _make_example(self, view: View) -> Item:
        label = self._style.words("exercises.example")
        return Item(view, label, number=None, drawer=self._example_drawer)

    def _draw_heading(self, number: int, task: str, points: str, *notes: str) -> Drawing:
        style = self._style
        drawing = style.block()
        height = numbered_heading_height(style)
        draw_numbered_heading(drawing, style, Box(0, 0, style.width, height), number, title="")
        top = (height - style.bold.line_height) / 2 - 0.3
        left = style.heading.line_height + 2.4
        room = style.width - left
        if points:
            room -= style.body.width(points) + style.gap
        bottom = drawing.paragraph(style.bold, left, top, room, task)
        drawing.text(style.body, style.width, top + style.bold.line_height / 2, points, "right")
        drawing.height = max(bottom, height - 0.8)
        if notes:
            drawing.stack(text_block(style, style.small, " ".join(notes)).drawing)
        return drawing


def _add_key_facts(
    items: Sequence[Item], exercise: Exercise, words: Wording
) -> tuple[list[Item], str]:
    """Return the items with their other answers and their wrong ones, and the causes of those.

    Where there are several mistakes, numbers pair each wrong answer with its cause.
    """
    mistakes = [
        mistake
        for mistake in exercise.exercise_type.mistake_ids
        if any(mistake in question.mistakes for question in exercise.items)
    ]
    prefixes = {
        mistake: f"({number})\u00a0" if len(mistakes) > 1 else ""
        for number, mistake in enumerate(mistakes, 1)
    }
    key_items = []
    for item, question in zip(items, exercise.items, strict=True):
        wrong_answers = "   ".join(
            prefixes[mistake] + question.format_wrong_answer(answer, words)
            for mistake, answer in question.mistakes.items()
        )
        key_items.append(item._replace(other_answer=item.view.also, wrong_answers=wrong_answers))
    causes = [
        prefixes[mistake] + exercise.exercise_type.cause(mistake, words) for mistake in mistakes
    ]
    return key_items, " ".join(causes)
