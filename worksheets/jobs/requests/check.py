"""This is the request to check pupils' ships."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs.requests.common import PrintOptions, Request, TableOptions
from worksheets.jobs.requests.fields import Between, NotAnOption
from worksheets.jobs.requests.marking import SubmissionOptions

if TYPE_CHECKING:
    from worksheets.jobs.check.findings import CheckResult, TypedFleets, WrittenFleet  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class CheckRequest(SubmissionOptions, TableOptions, PrintOptions, Request["CheckResult"]):
    """Check typed numbers, lists of answers, filled sheets and scans. A bad file stops no other."""

    job = "check"
    module = ".check.checker"

    # Numbers that were typed together are one list. A front end may hand over files one by one.
    inputs: Annotated[
        Iterable["Source | WrittenFleet | TypedFleets | Sequence[str]"], NotAnOption
    ] = ()
    fleet: bool = False
    digits: Annotated[int | None, Between(min(FLEETS), max(FLEETS))] = None
