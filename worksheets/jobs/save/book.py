"""Changing a class book on disk: whole or not at all, and one run at a time."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.save.batch import explained

_PATIENCE = 60  # seconds


def save_book(bundle: Bundle) -> Path | None:
    """The change is made to the book as it is now, which another run may have added to."""
    if bundle.book_change is None or (given := bundle.book_change.book.path) is None:
        return None
    path = given.resolve()
    if not path.parent.is_dir():
        raise InputError("error.no_folder", file=given)
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError("error.unwritable", file=given)
    waiting = path.with_name(f".{path.name}.new")
    with _alone(path), explained(given):
        data = bundle.book_change.applied_to(Source.read(given))
        try:
            with waiting.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(OSError):
                waiting.chmod(path.stat().st_mode)
            waiting.replace(path)
        finally:
            waiting.unlink(missing_ok=True)
    return given


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """SQLite's own lock works on every system, and ends with a process that is killed."""
    name = sha256(os.fsencode(os.path.normcase(f"{Path.home()}/{path}"))).hexdigest()[:16]
    try:
        lock = sqlite3.connect(
            Path(tempfile.gettempdir(), f"worksheets-{name}.lock"), timeout=_PATIENCE
        )
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        raise InputError("error.book_busy", file=path) from None
    with closing(lock):
        yield
