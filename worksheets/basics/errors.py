"""Errors and warnings are facts, which the wording turns into the user's language."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import NamedTuple

File = str | PathLike[str]


class Option(NamedTuple):
    """An option is a field of a request that a message speaks of.

    Each front end shows it as its flag or its label.
    """

    name: str
    value: object = None


class Message:
    """A message is a phrase id with its values, and the place in a file that it speaks of."""

    def __init__(
        self, phrase: str, /, *, file: File | None = None, line: int | None = None, **values: object
    ) -> None:
        self.phrase = phrase
        self.file = None if file is None else fspath(file)
        self.line = line
        self.values = values

    @property
    def page(self) -> int | None:
        """Return the page of a scan that the message speaks of, if any."""
        page = self.values.get("at_page")
        return page if isinstance(page, int) else None

    def __repr__(self) -> str:
        facts = {"file": self.file, "line": self.line, **self.values}
        known = ", ".join(f"{name}={fact!r}" for name, fact in facts.items() if fact is not None)
        return f"{self.phrase}({known})"


class InputError(Message, Exception):
    """The call or a file is unusable. `worksheets.explain` puts it into words."""

    def __str__(self) -> str:
        return repr(self)

    def with_location(self, file: File | None, line: int | None = None) -> "InputError":
        """Return this error with a file and a line, keeping any that it has already.

        This is for a caller that knows where the value came from.
        """
        return InputError(
            self.phrase, file=self.file or file, line=self.line or line, **self.values
        )


@contextmanager
def blame_option(field: str) -> Iterator[None]:
    """Attach any error inside to a request's field, so that a front end can show it there."""
    try:
        yield
    except InputError as error:
        error.values.setdefault("option", Option(field))
        raise
