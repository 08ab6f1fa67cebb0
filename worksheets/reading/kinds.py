"""What kind of thing a file is, by its contents."""

import re
from enum import Enum, auto

from worksheets.basics import limits
from worksheets.basics.source import Source
from worksheets.reading.table import is_pdf

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|....ftyp|P5\n[0-9]+ [0-9]+\n255\n|RIFF....WEBP",
    re.DOTALL,
)


class FileKind(Enum):
    TABLE = auto()
    FORM = auto()
    SCAN = auto()


def kind_of(source: Source) -> FileKind:
    if not is_pdf(source.start):
        return FileKind.SCAN if _PICTURE.match(source.start) else FileKind.TABLE
    import pypdfium2 as pdfium

    whole = source.whole(limits.SCAN_BYTES)
    if isinstance(whole, bytes) and b"/Widget" in whole:
        return FileKind.FORM
    try:
        with pdfium.PdfDocument(whole) as document:
            has_fields = document.get_formtype() or (len(document) and _has_widgets(document[0]))
    except pdfium.PdfiumError:
        return FileKind.FORM  # whose reader says what is wrong with it
    return FileKind.FORM if has_fields else FileKind.SCAN


def _has_widgets(page: object) -> bool:
    """A page that was split out of its file keeps them, though it is no form any more."""
    import pypdfium2.raw as raw

    annotations = [raw.FPDFPage_GetAnnot(page, n) for n in range(raw.FPDFPage_GetAnnotCount(page))]
    kinds = list(map(raw.FPDFAnnot_GetSubtype, annotations))
    for annotation in annotations:
        raw.FPDFPage_CloseAnnot(annotation)
    return raw.FPDF_ANNOT_WIDGET in kinds
