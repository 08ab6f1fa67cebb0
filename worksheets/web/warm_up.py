"""Make the browser's Python ready for a snapshot of its memory, from which later visits start.

A snapshot holds no files and no native library, so both are brought back after it is restored.
"""

import gc
import marshal
import pkgutil
import random
from importlib import import_module
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path

from worksheets.basics.resources import LANGUAGES
from worksheets.jobs import run
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.web import calls

# Importing these loads PDFium.
_NATIVE_PACKAGES = ("pypdfium2", "pypdfium2_raw")
# What those and the first screens import only when they need it.
_LATE_MODULES = (
    "encodings.utf_16_le",
    "sysconfig",
    "uuid",
    "worksheets.jobs.year.week",
)
# A bytecode file starts with this if it needs no source beside it. See PEP 552.
_BYTECODE_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

_bytecode_by_source: dict[Path, bytes] = {}


def warm_up() -> None:
    """Import the modules, and load the fonts and phrases by making sheets for nobody."""
    for module in pkgutil.iter_modules(calls.__path__, f"{calls.__name__}."):
        import_module(module.name)
    for name in _LATE_MODULES:
        import_module(name)
    for language in LANGUAGES:
        for request in (SheetsRequest(lang=language), ExercisesRequest(lang=language)):
            run(request).files[0].make_content(keep=False)
    for name in _NATIVE_PACKAGES:
        _compile_package(name)
    gc.collect()
    gc.freeze()


def resume() -> None:
    """Carry on from a snapshot."""
    random.seed()
    for source, bytecode in _bytecode_by_source.items():
        source.with_suffix(".pyc").write_bytes(bytecode)
        source.unlink()


def _compile_package(name: str) -> None:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    for source in Path(spec.origin).parent.rglob("*.py"):
        code = compile(source.read_bytes(), source, "exec")
        _bytecode_by_source[source] = _BYTECODE_HEADER + marshal.dumps(code)
