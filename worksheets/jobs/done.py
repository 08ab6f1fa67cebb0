"""What every job that writes files gives back, and how it tells its progress."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from worksheets.basics.errors import Message
from worksheets.jobs.save.batch import Written

T = TypeVar("T")

# Called with how much is done, and of how much.
Progress = Callable[[int, int], None]


@dataclass(frozen=True, kw_only=True)
class Done:
    files: Sequence[Written]
    seed: int | None = None
    warnings: Sequence[Message] = ()

    def as_json(self) -> dict[str, Any]:
        files = [{"path": str(file.path), "pages": file.pages} for file in self.files]
        return {"seed": self.seed, "files": files}


def tracked(items: Sequence[T], progress: Progress | None) -> Iterator[T]:
    for count, item in enumerate(items, 1):
        yield item
        if progress:
            progress(count, len(items))
