"""Mark a pupil's sheet from the cells of an entry table. Every way in leads to those cells."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from worksheets.basics.picture import Picture
from worksheets.basics.text import fold
from worksheets.classroom.paper_names import NO_PAPER_NAME, PaperName
from worksheets.classroom.records import PupilRecord
from worksheets.exercises.answers import answer_text
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.responses import Judgement, Mark
from worksheets.exercises.sheets import Sheet
from worksheets.wording import Wording
from worksheets.wording.vocabulary import vocabulary

# The signs of an entry table.
RIGHT = ""
WRONG = "x"
BLANK = "-"
DOUBT = "?"
_SIGNS = {
    **dict.fromkeys((RIGHT, "✓", "✔"), Mark.RIGHT),
    **dict.fromkeys((WRONG, "X", "χ", "Χ", "×", "✗"), Mark.WRONG),
    **dict.fromkeys((BLANK, "–", "—", "−"), Mark.BLANK),
    **dict.fromkeys((DOUBT, ";"), Mark.DOUBT),  # the Greek question mark
}
_CUT_SHORT = re.compile("[0-9]{1,3}[.,][0-9]{1,2}")


class MarkSource(StrEnum):
    """Who says that an answer has its mark. Class books store these values."""

    TEACHER = auto()  # she typed or confirmed it
    FORM = auto()
    SCAN = auto()


class Response(NamedTuple):
    """A response is one pupil's answers to one sheet."""

    pupil: str | None
    code: str
    cells: Sequence[str | None]  # None for an item on a page that was not seen
    is_marked: bool = True
    file: str | None = None
    line: int | None = None
    pictures: Mapping[int | None, Picture] = {}  # of the writing, if it was read from a scan
    is_absent: bool = False
    paper_name: PaperName = NO_PAPER_NAME
    source: MarkSource = MarkSource.TEACHER
    has_shown_name: bool = False  # `pupil` is as our reports show it today, and not from paper


class MarkedItem(NamedTuple):
    """A marked item is a question, what the pupil wrote, and the mark for it."""

    question: AnyQuestion
    written: str | None
    mark: Mark
    misconception: str | None = None
    is_seen: bool = True
    source: MarkSource = MarkSource.TEACHER

    @property
    def cell(self) -> str:
        """Return the item's cell in an entry table."""
        signs = {Mark.RIGHT: RIGHT, Mark.BLANK: BLANK, Mark.DOUBT: DOUBT}
        return signs.get(self.mark, self.written or WRONG)

    def as_json(self) -> dict[str, Any]:
        return {
            "type": self.question.name,
            "written": self.written,
            "mark": self.mark,
            "misconception": self.misconception,
        }


@dataclass(frozen=True)
class MarkedSheet:
    """A marked sheet is one pupil's sheet with a mark for each item."""

    pupil: str | None
    sheet: Sheet
    items: Sequence[MarkedItem]
    origin: str = ""  # where it was found, which stands for a name that is not known
    # Pictures of the writing, by item. That of the name is under None.
    pictures: Mapping[int | None, Picture] = field(default_factory=dict)
    owner: PupilRecord | None = None
    paper_name: PaperName = NO_PAPER_NAME  # what the paper itself said

    def count(self, mark: Mark) -> int:
        return sum(item.mark == mark for item in self.items)

    @property
    def label(self) -> str:
        """Return the pupil's name, or else a question mark and where the sheet was found."""
        return self.pupil or f"{DOUBT} {self.origin}".strip()

    def as_json(self) -> dict[str, Any]:
        return {
            "pupil": self.pupil,
            "code": self.sheet.code,
            "right": self.count(Mark.RIGHT),
            "of": len(self.items),
            "items": [item.as_json() for item in self.items],
        }


def mark_item(question: AnyQuestion, cell: str | None, words: Wording) -> MarkedItem:
    """Mark an item from its cell, which is a sign, an answer, or None if it was not seen."""
    if cell is None:
        return MarkedItem(question, None, Mark.DOUBT, is_seen=False)
    if cell in _SIGNS:
        return MarkedItem(question, None, _SIGNS[cell])
    judgement = question.mark(cell, words)
    if judgement == Judgement(Mark.WRONG) and _is_right_but_cut_short(question, cell, words):
        return MarkedItem(question, cell, Mark.DOUBT)
    return MarkedItem(question, cell, judgement.mark, judgement.misconception)


def with_teachers_word(item: MarkedItem, words: Wording) -> MarkedItem:
    """Take a teacher's `ok` or `juste` in an answer's cell for what it says.

    Where the answer is itself in words, the pupil may have written that, and so it is a doubt.
    """
    if item.mark != Mark.WRONG or fold(item.written or "") not in vocabulary("is_marked"):
        return item
    if any(character.isalpha() for character in answer_text(item.question, words)):
        return MarkedItem(item.question, item.written, Mark.DOUBT)
    return MarkedItem(item.question, None, Mark.RIGHT)


def _is_right_but_cut_short(question: AnyQuestion, cell: str, words: Wording) -> bool:
    """Say whether a spreadsheet may have spoilt a right answer.

    One that takes 3.450 for a decimal drops its last zeros.
    """
    if question.spec.decimals or not _CUT_SHORT.fullmatch(cell):
        return False
    _, last_group = re.split("[.,]", cell)
    restored = cell + "0" * (3 - len(last_group))
    return question.mark(restored, words).mark == Mark.RIGHT
