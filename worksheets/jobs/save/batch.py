"""Writing files so that they appear all together and whole, or not at all."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from worksheets.basics.errors import File, InputError


class Written(NamedTuple):
    path: Path
    pages: int | None = None  # None for what is not a PDF


def free_path(stem: str, suffix: str = "") -> Path:
    """A name in the current folder that is not taken, nor is its key's."""
    names = (Path(f"{stem}{f'-{n}' if n > 1 else ''}{suffix}") for n in count(1))
    return next(p for p in names if not os.path.lexists(p) and not os.path.lexists(key_path(p)))


def pdf_path(output: File | None, stem: str) -> Path:
    """Where a PDF goes: as asked, with `.pdf` if it has no ending, or else under a free name."""
    if output is None:
        return free_path(stem, ".pdf")
    path = Path(output)
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise InputError("error.is_folder", file=path)
    return path if path.suffix else path.with_name(f"{path.name}.pdf")


def key_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}-key.pdf")


def beside(folder: Path, ending: str) -> Path:
    """A PDF next to a folder that is handed out, and named after it."""
    named = folder if folder.name not in ("", "..") else folder.resolve()
    return named.parent / f"{named.name}-{ending}.pdf"


def file_stem(name: str) -> str:
    """A pupil's name as a part of a file name that is harmless on every system."""
    return "-".join(re.findall(r"\w+", name.replace("΄", "")))[:50]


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
