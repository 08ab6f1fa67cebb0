"""An assessment has a table of its skills, their points and their ratings, and a line to sign."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, groupby, pairwise

from worksheets.exercises.answers import item_label
from worksheets.exercises.points import (
    SkillPoints,
    has_points,
    points_by_exercise,
    points_by_skill,
    total_of,
)
from worksheets.exercises.sheets import Sheet
from worksheets.exercises.skill_label import skill_label
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import draw_tick_box, tick_box_side
from worksheets.layout.flow import Block, heading_block, table_blocks, text_block
from worksheets.layout.frame import draw_name_line, join_labels
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.marking.assessment import answers_needed, points_text, scale_of
from worksheets.wording import Wording

_RATINGS = 4
# The relative widths of the skill, its exercises, its points and each rating.
_SHARES = (6.3, 2.1, 2.6, *[1.4] * _RATINGS)
# How the columns of a key share the room that their longest words leave.
_KEY_SPARE = (0.5, 0.05, 0.2, 0.05, *[0.05] * _RATINGS)


def opening_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield what stands above an assessment's exercises."""
    words = style.words
    if has_points(sheet.recipe):
        yield from _skill_table(style, sheet)
    elif sheet.recipe.is_assessment:
        names = [skill_label(exercise.skill, words) for exercise in sheet.exercises]
        skills = join_labels(*dict.fromkeys(names))
        yield text_block(style, style.small, words("exercises.assessed", skills=skills))


def closing_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield an assessment's lines for any total and a signature. Other sheets have none."""
    if not sheet.recipe.is_assessment:
        return
    out_of = total_of(sheet.recipe) if has_points(sheet.recipe) else len(sheet.items)
    foot = style.block(style.line_height + 2)
    signature = Box(0.36 * style.width, 2, 0.64 * style.width, style.line_height)
    if out_of:
        total = Box(0, 2, 0.25 * style.width, style.line_height)
        draw_name_line(foot, style, total, style.words("exercises.total"))
        middle = total.bottom - style.bold.line_height / 2
        foot.text(style.bold, total.right + 1, middle, f"/ {out_of}")
    if style.large:  # there is no room beside the total
        foot.height += style.line_height + 2 if out_of else 0
        signature = Box(0, foot.height - style.line_height, style.width, style.line_height)
    draw_name_line(foot, style, signature, style.words("exercises.signature"))
    yield Block(foot, gap=1, stretch=7)


def points_label(style: Style, sheet: Sheet, index: int) -> str:
    """Return what stands at the right of the heading of the exercise at `index`."""
    if not sheet.recipe.is_assessment:
        return ""
    if not has_points(sheet.recipe):
        return f"____ / {len(sheet.exercises[index].items)}"
    return f"____ / {points_text(sum(points_by_exercise(sheet.recipe)[index]), style.words)}"


