"""The request for a game's sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.game import ChoosingGame
from worksheets.jobs.requests.handouts import ForPupils, Handout

if TYPE_CHECKING:
    from worksheets.jobs.sheets import ClassSet  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class SheetsRequest(ChoosingGame, ForPupils, Handout, Request["ClassSet"]):
    """One master for the photocopier or, with pupils, a page for each of them."""

    job = "sheets"

    pairs: bool = False
    apart: Sequence[Sequence[str]] = ()
    dealt: bool = False
    fillable: bool = False
    split: bool = False
