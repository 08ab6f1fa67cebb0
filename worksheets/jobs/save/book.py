"""A class book on disk is changed whole or not at all, and by one run at a time."""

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
from worksheets.jobs.save.batch import explain_write_errors

_LOCK_TIMEOUT = 60  # seconds


def save_book(bundle: Bundle) -> Path | None:
    """Make a bundle's change to its class book, and return the book's path if there is one.

    The change is made to the book as it is now, which another run may have added to.
    """
    change = bundle.book_change
    if change is None or change.book.path is None:
        return None
    path = change.book.path
    with lock_book(path):
        write_book(path, change.apply_to(Source.read(path)))
    change.is_saved = True
    return path


def write_book(typed_path: Path, data: bytes) -> None:
    """Put these bytes in the place of a book, which the caller has locked."""
    path = typed_path.resolve()
    if not path.parent.is_dir():
        raise InputError("error.no_folder", file=typed_path)
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError("error.unwritable", file=typed_path)
    with explain_write_errors(typed_path):
        _replace_file(path, data)


def _replace_file(path: Path, data: bytes) -> None:
    """Replace a file's content in one step, and keep its permissions."""
    hidden = path.with_name(f".{path.name}.new")
    try:
        with hidden.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):
            hidden.chmod(path.stat().st_mode)
        hidden.replace(path)
    finally:
        hidden.unlink(missing_ok=True)


@contextmanager
def lock_book(path: Path) -> Iterator[None]:
    """Keep other runs from changing a book during the block.

    SQLite's own lock works on every system, and ends with a process that is killed.
    """
    user_and_book = os.path.normcase(f"{Path.home()}/{path.resolve()}")
    digest = sha256(os.fsencode(user_and_book)).hexdigest()[:16]
    lock_file = Path(tempfile.gettempdir(), f"worksheets-{digest}.lock")
    try:
        lock = sqlite3.connect(lock_file, timeout=_LOCK_TIMEOUT)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        raise InputError("error.book_busy", file=path) from None
    with closing(lock):
        yield
