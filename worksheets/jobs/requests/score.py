"""The requests to referee a game, and for an empty record of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.source import Source
from worksheets.jobs.requests.common import OnPaper, Request
from worksheets.jobs.requests.fields import FromDoor
from worksheets.jobs.requests.game import ChoosingGame

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401
    from worksheets.jobs.score import Scored  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(OnPaper, Request["Scored"]):
    """One record, or the filled sheets of both players."""

    job = "score"

    files: Annotated[Sequence[Source], FromDoor]
    encoding: str | None = None


@dataclass(frozen=True, kw_only=True)
class RecordRequest(ChoosingGame, Request["Bundle"]):
    job = "record"
