"""A call is one question of the page, with all that is needed to answer it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from worksheets.basics.errors import Message
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.web.books import WorkingBook
from worksheets.web.messages import explain_all
from worksheets.web.payload import Payload
from worksheets.wording import Wording


class Remarks(TypedDict):
    notes: list[str]
    warnings: list[str]


class Report(TypedDict):
    report: list[str]  # the lines that say what a change did, which the page shows with Undo


@dataclass(frozen=True)
class Call:
    payload: Payload
    words: Wording  # of the screens, which need not be those of the sheets
    book: WorkingBook
    progress: Progress
    _run_job: Callable[["Call", str], Any]

    @property
    def class_name(self) -> str | None:
        """The class of the book that the teacher has chosen."""
        return self.payload.get("className", str) or None

    def run_job(self, job: str) -> Any:
        """Return the bundle of a job with this call's options. The last one is not made again."""
        return self._run_job(self, job)

    def report(self, messages: Iterable[Message]) -> Report:
        return {"report": explain_all(messages, self.words)}

    def remarks(self, bundle: Bundle) -> Remarks:
        return {
            "notes": explain_all(bundle.notes, self.words),
            "warnings": explain_all(bundle.warnings, self.words),
        }


Handler = Callable[[Call], Mapping[str, object]]
FieldReader = Callable[[Call], dict[str, object]]
