"""The request for what a code stands for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from worksheets.basics.codes import Unpacker
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import FromDoor
from worksheets.jobs.requests.handouts import Handout

if TYPE_CHECKING:
    from worksheets.jobs.key import Recovered  # noqa: F401


@dataclass(frozen=True, kw_only=True)
class KeyRequest(Handout, Request["Recovered"]):
    """The key. With `sheet`, the pupils' pages first."""

    job = "key"

    code: Annotated[str, FromDoor]
    sheet: bool = False

    def own_language(self) -> str:
        return Unpacker(self.code).language
