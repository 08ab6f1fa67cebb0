"""What a job is given to read: bytes with a name. A door reads each file once."""

from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError
from worksheets.basics.resources import LANGUAGES


class Source:
    """A file's contents, or why it has none, which is told only once a job asks for them."""

    def __init__(self, name: str, data: bytes | InputError, path: Path | None = None) -> None:
        self.name = name
        self.path = path  # where it lies, so that no output replaces it
        self._data = data

    @classmethod
    def read(cls, path: File) -> Self:
        """A file that is too large for most jobs is read only by one that allows its size."""
        return cls(str(path), _start_of(Path(path), limits.FILE_BYTES + 1), Path(path))

    @property
    def is_missing(self) -> bool:
        return isinstance(self._data, InputError) and self._data.phrase == "error.not_found"

    @property
    def data(self) -> bytes:
        return self.at_most(limits.FILE_BYTES)

    @property
    def start(self) -> bytes:
        """Enough to tell what kind of file it is."""
        if isinstance(self._data, InputError):
            raise self._data.at(self.name)
        return self._data[:1024]

    def at_most(self, most: int) -> bytes:
        whole = self.whole(most)
        data = _start_of(whole, most) if isinstance(whole, Path) else whole
        if isinstance(data, InputError):
            raise data.at(self.name)
        return data

    def whole(self, most: int) -> bytes | Path:
        """Its bytes or, for a large file, where they lie."""
        if isinstance(self._data, InputError):
            raise self._data.at(self.name)
        large = self.path if len(self._data) > limits.FILE_BYTES else None
        if (large.stat().st_size if large and large.is_file() else len(self._data)) > most:
            raise InputError("error.too_big", file=self.name, megabytes=most // limits.MEGABYTE)
        return large or self._data


def _start_of(path: Path, count: int) -> bytes | InputError:
    try:
        with path.open("rb") as stream:
            return stream.read(count)
    except FileNotFoundError:
        return InputError("error.not_found")
    except (OSError, ValueError):
        return InputError("error.is_folder" if path.is_dir() else "error.unreadable")


class Found(Source):
    """A file that nobody named: it lay in a folder."""


class Piped(Source):
    """An input that is no file, so its name says nothing about whose it is."""

    @classmethod
    def drain(cls, name: str, stream: BinaryIO) -> Self:
        return cls(name, stream.read(limits.FILE_BYTES + 1))


class Folder(NamedTuple):
    """Files by their paths inside a folder: `el/play.toml`."""

    name: str
    files: Mapping[str, Source]
    path: Path | None = None
    problem: str | None = None  # the phrase that says why it has no files

    @classmethod
    def read(cls, path: File) -> "Folder":
        """A teacher's phrases."""
        root = Path(path)
        if not root.is_dir():
            problem = "error.not_folder" if root.exists() else "error.not_found"
            return cls(str(root), {}, root, problem)
        found = (file for inner in ("", *LANGUAGES) for file in (root / inner).glob("*.toml"))
        files = {file.relative_to(root).as_posix(): Source.read(file) for file in found}
        return cls(str(root), files, root)
