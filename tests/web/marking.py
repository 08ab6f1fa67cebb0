"""A small class with sheets to mark, and what its book holds of them."""

from pathlib import Path

from tests.web.app import App
from worksheets import KeyRequest, run
from worksheets.basics.source import Source
from worksheets.formats.book import open_book

LEA, TOM, ZOE = 1, 2, 3
ROUNDING = "--type round --items 6 --seed 7 --lang en"
SIGNS = {"right": "+", "wrong": "x", "blank": "-", "doubt": "?"}


def begin_class(cli, book):
    Path("class.csv").write_text("First name\nLéa\nTom\nZoé\n", encoding="utf-8")
    assert cli("book", book, "--roster", "class.csv").code == 0


def hand_out(cli, book, options=ROUNDING):
    assert cli(f"exercises {options} --force -o sheets.pdf --book", book).code == 0


def sheet_of(code):
    return run(KeyRequest(code=code)).content.sheet


def entries(book, handout=1):
    with open_book(Source.read(book)) as opened:
        return {entry.pupil: entry for entry in opened.handouts.get(handout).sheets}


def saved_sheet(book, pupil, handout=1):
    sheet = sheet_of(entries(book, handout)[pupil].code)
    with open_book(Source.read(book)) as opened:
        return opened.answers.read(pupil, sheet)


def saved(book, handout=1):
    """Each pupil's marks as signs, with `_` for an item that was not seen, or else their state."""
    rows = {}
    for pupil, entry in entries(book, handout).items():
        sheet = saved_sheet(book, pupil, handout)
        signs = [SIGNS[item.mark] if item.is_seen else "_" for item in sheet.items] if sheet else []
        rows[pupil] = "".join(signs) or str(entry.state)
    return rows


def shown(app, pupil):
    """A row of the grid, in the same signs."""
    signs = app.page.locator(f"[id^='mark-{pupil}-']").all_text_contents()
    return "".join(sign or "_" for sign in signs).translate(str.maketrans("✓✗–", "+x-"))


def second_tab(app):
    return App(app.page.context.new_page(), app.url)


def printed_file(app, button):
    """What a button prints, as a browser without a viewer downloads it."""
    app.page.evaluate("Object.defineProperty(navigator, 'pdfViewerEnabled', {value: false})")
    data = app.download(button)[1]
    app.settled()
    return data
