"""Sheets that pupils filled in on a screen."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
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
_SHEET = "sheet"  # among its values, the prefix of its fields


class FilledSheet(NamedTuple):
    game: Game
    pupil: str | None
    page: int
    filled: Filled


class FilledExercises(NamedTuple):
    code: str
    pupil: str | None
    page: int
    slots: Mapping[int, Sequence[str]]  # what those of each item hold


def read_forms(source: Source) -> list[FilledSheet]:
    found = _sheets(source, form_fields.ABOUT)
    try:
        return [
            _sheet(page, about, values)
            for page, about, values in found
            if isinstance(about, form_fields.About) and about.game != form_fields.SCORE_SHEET
        ]
    except InputError as error:
        raise error.at(source.name) from None


def read_exercise_forms(source: Source) -> list[FilledExercises]:
    """The pages of one sheet are joined."""
    sheets: dict[object, tuple[int, form_fields.AboutExercises, dict[str, str]]] = {}
    for page, about, values in _sheets(source, form_fields.EXERCISES):
        if isinstance(about, form_fields.AboutExercises):
            key: object = values[_SHEET], about
            if key in sheets and any(
                name.startswith("item") and name in sheets[key][2] for name in values
            ):
                sheets[page] = sheets.pop(key)  # another copy of a master, joined into this file
            sheets.setdefault(key, (page, about, {}))[2].update(values)
    return [
        FilledExercises(about.code, _pupil(about.pupil, values), page, _item_slots(values))
        for page, about, values in sorted(sheets.values(), key=lambda own: own[0])
    ]


def _item_slots(values: Mapping[str, str]) -> dict[int, list[str]]:
    places = {
        tuple(int(number) - 1 for number in name.split("-")[1:]): text.replace("/Off", "")
        for name, text in values.items()
        if name.startswith("item") and len(name) < 30
    }
    items: dict[int, list[str]] = defaultdict(list)
    for (item, _), parts in groupby(sorted(places), lambda place: place[:2]):
        # A chart has a field for each square.
        items[item].append("".join(places[p][:1] or " " if p[2:] else places[p] for p in parts))
    return items


def _pupil(printed: str | None, values: Mapping[str, str]) -> str | None:
    return shorten(tidy(printed or values.get(form_fields.NAME, "")), limits.NAME_LENGTH) or None


def _sheets(source: Source, field: str) -> list[tuple[int, object, dict[str, str]]]:
    data, file = source.data, source.name
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError("error.encrypted")
        ours: list[tuple[int, object, dict[str, str]]] = [
            (page, about, values)
            for page, values in _field_values(reader)
            if (about := form_fields.read_about(values.get(field, "")))
        ]
        if not ours:
            foreign = "error.foreign_form" if field == form_fields.ABOUT else "error.not_exercises"
            raise InputError(foreign if reader.get_fields() else "error.no_fields")
        return ours
    except InputError as error:
        raise error.at(file) from None
    except Exception as error:  # a damaged file can make pypdf raise anything at all
        # Without a library for AES, as in a browser, even an empty password locks a file.
        phrase = "error.encrypted" if isinstance(error, DependencyError) else "error.damaged"
        raise InputError(phrase, file=file) from error


def _field_values(reader: PdfReader) -> Iterator[tuple[int, dict[str, str]]]:
    """Each sheet's page and values. A page split out of its file keeps only its widgets."""
    limits.within_page_limit(len(reader.pages))
    for number, page in enumerate(reader.pages, 1):
        sheets: dict[str, dict[str, str]] = defaultdict(dict)
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            # Programs that join files make names unique with a suffix.
            name = re.sub(r"(?:[+#_]\d+| \[\d+\])$", "", _inherited(widget, "/T"))
            if parts := form_fields.split_name(name):
                sheets[parts[0]] |= {_SHEET: parts[0], parts[1]: _inherited(widget, "/V")}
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
    pupil = _pupil(about.pupil, values)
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
