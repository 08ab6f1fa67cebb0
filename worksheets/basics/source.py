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
        data: bytes | InputError
        try:
            with Path(path).open("rb") as stream:
                data = stream.read(limits.FILE_BYTES + 1)
        except FileNotFoundError:
            data = InputError("error.not_found")
        except (OSError, ValueError):
            data = InputError("error.is_folder" if Path(path).is_dir() else "error.unreadable")
        return cls(str(path), data, Path(path))

    @property
    def data(self) -> bytes:
        return self.at_most(limits.FILE_BYTES)

    def at_most(self, most: int) -> bytes:
        if isinstance(self._data, InputError):
            raise self._data.at(self.name)
        if len(self._data) > most:
            raise InputError("error.too_big", file=self.name, megabytes=most // limits.MEGABYTE)
        return self._data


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
