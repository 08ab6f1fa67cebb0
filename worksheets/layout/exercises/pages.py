"""Exercise sheets and their keys become pages here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy, Sheet
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.answer_slots import make_fillable, make_scannable
from worksheets.layout.exercises.blocks import ExerciseLayout
from worksheets.layout.exercises.sheet_frame import head_of
from worksheets.layout.exercises.typesetting import Typesetter
from worksheets.layout.flow import (
    Block,
    add_bookmark,
    heading_block,
    pad_to_whole_sheets,
    paginate,
    place_blocks,
    teacher_pages,
    text_block,
    total_height,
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

    A `label` goes into the subtitle. `is_test` heads a sheet as one, whatever its recipe says.
    """

    def __init__(self, style: Style, fillable: bool = False) -> None:
        self._style = style
        self._fillable = fillable
        self._typesetter = Typesetter(style)

    def count_sides(self, sheet: Sheet, copies: int) -> int:
        """Return how many sides of paper so many copies of a sheet like this take."""
        pages, _ = self._sheet_pages(sheet, is_test=False, subtitle="", names={})
        return len(pages) * copies // self._style.printing.per_page

    def pupil_pages(
        self,
        copies: Iterable[Copy],
        versioned: bool,
        is_test: bool = False,
        label: str = "",
        date: str | None = None,
    ) -> Iterator[Page]:
        """Yield the pages of each copy, in large print for a pupil who needs it."""
        for number, copy in enumerate(copies, 1):
            needs_large_print = copy.owner is not None and copy.owner.level.large
            maker = self._large_print if needs_large_print and not self._style.large else self
            yield from maker._copy_pages(copy, number, versioned, is_test, label, date)

    def key_pages(
        self, versions: Sequence[Copy], versioned: bool, is_test: bool = False, label: str = ""
    ) -> Iterator[Page]:
        """Yield the key of each version, and then a note on each skill that they bring in.

        Many keys follow a list of all their answers.
        """
        style = self._style
        notes = self._note_blocks(versions, versioned)
        are_many = len(versions) >= _MANY_VERSIONS
        if are_many:
            blocks = _answer_list_blocks(style, versions)
            subtitle = join_labels(style.words("exercises.answers"), label)
            yield from teacher_pages(style, style.words(_TITLE), subtitle, blocks)
        for copy in versions:
            version = copy.sheet.version_name(style.words) if versioned else None
            subtitle = join_labels(
                style.words("key.title"), label, version, _owner_name(style, copy)
            )
            head = head_of(copy.sheet, style.words, is_test)
            frame = make_frame(style, head.title, subtitle)
            pages = self._paginate_key(copy, frame, are_many)
            room_left = _room(style, frame).height - total_height(pages[-1])
            if len(versions) == 1 and total_height(notes) <= room_left:
                pages[-1] += notes
                notes = []
            yield from add_bookmark(self._key(copy, frame, pages), subtitle)
        if notes:
            subtitle = join_labels(style.words("notes.page"), label)
            yield from teacher_pages(style, style.words(_TITLE), subtitle, notes)

    @cached_property
    def _large_print(self) -> "ExercisePages":
        return ExercisePages(self._style.in_large_print(), fillable=self._fillable)

    @cached_property
    def _key_layouts(self) -> list[ExerciseLayout]:
        """Return the layouts of a key, the roomiest first. Nobody writes on it."""
        styles = [self._style]
        if not self._style.large:
            styles.append(self._style.with_tight_spacing())
        return [ExerciseLayout(style, key=True) for style in styles]

    @cached_property
    def _scan_marks(self) -> "ScanMarks":
        from worksheets.layout.scannable import ScanMarks

        return ScanMarks(self._style, "exercises.correcting")

    def _copy_pages(
        self, copy: Copy, number: int, versioned: bool, is_test: bool, label: str, date: str | None
    ) -> list[Page]:
        """Return the pages of one copy, which is the `number`th of its set."""
        style = self._style
        subtitle = join_labels(label, copy.sheet.version_name(style.words) if versioned else None)
        names = {"name": _owner_name(style, copy), "date": date}
        pages, name_line = self._sheet_pages(copy.sheet, is_test, subtitle, names)
        if style.scannable:
            pages = list(make_scannable(pages, copy, self._scan_marks, style.paper, name_line))
        if self._fillable:
            pages = list(make_fillable(pages, copy, number, name_line))
        elif style.is_half_page and copy.pupil is None and not versioned:
            # A master fills both halves, so that one cut gives two copies.
            pages = [page for page in pages for _ in range(2)]
        bookmark = join_labels(copy.pupil, subtitle)
        return add_bookmark(pages, bookmark or head_of(copy.sheet, style.words).title)

    def _sheet_pages(
        self, sheet: Sheet, is_test: bool, subtitle: str, names: Mapping[str, str | None]
    ) -> tuple[list[Page], Box]:
        """Return a sheet's pages with these names on them, and where its name line is."""
        style = self._style
        head = head_of(sheet, style.words, is_test)
        look, bodies = self._typesetter.set(sheet, head)
        frame = look.frame(head, subtitle)
        pages = []
        for body in bodies:
            page = frame.make_page(style, names)
            page.place(body)
            pages.append(Page(page))
        padded = [page._replace(leaf=style.leaf) for page in pad_to_whole_sheets(style, pages)]
        return padded, frame.name_lines["name"]

    def _note_blocks(self, versions: Sequence[Copy], versioned: bool) -> list[Block]:
        """Return the notes of a lesson, which stand once however many sheets it has."""
        if not any(copy.sheet.recipe.boxes for copy in versions):
            return []
        # A note can speak of any type, so its modules wait until one is needed.
        from worksheets.exercises.notes import new_exercises, write_note
        from worksheets.layout.exercises.note import note_blocks

        style = self._style
        words = style.words
        blocks = []
        for copy, exercise in new_exercises(versions):
            whose = ""
            if len(versions) > 1:
                version = copy.sheet.version_name(words) if versioned else None
                code = words("slides.code_ends", digits=copy.sheet.code[-4:].lstrip("-"))
                whose = join_labels(version, _owner_name(style, copy), code)
            blocks += note_blocks(style, write_note(copy.sheet, exercise, words), whose)
        return blocks

    def _paginate_key(self, copy: Copy, frame: Frame, tight: bool) -> list[list[Block]]:
        """Return the blocks of each page of a key, in the roomiest layout that takes the fewest."""
        style = self._style
        room = _room(style, frame)
        remarks = escape_missing_glyphs(copy.remarks_text(style.words))
        remark_blocks = [text_block(style, style.small, remarks)] if remarks else []
        attempts = []
        # Many keys are not worth laying out twice.
        for layout in self._key_layouts[-1:] if tight else self._key_layouts:
            blocks = [*remark_blocks, *layout.sheet_blocks(copy.sheet)]
            attempts.append(list(paginate(blocks, room.height)))
            if len(attempts[-1]) == 1:
                break
        return min(attempts, key=len)

    def _key(self, copy: Copy, frame: Frame, pages: Sequence[Sequence[Block]]) -> Iterator[Page]:
        style = self._style
        for number, blocks in enumerate(pages, 1):
            page = frame.make_page(style, names={})
            place_blocks(page, blocks, _room(style, frame))
            draw_sheet_code(page, style, copy.sheet.code, share=0.88)
            if len(pages) > 1:
                page.text(style.small, 0, footer_box(style).middle, f"{number}/{len(pages)}")
            yield Page(page, leaf=style.leaf)


def _room(style: Style, frame: Frame) -> Box:
    """Return the room that a page of a key has for its blocks."""
    return frame.body._replace(height=frame.body.height - style.section_gap / 2)


def _owner_name(style: Style, copy: Copy) -> str | None:
    return display_name(style.words, copy.owner) if copy.owner and copy.owner.named else None


def _answer_list_blocks(style: Style, versions: Sequence[Copy]) -> Iterator[Block]:
    """Yield the answers alone, a few lines for each version, for marking a pile of sheets."""
    words = style.words
    for copy in versions:
        sheet = copy.sheet
        version = None if copy.remarks else sheet.version_name(words)
        title = join_labels(version, _owner_name(style, copy))
        yield heading_block(style, title or words(_TITLE), aside=sheet.code)._replace(gap=2)
        for number, exercise in enumerate(sheet.exercises, 1):
            answers = labelled_answers(exercise, words)
            for start in range(0, len(answers), _ANSWERS_PER_LINE):
                line = f"{number}.  " + "     ".join(answers[start : start + _ANSWERS_PER_LINE])
                yield text_block(style, style.small, line.replace("+ ", "+\u00a0"), gap=0.3)
