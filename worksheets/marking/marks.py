"""A pupil's sheet with its marks, from the cells of an entry table. Every way in leads to those."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from worksheets.basics.picture import Picture
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.responses import Judgement, Mark
from worksheets.exercises.sheets import Sheet
from worksheets.wording import Wording

RIGHT, WRONG, BLANK, DOUBT = "", "x", "-", "?"
_SIGNS = {
    **dict.fromkeys((RIGHT, "✓", "✔"), Mark.RIGHT),
    **dict.fromkeys((WRONG, "X", "χ", "Χ", "×", "✗"), Mark.WRONG),
    **dict.fromkeys((BLANK, "–", "—", "−"), Mark.BLANK),
    **dict.fromkeys((DOUBT, ";"), Mark.DOUBT),  # the Greek question mark
}
_CUT_SHORT = re.compile("[0-9]{1,3}[.,][0-9]{1,2}")


class Response(NamedTuple):
    """One pupil's answers to one sheet."""

    pupil: str | None
    code: str
    cells: Sequence[str | None]  # None for an item on a page that was not seen
    is_marked: bool = True
    file: str | None = None
    line: int | None = None
    pictures: Mapping[int | None, Picture] = {}  # of the writing, if it was read from a scan


class MarkedItem(NamedTuple):
    question: AnyQuestion
    written: str | None
    mark: Mark
    misconception: str | None = None
    is_seen: bool = True

    @property
    def cell(self) -> str:
        """As an entry table has it."""
        signs = {Mark.RIGHT: RIGHT, Mark.BLANK: BLANK, Mark.DOUBT: DOUBT}
        return signs.get(self.mark, self.written or WRONG)

    def as_json(self) -> dict[str, Any]:
        facts = {"written": self.written, "mark": self.mark, "misconception": self.misconception}
        return {"type": self.question.name, **facts}


@dataclass(frozen=True)
class MarkedSheet:
    pupil: str | None
    sheet: Sheet
    items: Sequence[MarkedItem]
    origin: str = ""  # where it was found, which stands for a name that is not known
    pictures: Mapping[int | None, Picture] = field(default_factory=dict)  # by item; of the name

    def count(self, mark: Mark) -> int:
        return sum(item.mark == mark for item in self.items)

    @property
    def label(self) -> str:
        return self.pupil or f"{DOUBT} {self.origin}".strip()

    def as_json(self) -> dict[str, Any]:
        facts = {"pupil": self.pupil, "code": self.sheet.code, "right": self.count(Mark.RIGHT)}
        return facts | {"of": len(self.items), "items": [item.as_json() for item in self.items]}


def marked_item(question: AnyQuestion, cell: str | None, words: Wording) -> MarkedItem:
    if cell is None:
        return MarkedItem(question, None, Mark.DOUBT, is_seen=False)
    if cell in _SIGNS:
        return MarkedItem(question, None, _SIGNS[cell])
    judged = question.mark(cell, words)
    # A spreadsheet that took 3.450 for a decimal has dropped its last zeros.
    if (
        judged == Judgement(Mark.WRONG)
        and not question.spec.decimals
        and _CUT_SHORT.fullmatch(cell)
    ):
        whole = cell + "0" * (3 - len(re.split("[.,]", cell)[1]))
        judged = Judgement(Mark.DOUBT) if question.mark(whole, words).mark == Mark.RIGHT else judged
    return MarkedItem(question, cell, *judged)
