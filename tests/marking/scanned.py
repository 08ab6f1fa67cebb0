"""Sheets as a scan leaves them, made without a reader, so that every reading is known."""

from worksheets import KeyRequest, MarkRequest, Response, run, save_book
from worksheets.basics.picture import Picture
from worksheets.basics.source import Source
from worksheets.classroom.paper_names import PaperName
from worksheets.exercises.answers import answer_text
from worksheets.formats.book import open_book
from worksheets.wording import Wording


def picture_of(pupil, item):
    """Its size says whose it is, and of which item."""
    width, height = 200 + pupil, 50 + item
    return Picture.from_pixels(b"\xcc" * width * height, width, width)


def codes_in(book, handout=1):
    with open_book(Source.read(book)) as opened:
        return {sheet.pupil: sheet.code for sheet in opened.handouts.get(handout).sheets}


def questions_of(code):
    return run(KeyRequest(code=code)).content.sheet.items


def key_of(code, item):
    return answer_text(questions_of(code)[item], Wording())


def scan_into(book, faults, codes=None):
    """`faults` has what is not read as right, by pupil and item: `x 12`, `-`, `? 12` or `_`."""
    codes = codes or codes_in(book)
    with open_book(Source.read(book)) as opened:
        paper_ids = {record.id: record.paper_id for record in opened.pupils.all()}
    responses = [
        Response(
            None,
            codes[pupil],
            [f"scan:{read.get(item, '✓')}" for item in range(len(questions_of(codes[pupil])))],
            pictures={item: picture_of(pupil, item) for item in read if read[item] != "_"},
            paper_name=PaperName(paper_id=paper_ids[pupil]),
        )
        for pupil, read in faults.items()
    ]
    result = run(MarkRequest(inputs=responses, book=Source.read(book)))
    save_book(result)
    return result
