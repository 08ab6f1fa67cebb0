"""Writing a bundle to disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from worksheets.basics.errors import File, Message
from worksheets.jobs.bundle import Bundle, Output
from worksheets.jobs.save.batch import Written, writing
from worksheets.jobs.save.ledger import LIST, Ledger
from worksheets.jobs.save.paths import places

B = TypeVar("B", bound=Bundle)


@dataclass(frozen=True)
class Saved(Generic[B]):
    """A bundle on disk. What it does not have itself, such as `seed`, is its bundle's."""

    bundle: B
    folder: Path  # the file or folder that was asked for
    files: Sequence[Written] = ()
    remarks: Sequence[Message] = ()  # the warnings that came of making and placing the files

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "bundle"), name)

    @property
    def warnings(self) -> list[Message]:
        return [*self.bundle.warnings, *self.remarks]

    def as_json(self) -> dict[str, Any]:
        files = [{"path": str(file.path), "pages": file.pages} for file in self.files]
        return {"seed": self.bundle.seed, "files": files} | self.bundle.as_json()


def save(
    bundle: B, output: File | None = None, *, force: bool = False, dry_run: bool = False
) -> Saved[B]:
    """Write all of the files or none. Without `output`, under a free name in the current folder."""
    root, paths = places(bundle, output)
    if dry_run:
        return Saved(bundle, root)
    remarks: list[Message] = []
    with writing(force, filter(None, bundle.sources)) as batch:
        ledger = Ledger(batch, root, force) if bundle.keeps else None
        for folder in {path.parent for file, path in paths.items() if file.ending[0] == "/"}:
            batch.folder(folder)
        standing = {file for file, path in paths.items() if _stands_there(file, path)}
        for file, path in paths.items():
            if file not in standing:
                batch.claim(path)
                if ledger:
                    ledger.claim(path.name)
        for file, path in paths.items():
            if file in standing and ledger:
                ledger.adopt(path.name)
                continue
            made = file.made(keep=False)
            remarks += made.warnings
            if ledger:
                ledger.add(path.name, made.data, made.pages)
            else:
                batch.add(path, made.data, made.pages)
        if ledger and bundle.keeps:
            ledger.close(bundle.keeps)
    return Saved(bundle, root, [file for file in batch.written if file.path.name != LIST], remarks)


def _stands_there(file: Output, path: Path) -> bool:
    """Such as a plan that no option changed, which keeps the teacher's own comments."""
    source = file.same_as
    return bool(source and source.path and path.exists() and path.samefile(source.path))
