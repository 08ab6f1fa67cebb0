"""A job never writes to a class book. It hands back a change, which `save` makes under a lock."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from worksheets.basics import limits
from worksheets.basics.errors import Message
from worksheets.basics.source import Source
from worksheets.jobs.bundle import FileContent, Output

if TYPE_CHECKING:
    from worksheets.formats.book import ClassBook


class Outcome(Protocol):
    """What a change did."""

    @property
    def report(self) -> Sequence[Message]:
        """The lines that say so, once the book is saved."""


T_co = TypeVar("T_co", bound=Outcome, covariant=True)


class _Applied(NamedTuple, Generic[T_co]):
    before: bytes | None  # None for a book that did not exist
    after: bytes
    outcome: T_co


class BookChange(Generic[T_co]):
    """A change to a book, which need not exist yet. It is made once, unless the book changes."""

    def __init__(
        self, book: Source, change: Callable[["ClassBook"], T_co], is_optional: bool = False
    ) -> None:
        self.book = book
        self.is_optional = is_optional  # its job's files are worth having even if it fails
        self.is_saved = False
        self.has_failed = False
        self._change = change
        self._applied: _Applied[T_co] | None = None

    @property
    def outcome(self) -> T_co:
        return (self._applied or self._apply(self.book)).outcome

    def apply_to(self, book: Source) -> bytes:
        """Return the bytes of this book with the change made."""
        return self._apply(book).after

    def changed_book(self) -> Source:
        return Source(self.book.name, self.apply_to(self.book))

    def output(self, stem: str) -> Output:
        """Return the changed book as a file of a bundle."""
        return Output(stem, ".book", lambda: FileContent(self.apply_to(self.book)))

    def _apply(self, book: Source) -> _Applied[T_co]:
        from worksheets.formats.book import open_book

        before = None if book.is_missing else book.read_up_to(limits.BOOK_BYTES)
        if self._applied is None or self._applied.before != before:
            with open_book(None if before is None else Source(book.name, before)) as opened:
                outcome = self._change(opened)
                self._applied = _Applied(before, opened.data, outcome)
        return self._applied
