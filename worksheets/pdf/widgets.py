"""Form fields as plain PDF dictionaries.

reportlab's own text fields fail on Greek values, and are twenty times as slow and four times
as large.
"""

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary

from worksheets.layout.drawing import Field
from worksheets.layout.faces import POINT

_HIDDEN, _PRINTED = 2, 4
_READ_ONLY, _COMB = 1, 1 << 24


def widget(field: Field, origin: tuple[float, float]) -> PDFDictionary:
    """`origin` is the top left of the field's sheet, in mm from the paper's bottom left."""
    entries: dict[str, object] = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "FT": "/Tx",
        "T": f"({field.name})",
    }
    if field.value:
        entries["V"] = f"<feff{field.value.encode('utf-16-be').hex()}>"
    box = field.box
    if box is None:
        return PDFDictionary(entries | {"Rect": "[0 0 0 0]", "F": _HIDDEN, "Ff": _READ_ONLY})
    left, top = origin
    corners = (left + box.x, top - box.bottom, left + box.right, top - box.y)
    entries["Rect"] = f"[{' '.join(f'{length / POINT:.0f}' for length in corners)}]"
    entries |= {"F": _PRINTED, "DA": "(/Helv 14 Tf 0 g)"}
    if field.most:
        entries |= {"MaxLen": field.most, **({"Ff": _COMB} if field.comb else {"Q": 1})}
    return PDFDictionary(entries)


def form(widgets: list[object]) -> PDFDictionary:
    helvetica = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    return PDFDictionary(
        {
            "Fields": PDFArray(widgets),
            "DA": "(/Helv 14 Tf 0 g)",
            "DR": f"<</Font<</Helv{helvetica}>>>>",
        }
    )
