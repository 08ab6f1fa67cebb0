"""What pages have in common: the title, name lines, numbered steps and the footer."""

from collections.abc import Iterable, Mapping, Sequence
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
    """The part of a page that every pupil's copy shares."""

    drawing: Drawing
    lines: Mapping[str, Box]  # where the names go
    body: Box  # what is left between header and footer

    def filled(self, style: Style, names: Mapping[str, str | None]) -> Drawing:
        """A page of this frame with these names on their lines."""
        page = style.page()
        page.place(self.drawing)
        for key, name in names.items():
            if name and key in self.lines and is_printable(name):
                line = self.lines[key]
                if style.bold.width(name) <= line.width:  # it needs no room to wrap
                    line = line._replace(y=line.bottom - style.bold.line, height=style.bold.line)
                page.name(style.bold, line, name)
        return page


def is_printable(name: str) -> bool:
    return not faces.lacking(faces.BOLD, name)


def unprintable(names: Iterable[str]) -> list[Message]:
    """A warning for each name that will be left out."""
    return [Message("error.name_script", name=name) for name in names if not is_printable(name)]


def shown_name(words: Wording, pupil: Classmate) -> str:
    """Their name or, if the fonts lack its script, their number in the list."""
    return pupil.name if is_printable(pupil.name) else words("play.list_number", n=pupil.number)


def shown_table(words: Wording, table: GameTable) -> GameTable:
    def shown(seats: Sequence[Classmate]) -> tuple[Classmate, ...]:
        return tuple(pupil._replace(name=shown_name(words, pupil)) for pupil in seats)

    if not table.named:
        return table
    playing, supervising = shown(table.playing), shown(table.supervising)
    return table._replace(playing=playing, supervising=supervising)


def printable(name: str) -> str:
    """A name for a list, or a line to write it on if the fonts lack its script."""
    return name if is_printable(name) else "__________"


def spelled_out(line: str) -> str:
    """What a pupil typed may hold anything. Show what the font lacks by its code point."""
    return line.translate({ord(c): f"[U+{ord(c):04X}]" for c in faces.lacking(faces.REGULAR, line)})


def joined(*parts: str | None) -> str:
    """The parts of a subtitle or a bookmark, leaving out the empty ones."""
    return " · ".join(filter(None, parts))


def frame(
    style: Style, title: str, subtitle: str, lines: Sequence[str] = (), footer: bool = True
) -> Frame:
    """A page with its title, and a line for each of the `play` phrases in `lines`."""
    drawing = style.page(shared=True)
    whole, lowest = style.width, 0.0
    if style.scannable and lines:  # a pupil's page, whose square code stands at the top right
        (x, y, side), (across, down) = style.paper.code, style.leaf.margins
        whole, lowest = x - across - 3, y + side - down + 2.5
    top = _title(drawing, style, tidy(style.printing.title or title), subtitle, whole)
    boxes = {}
    labels = [style.words(f"play.{key}") for key in lines]
    indents = [max(map(style.small.width, labels[side::2]), default=0) + 2 for side in (0, 1)]
    width = (whole - 2 * style.gap) / 2
    for index, (key, label) in enumerate(zip(lines, labels, strict=True)):
        row, side = divmod(index, 2)
        box = Box(side * (whole - width), top + row * style.line, width, style.line)
        boxes[key] = name_line(drawing, style, box, label, indents[side])
    top += (len(lines) + 1) // 2 * style.line + (1 if style.large else style.gap)
    top, bottom = max(top, lowest), style.height
    if footer:
        bottom -= footer_box(style).height + 1.2
        drawing.line(0, bottom + 1, style.width, bottom + 1, 0.4)
    return Frame(drawing, boxes, Box(0, top, style.width, bottom - top - 0.3))


def _title(drawing: Drawing, style: Style, title: str, subtitle: str, width: float) -> float:
    face = style.title
    if faces.lacking(face.font, title):
        face = face._replace(font=faces.BOLD)
    height = 1.3 * face.size * faces.POINT + (0.4 if style.large else 0)
    sub = style.body
    room = min(sub.width(subtitle) + 0.1, 0.48 * width)
    title_box = Box(0.4, 0, width - room - 2 * style.gap, height)
    drawing.name(face._replace(ink=style.accent), title_box, title)
    drawing.name(sub, Box(width - room, 0, room, height), subtitle, "right")
    return height


def name_line(drawing: Drawing, style: Style, box: Box, label: str, indent: float = 0) -> Box:
    """A label and a line to write on. Returns the room above the line."""
    indent = min(indent or style.small.width(label) + 2, 0.5 * box.width)
    low = Box(box.x, box.bottom - style.small.line, indent - 1, style.small.line)
    drawing.fit(style.small, low, label)
    drawing.line(box.x + indent, box.bottom, box.right, box.bottom)
    return Box(box.x + indent + 1, box.y + 0.1, box.width - indent - 1, box.height - 0.1)


def step_height(style: Style) -> float:
    return style.heading.line + (1 if style.large else 2)


def step(
    drawing: Drawing, style: Style, box: Box, number: int, title: str, hint: str = ""
) -> float:
    """A numbered heading, with its hint at the right or else below. Returns where it ends."""
    side = style.heading.line + 0.4
    disc = Box(box.x, box.y + (step_height(style) - side) / 2 - 0.3, side, side)
    drawing.rounded(disc, side / 2, 0, style.accent)
    drawing.text(style.bold._replace(ink=WHITE), disc.centre, disc.middle, str(number), "centre")
    left = disc.right + 2
    line = Box(left, disc.y, box.right - left, side)
    if box.height >= 2 * style.heading.line and style.heading.width(title) > line.width:
        line = box._replace(x=left, width=line.width)
    drawing.fit(style.heading, line, title)
    left += style.heading.width(title) + 2 * style.gap
    bottom = box.y + step_height(style)
    if not hint or drawing.fit_if_room(
        style.small, Box(left, disc.middle, box.right - left, 0), hint, "right"
    ):
        return bottom
    return drawing.paragraph(style.small, box.x, bottom - 0.8, box.width, hint) + 0.5


def footer_box(style: Style, share: float = 1) -> Box:
    """The footer, or its left `share`."""
    height = style.small.line
    return Box(0, style.height - height, share * style.width, height)


def footer_legend(blank: Frame, style: Style, legend: str, share: float = 1) -> Box:
    """In the left `share` of the footer, or else above it. Returns what is left of the body."""
    if blank.drawing.fit_if_room(style.small, footer_box(style, share), legend):
        return blank.body
    height = len(style.small.wrap(legend, style.width)) * style.small.line
    blank.drawing.paragraph(style.small, 0, blank.body.bottom - height, style.width, legend)
    return blank.body._replace(height=blank.body.height - height - 1)


def footer_code(drawing: Drawing, style: Style, code: str, share: float) -> None:
    """The sheet's code in the right `share` of the footer, with its label if that fits."""
    box = footer_box(style, share)._replace(x=(1 - share) * style.width)
    if not drawing.fit_if_room(style.small, box, f"{style.words('play.code')} {code}", "right"):
        drawing.name(style.small._replace(spacing=0), box, code, "right")
