"""Tell what kind of thing a file is, by its contents."""

import re
from enum import Enum, auto

from worksheets.basics import limits
from worksheets.basics.source import Source
from worksheets.reading.archives import is_archive
from worksheets.reading.table import is_pdf

_PICTURE_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|....ftyp|P[56]\n[0-9]+ [0-9]+\n255\n|RIFF....WEBP",
    re.DOTALL,
)


class FileKind(Enum):
    """The ways in which pupils' work comes back. Each has its own reader."""

    TABLE = auto()
    FORM = auto()
    SCAN = auto()
    ARCHIVE = auto()  # of any of the others


def detect_file_kind(source: Source) -> FileKind:
    """Return a file's kind. Whatever is no PDF, picture or archive is taken for a table."""
    if source.first_bytes.startswith(b"PK"):
        return FileKind.ARCHIVE if is_archive(source) else FileKind.TABLE
    if not is_pdf(source.first_bytes):
        return FileKind.SCAN if _PICTURE_SIGNATURE.match(source.first_bytes) else FileKind.TABLE
    import pypdfium2 as pdfium

    pdf = source.bytes_or_path(limits.SCAN_BYTES)
    if isinstance(pdf, bytes) and b"/Widget" in pdf:
        return FileKind.FORM
    try:
        with pdfium.PdfDocument(pdf) as document:
            # Some scanners give every file a form, with no field in it.
            count = min(len(document), limits.SCAN_PAGES if document.get_formtype() else 1)
            if any(_has_widgets(document[index]) for index in range(count)):
                return FileKind.FORM
    except pdfium.PdfiumError:
        return FileKind.FORM  # whose reader says what is wrong with it
    return FileKind.SCAN


def _has_widgets(page: object) -> bool:
    """Return whether a page has widgets, which it keeps when it is split out of its form."""
    import pypdfium2.raw as raw

    count = raw.FPDFPage_GetAnnotCount(page)
    annotations = [raw.FPDFPage_GetAnnot(page, index) for index in range(count)]
    subtypes = [raw.FPDFAnnot_GetSubtype(annotation) for annotation in annotations]
    for annotation in annotations:
        raw.FPDFPage_CloseAnnot(annotation)
    return raw.FPDF_ANNOT_WIDGET in subtypes
