"""These blocks stand around the exercises: boxes to remember, and an assessment's head and foot."""

from collections.abc import Iterator

from worksheets.exercises.reminders import reminder_text
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import draw_name_line, join_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def opening_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield a sheet's boxes to remember and, for an assessment, the skills that it assesses."""
    words = style.words
    for exercise in sheet.exercises[: sheet.recipe.boxes]:
        yield _remember_box(style, exercise)
    if sheet.recipe.is_assessment:
        names = [words(f"skills.{exercise.skill}.name") for exercise in sheet.exercises]
        skills = join_labels(*dict.fromkeys(names))
        yield text_block(style, style.small, words("exercises.assessed", skills=skills))


def closing_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield an assessment's lines for the total and a signature. Other sheets have none."""
    if not sheet.recipe.is_assessment:
        return
    foot = style.block(style.line_height + 2)
    out_of = f"/ {len(sheet.items)}"
    total = Box(0, 2, 0.25 * style.width, style.line_height)
    draw_name_line(foot, style, total, style.words("exercises.total"))
    foot.text(style.bold, total.right + 1, total.bottom - style.bold.line_height / 2, out_of)
    if style.large:  # there is no room beside the total
        foot.height += style.line_height + 2
        signature = Box(0, style.line_height + 4, style.width, style.line_height)
    else:
        signature = Box(0.36 * style.width, 2, 0.64 * style.width, style.line_height)
    draw_name_line(foot, style, signature, style.words("exercises.signature"))
    yield Block(foot, gap=1, stretch=7)


def _remember_box(style: Style, exercise: Exercise) -> Block:
    words = style.words
    padding = style.gap
    width = style.width - 2 * padding
    drawing = style.block()
    title = join_labels(words("exercises.remember"), words(f"skills.{exercise.skill}.name"))
    top = drawing.paragraph(style.bold, padding, padding / 2, width, title)
    text = reminder_text(exercise.skill, exercise.spec, words)
    face = style.body.at_size(style.body.size - 1)
    drawing.height = drawing.paragraph(face, padding, top, width, text) + padding / 2
    drawing.rounded_box(Box(0, 0, style.width, drawing.height).inset(0.2), radius=2, weight=1.1)
    return Block(drawing, gap=1.5)
