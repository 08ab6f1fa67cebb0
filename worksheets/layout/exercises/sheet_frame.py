"""A pupil's sheet has a head that says what it is about, and a foot that asks how it went."""

from typing import NamedTuple

from worksheets.basics.text import CustomPhrase, tidy
from worksheets.classroom.skills import Skill
from worksheets.exercises.sheets import Copy, Sheet
from worksheets.layout import faces
from worksheets.layout.crew import SMALLEST_SIDE, Emoji, draw_emoji
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.frame import Frame, display_name, draw_name_line, make_frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording import Wording

_NAME_COLUMN = 62  # mm
_NAME_LINE = 8  # mm
_PICTURE_SIDE = 16  # mm
_ABOVE_THE_FACES = 2.5  # mm
_CODE_SIZE = 9  # points
# A skill keeps its picture, by which a child who reads slowly finds the sheet again.
_PICTURES = (
    Emoji.BOAT,
    Emoji.WHALE,
    Emoji.FISH,
    Emoji.OCTOPUS,
    Emoji.TURTLE,
    Emoji.DOLPHIN,
    Emoji.SHELL,
    Emoji.COMPASS,
)
_FACES = ((Emoji.EASY, "sheet.easy"), (Emoji.FAIR, "sheet.fair"), (Emoji.HARD, "sheet.hard"))


class SheetHead(NamedTuple):
    """This is what the head of a sheet says, apart from whose it is and when."""

    title: str
    can: str = ""  # the "I can" line
    picture: Emoji | None = None


def head_of(sheet: Sheet, words: Wording, is_test: bool = False) -> SheetHead:
    """Return a sheet's head, from its first skill. A teacher's own word for "Exercises" stays."""
    if sheet.recipe.is_diagnostic:
        return SheetHead(words("sheet.diagnostic"), words("sheet.diagnostic_can"))
    if is_test or sheet.recipe.is_assessment:  # the first generator has no such recipe
        return SheetHead(words("year.check"))
    skill = sheet.exercises[0].skill
    title = words("exercises.title")
    if not isinstance(title, CustomPhrase):
        title = words(f"skills.{skill}.title")
    picture = _PICTURES[list(Skill).index(skill) % len(_PICTURES)]
    return SheetHead(title, words(f"skills.{skill}.can"), picture)


def owner_name(style: Style, copy: Copy) -> str | None:
    return display_name(style.words, copy.owner) if copy.owner and copy.owner.named else None


def make_sheet_frame(style: Style, head: SheetHead, subtitle: str, decorated: bool) -> Frame:
    """Draw the head of a pupil's page. Its body reaches down to the foot of the page."""
    if not (style.large or style.is_half_page or style.scannable):
        return _frame_with_name_column(style, head, subtitle, decorated)
    can = head.can if decorated else ""
    return make_frame(style, head.title, subtitle, ("name", "date"), footer=False, aim=can)


def _frame_with_name_column(style: Style, head: SheetHead, subtitle: str, decorated: bool) -> Frame:
    """Draw the picture, the title and the "I can" line at the left, and the names at the right."""
    drawing = style.page(shared=True)
    column = Box(style.width - _NAME_COLUMN, 0, _NAME_COLUMN, 4)
    small = style.small.at_size(min(style.small.size, 10))._replace(floor=8)
    drawing.squeeze(small, column, subtitle, "right")
    name_lines = {}
    for index, line_key in enumerate(("name", "date")):
        line = column._replace(y=column.bottom + index * _NAME_LINE, height=_NAME_LINE)
        name_lines[line_key] = draw_name_line(drawing, style, line, style.words(f"play.{line_key}"))

    left = 0.4
    if head.picture and decorated and style.has_sea_pictures:
        drawing.place(draw_emoji(head.picture, _PICTURE_SIDE), 0, 1)
        left = _PICTURE_SIDE + 3
    room = column.x - left - style.gap
    title = tidy(style.printing.title or head.title)
    face = style.title._replace(ink=style.accent)
    if faces.missing_glyphs(face.font, title):
        face = face._replace(font=faces.BOLD)
    drawing.squeeze(face, Box(left, 0, room, 11), title)
    bottom = drawing.paragraph(style.body, left, 11, room, head.can)
    top = max(bottom, column.bottom + 2 * _NAME_LINE) + style.gap
    return Frame(drawing, name_lines, Box(0, top, style.width, style.height - top))


def draw_foot(style: Style, with_faces: bool) -> Drawing:
    """Draw what the last page of a sheet ends with. Its width is its share of the code's line."""
    height = _code_face(style).line_height
    if not with_faces:
        return Drawing(0, height + 1.25 * style.section_gap)
    drawing = Drawing(style.width, _ABOVE_THE_FACES + SMALLEST_SIDE, shared=True)
    top = _ABOVE_THE_FACES
    middle = top + SMALLEST_SIDE / 2
    x = _write(drawing, style.small, 0, middle, style.words("sheet.how")) + 1
    for emoji, phrase in _FACES:
        drawing.place(draw_emoji(emoji), x, top)
        x = _write(drawing, style.small, x + SMALLEST_SIDE, middle, style.words(phrase)) + 1.5
    drawing.width = x
    if style.large or style.is_half_page:  # the code has no room beside them
        drawing.height += height
        drawing.width = 0
    return drawing


def draw_code(page: Drawing, style: Style, foot: Drawing, code: str, page_number: str) -> None:
    """Write the code, and the page's number if it has one, in the corner beside the faces."""
    face = _code_face(style)
    left = foot.width + style.gap if foot.width else 0
    room = Box(left, style.height - face.line_height, style.width - left, face.line_height)
    if page_number:
        page.text(face, room.right, room.middle, page_number, "right")
        room = room._replace(width=room.width - face.width(page_number) - style.gap)
    if face.width(code) > room.width and foot.width:
        room = room._replace(y=style.height - SMALLEST_SIDE, height=SMALLEST_SIDE)
    else:
        room = room._replace(y=room.middle, height=0)  # on one line
    page.squeeze(face, room, code, "right")


def _code_face(style: Style) -> Face:
    if style.large or style.is_half_page:
        return style.small._replace(spacing=0)
    return style.small._replace(size=_CODE_SIZE, floor=_CODE_SIZE)


def _write(drawing: Drawing, face: Face, x: float, middle: float, text: str) -> float:
    drawing.text(face, x, middle, text)
    return x + face.width(text)
