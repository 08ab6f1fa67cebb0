"""Where a bundle's files go."""

import os
from itertools import count
from pathlib import Path

from worksheets.basics.errors import File, InputError
from worksheets.jobs.bundle import Bundle, Output


def places(bundle: Bundle, output: File | None) -> tuple[Path, dict[Output, Path]]:
    """The file or folder that `output` stands for, and the path of each file."""
    first, *others = bundle.files
    if first.ending.startswith("/"):
        root = Path(output) if output else _free_path(bundle.stem, "")
        return root, {file: _in_or_beside(root, file.ending) for file in bundle.files}
    root = _free_path(bundle.stem, first.ending) if output is None else Path(output)
    if os.path.isdir(root):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise InputError("error.is_folder", file=root)
    if first.ending == ".pdf" and not root.suffix:
        root = root.with_name(f"{root.name}.pdf")
    if not bundle.either:
        return root, {first: root} | {f: root.with_name(root.stem + f.ending) for f in others}
    for file in bundle.files:
        if file.ending == root.suffix.lower():
            return root, {file: root}
    raise InputError("error.report_kind", file=root)


def _free_path(stem: str, ending: str) -> Path:
    """A name in the current folder that is not taken, nor is its key's."""
    stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    free = (s for s in stems if not any(map(os.path.lexists, (s + ending, f"{s}-key.pdf"))))
    return Path(next(free) + ending)


def _in_or_beside(folder: Path, ending: str) -> Path:
    if ending.startswith("/"):
        return folder / ending[1:]
    named = folder if folder.name not in ("", "..") else folder.resolve()
    return named.parent / (named.name + ending)
