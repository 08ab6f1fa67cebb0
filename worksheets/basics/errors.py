"""What goes wrong, as facts that the wording turns into the user's language."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import NamedTuple

File = str | PathLike[str]


class Option(NamedTuple):
    """A field of a request that a message speaks of. Each door shows it as its flag or label."""

    name: str
    value: object = None


class Message:
    """A phrase id with its values, and the place in a file that it speaks of."""

    def __init__(
        self, phrase: str, /, *, file: File | None = None, line: int | None = None, **values: object
    ) -> None:
        self.phrase = phrase
        self.file = None if file is None else fspath(file)
        self.line = line
        self.values = values

    @property
    def page(self) -> int | None:
        """Of a scan."""
        return page if isinstance(page := self.values.get("at_page"), int) else None

    def __repr__(self) -> str:
        facts = {"file": self.file, "line": self.line, **self.values}
        known = ", ".join(f"{name}={fact!r}" for name, fact in facts.items() if fact is not None)
        return f"{self.phrase}({known})"


class InputError(Message, Exception):
    """The call or a file is unusable. `worksheets.explain` puts it into words."""

    def __str__(self) -> str:
        return repr(self)

    def at(self, file: File | None, line: int | None = None) -> "InputError":
        """This error, placed in a file by a caller that knows where the value came from."""
        return InputError(
            self.phrase, file=self.file or file, line=self.line or line, **self.values
        )


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Lay any error inside on a request's field, so that a door can show it there."""
    try:
        yield
    except InputError as error:
        error.values.setdefault("option", Option(field))
        raise
