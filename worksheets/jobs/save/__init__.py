"""This package writes a bundle to disk."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from worksheets.basics.errors import File, InputError, Message
from worksheets.formats.seal import is_untouched
from worksheets.jobs.bundle import Bundle, Output
from worksheets.jobs.save.batch import Batch, open_batch
from worksheets.jobs.save.ledger import Ledger
from worksheets.jobs.save.leftovers import clean_up
from worksheets.jobs.save.paths import output_paths, stale_files

B = TypeVar("B", bound=Bundle)


class SavedFile(NamedTuple):
    """This is a file that was written."""

    path: Path
    pages: int | None = None  # None unless it is a PDF


@dataclass(frozen=True)
class Saved(Generic[B]):
    """This is a bundle on disk. Any attribute that it lacks, such as `seed`, is the bundle's."""

    bundle: B
    folder: Path  # the file or folder that was asked for
    files: Sequence[SavedFile] = ()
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
    root, paths = output_paths(bundle, output)
    if dry_run:
        return Saved(bundle, root)
    saved_files: list[SavedFile] = []
    remarks: list[Message] = []
    change = bundle.book_change
    with open_batch(force, inputs=[path for path in bundle.sources if path]) as batch:
        was_interrupted = _prepare_folders(batch, paths)
        ledger = Ledger(batch, root, was_interrupted) if bundle.keeps_earlier_file else None
        paths = _claim_paths(batch, ledger, paths)
        for file, path in paths.items():
            content = file.make_content(keep=False)
            if ledger and not file.place:
                ledger.record(_ledger_name(file, path), content.data, file.needs_backup)
            batch.add(path, content.data)
            saved_files.append(SavedFile(path, content.pages))
            remarks += content.warnings
        if ledger and bundle.keeps_earlier_file:
            ledger.close(bundle.keeps_earlier_file)
            remarks += ledger.remarks
        if change and not change.is_optional:
            # Only moving a file shows that Windows has it locked, so the book waits for that.
            batch.end_with(lambda: _save_book(bundle))
        for path, is_surely_stale in stale_files(bundle, root, paths.values()):
            if force and is_surely_stale and is_untouched(path.read_bytes()):
                batch.remove(path)
            else:
                remarks.append(Message("error.stale_left", file=path))
    if change and change.is_optional:  # a handout, which exists only once its files do
        try:
            _save_book(bundle)
        except InputError:
            change.has_failed = True
            remarks.append(Message("error.handout_not_kept", file=change.book.name))
    return Saved(bundle, root, saved_files, remarks)


def _save_book(bundle: Bundle) -> None:
    from worksheets.jobs.save.book import save_book

    save_book(bundle)


def _ledger_name(file: Output, path: Path) -> str:
    """Return a file's path inside the bundle's folder, which may have folders of its own."""
    return file.ending.removeprefix("/") if file.is_in_folder else path.name


def _prepare_folders(batch: Batch, paths: Mapping[Output, Path]) -> bool:
    """Make the folders that the files need, and return whether a killed run had left files."""
    for folder in {path.parent for file, path in paths.items() if file.is_in_folder}:
        batch.make_folder(folder)
    was_interrupted = False
    for folder in {path.parent for path in paths.values()}:
        if clean_up(folder):
            was_interrupted = True
    return was_interrupted


def _claim_paths(
    batch: Batch, ledger: Ledger | None, paths: Mapping[Output, Path]
) -> dict[Output, Path]:
    """Refuse any path that may not be written, and return the files that need writing."""
    to_write = {}
    for file, path in paths.items():
        if ledger and _is_already_there(file, path):
            ledger.adopt(_ledger_name(file, path))
            continue
        batch.claim(path)
        if ledger and not file.place:
            ledger.claim(_ledger_name(file, path))
        to_write[file] = path
    return to_write


def _is_already_there(file: Output, path: Path) -> bool:
    """Return whether an input that says the same as the file lies at its path.

    That is how a plan that no option changed keeps the teacher's own comments.
    """
    source = file.same_as
    return bool(source and source.path and path.exists() and path.samefile(source.path))
