"""Files are written here so that they appear all together and whole, or not at all."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.jobs.save.leftovers import new_hidden_prefix


class _PendingFile(NamedTuple):
    """This file is written under a hidden name, and waits to be moved to its path."""

    hidden: Path
    path: Path


class Batch:
    """A batch holds files under hidden names until all of them are written."""

    def __init__(self, force: bool, inputs: Iterable[Path]) -> None:
        self.force = force
        self._inputs = {_file_identity(path) for path in inputs} - {None}
        self._removals: list[Path] = []
        self._new_folders: list[Path] = []
        self._pending: list[_PendingFile] = []
        self._prefix = new_hidden_prefix()
        self._last_steps: list[Callable[[], None]] = []

    def make_folder(self, path: Path) -> None:
        """Make a folder, which goes again if the batch fails."""
        folders = (path, *path.parents)
        with explain_write_errors(path):
            for folder in folders:
                if folder.exists() and not folder.is_dir():
                    raise InputError("error.not_folder", file=folder)
            missing = [folder for folder in folders if not folder.exists()]
            for folder in reversed(missing):
                folder.mkdir(exist_ok=True)
                self._new_folders.append(folder)

    def is_input(self, path: Path) -> bool:
        return bool(self._inputs) and _file_identity(path) in self._inputs

    def claim(self, path: Path) -> None:
        """Refuse now, before any work is done, a path that could not be written later."""
        with explain_write_errors(path):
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
        """Write a file under a hidden name. With `first`, it moves in before the others."""
        self.claim(path)
        hidden = path.with_name(f"{self._prefix}-{len(self._pending)}.new")
        if first:
            self._pending.insert(0, _PendingFile(hidden, path))
        else:
            self._pending.append(_PendingFile(hidden, path))
        with explain_write_errors(path):
            hidden.write_bytes(data)

    def remove(self, path: Path) -> None:
        """Remove a file when the batch is committed, unless it is an input."""
        if not self.is_input(path):
            self._removals.append(path)

    def end_with(self, step: Callable[[], None]) -> None:
        """Take a step that cannot be undone once the files are in place. If it fails, they go."""
        self._last_steps.append(step)

    def commit(self) -> None:
        """File by file, move the old one aside and the new one in. On failure, move all back."""
        for file in self._pending:
            self.claim(file.path)
        moves: list[tuple[Path, Path]] = []
        old_files = []

        def move(source: Path, target: Path, blamed: Path) -> None:
            moves.append((source, target))
            with explain_write_errors(blamed):
                source.replace(target)

        # To remove a file is to replace it by nothing.
        replacements = [*((None, path) for path in self._removals), *self._pending]
        try:
            for number, (new_file, path) in enumerate(replacements):
                if os.path.lexists(path):
                    aside = path.with_name(f"{self._prefix}-{number}.old-{path.name}")
                    old_files.append(aside)
                    move(path, aside, blamed=path)
                if new_file:
                    move(new_file, path, blamed=path)
            for step in self._last_steps:
                step()
        except BaseException:
            for source, target in reversed(moves):
                if not os.path.lexists(source):
                    target.replace(source)
            raise
        _try_each(Path.unlink, old_files)

    def discard(self) -> None:
        """Remove the hidden files, and the folders that were made for them."""
        _try_each(Path.unlink, (file.hidden for file in self._pending))
        _try_each(Path.rmdir, reversed(self._new_folders))


@contextmanager
def open_batch(force: bool = False, inputs: Iterable[Path] = ()) -> Iterator[Batch]:
    """Yield a batch that is committed if the block ends well. It never replaces the `inputs`."""
    batch = Batch(force, inputs)
    try:
        yield batch
        batch.commit()
    except BaseException:
        batch.discard()
        raise


def _file_identity(path: Path) -> object:
    """Return a value that is the same for all names of one file, or None if there is no file.

    A file may have two names through a link, or on a disk that ignores case.
    """
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number every file 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())


def _try_each(action: Callable[[Path], None], paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            action(path)


@contextmanager
def explain_write_errors(path: Path) -> Iterator[None]:
    """Turn any `OSError` in the block into an `InputError` that names this path."""
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise InputError("error.disk_full" if is_full else "error.unwritable", file=path) from None
