"""Where a bundle's files go."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from worksheets.basics.errors import File, InputError
from worksheets.jobs.bundle import Bundle, Output

_PUPILS_FILE = re.compile(r"\d{2,5}(-(?!\d\d-\d\d-).+)?\.pdf")


def places(bundle: Bundle, output: File | None) -> tuple[Path, dict[Output, Path]]:
    """The file or folder that `output` stands for, and the path of each file."""
    apart = {file: file.place for file in bundle.files if file.place}
    root, paths = _together(bundle, [file for file in bundle.files if not file.place], output)
    if taken := {path.absolute() for path in paths.values()} & {
        p.absolute() for p in apart.values()
    }:
        raise InputError("error.exists", file=taken.pop())
    return root, paths | apart


def _together(
    bundle: Bundle, files: Sequence[Output], output: File | None
) -> tuple[Path, dict[Output, Path]]:
    first, *others = files
    if first.ending.startswith("/"):
        root = Path(output) if output else _free_path(bundle, "")
        return root, {file: _in_or_beside(root, file.ending) for file in files}
    root = _free_path(bundle, first.ending) if output is None else Path(output)
    if os.path.isdir(root):
        raise InputError("error.is_folder", file=root)
    if first.ending == ".pdf" and not root.suffix:
        root = root.with_name(f"{root.name}.pdf")
    if not bundle.either:
        return root, {first: root} | {f: root.with_name(root.stem + f.ending) for f in others}
    for file in bundle.files:
        if file.ending == root.suffix.lower():
            return root, {file: root}
    kinds = [file.ending for file in files]
    phrase = "error.report_kind" if ".pdf" in kinds else "error.file_kind"
    raise InputError(phrase, file=root, kinds=kinds)


def companions(bundle: Bundle, root: Path, written: Iterable[Path]) -> Iterator[tuple[Path, bool]]:
    """Files named as if they were part of a bundle, and whether nothing else could own them."""
    if not bundle.may_have_key:
        return
    if bundle.files[0].ending.startswith("/"):
        found = [path for path in sorted(root.iterdir()) if _PUPILS_FILE.fullmatch(path.name)]
        found += [_in_or_beside(root, ending) for ending in ("-teacher.pdf", "-key.pdf")]
        other_owner = _in_or_beside(root, ".pdf")
    else:
        found, other_owner = [root.with_name(f"{root.stem}-key.pdf")], root.with_suffix("")
    ours = {path.name: path for path in written}
    alike = {unicodedata.normalize("NFC", name).casefold(): path for name, path in ours.items()}
    for path in found:
        # Where case is ignored, `01-ANNA.pdf` is the file that `01-Anna.pdf` replaces.
        twin = ours.get(path.name) or alike.get(unicodedata.normalize("NFC", path.name).casefold())
        if path.is_file() and not (twin and twin.exists() and twin.samefile(path)):
            yield path, not (path.name.endswith("-key.pdf") and other_owner.exists())


def _storable(name: str) -> str:
    """UTF-8 bytes, where the system's encoding for file names lacks a letter."""
    try:
        return os.fsdecode(os.fsencode(name))
    except UnicodeError:
        return os.fsdecode(name.encode())


def _free_path(bundle: Bundle, ending: str) -> Path:
    """A name in the current folder that is not taken, nor is that of a file beside it."""
    stem = _storable(bundle.stem)
    endings = {ending, "-key.pdf", *(f.ending for f in bundle.files if f.ending.startswith("-"))}
    stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    free = (s for s in stems if not any(os.path.lexists(s + own) for own in endings))
    return Path(next(free) + ending)


def _in_or_beside(folder: Path, ending: str) -> Path:
    if ending.startswith("/"):
        return folder / _storable(ending[1:])
    named = folder if folder.name not in ("", "..") else folder.resolve()
    return named.parent / (named.name + ending)
