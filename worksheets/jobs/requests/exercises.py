"""The request for exercise sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from worksheets.basics import limits
from worksheets.exercises.draw import STEPS
from worksheets.games.numbers.legality import LONGEST, SHORTEST
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import Between, OneOf
from worksheets.jobs.requests.handouts import ForPupils, Handout
from worksheets.wording.spellers import Spelling

if TYPE_CHECKING:
    from worksheets.jobs.exercises import ExerciseSet  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class ExercisesRequest(ForPupils, Handout, Request["ExerciseSet"]):
    """A master of each version or, with pupils, a copy for each of them. Then the key."""

    job = "exercises"

    types: Sequence[str] = ()
    digits: Annotated[int, Between(SHORTEST, LONGEST)] = 6
    up_to: int | None = None
    step: Annotated[int, Between(1, STEPS)] = 1
    items: Annotated[int | None, Between(1, limits.ITEMS)] = None
    versions: Annotated[int | Literal["each"], Between(1, limits.VERSIONS), OneOf(["each"])] = 1
    spelling: Annotated[str, OneOf(Spelling)] = Spelling.REFORMED
