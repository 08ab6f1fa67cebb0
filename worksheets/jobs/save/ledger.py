"""A hidden list of what we wrote in a folder, which keeps `force` off all other files."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.jobs.save.batch import Batch

LIST = ".worksheets-files"

# No separator can pass, so an edited list cannot point outside the folder.
_LINE = re.compile(r"^([0-9a-f]{64})  (\w[\w.-]*)$", re.MULTILINE)


class Ledger:
    def __init__(self, batch: Batch, path: Path, force: bool) -> None:
        self._batch, self._path = batch, path
        batch.folder(path)
        if not force and any(path.iterdir()):
            raise InputError("error.exists", file=path)
        self._earlier: dict[str, str] = {}
        with suppress(InputError):
            listed = Source.read(path / LIST).data.decode(errors="replace").replace("\r", "")
            self._earlier = {name: digest for digest, name in _LINE.findall(listed)}
        self._now: dict[str, str] = {}

    def claim(self, *names: str) -> None:
        for name in names:
            if name not in self._earlier and os.path.lexists(self._path / name):
                raise InputError("error.not_ours", file=self._path / name)

    def add(self, name: str, data: bytes, pages: int | None = None) -> None:
        self.claim(name)
        self._batch.add(self._path / name, data, pages)
        self._now[name] = sha256(data).hexdigest()

    def adopt(self, name: str) -> None:
        """Count a file that is there already as ours, and leave it as it is."""
        self._now[name] = sha256(Source.read(self._path / name).data).hexdigest()

    def close(self, keep: Callable[[str], bool]) -> None:
        """Remove our earlier files that the plan no longer has, unless somebody changed them."""
        for name, digest in self._earlier.items():
            path = self._path / name
            if name not in self._now and path.is_file():
                if keep(name) or sha256(path.read_bytes()).hexdigest() != digest:
                    self._now[name] = digest
                else:
                    self._batch.remove(path)
        lines = (f"{digest}  {name}\n" for name, digest in sorted(self._now.items()))
        self._batch.add(self._path / LIST, "".join(lines).encode())
