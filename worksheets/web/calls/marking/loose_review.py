"""With no class, the review is of the sheets that the page holds."""

from itertools import zip_longest
from typing import TypedDict

from worksheets.basics.text import tidy
from worksheets.marking.marks import MarkedSheet, mark_item
from worksheets.web.call import Call
from worksheets.web.calls.marking.piles import read_pictures
from worksheets.web.calls.marking.review import QuestionToReview, describe_review
from worksheets.web.calls.marking.sheets import draw_sheets, words_of
from worksheets.web.payload import Payload, as_type


class LooseReview(TypedDict):
    review: list[QuestionToReview]


def review_loose_sheets(call: Call) -> LooseReview:
    loose = [Payload(sheet) for sheet in call.payload.get("loose", list)]
    drawn = draw_sheets(sheet.get("code", str) for sheet in loose)
    sheets = {}
    for payload in loose:
        sheet = drawn[payload.get("code", str)]
        cells = [
            None if cell is None else as_type(cell, str) for cell in payload.get("cells", list)
        ]
        items = [
            mark_item(question, cell, words_of(sheet))
            for question, cell in zip_longest(sheet.items, cells[: len(sheet.items)])
        ]
        sheets[payload.get("id", str)] = MarkedSheet(
            tidy(payload.get("pupil", str)) or None,
            sheet,
            items,
            payload.get("origin", str),
            read_pictures(payload.get("pictures", list)),
        )
    return {"review": describe_review(sheets, call.words)}
