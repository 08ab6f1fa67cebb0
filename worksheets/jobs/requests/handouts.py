"""These are the requests for exercises and keys, and the options that all handouts share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics import limits
from worksheets.basics.codes import Unpacker
from worksheets.basics.numbers import MOST_DECIMALS, MOST_DIGITS
from worksheets.basics.source import Source
from worksheets.classroom.grades import find_grades
from worksheets.classroom.levels import STEPS
from worksheets.classroom.pupil_group import Who
from worksheets.jobs.requests.common import PrintOptions, Request, TableOptions
from worksheets.jobs.requests.fields import Between, NotAnOption, OneOf
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.exercises.sheets import ExerciseSet  # noqa: F401
    from worksheets.jobs.key import KeyResult  # noqa: F401


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class HandoutOptions(PrintOptions):
    """These options say how the pages that pupils are handed are printed."""

    per_page: Annotated[int | None, Between(1, 2)] = None
    duplex: bool | None = None
    scannable: bool | None = None
    entry: str | None = None  # the name of an entry table to write too


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PupilOptions(TableOptions):
    """These options say which pupils a job is for."""

    pupils: Annotated[Who, Between(1, limits.PUPILS)] = None
    roster: Source | None = None
    book: Source | None = None
    class_name: str | None = None
    levels: bool = False
    absent: Sequence[str] = ()
    seed: int | None = None
    # With a book, the job's grade then holds for every pupil, and not only for those who have none.
    has_one_grade: Annotated[bool, NotAnOption] = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GradeOptions:
    """With a grade, what other options leave open is as that grade's year has it.

    The period is today's, if none is given.
    """

    grade: str | None = None
    period: Annotated[int | None, Between(1, 5)] = None

    def implied_language(self) -> str | None:
        return find_grades(self.grade)[0].language if self.grade else None


@dataclass(frozen=True, kw_only=True)
class ExercisesRequest(GradeOptions, PupilOptions, HandoutOptions, Request["ExerciseSet"]):
    """Print a master of each version or, with pupils, a copy for each of them. Add the key."""

    job = "exercises"
    module = ".exercises.sheets"

    types: Sequence[str] = ()
    skills: Sequence[str] = ()
    digits: Annotated[int | None, Between(2, MOST_DIGITS)] = None
    decimals: Annotated[int | None, Between(1, MOST_DECIMALS)] = None
    up_to: int | None = None
    step: Annotated[int | None, Between(1, STEPS)] = None
    falling: bool = False
    assessment: bool = False
    crab: bool = False
    items: Annotated[int | None, Between(1, limits.ITEMS)] = None
    versions: Annotated[int | Literal["each"], Between(1, limits.VERSIONS), OneOf(["each"])] = 1
    spelling: Annotated[str, OneOf(Spelling)] = Spelling.REFORMED
    fillable: bool = False
    next: bool = False
    slides: bool = False
    only: Annotated[Sequence[int], NotAnOption] = ()  # these pupils of the book, by their ids


@dataclass(frozen=True, kw_only=True)
class KeyRequest(HandoutOptions, Request["KeyResult"]):
    """Print the key of a code. With `sheet`, the pupils' pages come first."""

    job = "key"
    module = ".key"

    code: Annotated[str, NotAnOption]
    sheet: bool = False
    slides: bool = False

    def implied_language(self) -> str:
        return Unpacker(self.code).language
