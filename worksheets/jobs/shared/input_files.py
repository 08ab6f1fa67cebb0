"""Finding a request's inputs on disk, for the doors that have one."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from worksheets.basics.errors import File, InputError
from worksheets.basics.resources import CALENDAR_FILE, PLAN_FILE
from worksheets.basics.source import Folder, Found, Source
from worksheets.basics.text import tidy
from worksheets.reading.numerals import bare_digits

_CLUTTER = ("thumbs.db", "desktop.ini")
_LIKE_A_PATH = re.compile(r".*(\.[A-Za-z]{2,5}|[/\\])|.*[^\d\s][/\\].*")


def is_number(typed: str) -> bool:
    """Whether it was meant as a number, even a mistyped one, rather than as a path."""
    if bare_digits(tidy(typed)):
        return True
    return not os.path.lexists(typed) and not _LIKE_A_PATH.fullmatch(typed[-300:])


def answers_among(given: Iterable[str | Source]) -> Iterator[Source | Sequence[str]]:
    """Each run of numbers as one list, and the files of all paths, one at a time."""
    for numbers, run in groupby(given, lambda each: isinstance(each, str) and is_number(each)):
        if numbers:
            yield list(map(str, run))
            continue
        for each in run:
            yield from [each] if isinstance(each, Source) else sources_in(each)


def sources_in(path: File) -> Iterator[Source]:
    """The file itself, or those in a folder and its subfolders, as Moodle hands them over."""
    root = Path(path)
    if not os.path.isdir(root):
        yield Source.read(root)
        return
    files = [
        file
        for file in sorted(root.rglob("*"))
        if file.is_file()
        and file.name.lower() not in _CLUTTER
        and not any(
            part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(root).parts
        )
    ]
    if not files:
        yield Source(str(root), InputError("error.empty_folder"))
    yield from map(Found.read, files)


def text_or_file(typed: File) -> str | Source:
    is_file = os.path.lexists(typed) or Path(typed).suffix.lower() == ".ics"
    return Source.read(typed) if is_file else str(typed)


def earlier_year(output: File | None, plan: Source | None) -> Folder:
    """What an earlier run left that a year has to follow on from: its plan and its calendar."""
    own = plan.path if plan and plan.path and os.path.isfile(plan.path) else None
    files = {}
    if output and os.path.isfile(path := Path(output, PLAN_FILE)):
        files[PLAN_FILE] = plan if plan and own and path.samefile(own) else Source.read(path)
    for folder in filter(None, (output, own and own.parent)):
        if CALENDAR_FILE not in files and os.path.isfile(path := Path(folder, CALENDAR_FILE)):
            files[CALENDAR_FILE] = Source.read(path)
    return Folder(str(output), files)
