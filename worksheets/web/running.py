"""Let a second launch find the server that is already running for the same book.

Whatever answers at a port may be another user's program, so no port is asked. A server holds a
lock on a private record of its address instead, which the system frees when the process ends.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from worksheets.basics.version import __version__
from worksheets.jobs.save.book import lock_book
from worksheets.web.books import BookFile
from worksheets.web.server import Server, book_digest


class Launch(NamedTuple):
    url: str
    server: Server | None  # which is yet to be run, or None where another process runs it


@contextmanager
def find_or_start(book_file: BookFile, port: int | None = None) -> Iterator[Launch]:
    """Yield the book's running server, or else a new one. A port always asks for a new one."""
    if port is not None:
        yield _start(port, book_file)
        return
    name = f"server-{__version__}-{book_digest(book_file)}"
    path = user_state_path("worksheets", appauthor=False) / name
    with ExitStack() as stack:
        with lock_book(path):  # a double click may launch it twice
            try:
                record = stack.enter_context(closing(_open_record(path)))
                launch = _claim(record, book_file)
            except (OSError, sqlite3.Error):  # the app is of use even where nothing can be written
                launch = _start(None, book_file)
        yield launch


def _start(port: int | None, book_file: BookFile) -> Launch:
    server = Server(port, book_file)
    return Launch(server.url, server)


def _open_record(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, mode=0o600))
    return sqlite3.connect(path, timeout=0, isolation_level=None)


def _claim(record: sqlite3.Connection, book_file: BookFile) -> Launch:
    try:
        record.execute("BEGIN IMMEDIATE")  # which still lets others read
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        [(url,)] = record.execute("SELECT url FROM server")
        return Launch(url, None)
    launch = _start(None, book_file)
    record.execute("CREATE TABLE IF NOT EXISTS server (url TEXT)")
    record.execute("DELETE FROM server")
    record.execute("INSERT INTO server VALUES (?)", [launch.url])
    record.execute("COMMIT")
    record.execute("BEGIN IMMEDIATE")
    return launch
