"""This is the request for materials to cut out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics import limits
from worksheets.basics.numbers import MOST_DECIMALS, MOST_DIGITS
from worksheets.classroom.grades import find_grades
from worksheets.classroom.materials import MaterialKind
from worksheets.jobs.requests.common import PrintOptions, Request
from worksheets.jobs.requests.fields import Between, OneOf

if TYPE_CHECKING:
    from worksheets.jobs.exercises.materials import Materials  # noqa: F401

KIND_PHRASE = "materials.names.{}"
USUAL_MATERIAL_DIGITS = 4


@dataclass(frozen=True, kw_only=True)
class MaterialsRequest(PrintOptions, Request["Materials"]):
    """Print one master of each kind or, with `pupils`, a set for each of so many."""

    job = "materials"
    module = ".exercises.materials"

    kinds: Annotated[Sequence[str], OneOf(MaterialKind, KIND_PHRASE)] = ()  # none means all
    digits: Annotated[int | None, Between(2, MOST_DIGITS)] = None
    decimals: Annotated[int | None, Between(0, MOST_DECIMALS)] = None
    grade: str | None = None
    pupils: Annotated[int | None, Between(1, limits.PUPILS)] = None

    def implied_language(self) -> str | None:
        return find_grades(self.grade)[0].language if self.grade else None
