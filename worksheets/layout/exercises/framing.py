"""What stands around a sheet's exercises: boxes to remember, and a check's head and foot."""

from collections.abc import Iterator

from worksheets.exercises.reminders import to_remember
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import joined, name_line
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def opening(style: Style, sheet: Sheet) -> Iterator[Block]:
    words = style.words
    for exercise in sheet.exercises[: sheet.recipe.boxes]:
        yield remember_box(style, exercise)
    if sheet.recipe.is_assessment:
        skills = dict.fromkeys(words(f"skills.{own.skill}.name") for own in sheet.exercises)
        yield text_block(style, style.small, words("exercises.assessed", skills=joined(*skills)))


def closing(style: Style, sheet: Sheet) -> Iterator[Block]:
    if not sheet.recipe.is_assessment:
        return
    foot = style.block(style.line + 2)
    out_of = f"/ {len(sheet.items)}"
    total = Box(0, 2, 0.25 * style.width, style.line)
    name_line(foot, style, total, style.words("exercises.total"))
    foot.text(style.bold, total.right + 1, total.bottom - style.bold.line / 2, out_of)
    signature = Box(0.36 * style.width, 2, 0.64 * style.width, style.line)
    if style.printing.large:  # no room beside the total
        foot.height += style.line + 2
        signature = Box(0, style.line + 4, style.width, style.line)
    name_line(foot, style, signature, style.words("exercises.signature"))
    yield Block(foot, 1, stretch=7)


def remember_box(style: Style, exercise: Exercise) -> Block:
    words, pad = style.words, style.gap
    drawing, width = style.block(), style.width - 2 * pad
    title = joined(words("exercises.remember"), words(f"skills.{exercise.skill}.name"))
    top = drawing.paragraph(style.bold, pad, pad / 2, width, title)
    text = to_remember(exercise.skill, exercise.spec, words)
    face = style.body.sized(style.body.size - 1)
    drawing.height = drawing.paragraph(face, pad, top, width, text) + pad / 2
    drawing.rounded(Box(0, 0, style.width, drawing.height).inset(0.2), 2, 1.1)
    return Block(drawing, 1.5)
