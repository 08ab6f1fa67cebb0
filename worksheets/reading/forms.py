"""Play sheets that pupils filled in on a screen."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import shorten, tidy
from worksheets.formats import form_fields
from worksheets.games.catalogue import game_for
from worksheets.games.facts import EMPTY, Filled, Square
from worksheets.games.game import Game
from worksheets.reading.numerals import read_number

# pypdf logs every flaw that it works around; a teacher needs only our one message.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class FilledSheet(NamedTuple):
    game: Game
    pupil: str | None
    page: int
    filled: Filled


def read_forms(source: Source) -> list[FilledSheet]:
    data, file = source.data, source.name
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError("error.encrypted")
        ours = [
            (page, about, values)
            for page, values in _field_values(reader)
            if (about := form_fields.read_about(values.get(form_fields.ABOUT, "")))
        ]
        if not ours:
            raise InputError("error.foreign_form" if reader.get_fields() else "error.no_fields")
        return [_sheet(*found) for found in ours if found[1].game != form_fields.SCORE_SHEET]
    except InputError as error:
        raise error.at(file) from None
    except Exception as error:  # a damaged file can make pypdf raise anything at all
        # Without a library for AES, as in a browser, even an empty password locks a file.
        phrase = "error.encrypted" if isinstance(error, DependencyError) else "error.damaged"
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
            if parts := form_fields.split_name(name):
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


def _sheet(page: int, about: form_fields.About, values: Mapping[str, str]) -> FilledSheet:
    game = game_for(about.game, about.rows, about.columns)
    if not game:
        raise InputError("error.newer_file")
    pupil = (
        shorten(tidy(about.pupil or values.get(form_fields.NAME, "")), limits.NAME_LENGTH) or None
    )
    squares = {
        Square(row, column): typed.replace(" ", "")
        for row in range(game.rows)
        for column in range(game.columns)
        if (typed := values.get(form_fields.square(row, column), "").strip(EMPTY))
    }
    boxes = [
        read_number(typed, length)
        for index, length in enumerate(game.fleet)
        if (typed := values.get(form_fields.ship(index), ""))
    ]
    return FilledSheet(game, pupil, page, game.read_sheet(boxes, squares))
