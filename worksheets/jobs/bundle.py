"""Every job returns a bundle, which holds named files, warnings and facts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from worksheets.basics.errors import Message
from worksheets.basics.source import Source
from worksheets.jobs import Progress

if TYPE_CHECKING:
    from worksheets.formats.book import ClassBook
    from worksheets.layout.drawing import Page
    from worksheets.layout.style import Style

T = TypeVar("T")


class FileContent(NamedTuple):
    """This is the content of a file, with the warnings that arose while it was made."""

    data: bytes
    pages: int | None = None  # None unless it is a PDF
    warnings: Sequence[Message] = ()


class Output:
    """An output is a file that is made when it is first asked for.

    Its name is the bundle's stem and an ending: `.pdf`, `-key.pdf`, or `/plan.pdf` in a folder.
    """

    def __init__(
        self, stem: str, ending: str, make: Callable[[], FileContent], same_as: Source | None = None
    ) -> None:
        self.name = stem + ending
        self.ending = ending
        self.same_as = same_as  # an input that says the same, and may stand in its place
        self.needs_backup = False  # whether the file that it replaces is worth keeping
        self.place: Path | None = None  # where the user wants it, if not beside the others
        self._make = make
        self._cached: FileContent | None = None

    def make_content(self, keep: bool = True) -> FileContent:
        """Return the file's content. With `keep`, it is remembered for the next call."""
        content = self._cached or self._make()
        if keep:
            self._cached = content
        return content

    @property
    def is_in_folder(self) -> bool:
        return self.ending.startswith("/")

    @property
    def data(self) -> bytes:
        return self.make_content().data

    @property
    def pages(self) -> int | None:
        return self.make_content().pages


class Printout(NamedTuple):
    """A printout is a document that is laid out, but is not yet a PDF."""

    style: "Style"
    title: str
    pages: Iterable["Page"]
    warnings: Sequence[Message] = ()

    def sides(self) -> Iterator[list["Page"]]:
        """Return the pages that share each side of paper."""
        from worksheets.layout.drawing import group_into_sides

        return (side for _, side in group_into_sides(self.pages, self.style.leaf))

    def to_pdf(self) -> FileContent:
        from worksheets.pdf.document import make_pdf

        data, page_count = make_pdf(self.pages, self.style, self.title)
        return FileContent(data, page_count, self.warnings)


class PdfOutput(Output):
    """This output is a PDF, whose layout can be looked at without making the file."""

    def __init__(
        self,
        stem: str,
        ending: str,
        lay_out: Callable[[], Printout],
        make: Callable[[], FileContent] | None = None,
    ) -> None:
        super().__init__(stem, ending, make or (lambda: lay_out().to_pdf()))
        self.lay_out = lay_out

    def count_pages(self) -> int:
        """Count its pages without making the file."""
        return sum(1 for _ in self.lay_out().sides())

    def layout_json(self) -> dict[str, Any]:
        """Return where the slots lie, or nothing if it is not to be scanned."""
        printout = self.lay_out()
        if not printout.style.scannable:
            return {}
        from worksheets.layout.scannable import layout_json

        return {"layout": layout_json(printout.pages, printout.style.leaf)}

    def page(self, index: int = 0) -> bytes:
        """Return one page as a PDF of its own, without drawing those after it."""
        printout = self.lay_out()
        side = next(islice(printout.sides(), index, None), [])
        return printout._replace(pages=side).to_pdf().data


class BookChange(NamedTuple):
    """This is a change to a class book, which waits until the bundle is saved."""

    book: Source  # it need not exist yet
    change: Callable[["ClassBook"], object]

    @contextmanager
    def open_changed(self, book: Source) -> Iterator["ClassBook"]:
        """Open a copy of a book in memory, with the change made."""
        from worksheets.formats.book import opened_book

        with opened_book(None if book.is_missing else book) as copy:
            self.change(copy)
            yield copy

    def apply_to(self, book: Source) -> bytes:
        """Return the bytes of a book with the change made."""
        with self.open_changed(book) as copy:
            return copy.data

    def output(self, stem: str) -> Output:
        """Return the changed book as a file."""
        return Output(stem, ".book", lambda: FileContent(self.apply_to(self.book)))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Bundle:
    """A bundle is the result of a job. Most jobs add their own facts in a subclass."""

    book_change: BookChange | None = None  # saved in the book's own place
    stem: str = ""  # its name where the user gives none
    files: Sequence[Output] = ()
    extras: Sequence[Output] = ()  # not saved with the files, but a front end may ask for them
    seed: int | None = None
    is_seed_stored: bool = False  # it came from a plan, so nobody need note it
    period: int | None = None  # of the year, which like the seed is needed to repeat the job
    notes: Sequence[Message] = ()  # how the inputs were understood
    warnings: Sequence[Message] = ()
    sources: Sequence[Path | None] = ()  # what it was read from, which no output may replace
    is_choice_of_formats: bool = (
        False  # its files are one result in several formats, of which one is saved
    )
    may_have_key: bool = False  # if so, a key of its name from an earlier run would mislead
    # This is set if the folder is ours to tidy. It says whether an earlier file of ours, given by
    # its name, is still good.
    keeps_earlier_file: Callable[[str], bool] | None = None

    def as_json(self) -> dict[str, Any]:
        return {}


def track_progress(items: Sequence[T], progress: Progress | None) -> Iterator[T]:
    """Yield the items, and report progress after each has been dealt with."""
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, len(items))
