"""Read the PDF sheets that pupils filled in on a screen."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.paper_names import PaperName
from worksheets.formats import form_fields
from worksheets.games.catalogue import variant_for_board
from worksheets.games.facts import EMPTY, FilledPlaySheet, Square
from worksheets.games.game import Game
from worksheets.reading.numerals import read_number

# pypdf logs every flaw that it works around; a teacher needs only our one message.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

# Programs that join files make the names of fields unique with a suffix.
_UNIQUE_SUFFIX = re.compile(r"(?:[+#_]\d+| \[\d+\])$")
_ITEM_NAME_LIMIT = 30  # characters; none of our fields has so long a name
_UNTICKED = "/Off"


class FilledSheet(NamedTuple):
    """A play sheet that came back as a form."""

    game: Game
    pupil: str | None
    page: int
    filled: FilledPlaySheet


class FilledExercises(NamedTuple):
    """A sheet of exercises that came back as a form."""

    code: str
    pupil: str | None
    page: int
    slots: Mapping[int, Sequence[str]]  # the text in each slot, by the index of its item
    paper_name: PaperName


class _Form(NamedTuple):
    """The fields that one sheet has on one page."""

    page: int
    prefix: str  # of the names of its fields
    values: dict[str, str]  # by the rest of those names


def read_play_forms(source: Source) -> list[FilledSheet]:
    """Return the play sheets in a PDF."""
    forms = _find_our_forms(source, form_fields.ABOUT)
    try:
        return [
            _read_play_sheet(about, form)
            for about, form in forms
            if isinstance(about, form_fields.AboutGame) and about.game != form_fields.SCORE_SHEET
        ]
    except InputError as error:
        raise error.with_location(source.name) from None


def read_exercise_forms(source: Source) -> list[FilledExercises]:
    """Return the sheets of exercises in a PDF, each with its pages joined."""
    first_pages: dict[object, tuple[form_fields.AboutExercises, _Form]] = {}
    for about, form in _find_our_forms(source, form_fields.EXERCISES):
        if not isinstance(about, form_fields.AboutExercises):
            continue
        sheet_id = form.prefix, about
        if sheet_id in first_pages:
            _, first_page = first_pages[sheet_id]
            if not _share_an_item(first_page, form):
                first_page.values.update(form.values)
                continue
            # This is another copy of a master, joined into the file. Set the earlier one aside.
            first_pages[form.page] = first_pages.pop(sheet_id)
        first_pages[sheet_id] = about, form
    sheets = [
        FilledExercises(
            about.code,
            _pupil_name(about.pupil, form),
            form.page,
            _read_slots(form),
            about.paper_name,
        )
        for about, form in first_pages.values()
    ]
    return sorted(sheets, key=lambda sheet: sheet.page)


def _share_an_item(first: _Form, second: _Form) -> bool:
    return any(name.startswith("item") and name in first.values for name in second.values)


def _read_slots(form: _Form) -> dict[int, list[str]]:
    """Return the text in each slot, by the index of its item."""
    text_by_place = {
        tuple(int(number) - 1 for number in name.split("-")[1:]): text.replace(_UNTICKED, "")
        for name, text in form.values.items()
        if name.startswith("item") and len(name) < _ITEM_NAME_LIMIT
    }
    text_by_slot: dict[tuple[int, int], str] = defaultdict(str)
    for (item, slot, *square), text in sorted(text_by_place.items()):
        if square:  # a chart has a field for each square
            text = text[0] if text else " "
        text_by_slot[item, slot] += text
    slots: dict[int, list[str]] = defaultdict(list)
    for (item, _), text in text_by_slot.items():
        slots[item].append(text)
    return slots


def _pupil_name(printed_name: str | None, form: _Form) -> str | None:
    name = tidy(printed_name or form.values.get(form_fields.NAME, ""))
    return shorten(name, limits.NAME_LENGTH) or None


def _find_our_forms(source: Source, about_field: str) -> list[tuple[object, _Form]]:
    """Return each form that has this hidden field, after what the field says about it."""
    data = source.data
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError("error.encrypted")
        forms: list[tuple[object, _Form]] = [
            (about, form)
            for form in _read_fields(reader)
            if (about := form_fields.read_about(form.values.get(about_field, "")))
        ]
        if forms:
            return forms
        if not reader.get_fields():
            raise InputError("error.no_fields")
        is_game = about_field == form_fields.ABOUT
        raise InputError("error.foreign_form" if is_game else "error.not_exercises")
    except InputError as error:
        raise error.with_location(source.name) from None
    except Exception as error:  # a damaged file can make pypdf raise anything at all
        # Without a library for AES, as in a browser, even an empty password locks a file.
        phrase = "error.encrypted" if isinstance(error, DependencyError) else "error.damaged"
        raise InputError(phrase, file=source.name) from error


def _read_fields(reader: PdfReader) -> Iterator[_Form]:
    """Yield each page's forms. It goes by widgets, since a page split out keeps only those."""
    limits.validate_page_count(len(reader.pages))
    for number, page in enumerate(reader.pages, 1):
        values_by_prefix: dict[str, dict[str, str]] = defaultdict(dict)
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            full_name = _UNIQUE_SUFFIX.sub("", _widget_text(widget, "/T"))
            if parts := form_fields.split_name(full_name):
                prefix, name = parts
                values_by_prefix[prefix][name] = _widget_text(widget, "/V")
        for prefix, values in values_by_prefix.items():
            yield _Form(number, prefix, values)


def _widget_text(widget: Any, pdf_key: str) -> str:
    """Return a widget's name or value, which some programs move to a parent field."""
    if widget and pdf_key not in widget and "/Parent" in widget:
        widget = widget["/Parent"]
    value = widget[pdf_key] if widget and pdf_key in widget else ""
    if hasattr(value, "get_data"):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8", "replace")
    return tidy(value) if isinstance(value, str) else ""


def _read_play_sheet(about: form_fields.AboutGame, form: _Form) -> FilledSheet:
    game = variant_for_board(about.game, about.rows, about.columns)
    if not game:
        raise InputError("error.newer_file")
    pupil = _pupil_name(about.pupil, form)
    squares = {
        Square(row, column): typed.replace(" ", "")
        for row in range(game.rows)
        for column in range(game.columns)
        if (typed := form.values.get(form_fields.square_field(row, column), "").strip(EMPTY))
    }
    ship_boxes = [
        read_number(typed, length)
        for index, length in enumerate(game.fleet)
        if (typed := form.values.get(form_fields.ship_field(index), ""))
    ]
    return FilledSheet(game, pupil, form.page, game.read_sheet(ship_boxes, squares))
