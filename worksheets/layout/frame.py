"""These functions draw what pages have in common: title, names, numbered headings and footer."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from worksheets.basics.errors import Message
from worksheets.basics.text import tidy
from worksheets.classroom.pupil_group import Classmate
from worksheets.games.table import GameTable
from worksheets.layout import faces
from worksheets.layout.drawing import Drawing
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.wording import Wording


class Frame(NamedTuple):
    """A frame is the part of a page that every pupil's copy shares."""

    drawing: Drawing
    name_lines: Mapping[str, Box]  # where the names go
    body: Box  # what is left between header and footer

    def make_page(self, style: Style, names: Mapping[str, str | None]) -> Drawing:
        """Return a page of this frame, with these names on their lines."""
        page = style.page()
        page.place(self.drawing)
        face = style.bold
        for line_key, name in names.items():
            if name and line_key in self.name_lines and is_printable(name):
                box = self.name_lines[line_key]
                if face.width(name) <= box.width:  # it needs no room to wrap
                    box = box._replace(y=box.bottom - face.line_height, height=face.line_height)
                page.squeeze(face, box, name)
        return page


def is_printable(name: str) -> bool:
    """Return whether the fonts have every character of a name."""
    return not faces.missing_glyphs(faces.BOLD, name)


def unprintable_warnings(names: Iterable[str]) -> list[Message]:
    """Return a warning for each name that will be left out."""
    return [Message("error.name_script", name=name) for name in names if not is_printable(name)]


def display_name(words: Wording, pupil: Classmate) -> str:
    """Return a pupil's name or, if the fonts lack its script, their number in the list."""
    return pupil.name if is_printable(pupil.name) else words("play.list_number", n=pupil.number)


def with_display_names(words: Wording, table: GameTable) -> GameTable:
    """Return the table with each pupil under their display name."""

    def rename(pupils: Sequence[Classmate]) -> tuple[Classmate, ...]:
        return tuple(pupil._replace(name=display_name(words, pupil)) for pupil in pupils)

    if not table.named:
        return table
    return table._replace(playing=rename(table.playing), supervising=rename(table.supervising))


def name_or_blank(name: str) -> str:
    """Return a name for a list, or a line to write it on if the fonts lack its script."""
    return name if is_printable(name) else "__________"


def escape_missing_glyphs(text: str) -> str:
    """Show what the font lacks by its code point. What a pupil typed may hold anything."""
    code_points = map(ord, faces.missing_glyphs(faces.REGULAR, text))
    return text.translate({code: f"[U+{code:04X}]" for code in code_points})


def join_labels(*parts: str | None) -> str:
    """Join the parts of a subtitle or a bookmark with dots, leaving out the empty ones."""
    return " · ".join(part for part in parts if part)


def make_frame(
    style: Style,
    title: str,
    subtitle: str,
    line_keys: Sequence[str] = (),
    footer: bool = True,
    aim: str = "",
) -> Frame:
    """Draw a page with its title, and a name line for each of the `play` phrases in `line_keys`.

    An `aim` stands under the title.
    """
    drawing = style.page(shared=True)
    header_width = style.width
    code_bottom = 0.0
    if style.scannable and line_keys:  # a pupil's page, whose square code stands at the top right
        code_x, code_y, code_side = style.paper.code_box
        margin_x, margin_y = style.leaf.margins
        header_width = code_x - margin_x - 3
        code_bottom = code_y + code_side - margin_y + 2.5

    top = _draw_title(drawing, style, tidy(style.printing.title or title), subtitle, header_width)
    if aim:
        top = drawing.paragraph(style.body, 0.4, top - 1, header_width, aim) - 1
    name_lines = _draw_name_lines(drawing, style, line_keys, top, header_width)
    top += ceil(len(line_keys) / 2) * style.line_height + (1 if style.large else style.gap)
    top = max(top, code_bottom)

    bottom = style.height
    if footer:
        bottom -= footer_box(style).height + 1.2
        drawing.line(0, bottom + 1, style.width, bottom + 1, weight=0.4)
    return Frame(drawing, name_lines, Box(0, top, style.width, bottom - top - 0.3))


