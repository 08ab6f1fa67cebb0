"""The options of requests for pages that pupils are handed."""

from dataclasses import dataclass
from typing import Annotated

from worksheets.basics import limits
from worksheets.basics.source import Source
from worksheets.classroom.company import Who
from worksheets.jobs.requests.common import OnPaper, ReadingTables
from worksheets.jobs.requests.fields import Between


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Handout(OnPaper):
    per_page: Annotated[int | None, Between(1, 2)] = None
    duplex: bool | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ForPupils(ReadingTables):
    pupils: Annotated[Who, Between(1, limits.PUPILS)] = None
    roster: Source | None = None
    class_name: str | None = None
    seed: int | None = None
