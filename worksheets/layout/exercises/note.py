"""A note for the teacher becomes blocks: half a page, with the names of its parts in the margin."""

from collections.abc import Iterator, Sequence

from worksheets.exercises.notes import Note
from worksheets.layout.faces import POINT, Face
from worksheets.layout.flow import Block, heading_block, text_block, total_height
from worksheets.layout.style import Style

_SIZES = (10.5, 10, 9.5, 9, 8.5, 8)  # of the type, in the order in which they are tried
_HALF_A_PAGE = 0.45  # of its height, so that two notes fit under a title
_LEADING = 1.22
_MARGIN_WIDTH = 7.4  # in ems
_NUMBER_WIDTH = 1.3


def note_blocks(style: Style, note: Note, whose: str) -> list[Block]:
    """Set a note in the largest type that stays within half a page. Large print keeps its size.

    `whose` names the sheet that its numbers are from, where there are several.
    """
    words = style.words
    heading = heading_block(style, words("notes.title", skill=note.title))
    origin = f"{words('notes.whose', sheet=whose)} {note.origin}" if whose else note.origin
    blocks = []
    for size in dict.fromkeys(style.body.at_size(size).size for size in _SIZES):
        face = style.body.at_size(size)._replace(leading=_LEADING)
        blocks = [
            heading,
            text_block(style, face.at_size(size - 1), origin, gap=0.6),
            *_part_blocks(style, face, "materials", [note.materials]),
            *_part_blocks(style, face, "start", note.start),
            *_part_blocks(style, face, "questions", _question_lines(style, note)),
            *_part_blocks(style, face, "mistake", [note.mistake]),
            *_part_blocks(style, face, "group", note.group),
        ]
        if total_height(blocks) <= _HALF_A_PAGE * style.height:
            break
    return [*(block._replace(keep_with_next=True) for block in blocks[:-1]), blocks[-1]]


def group_blocks(style: Style, note: Note, names: str) -> list[Block]:
    """Set just what the teacher needs at a small group's table."""
    return [
        heading_block(style, note.title),
        text_block(style, style.bold, names, gap=2),
        *_part_blocks(style, style.body, "materials", [note.materials]),
        *_part_blocks(style, style.body, "mistake", [note.mistake]),
        *_part_blocks(style, style.body, "group", note.group),
    ]


def _question_lines(style: Style, note: Note) -> list[str]:
    return [
        style.words("notes.answered", question=question, answer=answer)
        for question, answer in note.questions
    ]


def _part_blocks(style: Style, face: Face, part: str, lines: Sequence[str]) -> Iterator[Block]:
    """Yield one part of a note: its name in the margin, and its lines, numbered if several."""
    em = face.size * POINT
    bold = face._replace(font=style.bold.font)
    margin = _MARGIN_WIDTH * em
    drawing = style.block()
    name_bottom = drawing.paragraph(bold, 0, 0, margin - em / 2, style.words(f"notes.parts.{part}"))
    left = margin + _NUMBER_WIDTH * em if len(lines) > 1 else margin
    y = 0.0
    for number, line in enumerate(lines, 1):
        if len(lines) > 1:
            drawing.text(bold, margin, y + face.line_height / 2, f"{number}.")
        y = drawing.paragraph(face, left, y, style.width - left, line) + em / 8
    drawing.height = max(y, name_bottom)
    yield Block(drawing, gap=em / 2)
