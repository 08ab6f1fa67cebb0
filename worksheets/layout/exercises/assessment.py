"""An assessment has its skills, its points and a line to sign."""

from collections.abc import Iterator

from worksheets.exercises.sheets import Sheet
from worksheets.layout.flow import Block, text_block
from worksheets.layout.frame import draw_name_line, join_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def opening_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield what stands above an assessment's exercises."""
    words = style.words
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


def points_label(style: Style, sheet: Sheet, index: int) -> str:
    """Return what stands at the right of the heading of the exercise at `index`."""
    return f"____ / {len(sheet.exercises[index].items)}" if sheet.recipe.is_assessment else ""
