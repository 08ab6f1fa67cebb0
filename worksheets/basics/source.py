"""A job is given bytes with a name to read. The front end reads each file once."""

from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple, Self

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError
from worksheets.basics.resources import LANGUAGES


class Source:
    """A source holds a file's contents, or the reason why it has none.

    That error is raised only once a job asks for the contents.
    """

    def __init__(self, name: str, data: bytes | InputError, path: Path | None = None) -> None:
        self.name = name
        self.path = path  # where it lies, so that no output replaces it
        self._data = data

    @classmethod
    def read(cls, path: File) -> Self:
        """Read a file. One that is too large for most jobs waits for one that allows its size."""
        return cls(str(path), _read_start(Path(path), limits.FILE_BYTES + 1), Path(path))

    @property
    def is_missing(self) -> bool:
        return isinstance(self._data, InputError) and self._data.phrase == "error.not_found"

    @property
    def data(self) -> bytes:
        return self.read_up_to(limits.FILE_BYTES)

    @property
    def first_bytes(self) -> bytes:
        """Return enough of the first bytes to tell what kind of file this is."""
        if isinstance(self._data, InputError):
            raise self._data.with_location(self.name)
        return self._data[:1024]

    def read_up_to(self, most: int) -> bytes:
        """Return the contents, or raise an error if they are more than `most` bytes."""
        contents = self.bytes_or_path(most)
        if not isinstance(contents, Path):
            return contents
        data = _read_start(contents, most)
        if isinstance(data, InputError):
            raise data.with_location(self.name)
        return data

    def bytes_or_path(self, most: int) -> bytes | Path:
        """Return the contents or, for a large file, its path. Refuse more than `most` bytes."""
        if isinstance(self._data, InputError):
            raise self._data.with_location(self.name)
        size = len(self._data)
        large_file = self.path if size > limits.FILE_BYTES else None
        if large_file and large_file.is_file():
            size = large_file.stat().st_size
        if size > most:
            raise InputError("error.too_big", file=self.name, megabytes=most // limits.MEGABYTE)
        return large_file or self._data


def _read_start(path: Path, count: int) -> bytes | InputError:
    """Return the first `count` bytes of a file, or the error that says why it has none."""
    try:
        with path.open("rb") as stream:
            return stream.read(count)
    except FileNotFoundError:
        return InputError("error.not_found")
    except (OSError, ValueError):
        return InputError("error.is_folder" if path.is_dir() else "error.unreadable")


class FoundSource(Source):
    """This is a file that nobody named: it lay in a folder."""


class PipedSource(Source):
    """This input is no file, so its name says nothing about whose it is."""

    @classmethod
    def drain(cls, name: str, stream: BinaryIO) -> Self:
        return cls(name, stream.read(limits.FILE_BYTES + 1))


class Folder(NamedTuple):
    """A folder holds files by their paths inside it, such as `el/play.toml`."""

    name: str
    files: Mapping[str, Source]
    path: Path | None = None
    problem: str | None = None  # the phrase that says why it has no files

    @classmethod
    def read(cls, path: File) -> "Folder":
        """Read a folder of a teacher's phrases."""
        root = Path(path)
        if not root.is_dir():
            problem = "error.not_folder" if root.exists() else "error.not_found"
            return cls(str(root), {}, root, problem)
        files = {
            file.relative_to(root).as_posix(): Source.read(file)
            for subfolder in ("", *LANGUAGES)
            for file in (root / subfolder).glob("*.toml")
        }
        return cls(str(root), files, root)
