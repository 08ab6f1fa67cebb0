"""Writing files so that they appear all together and whole, or not at all."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from worksheets.basics.errors import File, InputError


class Written(NamedTuple):
    path: Path
    pages: int | None = None  # None for what is not a PDF


class Batch:
    """Files that wait under hidden names until all of them are written."""

    def __init__(self, force: bool) -> None:
        self.written: list[Written] = []
        self._force = force
        self._removals: list[Path] = []
        self._new_folders: list[Path] = []
        self._waiting: list[Path] = []
        self._mark = os.urandom(4).hex()

    def folder(self, path: Path) -> None:
        """Make a folder, which goes again if the batch fails."""
        with _explained(path):
            for part in (path, *path.parents):
                if part.exists() and not part.is_dir():
                    raise InputError("error.not_folder", file=part)
            for missing in reversed([p for p in (path, *path.parents) if not p.exists()]):
                missing.mkdir(exist_ok=True)
                self._new_folders.append(missing)

    def claim(self, *paths: Path) -> None:
        """Refuse now, before any work is done, what could not be written later."""
        for path in paths:
            with _explained(path):
                if path.is_dir():
                    raise InputError("error.is_folder", file=path)
                if not path.parent.is_dir():
                    raise InputError("error.no_folder", file=path)
                if os.path.lexists(path) and not self._force:
                    raise InputError("error.exists", file=path)
                if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
                    raise InputError("error.unwritable", file=path)

    def add(self, path: Path, data: bytes, pages: int | None = None) -> None:
        self.claim(path)
        waiting = path.with_name(f".worksheets-{self._mark}-{len(self._waiting)}.new")
        self._waiting.append(waiting)
        with _explained(path):
            waiting.write_bytes(data)
        self.written.append(Written(path, pages))

    def remove(self, path: Path) -> None:
        self._removals.append(path)

    def commit(self) -> None:
        """Move the old files aside and the new ones in; on any failure, move all back."""
        paths = [file.path for file in self.written]
        self.claim(*paths)
        old = [path for path in (*paths, *self._removals) if os.path.lexists(path)]
        aside = [p.with_name(f".worksheets-{self._mark}-{n}.old") for n, p in enumerate(old)]
        moves = [*zip(old, aside, strict=True), *zip(self._waiting, paths, strict=True)]
        begun = []
        try:
            for (source, target), shown in zip(moves, (*old, *paths), strict=True):
                begun.append((source, target))
                with _explained(shown):
                    source.replace(target)
        except BaseException:
            for source, target in reversed(begun):
                if not os.path.lexists(source):
                    target.replace(source)
            raise
        _try_each(Path.unlink, aside)

    def discard(self) -> None:
        _try_each(Path.unlink, self._waiting)
        _try_each(Path.rmdir, reversed(self._new_folders))


@contextmanager
def writing(force: bool = False, reading: Iterable[File] = ()) -> Iterator[Batch]:
    """A batch that is committed if the block ends well. It never replaces a file in `reading`."""
    batch = Batch(force)
    try:
        yield batch
        sources = {Path(source).resolve() for source in reading}
        for file in batch.written:
            if sources and file.path.resolve() in sources:
                raise InputError("error.output_is_input", file=file.path)
        batch.commit()
    except BaseException:
        batch.discard()
        raise


def _try_each(action: Callable[[Path], None], paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            action(path)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise InputError("error.disk_full" if full else "error.unwritable", file=path) from None