def _draw_title(drawing: Drawing, style: Style, title: str, subtitle: str, width: float) -> float:
    """Draw the title at the left and the subtitle at the right, and return their height."""
    face = style.title
    if faces.missing_glyphs(face.font, title):
        face = face._replace(font=faces.BOLD)
    height = 1.3 * face.size * faces.POINT + (0.4 if style.large else 0)
    subtitle_width = min(style.body.width(subtitle) + 0.1, 0.48 * width)
    title_box = Box(0.4, 0, width - subtitle_width - 2 * style.gap, height)
    subtitle_box = Box(width - subtitle_width, 0, subtitle_width, height)
    drawing.squeeze(face._replace(ink=style.accent), title_box, title)
    drawing.squeeze(style.body, subtitle_box, subtitle, "right")
    return height


def _draw_name_lines(
    drawing: Drawing, style: Style, line_keys: Sequence[str], top: float, width: float
) -> dict[str, Box]:
    """Draw name lines in two columns, and return the room above each by its key."""
    labels = [style.words(f"play.{line_key}") for line_key in line_keys]
    labels_by_column = (labels[0::2], labels[1::2])
    indents = [max(map(style.small.width, column), default=0) + 2 for column in labels_by_column]
    line_width = (width - 2 * style.gap) / 2
    name_lines = {}
    for index, (line_key, label) in enumerate(zip(line_keys, labels, strict=True)):
        row, column = divmod(index, 2)
        x = column * (width - line_width)
        box = Box(x, top + row * style.line_height, line_width, style.line_height)
        name_lines[line_key] = draw_name_line(drawing, style, box, label, indents[column])
    return name_lines


def draw_name_line(drawing: Drawing, style: Style, box: Box, label: str, indent: float = 0) -> Box:
    """Draw a label and a line to write on, and return the room above the line."""
    face = style.small
    indent = min(indent or face.width(label) + 2, 0.5 * box.width)
    label_box = Box(box.x, box.bottom - face.line_height, indent - 1, face.line_height)
    drawing.fit(face, label_box, label)
    drawing.line(box.x + indent, box.bottom, box.right, box.bottom)
    return Box(box.x + indent + 1, box.y + 0.1, box.width - indent - 1, box.height - 0.1)


def numbered_heading_height(style: Style) -> float:
    return style.heading.line_height + (1 if style.large else 2)


def draw_numbered_heading(
    drawing: Drawing, style: Style, box: Box, number: int, title: str, hint: str = ""
) -> float:
    """Draw a heading with its hint at the right or else below, and return the y where it ends."""
    height = numbered_heading_height(style)
    side = style.heading.line_height + 0.4
    disc = Box(box.x, box.y + (height - side) / 2 - 0.3, side, side)
    drawing.rounded_box(disc, radius=side / 2, weight=0, fill=style.accent)
    drawing.text(style.bold._replace(ink=WHITE), disc.centre, disc.middle, str(number), "centre")

    left = disc.right + 2
    title_box = Box(left, disc.y, box.right - left, side)
    may_wrap = box.height >= 2 * style.heading.line_height
    if may_wrap and style.heading.width(title) > title_box.width:
        title_box = box._replace(x=left, width=title_box.width)
    drawing.fit(style.heading, title_box, title)

    bottom = box.y + height
    if not hint:
        return bottom
    left += style.heading.width(title) + 2 * style.gap
    beside_title = Box(left, disc.middle, box.right - left, 0)
    if drawing.fit_if_room(style.small, beside_title, hint, "right"):
        return bottom
    return drawing.paragraph(style.small, box.x, bottom - 0.8, box.width, hint) + 0.5


def footer_box(style: Style, share: float = 1) -> Box:
    """Return the footer, or its left `share`."""
    height = style.small.line_height
    return Box(0, style.height - height, share * style.width, height)


def draw_legend(frame: Frame, style: Style, legend: str, share: float = 1) -> Box:
    """Write a legend in the footer's left `share`, or else above it. Return the remaining body."""
    if frame.drawing.fit_if_room(style.small, footer_box(style, share), legend):
        return frame.body
    height = len(style.small.wrap(legend, style.width)) * style.small.line_height
    frame.drawing.paragraph(style.small, 0, frame.body.bottom - height, style.width, legend)
    return frame.body._replace(height=frame.body.height - height - 1)


def draw_sheet_code(drawing: Drawing, style: Style, code: str, share: float) -> None:
    """Write a sheet's code in the right `share` of the footer, with its label if that fits."""
    box = footer_box(style, share)._replace(x=(1 - share) * style.width)
    if not drawing.fit_if_room(style.small, box, f"{style.words('play.code')} {code}", "right"):
        one_line = box._replace(y=box.middle, height=0)
        drawing.squeeze(style.small._replace(spacing=0), one_line, code, "right")