def key_blocks(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield, for a key, what each answer earns and how many right ones each rating needs."""
    if not has_points(sheet.recipe):
        return
    words = style.words
    total = total_of(sheet.recipe)
    aside = f"{words('exercises.total')} / {total}" if total else ""
    heading = heading_block(style, words("assessment.marking"), aside)
    headings = [words(f"assessment.{key}") for key in ("skill", "exercise", "each", "points")]
    headings += _rating_names(words, sheet, "short")
    rows = [_key_row(words, sheet, part) for part in points_by_skill(sheet)]
    table = table_blocks(style, headings, _key_widths(style, headings, rows), rows, style.small)
    yield from (block._replace(keep_with_next=True) for block in (heading, *table))
    legend = f"{words('assessment.needs')} {_legend(words, sheet)}"
    yield text_block(style, style.note, legend, gap=1)


def _key_widths(
    style: Style, headings: Sequence[str], rows: Sequence[Sequence[str]]
) -> list[float]:
    """Return a width for each column, in which none of its words has to shrink."""
    needed = [
        2.1 + max(style.small_bold.width(word) for text in column for word in text.split(" "))
        for column in zip(headings, *rows, strict=True)
    ]
    spare = max(0, style.width - sum(needed))
    return [width + share * spare for width, share in zip(needed, _KEY_SPARE, strict=True)]


def _key_row(words: Wording, sheet: Sheet, part: SkillPoints) -> list[str]:
    points = points_by_exercise(sheet.recipe)
    each = " · ".join(_each_text(words, points[number - 1]) for number in part.exercises)
    ranges = [""] * _RATINGS
    if part.is_named:
        starts = [*answers_needed(len(part.items)), len(part.items) + 1]
        ranges = [_range_text(start, end - 1) for start, end in pairwise(starts)]
    return [*_skill_cells(words, part), each, points_text(part.points, words), *ranges]


def _each_text(words: Wording, points: Sequence[Decimal]) -> str:
    """Return what each item of an exercise earns: `0.5`, or else `a–d: 2 · e–f: 1`."""
    if len(set(points)) == 1:
        return points_text(points[0], words)
    texts = []
    for value, group in groupby(range(len(points)), points.__getitem__):
        labels = [item_label(words, index) for index in group]
        label = _range_text(labels[0], labels[-1])
        texts.append(words("key.labelled", label=label, text=points_text(value, words)))
    return " · ".join(texts)


def _range_text(first: object, last: object) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _skill_cells(words: Wording, part: SkillPoints) -> list[str]:
    """Return a row's name and its exercises. A skill with too few items gets no level."""
    name = skill_label(part.skill, words)
    if not part.is_named:
        name = words("assessment.unrated", skill=name)
    return [name, ", ".join(map(str, part.exercises))]


def _rating_names(words: Wording, sheet: Sheet, length: str) -> list[str]:
    scale = scale_of(sheet.recipe.grade, words.language)
    return [words(f"mark.{scale}.{length}.{index}") for index in range(_RATINGS)]


def _legend(words: Wording, sheet: Sheet) -> str:
    shorts, longs = (_rating_names(words, sheet, length) for length in ("short", "long"))
    entries = (f"{short} = {long}" for short, long in zip(shorts, longs, strict=True))
    return ", ".join(entry.replace(" ", "\u00a0") for entry in entries)


def _skill_table(style: Style, sheet: Sheet) -> Iterator[Block]:
    """Yield a row for each skill, in which the teacher writes its points and ticks its rating."""
    words = style.words
    headings = [words(f"assessment.{key}") for key in ("skill", "exercise", "points")]
    head, cells = _table_row(style, style.small.line_height + 1, style.shade)
    for cell, text in zip(cells, [*headings, *_rating_names(words, sheet, "short")], strict=True):
        head.squeeze(style.small_bold, cell, text, "left" if cell is cells[0] else "centre")
    yield Block(head, keep_with_next=True)
    for part in points_by_skill(sheet):
        yield Block(_skill_row(style, part))
    yield text_block(style, style.small, _legend(words, sheet), gap=0.8)


def _skill_row(style: Style, part: SkillPoints) -> Drawing:
    face = style.small
    name, exercises = _skill_cells(style.words, part)
    line_count = len(face.wrap(name, style.width * _SHARES[0] / sum(_SHARES) - 2))
    height = max(line_count * face.line_height, tick_box_side(style)) + 1.4
    row, (name_cell, exercises_cell, points_cell, *rating_cells) = _table_row(style, height)
    row.squeeze(face, name_cell, name)
    row.squeeze(face, exercises_cell, exercises, "centre")
    row.squeeze(face, points_cell, f"/ {points_text(part.points, style.words)}", "right")
    if part.is_named:
        for cell in rating_cells:
            draw_tick_box(row, style, cell)
    return row


def _table_row(style: Style, height: float, fill: str | None = None) -> tuple[Drawing, list[Box]]:
    """Return an empty ruled row, and the room in each of its cells."""
    row = style.block(height)
    row.rectangle(Box(0.1, 0, style.width - 0.2, height), fill=fill)
    edges = [style.width * share / sum(_SHARES) for share in accumulate(_SHARES, initial=0)]
    for edge in edges[1:-_RATINGS]:
        row.line(edge, 0, edge, height)
    return row, [Box(left + 1, 0, right - left - 2, height) for left, right in pairwise(edges)]
