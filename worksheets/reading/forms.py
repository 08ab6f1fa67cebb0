"""Play sheets that pupils filled in on a screen."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pypdf import PdfReader

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError
from worksheets.basics.text import shorten, tidy
from worksheets.formats import form_fields as fields
from worksheets.games.catalogue import Setup, setup_for
from worksheets.games.classic import ships as classic
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.games.numbers.fleet import Attempt, Verdict
from worksheets.games.numbers.ships import Level, judge_sheet
from worksheets.reading.numerals import read_number

# pypdf logs every flaw that it works around; a teacher needs only our one message.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class FilledSheet(NamedTuple):
    setup: Setup
    pupil: str | None
    page: int
    boxes: list[Attempt]
    board: Board  # as set up
    rewrites: dict[Square, str]  # the later digits of each square
    spoiled: list[Square]  # squares that hold something other than one to three digits

    @property
    def is_blank(self) -> bool:
        return not (self.boxes or self.spoiled or "".join(self.board).strip(EMPTY))

    def verdicts(self) -> list[Verdict]:
        if isinstance(self.setup, Level):
            return judge_sheet(self.boxes, self.board, self.spoiled, self.setup)
        return [Verdict(None, None, (fault,)) for fault in classic.setup_faults(self.board)]


def read_forms(data: bytes, file: File) -> list[FilledSheet]:
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError("error.encrypted")
        ours = [
            (page, about, values)
            for page, values in _field_values(reader)
            if (about := fields.read_about(values.get(fields.ABOUT, "")))
        ]
        if not ours:
            raise InputError("error.foreign_form" if reader.get_fields() else "error.no_fields")
        return [_sheet(*found) for found in ours if found[1].game != fields.SCORE_SHEET]
    except InputError as error:
        raise error.at(file) from None
    except Exception as error:  # a damaged file can make pypdf raise anything at all
        phrase = "error.encrypted" if b"/Encrypt" in data else "error.damaged"
        raise InputError(phrase, file=file) from error


def _field_values(reader: PdfReader) -> Iterator[tuple[int, dict[str, str]]]:
    """Each sheet's page and values. A page split out of its file keeps only its widgets."""
    limits.check_pages(len(reader.pages))
    for number, page in enumerate(reader.pages, 1):
        sheets: dict[str, dict[str, str]] = defaultdict(dict)
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            # Programs that join files make names unique with a suffix.
            name = re.sub(r"(?:[+#_]\d+| \[\d+\])$", "", _inherited(widget, "/T"))
            if parts := fields.split_name(name):
                sheets[parts[0]][parts[1]] = _inherited(widget, "/V")
        yield from ((number, values) for values in sheets.values())


def _inherited(widget: Any, key: str) -> str:
    """Some programs move a widget's name and value to a parent field."""
    if widget and key not in widget and "/Parent" in widget:
        widget = widget["/Parent"]
    value = widget[key] if widget and key in widget else ""
    if hasattr(value, "get_data"):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    return tidy(value) if isinstance(value, str) else ""


def _sheet(page: int, about: fields.About, values: Mapping[str, str]) -> FilledSheet:
    setup = setup_for(about.game, about.rows, about.columns)
    if not setup:
        raise InputError("error.newer_file")
    pupil = shorten(tidy(about.pupil or values.get(fields.NAME, "")), limits.NAME_LENGTH) or None
    squares = {
        Square(row, column): typed.replace(" ", "")
        for row in range(setup.rows)
        for column in range(setup.columns)
        if (typed := values.get(fields.square(row, column), "").strip(EMPTY))
    }
    if not isinstance(setup, Level):
        return FilledSheet(setup, pupil, page, [], _classic_board(squares, setup), {}, [])
    boxes = [
        read_number(typed, length)
        for index, length in enumerate(setup.fleet)
        if (typed := values.get(fields.ship(index), ""))
    ]
    digits = {square: typed for square, typed in squares.items() if re.match("[0-9]{1,3}$", typed)}
    rewrites = {square: typed[1:] for square, typed in digits.items() if typed[1:]}
    spoiled = [square for square in squares if square not in digits]
    return FilledSheet(setup, pupil, page, boxes, _board(digits, setup), rewrites, spoiled)


def _board(squares: Mapping[Square, str], setup: Setup) -> Board:
    return tuple(
        "".join(squares.get(Square(row, column), EMPTY)[0] for column in range(setup.columns))
        for row in range(setup.rows)
    )


def _classic_board(squares: Mapping[Square, str], sea: classic.Sea) -> Board:
    """A letter a ship, or any marks at all if they can be read as a fleet."""
    lettered = _board({square: typed.lower() for square, typed in squares.items()}, sea)
    if len(classic.ships_on(lettered)) > 3:
        return lettered
    ships = classic.fleet_among(squares.keys()) or classic.runs_among(squares.keys())
    return classic.board_of(ships, sea)
