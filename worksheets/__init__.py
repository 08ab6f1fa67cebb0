"""Paper battleship games, place-value exercises and their keys. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from worksheets.basics.errors import InputError as InputError
    from worksheets.basics.printing import Printing as Printing
    from worksheets.classroom.pupils import Pupil as Pupil
    from worksheets.jobs.check import check_files as check_files
    from worksheets.jobs.check import check_fleet as check_fleet
    from worksheets.jobs.check import check_number as check_number
    from worksheets.jobs.exercises import write_exercises as write_exercises
    from worksheets.jobs.key import recover as recover
    from worksheets.jobs.roster import read_class_list as read_class_list
    from worksheets.jobs.score import score_game as score_game
    from worksheets.jobs.sheets import write_sheets as write_sheets
    from worksheets.jobs.wording import explain as explain
    from worksheets.jobs.year import write_year as write_year
    from worksheets.jobs.year_plan import open_plan as open_plan
    from worksheets.jobs.year_plan import plan_year as plan_year
    from worksheets.wording.spellers import spell as spell

# Each name loads on first use, so that checking a number never waits for the PDF library.
_HOMES = {
    "InputError": "basics.errors",
    "Printing": "basics.printing",
    "Pupil": "classroom.pupils",
    "check_files": "jobs.check",
    "check_fleet": "jobs.check",
    "check_number": "jobs.check",
    "explain": "jobs.wording",
    "open_plan": "jobs.year_plan",
    "plan_year": "jobs.year_plan",
    "read_class_list": "jobs.roster",
    "recover": "jobs.key",
    "score_game": "jobs.score",
    "spell": "wording.spellers",
    "write_exercises": "jobs.exercises",
    "write_sheets": "jobs.sheets",
    "write_year": "jobs.year",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
