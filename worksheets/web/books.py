"""The app's class book is a file beside the server, or else bytes that the page keeps."""

import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict, TypeVar

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.web.payload import as_bytes

if TYPE_CHECKING:
    from worksheets.formats.book import ClassBook
    from worksheets.jobs.shared.book_change import BookChange, Outcome

T = TypeVar("T")
OutcomeT = TypeVar("OutcomeT", bound="Outcome")

USUAL_NAME = "class.book"
_HEADER_BYTES = 100
_GZIP = 16 + zlib.MAX_WBITS  # asks zlib for the gzip format, which every browser can unpack


class ChangedBook(TypedDict):
    """A book before and after a call, each packed, or None where there is no book."""

    before: str | None
    after: str | None
    revision: str


class BookFile(NamedTuple):
    """The file that a server keeps up to date."""

    path: Path
    is_named: bool  # by the teacher, so the app never deletes it

    def read(self) -> bytes | None:
        source = Source.read(self.path)
        return None if source.is_missing else source.read_up_to(limits.BOOK_BYTES)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep the command, and other servers, from changing it during the block."""
        from worksheets.jobs.save.book import lock_book

        with lock_book(self.path):
            yield

    def write(self, data: bytes | None) -> None:
        """Replace the book. With None, the app's own is deleted and a named one is emptied."""
        from worksheets.formats.book import open_book
        from worksheets.jobs.save.batch import explain_write_errors
        from worksheets.jobs.save.book import write_book

        with explain_write_errors(self.path):
            if data is None and not self.is_named:
                self.path.unlink(missing_ok=True)
                return
            if not self.is_named:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if data is None:
            with open_book(None) as empty_book:
                data = empty_book.data
        write_book(self.path, data)


class WorkingBook:
    """The book as one call sees it. Its changes stay in memory until the call has succeeded."""

    def __init__(self, data: bytes | None, file: BookFile | None = None) -> None:
        self.original = data
        self.data = data
        self.file = file  # of the server, if there is one, even where the page keeps the book
        self.is_change_optional = False  # the call's answer is worth having even if it is not saved

    @property
    def source(self) -> Source:
        name = self.file.path.name if self.file else USUAL_NAME
        return Source(name, InputError("error.not_found") if self.data is None else self.data)

    @property
    def revision(self) -> str:
        """This text is another after every change."""
        return "" if self.data is None else sha256(self.data).hexdigest()[:16]

    @property
    def has_changed(self) -> bool:
        return self.data != self.original

    @contextmanager
    def read(self) -> Iterator["ClassBook"]:
        """Open the book, or an empty one. What is done to it is not kept."""
        from worksheets.formats.book import open_book

        with open_book(None if self.data is None else self.source) as book:
            yield book

    def edit(self, change: Callable[["ClassBook"], T]) -> T:
        with self.read() as book:
            outcome = change(book)
            self.take(book.data)
        return outcome

    def apply(self, change: "BookChange[OutcomeT]") -> OutcomeT:
        """Make the change that a job has handed back."""
        self.take(change.apply_to(self.source))
        return change.outcome

    def take(self, data: bytes) -> None:
        """Keep a changed book. SQLite counts writes in its header, so that alone is no change."""
        if self.data is None or data[_HEADER_BYTES:] != self.data[_HEADER_BYTES:]:
            self.data = data

    def as_json(self) -> ChangedBook:
        before = pack_book(self.original)
        after = pack_book(self.data) if self.has_changed else before
        return {"before": before, "after": after, "revision": self.revision}


def pack_book(data: bytes | None) -> str | None:
    """Return a book as the page keeps it: gzipped, since a tab's own storage is small."""
    if data is None:
        return None
    return b64encode(zlib.compress(data, level=1, wbits=_GZIP)).decode()


def unpack_book(packed: object) -> bytes | None:
    if packed is None:
        return None
    unpacker = zlib.decompressobj(_GZIP)
    with suppress(zlib.error):
        data = unpacker.decompress(as_bytes(packed), limits.BOOK_BYTES + 1)
        # zlib says nothing of a stream that is cut short. A book too large is refused when read.
        if unpacker.eof or len(data) > limits.BOOK_BYTES:
            return data
    raise InputError("error.book_damaged", file=USUAL_NAME)
