"""Exercise sheets and their keys as pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy, Sheet
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.exercises.answer_slots import as_forms, for_scanning
from worksheets.layout.exercises.blocks import ExerciseLayout
from worksheets.layout.flow import (
    Block,
    evened,
    heading_block,
    paginate,
    pour,
    teacher_pages,
    text_block,
    whole_sheets,
)
from worksheets.layout.frame import (
    Frame,
    footer_box,
    footer_code,
    frame,
    joined,
    shown_name,
    spelled_out,
)
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.layout.scannable import Marker

_TITLE = "exercises.title"
_MANY_VERSIONS = 3


class ExercisePages:
    """Lays out sheets. One that a class shares is drawn once, and only the names differ.

    A `title` is a phrase id, and a `label` goes into the subtitle.
    """

    def __init__(self, style: Style, key: bool = False, fillable: bool = False) -> None:
        self._style, self._key, self._fillable = style, key, fillable
        self._layouts = [ExerciseLayout(style, key)]  # the roomiest first
        # Nobody writes on a key, and half pages are there to save paper.
        if (key or style.half) and not style.large:
            self._layouts.append(ExerciseLayout(style.tightened(), key))
        elif not key:
            self._layouts.append(ExerciseLayout(style.with_closer_lines(), key))
        self._enlarged: ExercisePages | None = None
        self._frame = lru_cache(maxsize=32)(self._new_frame)
        self._bodies = lru_cache(maxsize=32)(self._lay_out)

    def sides(self, sheet: Sheet, copies: int) -> int:
        """How many pages of a file so many copies of a sheet like this take."""
        return len(self._pages(sheet, _TITLE, "", {})) * copies // self._style.printing.per_page

    def handed_out(
        self,
        copies: Iterable[Copy],
        versioned: bool,
        title: str = _TITLE,
        label: str = "",
        date: str | None = None,
    ) -> Iterator[Page]:
        for number, copy in enumerate(copies, 1):
            own = self._for(copy)
            style, heading = own._style, _title(copy.sheet, title)
            subtitle = joined(label, _version_name(style, copy.sheet) if versioned else None)
            names = {"name": _name(style, copy), "date": date}
            pages = own._pages(copy.sheet, heading, subtitle, names)
            name_line = own._frame(heading, subtitle).lines["name"]
            if style.scannable:
                pages = list(for_scanning(pages, copy, own._marker, style.paper, name_line))
            if self._fillable:
                pages = list(as_forms(pages, copy, number, name_line))
            elif style.half and copy.pupil is None and not versioned:
                # A master fills both halves, so that one cut gives two copies.
                pages = [page for page in pages for _ in range(2)]
            yield from _bookmarked(pages, joined(copy.pupil, subtitle) or style.words(heading))

    @cached_property
    def _marker(self) -> "Marker":
        from worksheets.layout.scannable import Marker

        return Marker(self._style, "exercises.correcting")

    def _for(self, copy: Copy) -> "ExercisePages":
        if self._style.large or not (copy.owner and copy.owner.level.large):
            return self
        self._enlarged = self._enlarged or ExercisePages(
            self._style.enlarged(), False, self._fillable
        )
        return self._enlarged

    def keys(
        self, versions: Sequence[Copy], versioned: bool, title: str = _TITLE, label: str = ""
    ) -> Iterator[Page]:
        style = self._style
        is_pile = len(versions) >= _MANY_VERSIONS
        if is_pile:
            yield from _answer_list(style, versions, label)
        for copy in versions:
            version = _version_name(style, copy.sheet) if versioned else None
            subtitle = joined(style.words("key.title"), label, version, _name(style, copy))
            remarks = copy.remarked(style.words)
            pages = self._pages(
                copy.sheet, _title(copy.sheet, title), subtitle, {}, remarks, is_pile
            )
            yield from _bookmarked(pages, subtitle)

    def _pages(
        self,
        sheet: Sheet,
        title: str,
        subtitle: str,
        names: Mapping[str, str | None],
        remarks: str = "",
        is_pile: bool = False,
    ) -> list[Page]:
        blank = self._frame(title, subtitle)
        pages = []
        for body in self._bodies(sheet, blank.body.y, remarks, is_pile):
            page = blank.filled(self._style, names)
            page.place(body)
            pages.append(Page(page))
        leaf = self._style.leaf
        return [page._replace(leaf=leaf) for page in whole_sheets(self._style, pages)]

    def _new_frame(self, title: str, subtitle: str) -> Frame:
        lines = () if self._key else ("name", "date")
        return frame(self._style, self._style.words(title), subtitle, lines)

    def _lay_out(self, sheet: Sheet, top: float, remarks: str, is_pile: bool) -> list[Drawing]:
        style = self._style
        room = _room(style, top)
        first = [text_block(style, style.small, spelled_out(remarks))] if remarks else []
        pages = self._fewest_pages(sheet, first, room.height, is_pile)
        bodies = [style.page(shared=True) for _ in pages]
        for number, (body, held) in enumerate(zip(bodies, pages, strict=True), 1):
            pour(body, held, room)
            footer_code(body, style, sheet.code, 0.88)
            if len(pages) > 1:
                body.text(style.small, 0, footer_box(style).middle, f"{number}/{len(pages)}")
        return bodies

    def _fewest_pages(
        self, sheet: Sheet, first: list[Block], height: float, is_pile: bool
    ) -> list[list[Block]]:
        layouts = self._layouts
        if is_pile:  # of keys, which is not worth laying out twice
            layouts = layouts[-1:]
        elif sheet.recipe.has_fixed_layout and not (self._key or self._style.half):
            layouts = layouts[:1]
        tries = []
        for layout in layouts:
            tries.append(list(paginate([*first, *layout.blocks(sheet)], height)))
            if len(tries[-1]) == 1:
                break
        pages = min(tries, key=len)
        return pages if self._key or sheet.recipe.has_fixed_layout else evened(pages, height)

    @property
    def height(self) -> float:
        """The room that a page has for exercises."""
        return _room(self._style, self._frame(_TITLE, "").body.y).height


def _room(style: Style, top: float) -> Box:
    footer = footer_box(style)
    return footer._replace(y=top, height=footer.y - top - 1.5 - style.air / 2)


def _title(sheet: Sheet, usual: str) -> str:
    return "year.check" if sheet.recipe.is_assessment else usual


def _name(style: Style, copy: Copy) -> str | None:
    return shown_name(style.words, copy.owner) if copy.owner and copy.owner.named else None


def _bookmarked(pages: Sequence[Page], title: str) -> list[Page]:
    return [pages[0]._replace(bookmarks=((0, title),)), *pages[1:]]


def _version_name(style: Style, sheet: Sheet) -> str:
    """`Ομάδα Β`. Past the language's letters, versions are numbered."""
    letters, version = style.words("exercises.version_letters").split(), sheet.recipe.version
    letter = letters[version] if version < len(letters) else version + 1
    return style.words("exercises.version", letter=letter)


def _answer_list(style: Style, versions: Sequence[Copy], label: str) -> Iterator[Page]:
    """The answers alone, a few lines a version, for marking a pile of sheets."""
    words = style.words

    def blocks() -> Iterator[Block]:
        for copy in versions:
            sheet = copy.sheet
            version = None if copy.remarks else _version_name(style, sheet)
            title = joined(version, _name(style, copy))
            yield heading_block(style, title or words(_TITLE), sheet.code)._replace(gap=2)
            for number, exercise in enumerate(sheet.exercises, 1):
                answers = labelled_answers(exercise, words)
                for start in range(0, len(answers), 6):
                    line = f"{number}.  {'     '.join(answers[start : start + 6])}"
                    yield text_block(style, style.small, line.replace("+ ", "+\u00a0"), 0.3)

    return teacher_pages(style, words(_TITLE), joined(words("exercises.answers"), label), blocks())
