"""A run writes to hidden work files, and this module tidies those of a run that was killed."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# A work file's name has the process id, the time, a random mark and a counter. A file that was
# moved aside has its own name after these.
_WORK_FILE = re.compile(
    r"\.worksheets-(?:(?P<process>\d+)\.(?:(?P<began>[0-9a-f]+)\.)?)?[0-9a-f]{8}-\d+"
    r"\.(?:new|old(?:-(?P<name>.+))?)"
)
_LONGEST_RUN = 3600  # seconds


def new_hidden_prefix() -> str:
    """Return the start of the names of one batch's work files."""
    return f".worksheets-{os.getpid()}.{int(time.time()):x}.{os.urandom(4).hex()}"


def is_work_file(path: Path) -> bool:
    return bool(_WORK_FILE.fullmatch(path.name))


def restore_moved_files(folder: Path) -> None:
    """Restore any file that a killed run had moved aside and not yet replaced."""
    for path, original_name in _abandoned_files(folder):
        if original_name and not os.path.lexists(folder / original_name):
            with suppress(OSError):
                path.replace(folder / original_name)


def clean_up(folder: Path) -> bool:
    """Tidy up after killed runs, and return whether there were any."""
    abandoned = list(_abandoned_files(folder))
    restore_moved_files(folder)
    for path, original_name in abandoned:
        # A file that was moved aside without its name may be the only copy.
        if original_name or path.suffix == ".new":
            with suppress(OSError):
                path.unlink()
    return bool(abandoned)


def _abandoned_files(folder: Path) -> Iterator[tuple[Path, str | None]]:
    """Yield each work file whose run is over, with its original name if it was moved aside."""
    with suppress(OSError):
        for path in sorted(folder.glob(".worksheets-*")):
            match = _WORK_FILE.fullmatch(path.name)
            if not match:
                continue
            if match["process"] and _is_running(int(match["process"]), _run_began(match, path)):
                continue
            yield path, match["name"]


def _run_began(name: re.Match[str], file: Path) -> float:
    """Return the time in a work file's name. Earlier releases put none there.

    The file's own times will not do: on Windows, one that is moved aside keeps them all.
    """
    return int(name["began"], 16) if name["began"] else file.stat().st_ctime


def _is_running(process_id: int, began: float) -> bool:
    """Return whether the process that wrote a work file may still be running."""
    if time.time() - began > _LONGEST_RUN:
        return False
    return _process_exists(process_id)


if sys.platform == "win32":
    _SYNCHRONIZE = 0x100000  # the right to wait for a process
    _NO_SUCH_PROCESS = 87  # ERROR_INVALID_PARAMETER
    _HAS_ENDED = 0  # WAIT_OBJECT_0

    def _process_exists(process_id: int) -> bool:
        """Ask Windows itself, since `os.kill` would end the process there."""
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.OpenProcess.restype = HANDLE
        process = HANDLE(kernel.OpenProcess(_SYNCHRONIZE, False, DWORD(process_id)))
        if not process:
            return ctypes.get_last_error() != _NO_SUCH_PROCESS
        try:
            return bool(kernel.WaitForSingleObject(process, 0) != _HAS_ENDED)
        finally:
            kernel.CloseHandle(process)

else:

    def _process_exists(process_id: int) -> bool:
        try:
            os.kill(process_id, 0)
        except (ProcessLookupError, OverflowError):
            return False
        except PermissionError:
            pass
        return True
