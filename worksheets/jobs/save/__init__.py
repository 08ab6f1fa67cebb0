"""Writing a bundle to disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from worksheets.basics.errors import File, Message
from worksheets.formats.seal import is_untouched
from worksheets.jobs.bundle import Bundle, Output
from worksheets.jobs.save.batch import writing
from worksheets.jobs.save.ledger import Ledger
from worksheets.jobs.save.leftovers import sweep
from worksheets.jobs.save.paths import companions, places

B = TypeVar("B", bound=Bundle)


class Written(NamedTuple):
    path: Path
    pages: int | None = None  # None for what is not a PDF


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
        period = {"period": self.bundle.period} if self.bundle.period else {}
        return {"seed": self.bundle.seed, **period, "files": files} | self.bundle.as_json()


def save(
    bundle: B, output: File | None = None, *, force: bool = False, dry_run: bool = False
) -> Saved[B]:
    """Write all of the files or none. Without `output`, under a free name in the current folder.

    A class book that the job changes is saved too, in its own place.
    """
    root, paths = places(bundle, output)
    if dry_run:
        return Saved(bundle, root)
    written: list[Written] = []
    remarks: list[Message] = []
    with writing(force, filter(None, bundle.sources)) as batch:
        for folder in {path.parent for file, path in paths.items() if file.ending[0] == "/"}:
            batch.folder(folder)
        killed = [sweep(folder) for folder in {path.parent for path in paths.values()}]
        ledger = Ledger(batch, root, any(killed)) if bundle.keeps else None
        for file, path in list(paths.items()):
            if ledger and _stands_there(file, path):
                ledger.adopt(paths.pop(file).name)
                continue
            batch.claim(path)
            if ledger and not file.place:
                ledger.claim(path.name)
        for file, path in paths.items():
            made = file.made(keep=False)
            if ledger and not file.place:
                ledger.note(path.name, made.data, file.spares_earlier)
            batch.add(path, made.data)
            written.append(Written(path, made.pages))
            remarks += made.warnings
        if ledger and bundle.keeps:
            ledger.close(bundle.keeps)
            remarks += ledger.remarks
        if bundle.book_change:
            from worksheets.jobs.save.book import save_book

            save_book(bundle)
        for path, is_surely_stale in companions(bundle, root, paths.values()):
            if force and is_surely_stale and is_untouched(path.read_bytes()):
                batch.remove(path)
            else:
                remarks.append(Message("error.stale_left", file=path))
    return Saved(bundle, root, written, remarks)


def _stands_there(file: Output, path: Path) -> bool:
    """Such as a plan that no option changed, which keeps the teacher's own comments."""
    source = file.same_as
    return bool(source and source.path and path.exists() and path.samefile(source.path))
