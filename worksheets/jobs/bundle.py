"""What every job gives back: named files, warnings and facts."""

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


class Made(NamedTuple):
    data: bytes
    pages: int | None = None  # None for what is not a PDF
    warnings: Sequence[Message] = ()


class Output:
    """A file that is made when it is first asked for.

    Its name is the bundle's stem and an ending: `.pdf`, `-key.pdf`, or `/plan.pdf` in a folder.
    """

    def __init__(
        self, stem: str, ending: str, make: Callable[[], Made], same_as: Source | None = None
    ) -> None:
        self.name, self.ending = stem + ending, ending
        self.same_as = same_as  # an input that says the same, and may stand in its place
        self.spares_earlier = False  # whether the file that it replaces is worth keeping
        self.place: Path | None = None  # where the user wants it, if not beside the others
        self._make = make
        self._kept: Made | None = None

    def made(self, keep: bool = True) -> Made:
        made = self._kept or self._make()
        self._kept = made if keep else self._kept
        return made

    @property
    def data(self) -> bytes:
        return self.made().data

    @property
    def pages(self) -> int | None:
        return self.made().pages


class Printout(NamedTuple):
    style: "Style"
    title: str
    pages: Iterable["Page"]
    warnings: Sequence[Message] = ()

    def sides(self) -> Iterator[list["Page"]]:
        from worksheets.layout.drawing import sides_of

        return (side for _, side in sides_of(self.pages, self.style.leaf))

    def made(self) -> Made:
        from worksheets.pdf.document import make_pdf

        return Made(*make_pdf(self.pages, self.style, self.title), self.warnings)


class PdfOutput(Output):
    def __init__(
        self,
        stem: str,
        ending: str,
        lay_out: Callable[[], Printout],
        make: Callable[[], Made] | None = None,
    ) -> None:
        super().__init__(stem, ending, make or (lambda: lay_out().made()))
        self.lay_out = lay_out

    def count(self) -> int:
        """Its pages, without making the file."""
        return sum(1 for _ in self.lay_out().sides())

    def layout_json(self) -> dict[str, Any]:
        """Where the slots lie, if it is to be scanned."""
        whole = self.lay_out()
        if not whole.style.scannable:
            return {}
        from worksheets.layout.scannable import layout_json

        return {"layout": layout_json(whole.pages, whole.style.leaf)}

    def page(self, index: int = 0) -> bytes:
        """One page as a PDF of its own, without drawing those after it."""
        whole = self.lay_out()
        return whole._replace(pages=next(islice(whole.sides(), index, None), [])).made().data


class BookChange(NamedTuple):
    book: Source  # it need not exist yet
    change: Callable[["ClassBook"], object]

    @contextmanager
    def changed(self, book: Source) -> Iterator["ClassBook"]:
        """A copy in memory, with the change made."""
        from worksheets.formats.book import opened_book

        with opened_book(None if book.is_missing else book) as opened:
            self.change(opened)
            yield opened

    def applied_to(self, book: Source) -> bytes:
        with self.changed(book) as opened:
            return opened.data

    def output(self, stem: str) -> Output:
        return Output(stem, ".book", lambda: Made(self.applied_to(self.book)))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Bundle:
    book_change: BookChange | None = None  # saved in the book's own place
    stem: str = ""  # its name where the user gives none
    files: Sequence[Output] = ()
    extras: Sequence[Output] = ()  # not saved with the files, but there for the asking
    seed: int | None = None
    is_seed_stored: bool = False  # it came from a plan, so nobody need note it
    period: int | None = None  # of the year, which like the seed is needed to repeat the job
    notes: Sequence[Message] = ()  # how the inputs were understood
    warnings: Sequence[Message] = ()
    sources: Sequence[Path | None] = ()  # what it was read from, which no output may replace
    either: bool = False  # its files are one result in several formats, of which one is saved
    may_have_key: bool = False  # so a key of its name from an earlier run would mislead
    # Set if its folder is ours to tidy: which of our earlier files there are still good.
    keeps: Callable[[str], bool] | None = None

    def as_json(self) -> dict[str, Any]:
        return {}


def tracked(items: Sequence[T], progress: Progress | None) -> Iterator[T]:
    for count, item in enumerate(items, 1):
        yield item
        if progress:
            progress(count, len(items))
