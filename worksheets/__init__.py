"""Paper battleship games, place-value exercises and their keys. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.basics.version import __version__ as __version__

if TYPE_CHECKING:
    from worksheets.basics.errors import InputError as InputError
    from worksheets.basics.printing import Printing as Printing
    from worksheets.basics.source import Folder as Folder
    from worksheets.basics.source import Source as Source
    from worksheets.classroom.levels import PupilLevel as PupilLevel
    from worksheets.classroom.pupils import Enrolled as Enrolled
    from worksheets.classroom.pupils import Pupil as Pupil
    from worksheets.cli.flags import explain as explain
    from worksheets.jobs import run as run
    from worksheets.jobs.library import check_files as check_files
    from worksheets.jobs.library import check_fleet as check_fleet
    from worksheets.jobs.library import check_number as check_number
    from worksheets.jobs.library import open_plan as open_plan
    from worksheets.jobs.library import plan_year as plan_year
    from worksheets.jobs.library import read_class_list as read_class_list
    from worksheets.jobs.library import recover as recover
    from worksheets.jobs.library import score_game as score_game
    from worksheets.jobs.library import write_exercises as write_exercises
    from worksheets.jobs.library import write_materials as write_materials
    from worksheets.jobs.library import write_sheets as write_sheets
    from worksheets.jobs.library import write_year as write_year
    from worksheets.jobs.requests.check import CheckRequest as CheckRequest
    from worksheets.jobs.requests.games import DuelRequest as DuelRequest
    from worksheets.jobs.requests.games import MatchRequest as MatchRequest
    from worksheets.jobs.requests.games import RecordRequest as RecordRequest
    from worksheets.jobs.requests.games import ScoreRequest as ScoreRequest
    from worksheets.jobs.requests.games import SheetsRequest as SheetsRequest
    from worksheets.jobs.requests.handouts import ExercisesRequest as ExercisesRequest
    from worksheets.jobs.requests.handouts import KeyRequest as KeyRequest
    from worksheets.jobs.requests.listings import RosterRequest as RosterRequest
    from worksheets.jobs.requests.listings import WordingRequest as WordingRequest
    from worksheets.jobs.requests.marking import BookRequest as BookRequest
    from worksheets.jobs.requests.marking import MarkRequest as MarkRequest
    from worksheets.jobs.requests.marking import ProgressRequest as ProgressRequest
    from worksheets.jobs.requests.materials import MaterialsRequest as MaterialsRequest
    from worksheets.jobs.requests.year import WeekRequest as WeekRequest
    from worksheets.jobs.requests.year import YearRequest as YearRequest
    from worksheets.jobs.save import save as save
    from worksheets.jobs.save.book import save_book as save_book
    from worksheets.marking.marks import Response as Response
    from worksheets.wording.spellers import spell as spell
    from worksheets.year.lesson_changes import LessonChange as LessonChange

# Each name loads on first use, so that checking a number never waits for the PDF library.
_HOMES = {
    "BookRequest": "jobs.requests.marking",
    "CheckRequest": "jobs.requests.check",
    "DuelRequest": "jobs.requests.games",
    "Enrolled": "classroom.pupils",
    "ExercisesRequest": "jobs.requests.handouts",
    "Folder": "basics.source",
    "InputError": "basics.errors",
    "KeyRequest": "jobs.requests.handouts",
    "LessonChange": "year.lesson_changes",
    "MarkRequest": "jobs.requests.marking",
    "MatchRequest": "jobs.requests.games",
    "MaterialsRequest": "jobs.requests.materials",
    "Printing": "basics.printing",
    "ProgressRequest": "jobs.requests.marking",
    "Pupil": "classroom.pupils",
    "PupilLevel": "classroom.levels",
    "RecordRequest": "jobs.requests.games",
    "Response": "marking.marks",
    "RosterRequest": "jobs.requests.listings",
    "ScoreRequest": "jobs.requests.games",
    "SheetsRequest": "jobs.requests.games",
    "Source": "basics.source",
    "WeekRequest": "jobs.requests.year",
    "WordingRequest": "jobs.requests.listings",
    "YearRequest": "jobs.requests.year",
    "check_files": "jobs.library",
    "check_fleet": "jobs.library",
    "check_number": "jobs.library",
    "explain": "cli.flags",
    "open_plan": "jobs.library",
    "plan_year": "jobs.library",
    "read_class_list": "jobs.library",
    "recover": "jobs.library",
    "run": "jobs",
    "save": "jobs.save",
    "save_book": "jobs.save.book",
    "score_game": "jobs.library",
    "spell": "wording.spellers",
    "write_exercises": "jobs.library",
    "write_materials": "jobs.library",
    "write_sheets": "jobs.library",
    "write_year": "jobs.library",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
