"""Exercise sheets and their keys become pages here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy, Sheet
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.exercises.answer_slots import make_fillable, make_scannable
from worksheets.layout.exercises.blocks import ExerciseLayout
from worksheets.layout.flow import (
    Block,
    add_bookmark,
    balance_pages,
    heading_block,
    pad_to_whole_sheets,
    paginate,
    place_blocks,
    teacher_pages,
    text_block,
)
from worksheets.layout.frame import (
    Frame,
    display_name,
    draw_sheet_code,
    escape_missing_glyphs,
    footer_box,
    join_labels,
    make_frame,
)
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.layout.scannable import ScanMarks

_TITLE = "exercises.title"
_MANY_VERSIONS = 3  # from so many on, the keys are tight and follow a list of all answers
_ANSWERS_PER_LINE = 6  # in that list


class ExercisePages:
    """This lays out sheets. A sheet that a class shares is drawn once, and only the names differ.

    A `title` is a phrase id, and a `label` goes into the subtitle.
    """

    def __init__(self, style: Style, key: bool = False, fillable: bool = False) -> None:
        self._style = style
        self._is_key = key
        self._fillable = fillable
        self._layouts = [ExerciseLayout(style, key)]  # the roomiest first
        # Nobody writes on a key, and half pages are there to save paper.
        if (key or style.is_half_page) and not style.large:
            self._layouts.append(ExerciseLayout(style.with_tight_spacing(), key))
        elif not key:
            self._layouts.append(ExerciseLayout(style.with_closer_lines(), key))
        self._frame = lru_cache(maxsize=32)(self._make_frame)
        self._bodies = lru_cache(maxsize=32)(self._draw_bodies)

    @property
    def body_height(self) -> float:
        """Return the height that a page has for exercises."""
        return _exercise_room(self._style, self._frame(_TITLE, "").body.y).height

    def count_sides(self, sheet: Sheet, copies: int) -> int:
        """Return how many sides of paper so many copies of a sheet like this take."""
        pages = self._sheet_pages(sheet, _TITLE, subtitle="", names={})
        return len(pages) * copies // self._style.printing.per_page

    def pupil_pages(
        self,
        copies: Iterable[Copy],
        versioned: bool,
        title: str = _TITLE,
        label: str = "",
        date: str | None = None,
    ) -> Iterator[Page]:
        """Yield the pages of each copy, in large print for a pupil who needs it."""
        for number, copy in enumerate(copies, 1):
            needs_large_print = copy.owner is not None and copy.owner.level.large
            maker = self._large_print if needs_large_print and not self._style.large else self
            yield from maker._copy_pages(copy, number, versioned, title, label, date)

    def key_pages(
        self, versions: Sequence[Copy], versioned: bool, title: str = _TITLE, label: str = ""
    ) -> Iterator[Page]:
        """Yield the key of each version, after a list of all their answers if they are many."""
        style = self._style
        are_many = len(versions) >= _MANY_VERSIONS
        if are_many:
            blocks = _answer_list_blocks(style, versions)
            subtitle = join_labels(style.words("exercises.answers"), label)
            yield from teacher_pages(style, style.words(_TITLE), subtitle, blocks)
        for copy in versions:
            version = _version_name(style, copy.sheet) if versioned else None
            subtitle = join_labels(
                style.words("key.title"), label, version, _owner_name(style, copy)
            )
            pages = self._sheet_pages(
                copy.sheet,
                _title_phrase(copy.sheet, title),
                subtitle,
                names={},
                remarks=copy.remarks_text(style.words),
                tight=are_many,
            )
            yield from add_bookmark(pages, subtitle)

    @cached_property
    def _large_print(self) -> "ExercisePages":
        return ExercisePages(self._style.in_large_print(), fillable=self._fillable)

    @cached_property
    def _scan_marks(self) -> "ScanMarks":
        from worksheets.layout.scannable import ScanMarks

        return ScanMarks(self._style, "exercises.correcting")

    def _copy_pages(
        self, copy: Copy, number: int, versioned: bool, title: str, label: str, date: str | None
    ) -> list[Page]:
        """Return the pages of one copy, which is the `number`th of its set."""
        style = self._style
        title = _title_phrase(copy.sheet, title)
        subtitle = join_labels(label, _version_name(style, copy.sheet) if versioned else None)
        names = {"name": _owner_name(style, copy), "date": date}
        pages = self._sheet_pages(copy.sheet, title, subtitle, names)
        name_line = self._frame(title, subtitle).name_lines["name"]
        if style.scannable:
            pages = list(make_scannable(pages, copy, self._scan_marks, style.paper, name_line))
        if self._fillable:
            pages = list(make_fillable(pages, copy, number, name_line))
        elif style.is_half_page and copy.pupil is None and not versioned:
            # A master fills both halves, so that one cut gives two copies.
            pages = [page for page in pages for _ in range(2)]
        return add_bookmark(pages, join_labels(copy.pupil, subtitle) or style.words(title))

    def _sheet_pages(
        self,
        sheet: Sheet,
        title: str,
        subtitle: str,
        names: Mapping[str, str | None],
        remarks: str = "",
        tight: bool = False,
    ) -> list[Page]:
        """Put each of a sheet's bodies in a frame with these names."""
        style = self._style
        frame = self._frame(title, subtitle)
        pages = []
        for body in self._bodies(sheet, frame.body.y, remarks, tight):
            page = frame.make_page(style, names)
            page.place(body)
            pages.append(Page(page))
        return [page._replace(leaf=style.leaf) for page in pad_to_whole_sheets(style, pages)]

    def _make_frame(self, title: str, subtitle: str) -> Frame:
        line_keys = () if self._is_key else ("name", "date")
        return make_frame(self._style, self._style.words(title), subtitle, line_keys)

    def _draw_bodies(self, sheet: Sheet, top: float, remarks: str, tight: bool) -> list[Drawing]:
        """Draw the exercises and the footer of each page of a sheet, from `top` down."""
        style = self._style
        room = _exercise_room(style, top)
        remark_blocks = []
        if remarks:
            remark_blocks.append(text_block(style, style.small, escape_missing_glyphs(remarks)))
        pages = self._paginate(sheet, remark_blocks, room.height, tight)
        bodies = []
        for number, blocks in enumerate(pages, 1):
            body = style.page(shared=True)
            place_blocks(body, blocks, room)
            draw_sheet_code(body, style, sheet.code, share=0.88)
            if len(pages) > 1:
                body.text(style.small, 0, footer_box(style).middle, f"{number}/{len(pages)}")
            bodies.append(body)
        return bodies

    def _paginate(
        self, sheet: Sheet, remark_blocks: list[Block], height: float, tight: bool
    ) -> list[list[Block]]:
        """Return each page's blocks, in the roomiest layout that takes the fewest pages."""
        layouts = self._layouts
        if tight:  # many keys are not worth laying out twice
            layouts = [layouts[-1]]
        elif sheet.recipe.has_fixed_layout and not (self._is_key or self._style.is_half_page):
            layouts = [layouts[0]]
        attempts = []
        for layout in layouts:
            pages = list(paginate([*remark_blocks, *layout.sheet_blocks(sheet)], height))
            attempts.append(pages)
            if len(pages) == 1:
                break
        fewest = min(attempts, key=len)
        if self._is_key or sheet.recipe.has_fixed_layout:
            return fewest
        return balance_pages(fewest, height)


