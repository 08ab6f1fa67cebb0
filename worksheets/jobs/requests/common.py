"""These are the base of every request, and the groups of options that several share."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from worksheets.basics.printing import DEFAULT_PRINTING, PAPERS, Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Folder
from worksheets.jobs.requests.fields import Field, OneOf
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.reading.table import TableHints

B_co = TypeVar("B_co", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Request(Generic[B_co]):
    """A request holds all that a job depends on.

    `run` hands it to its `module`, and returns a bundle of the type in brackets.
    """

    job: ClassVar[str]
    module: ClassVar[str]  # relative to `jobs`

    wording: Folder | None = None
    lang: Annotated[str | None, OneOf(LANGUAGES)] = None

    def implied_language(self) -> str | None:
        """Return the language that a grade or a code brings with it."""
        return None

    def narrowed(self, field: Field) -> Field:
        """Return a field with only the values that this request's other options leave it."""
        return field

    @property
    def language(self) -> str:
        return self.lang or self.implied_language() or "en"

    @cached_property
    def words(self) -> Wording:
        return Wording(self.language, self.wording)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PrintOptions:
    """These are the fields of `Printing` that suit whole pages. None leaves one as it is."""

    paper: Annotated[str | None, OneOf(PAPERS)] = None
    large: bool | None = None
    colour: bool | None = None
    title: str | None = None

    def printing(self, usual: Printing = DEFAULT_PRINTING) -> Printing:
        """Return `usual` with the options that are set here. An empty title clears its title."""
        changes: dict[str, Any] = {}
        for field in fields(Printing):
            value = getattr(self, field.name, None)
            if value is not None:
                changes[field.name] = value
        if self.title == "":
            changes["title"] = None
        return replace(usual, **changes)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TableOptions:
    """These options settle how to read a table that could be read in two ways."""

    encoding: str | None = None
    columns: Sequence[str] = ()
    skip_rows: int = 0

    def hints(self, language: str) -> "TableHints":
        from worksheets.reading.table import TableHints

        return TableHints(language, self.encoding, self.columns, self.skip_rows)
