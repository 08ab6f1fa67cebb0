"""A slip of `mark` prints the questions that a pupil missed, with hints and room to answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.exercises import views
from worksheets.exercises.sheets import Exercise
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.columns import column_blocks
from worksheets.layout.exercises.items import Item
from worksheets.layout.exercises.parts import PartDrawer
from worksheets.layout.exercises.problems import problem_blocks
from worksheets.layout.exercises.tables import as_list_item
from worksheets.layout.flow import Block, teacher_pages, text_block
from worksheets.layout.frame import name_or_blank
from worksheets.layout.reports.slips import cutting_line, remark_block
from worksheets.layout.style import Style
from worksheets.marking.marks import MarkedSheet
from worksheets.marking.slip import Retry, retries, score_text
from worksheets.wording import Wording


def retry_slip_pages(style: Style, title: str, sheets: Sequence[MarkedSheet]) -> Iterator[Page]:
    """Return pages of slips, each in the type of its pupil's age."""
    ages = {sheet.sheet.exercises[0].spec.age for sheet in sheets}
    styles = {age: Style(style.words, style.printing, age=age) for age in ages}
    blocks = (
        block
        for sheet in sheets
        for block in _slip_blocks(styles[sheet.sheet.exercises[0].spec.age], sheet)
    )
    return teacher_pages(style, title, style.words("check.slips"), blocks)


def _slip_blocks(style: Style, sheet: MarkedSheet) -> Iterator[Block]:
    """Yield one slip. Where it is too long for a page, the next page repeats the name."""
    words = style.words
    name = text_block(style, style.heading, name_or_blank(sheet.label), style.gap, True)
    missed = list(retries(sheet, words))
    score = score_text(sheet, words)
    if missed:
        score += f" {words('home.slip.again')}"
    yield name
    yield text_block(style, style.body, score, keep_with_next=True)
    for exercise, questions in missed:
        for block in _exercise_blocks(style, sheet, exercise, questions):
            yield block._replace(keep_with_next=True, head=name.drawing, stretch=0)
    yield cutting_line(style)


def _exercise_blocks(
    style: Style, sheet: MarkedSheet, exercise: Exercise, missed: Sequence[Retry]
) -> Iterator[Block]:
    words = style.words
    task, *notes = exercise.exercise_type.instructions(exercise.spec, words)
    if exercise.exercise_type.is_heard:  # at home, nobody reads it out
        task = words("exercises.words-to-digits.task")
    yield text_block(style, style.bold, task, gap=0.8 * style.gap)
    if notes:
        yield text_block(style, style.small, " ".join(notes))
    for retry in missed:
        picture = sheet.pictures.get(retry.item_index)
        if retry.remark or picture:
            yield remark_block(style, retry.remark or retry.label, picture)
    for hint in dict.fromkeys(retry.hint for retry in missed):
        yield text_block(style, style.body, words("home.slip.hint", hint=hint), gap=0.6)
    drawer = PartDrawer(style, show_answers=False)
    items = [
        Item(_view_of(retry, words), retry.label, retry.item_index, drawer) for retry in missed
    ]
    indent = max(style.small.width(item.label) for item in items) + 2
    if exercise.exercise_type.is_word_problem:
        rows = problem_blocks(style, items, indent, style.block())
    else:
        rows = column_blocks(style, items, indent, style.block(), may_fold=True)
    yield from (row._replace(gap=style.gap / 2) for row in rows)


def _view_of(retry: Retry, words: Wording) -> views.View:
    """Return a question as it can stand alone: under its headings, with nothing to be heard."""
    view = retry.question.show(words)
    if view.head:
        return as_list_item(view)
    rows = [
        [views.Text(part.text) if isinstance(part, views.Spoken) else part for part in row]
        for row in view.rows
    ]
    return replace(view, rows=rows)