def _exercise_room(style: Style, top: float) -> Box:
    footer = footer_box(style)
    return footer._replace(y=top, height=footer.y - top - 1.5 - style.section_gap / 2)


def _title_phrase(sheet: Sheet, usual: str) -> str:
    return "year.check" if sheet.recipe.is_assessment else usual


def _owner_name(style: Style, copy: Copy) -> str | None:
    return display_name(style.words, copy.owner) if copy.owner and copy.owner.named else None


def _version_name(style: Style, sheet: Sheet) -> str:
    """Return a name such as `Ομάδα Β`. Past the language's letters, versions are numbered."""
    letters = style.words("exercises.version_letters").split()
    version = sheet.recipe.version
    letter = letters[version] if version < len(letters) else version + 1
    return style.words("exercises.version", letter=letter)


def _answer_list_blocks(style: Style, versions: Sequence[Copy]) -> Iterator[Block]:
    """Yield the answers alone, a few lines for each version, for marking a pile of sheets."""
    words = style.words
    for copy in versions:
        sheet = copy.sheet
        version = None if copy.remarks else _version_name(style, sheet)
        title = join_labels(version, _owner_name(style, copy))
        yield heading_block(style, title or words(_TITLE), aside=sheet.code)._replace(gap=2)
        for number, exercise in enumerate(sheet.exercises, 1):
            answers = labelled_answers(exercise, words)
            for start in range(0, len(answers), _ANSWERS_PER_LINE):
                line = f"{number}.  " + "     ".join(answers[start : start + _ANSWERS_PER_LINE])
                yield text_block(style, style.small, line.replace("+ ", "+\u00a0"), gap=0.3)
