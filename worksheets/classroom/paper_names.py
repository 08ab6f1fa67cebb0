"""A table, a form or a page says whose it is by a name, and by an id if a book printed it.

A paper id is drawn at random when a pupil joins a book. So only that book and its copies know it,
and anywhere else the name decides.
"""

from collections.abc import Iterable
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.basics.limits import NAME_LENGTH
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.pupils import Pupil
from worksheets.classroom.records import PupilRecord

# No spreadsheet takes these letters for a number or a date. Printed pages depend on both values.
_LETTERS = "bcdfghjkmnpqrstv"
_LENGTH = 8
PAPER_IDS = len(_LETTERS) ** _LENGTH


class PaperName(NamedTuple):
    """What a paper says about its pupil, besides the short name that it shows."""

    first: str | None = None
    last: str | None = None
    class_label: str | None = None
    paper_id: str | None = None

    @classmethod
    def of(cls, record: PupilRecord) -> "PaperName":
        """Return what to print for a pupil. A first name alone is on the paper already."""
        pupil = record.pupil
        first = pupil.first if pupil.last else None
        return cls(first, pupil.last, record.class_label, record.paper_id)

    @classmethod
    def read(cls, texts: Iterable[str]) -> "PaperName":
        """Make one from the text of each field, and leave out what cannot be ours."""
        first, last, class_label, paper_id = (shorten(tidy(text), NAME_LENGTH) for text in texts)
        paper_id = paper_id.lower()
        return cls(
            first or None,
            last or None,
            class_label or None,
            paper_id if is_paper_id(paper_id) else None,
        )

    @property
    def pupil(self) -> Pupil | None:
        return Pupil(self.first, self.last, self.class_label) if self.first and self.last else None


NO_PAPER_NAME = PaperName()


def draw_paper_id(*labels: int | str) -> str:
    return paper_id_of(Dice("paper id", *labels).below(PAPER_IDS))


def paper_id_of(number: int) -> str:
    letters = []
    for _ in range(_LENGTH):
        number, index = divmod(number, len(_LETTERS))
        letters.append(_LETTERS[index])
    return "".join(letters)


def paper_id_number(paper_id: str) -> int:
    number = 0
    for letter in reversed(paper_id):
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    return number


def is_paper_id(text: str) -> bool:
    return len(text) == _LENGTH and all(letter in _LETTERS for letter in text)
