"""Writing files so that they appear all together and whole, or not at all."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from worksheets.basics.errors import InputError
from worksheets.jobs.save.leftovers import new_mark


class Batch:
    """Files that wait under hidden names until all of them are written."""

    def __init__(self, force: bool, reading: Iterable[Path]) -> None:
        self.force = force
        self._inputs = set(filter(None, map(_identity, reading)))
        self._removals: list[Path] = []
        self._new_folders: list[Path] = []
        self._waiting: list[tuple[Path, Path]] = []
        self._mark = new_mark()

    def folder(self, path: Path) -> None:
        """Make a folder, which goes again if the batch fails."""
        with explained(path):
            for part in (path, *path.parents):
                if part.exists() and not part.is_dir():
                    raise InputError("error.not_folder", file=part)
            for missing in reversed([p for p in (path, *path.parents) if not p.exists()]):
                missing.mkdir(exist_ok=True)
                self._new_folders.append(missing)

    def is_input(self, path: Path) -> bool:
        return bool(self._inputs) and _identity(path) in self._inputs

    def claim(self, *paths: Path) -> None:
        """Refuse now, before any work is done, what could not be written later."""
        for path in paths:
            with explained(path):
                if path.is_dir():
                    raise InputError("error.is_folder", file=path)
                if not path.parent.is_dir():
                    raise InputError("error.no_folder", file=path)
                if self.is_input(path):
                    raise InputError("error.output_is_input", file=path)
                if os.path.lexists(path) and not self.force:
                    raise InputError("error.exists", file=path)
                if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
                    raise InputError("error.unwritable", file=path)

    def add(self, path: Path, data: bytes, first: bool = False) -> None:
        self.claim(path)
        waiting = path.with_name(f"{self._mark}-{len(self._waiting)}.new")
        self._waiting.insert(0 if first else len(self._waiting), (waiting, path))
        with explained(path):
            waiting.write_bytes(data)

    def remove(self, path: Path) -> None:
        if not self.is_input(path):
            self._removals.append(path)

    def commit(self) -> None:
        """File by file, move the old one aside and the new one in. On failure, move all back."""
        self.claim(*(path for _, path in self._waiting))
        moves: list[tuple[Path, Path]] = []
        aside = []

        def move(source: Path, target: Path, shown: Path) -> None:
            moves.append((source, target))
            with explained(shown):
                source.replace(target)

        steps = [*((None, path) for path in self._removals), *self._waiting]
        try:
            for number, (waiting, path) in enumerate(steps):
                if os.path.lexists(path):
                    aside.append(path.with_name(f"{self._mark}-{number}.old-{path.name}"))
                    move(path, aside[-1], path)
                if waiting:
                    move(waiting, path, path)
        except BaseException:
            for source, target in reversed(moves):
                if not os.path.lexists(source):
                    target.replace(source)
            raise
        _try_each(Path.unlink, aside)

    def discard(self) -> None:
        _try_each(Path.unlink, (waiting for waiting, _ in self._waiting))
        _try_each(Path.rmdir, reversed(self._new_folders))


@contextmanager
def writing(force: bool = False, reading: Iterable[Path] = ()) -> Iterator[Batch]:
    """A batch that is committed if the block ends well. It never replaces a file in `reading`."""
    batch = Batch(force, reading)
    try:
        yield batch
        batch.commit()
    except BaseException:
        batch.discard()
        raise


def _identity(path: Path) -> object:
    """The same for two names of one file, whether by a link or by a disk that ignores case."""
    try:
        about = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number every file 0.
    return (about.st_dev, about.st_ino) if about.st_ino else os.path.normcase(path.resolve())


def _try_each(action: Callable[[Path], None], paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            action(path)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise InputError("error.disk_full" if full else "error.unwritable", file=path) from None
