"""The hidden files of a run that is writing, and what to do with those of one that was killed."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# The process and a random mark, a counter, and for a file that was moved aside its own name.
_HIDDEN = re.compile(r"\.worksheets-(?:(\d+)\.)?[0-9a-f]{8}-\d+\.(?:new|old(?:-(.+))?)")
_SURELY_OVER = 3600  # seconds


def new_mark() -> str:
    return f".worksheets-{os.getpid()}.{os.urandom(4).hex()}"


def is_hidden_work(path: Path) -> bool:
    return bool(_HIDDEN.fullmatch(path.name))


def put_back(folder: Path) -> None:
    """Restore any file that a killed run had moved aside and not yet replaced."""
    for path, name in _abandoned(folder):
        if name and not os.path.lexists(folder / name):
            with suppress(OSError):
                path.replace(folder / name)


def sweep(folder: Path) -> bool:
    """Tidy up after killed runs, and say whether there were any."""
    found = list(_abandoned(folder))
    put_back(folder)
    for path, name in found:
        # One that was moved aside without its name may be the only copy.
        if name or path.suffix == ".new":
            with suppress(OSError):
                path.unlink()
    return bool(found)


def _abandoned(folder: Path) -> Iterator[tuple[Path, str | None]]:
    with suppress(OSError):
        for path in sorted(folder.glob(".worksheets-*")):
            found = _HIDDEN.fullmatch(path.name)
            if found and not (found[1] and _is_running(int(found[1]), path)):
                yield path, found[2]


def _is_running(process: int, file: Path) -> bool:
    if time.time() - file.stat().st_ctime > _SURELY_OVER:
        return False
    if sys.platform == "win32":  # where asking after a process would end it
        return True
    try:
        os.kill(process, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass
    return True
