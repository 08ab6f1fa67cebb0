"""The request for a copy of one language's phrases."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import FromDoor

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class WordingRequest(Request["Bundle"]):
    job = "wording"

    wording: Annotated[None, FromDoor] = None
