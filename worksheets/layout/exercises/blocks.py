"""Each exercise becomes blocks: its heading, then its items in columns or as a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from worksheets.exercises.answers import item_label
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.exercises.views import View
from worksheets.exercises.working import work_lines
from worksheets.layout.crew import SMALLEST_SIDE, Emoji, draw_emoji
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.assessment import points_label
from worksheets.layout.exercises.columns import column_blocks
from worksheets.layout.exercises.crab import with_crab_answer
from worksheets.layout.exercises.framing import closing_blocks, key_closing_blocks, opening_blocks
from worksheets.layout.exercises.items import Item
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.exercises.problems import problem_blocks
from worksheets.layout.exercises.tables import TableLayout, as_list_item
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import draw_numbered_heading, numbered_heading_height
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording


class ExerciseLayout:
    """An exercise layout turns sheets into blocks, for pupils or for a key.

    One that is `decorated` has the crew, pictures to remember, and the work of its examples.
    """

    def __init__(
        self, style: Style, key: bool, decorated: bool = False, with_ending: bool = False
    ) -> None:
        self._style = style
        self._is_key = key
        self._decorated = decorated
        self._with_ending = with_ending
        self._drawer = PartDrawer(style, show_answers=key)
        self._example_drawer = PartDrawer(style, show_answers=True)
        self._tables = TableLayout(style, self._drawer, may_pair=not key)
        # Every version of a sheet has the same headings.
        self._heading = lru_cache(maxsize=64)(self._draw_heading)

    def sheet_blocks(self, sheet: Sheet) -> Iterator[Block]:
        """Yield the blocks of a whole sheet. A key has no boxes to remember."""
        style = self._style
        if not self._is_key:
            yield from opening_blocks(style, sheet, self._decorated)
        for index in range(len(sheet.exercises)):
            yield from self.exercise_blocks(sheet, index)
        if self._is_key:
            yield from key_closing_blocks(style, sheet)
        else:
            yield from closing_blocks(style, sheet, self._with_ending)

    def exercise_blocks(self, sheet: Sheet, index: int) -> Iterator[Block]:
        """Yield the blocks of one of a sheet's exercises."""
        style = self._style
        words = style.words
        exercise = sheet.exercises[index]
        first_item = sum(len(earlier.items) for earlier in sheet.exercises[:index])
        items = self._make_items(exercise, first_item)
        causes = ""
        if self._is_key:
            items, causes = _add_key_facts(items, exercise, words)
        if exercise.example:
            example = self._make_example(exercise.example.show(words))
            if self._decorated:
                example = example._replace(work=work_lines(exercise.example, words))
            items.insert(0, example)
        elif items[0].view.example and not (sheet.recipe.is_test or exercise.crab_answers):
            view = items[0].view
            items.insert(0, self._make_example(replace(view, rows=[view.example])))

        task, *notes = exercise.exercise_type.instructions(exercise.spec, words)
        if exercise.exercise_type.is_word_problem and len(exercise.items) == 1:
            task = words("sheet.one_problem")
        if exercise.crab_answers:
            task, notes = words("sheet.crab"), [task, *notes]
        has_crab = bool(exercise.crab_answers) and not (self._is_key or sheet.recipe.is_test)
        points = points_label(style, sheet, index)
        heading = self._heading(index + 1, task, points, has_crab, *notes)
        continued_task = f"{task} {words('exercises.continued')}"
        continued_heading = self._heading(index + 1, continued_task, "", False, *notes)
        yield Block(heading, gap=2.4 if self._decorated else 2, keep_with_next=True, stretch=12)
        if causes:
            text = words("exercises.watch_for", text=causes)
            yield text_block(style, style.note, text, keep_with_next=True)
        yield from self._item_blocks(exercise, items, continued_heading)

    def _item_blocks(
        self, exercise: Exercise, items: Sequence[Item], continued_heading: Drawing
    ) -> Iterator[Block]:
        """Set items as a table if they have column headings and fit, or else in columns."""
        style = self._style
        labels = ["m)", *(item.label for item in items)]  # "m" is a wide letter
        indent = max(map(style.small.width, labels)) + 1.5
        if self._decorated and exercise.exercise_type.is_word_problem:
            return problem_blocks(style, items, indent, continued_heading)
        if items[0].view.head:
            if not self._tables.is_too_wide(items[0].view, indent):
                return self._tables.blocks(items, indent, continued_heading)
            items = [item._replace(view=as_list_item(item.view)) for item in items]
        return column_blocks(style, items, indent, continued_heading, may_fold=not self._is_key)

    def _make_items(self, exercise: Exercise, first_item: int) -> list[Item]:
        words = self._style.words
        items = []
        for index, question in enumerate(exercise.items):
            view = question.show(words)
            if exercise.crab_answers:
                view = with_crab_answer(self._style, view, exercise.crab_answers[index])
            label = f"{item_label(words, index)})"
            items.append(Item(view, label, first_item + index, self._drawer))
        return items

    def _make_example(self, view: View) -> Item:
        label = self._style.words("exercises.example")
        return Item(view, label, number=None, drawer=self._example_drawer)

    def _draw_heading(
        self, number: int, task: str, points: str, has_crab: bool, *notes: str
    ) -> Drawing:
        style = self._style
        drawing = style.block()
        height = numbered_heading_height(style)
        draw_numbered_heading(drawing, style, Box(0, 0, style.width, height), number, title="")
        top = (height - style.bold.line_height) / 2 - 0.3
        left = style.heading.line_height + 2.4
        if has_crab:
            drawing.place(draw_emoji(Emoji.CRAB), left - 0.8)
            left += SMALLEST_SIDE + 1
        room = style.width - left
        if points:
            room -= style.body.width(points) + style.gap
        bottom = drawing.paragraph(style.bold, left, top, room, task)
        drawing.text(style.body, style.width, top + style.bold.line_height / 2, points, "right")
        drawing.height = max(bottom, height - 0.8)
        if has_crab:
            bottom = drawing.paragraph(style.body, left, bottom, room, " ".join(notes))
            drawing.height = max(bottom, SMALLEST_SIDE)
        elif notes:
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
        labels: dict[str, str] = defaultdict(str)  # two mistakes may lead to one answer
        for mistake, answer in question.mistakes.items():
            labels[question.format_wrong_answer(answer, words)] += prefixes[mistake]
        wrong_answers = "   ".join(label + answer for answer, label in labels.items())
        key_items.append(item._replace(other_answer=item.view.also, wrong_answers=wrong_answers))
    causes = [
        prefixes[mistake] + exercise.exercise_type.cause(mistake, words) for mistake in mistakes
    ]
    return key_items, " ".join(causes)
