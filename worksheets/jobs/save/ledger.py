"""A hidden list of what we wrote in a folder, which keeps `force` off all other files and edits."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from worksheets.basics.errors import InputError, Message
from worksheets.basics.source import Source
from worksheets.jobs.save.batch import Batch
from worksheets.jobs.save.leftovers import is_hidden_work

LIST = ".worksheets-files"

# No separator can pass, so an edited list cannot point outside the folder.
_LINE = re.compile(r"^([0-9a-f]{64})  (\w[\w.-]*)$", re.MULTILINE)
_NO_DIGEST = "0" * 64
_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class Ledger:
    def __init__(self, batch: Batch, folder: Path, after_a_kill: bool) -> None:
        self.remarks: list[Message] = []
        self._batch, self._folder = batch, folder
        self._earlier: dict[str, set[str]] = defaultdict(set)
        with suppress(InputError):
            listed = Source.read(folder / LIST).data.decode(errors="replace").replace("\r", "")
            for digest, name in _LINE.findall(listed):
                self._earlier[name].add(digest)
        self._now: dict[str, set[str]] = {}
        # What a killed run did not finish is no reason to refuse the next.
        batch.force |= after_a_kill and not all((folder / n).exists() for n in self._earlier)
        held = (p for p in folder.iterdir() if not is_hidden_work(p) and p.name not in _CLUTTER)
        if not batch.force and any(held):
            raise InputError("error.exists", file=folder)

    def claim(self, name: str) -> None:
        if name not in self._earlier and os.path.lexists(self._folder / name):
            raise InputError("error.not_ours", file=self._folder / name)

    def note(self, name: str, data: bytes, spare: bool) -> None:
        """Before a file is added. What it replaces is kept if it was edited, or if `spare`."""
        self._now[name] = {sha256(data).hexdigest()}
        path = self._folder / name
        if not path.is_file() or (old := path.read_bytes()) == data:
            return
        if spare or not self._is_unchanged(name, old):
            stems = (f"{path.stem}-edited{f'-{n}' if n > 1 else ''}" for n in count(1))
            kept = next(
                p for p in map(path.with_stem, stems) if not p.exists() or p.read_bytes() == old
            )
            self._batch.add(kept, old)
            self.remarks.append(Message("error.edit_kept", file=path, name=kept.name))

    def adopt(self, name: str) -> None:
        """Count a file that is there already as ours. If it was edited, it stays so."""
        self._now[name] = self._earlier.get(name) or {_NO_DIGEST}

    def close(self, keep: Callable[[str], bool]) -> None:
        """Remove our earlier files that the plan no longer has, unless somebody changed them."""
        for name, digests in self._earlier.items():
            path = self._folder / name
            if name not in self._now and path.is_file():
                if keep(name) or not self._is_unchanged(name, path.read_bytes()):
                    self._now[name] = digests
                else:
                    self._batch.remove(path)
        # Until the last file is in place, the list owns both the old files and the new.
        both = _text(self._earlier) + _text(self._now)
        self._batch.add(self._folder / LIST, both, first=True)
        self._batch.add(self._folder / LIST, _text(self._now))

    def _is_unchanged(self, name: str, data: bytes) -> bool:
        return sha256(data).hexdigest() in self._earlier.get(name, ())


def _text(files: Mapping[str, Iterable[str]]) -> bytes:
    lines = (f"{digest}  {name}\n" for name in sorted(files) for digest in sorted(files[name]))
    return "".join(lines).encode()
