"""Form fields as plain PDF dictionaries.

reportlab's own text fields fail on Greek values, and are twenty times as slow and four times
as large.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary

from worksheets.formats import form_fields
from worksheets.layout.drawing import Page
from worksheets.layout.faces import POINT
from worksheets.layout.slots import Slot, SlotKind

_HIDDEN, _PRINTED = 2, 4
_READ_ONLY, _COMB = 1, 1 << 24
CHECK_BOX = {"Yes": "0.12 w 0.2 0.5 m 0.42 0.22 l 0.82 0.82 l S", "Off": ""}  # in a unit square
_SQUARE_LENGTH = 3  # the set-up, then two rewrites


def widgets_of(
    page: Page, origin: tuple[float, float], looks: Callable[[], object]
) -> Iterator[PDFDictionary]:
    """A field for each slot of a fillable page, then the hidden one that says what it is.

    `origin` is the top left of the page, in mm from the paper's bottom left. `looks` gives the two
    appearances of a check box.
    """
    if page.form is None:
        return
    sheet = f"p{page.form.number}"
    for own, slot in _named(page.slots):
        name = form_fields.full_name(sheet, own)
        # Some viewers draw typed Greek blank, so what is known is printed, and its field hidden.
        yield _hidden(name, slot.answer) if slot.printed else _open(name, slot, origin, looks)
    about = page.form.about
    yield _hidden(form_fields.full_name(sheet, about.field), form_fields.written(about))


def _named(slots: Iterable[Slot]) -> Iterator[tuple[str, Slot]]:
    for item, own in groupby(slots, lambda slot: slot.item):
        for index, slot in enumerate(own):
            if item is None:
                yield _field_name(slot), slot
            elif slot.is_chart:
                for cell, box in enumerate(slot.boxes):
                    yield form_fields.item(item, index, cell), slot._replace(box=box, cells=1)
            else:
                yield form_fields.item(item, index), slot


def _field_name(slot: Slot) -> str:
    if slot.note:
        return slot.note
    if slot.square is not None:
        return form_fields.square(*slot.square)
    return form_fields.NAME if slot.ship is None else form_fields.ship(slot.ship)


def _text_field(name: str, **entries: object) -> PDFDictionary:
    kind = {"Type": "/Annot", "Subtype": "/Widget", "FT": "/Tx"}
    return PDFDictionary({**kind, "T": f"({name})", **entries})


def _hidden(name: str, value: str) -> PDFDictionary:
    held = {"V": f"<feff{value.encode('utf-16-be').hex()}>"} if value else {}
    return _text_field(name, **held, Rect="[0 0 0 0]", F=_HIDDEN, Ff=_READ_ONLY)


def _open(
    name: str, slot: Slot, origin: tuple[float, float], looks: Callable[[], object]
) -> PDFDictionary:
    (left, top), box = origin, slot.box
    corners = (left + box.x, top - box.bottom, left + box.right, top - box.y)
    rectangle = f"[{' '.join(f'{length / POINT:.0f}' for length in corners)}]"
    if slot.kind == SlotKind.TICK and slot.item is not None:
        return _text_field(
            name, FT="/Btn", Rect=rectangle, F=_PRINTED, V="/Off", AS="/Off", AP=looks()
        )
    length = {}
    if slot.square is not None or (slot.note and slot.cells == 1):
        length = {"MaxLen": _SQUARE_LENGTH, "Q": 1}
    elif slot.item is not None and slot.kind != SlotKind.TEXT and slot.cells == 1:
        length = {"MaxLen": 1, "Q": 1}
    elif slot.ship is not None or slot.note or slot.cells > 1:
        length = {"MaxLen": slot.cells, "Ff": _COMB}
    return _text_field(name, Rect=rectangle, F=_PRINTED, DA="(/Helv 14 Tf 0 g)", **length)


def form(widgets: list[object]) -> PDFDictionary:
    helvetica = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    return PDFDictionary(
        {
            "Fields": PDFArray(widgets),
            "DA": "(/Helv 14 Tf 0 g)",
            "DR": f"<</Font<</Helv{helvetica}>>>>",
        }
    )
