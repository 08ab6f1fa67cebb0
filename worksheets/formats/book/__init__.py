"""The class book is one SQLite file with the pupils, their year, the handouts and every answer.

It is opened from bytes and gives bytes back, so a change is all there or not at all.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.formats.book.answers import AnswerStore
from worksheets.formats.book.handouts import HandoutStore
from worksheets.formats.book.migration import copy_first_format
from worksheets.formats.book.pupils import PupilStore
from worksheets.formats.book.schema import APPLICATION, FORMAT, SCHEMA, UNSOUND
from worksheets.formats.book.years import YearStore

_OLDEST_SQLITE = (3, 36)  # the first that always opens a database from bytes
# Where an SQLite file's header holds these, in bytes.
_JOURNAL_MODE = slice(18, 20)
_USER_VERSION = slice(60, 64)
_APPLICATION_ID = slice(68, 72)


class ClassBook:
    """An open book, in memory."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self.pupils = PupilStore(connection)
        self.years = YearStore(connection)
        self.handouts = HandoutStore(connection)
        self.answers = AnswerStore(connection)

    @property
    def data(self) -> bytes:
        """The file's bytes, with no trace of what was erased."""
        self._db.execute("VACUUM")
        return self._db.serialize()


@contextmanager
def open_book(source: Source | None) -> Iterator[ClassBook]:
    """Open a book, or a new one for None. Even a late failure to read it is our own error."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InputError("error.old_sqlite", version=sqlite3.sqlite_version)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        try:
            connection.executescript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF")
            if source:
                _load(connection, source.read_up_to(limits.BOOK_BYTES), source.name)
            else:
                connection.executescript(SCHEMA)
            yield ClassBook(connection)
        except (sqlite3.Error, ValueError, TypeError, AttributeError) as error:
            if source is None:
                raise
            raise InputError("error.book_damaged", file=source.name) from error


def _load(connection: sqlite3.Connection, data: bytes, file: str) -> None:
    is_sqlite = data.startswith(b"SQLite format 3\0")
    if not is_sqlite or data[_APPLICATION_ID] != APPLICATION.to_bytes(4):
        raise InputError("error.no_book", file=file)
    version = int.from_bytes(data[_USER_VERSION])
    if version > FORMAT:
        raise InputError("error.newer_file", file=file)
    # Another program may have left it in a mode that needs a file on disk.
    data = data[: _JOURNAL_MODE.start] + b"\1\1" + data[_JOURNAL_MODE.stop :]
    if version == FORMAT:
        connection.deserialize(data)
        _validate(connection, file)
    else:
        connection.executescript(f"{SCHEMA}; ATTACH ':memory:' AS old")
        connection.deserialize(data, name="old")
        _validate(connection, file)
        copy_first_format(connection)
        connection.execute("DETACH old")
    if connection.execute(UNSOUND).fetchone():
        raise InputError("error.book_damaged", file=file)


def _validate(connection: sqlite3.Connection, file: str) -> None:
    if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise InputError("error.book_damaged", file=file)
