"""Make the browser's Python ready for a snapshot of its memory, from which later visits start.

A snapshot holds no files, which the worker writes again, and no native library.
"""

import gc
import pkgutil
import random
from importlib import import_module

from worksheets.basics.resources import LANGUAGES
from worksheets.jobs import run
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.requests.handouts import ExercisesRequest
from worksheets.web import calls

# What the first screens import only when they need it.
_LATE_MODULES = (
    "encodings.utf_16_le",
    "sysconfig",
    "uuid",
    "worksheets.jobs.year.week",
    "worksheets.web.pictures",
)


def warm_up() -> None:
    """Import the modules, and load the fonts and phrases by making sheets for nobody."""
    for module in pkgutil.iter_modules(calls.__path__, f"{calls.__name__}."):
        import_module(module.name)
    for name in _LATE_MODULES:
        import_module(name)
    for language in LANGUAGES:
        for request in (SheetsRequest(lang=language), ExercisesRequest(lang=language)):
            run(request).files[0].make_content(keep=False)
    gc.collect()
    gc.freeze()


def resume() -> None:
    """Carry on from a snapshot."""
    random.seed()
