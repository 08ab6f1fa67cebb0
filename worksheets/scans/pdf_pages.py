"""The pages of a scanned PDF."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.scans.scanned_page import (
    LONGEST_SIDE,
    NumberedPage,
    ScannedPage,
    lacks_greys,
    too_many_pixels,
    validate_page_count,
)

if TYPE_CHECKING:
    from pypdfium2 import PdfImage, PdfPage

_MOST_IMAGES = 50  # that are looked at on a page
_SMALLEST_SCAN = 10**5  # pixels; a smaller image is not a scan of its page


def render_pdf(content: bytes | Path) -> Iterator[NumberedPage]:
    import pypdfium2 as pdfium

    with pdfium.PdfDocument(content) as document:
        count = len(document)
    validate_page_count(count)
    for index in range(count):
        # PDFium keeps all that it has read of a file for as long as that is open.
        with pdfium.PdfDocument(content) as document:
            try:
                page: ScannedPage | InputError = _render_page(document[index])
            except pdfium.PdfiumError:
                page = InputError("error.damaged")
        yield NumberedPage(index + 1, count, page)


def _render_page(page: "PdfPage") -> ScannedPage | InputError:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDFPage_GetAnnotCount

    images = list(page.get_objects([FPDF_PAGEOBJ_IMAGE]))[:_MOST_IMAGES]
    areas = [width * height for width, height in (image.get_px_size() for image in images)]
    if sum(areas) > limits.PIXELS:
        return too_many_pixels()
    layers = [image for image, area in zip(images, areas, strict=True) if area >= _SMALLEST_SCAN]
    is_grey = (
        len(layers) == 1
        and layers[0].get_metadata().bits_per_pixel <= 8
        and not FPDFPage_GetAnnotCount(page)
    )
    scale = LONGEST_SIDE / max(*page.get_size(), 1)
    bitmap = page.render(scale=scale, grayscale=is_grey, rev_byteorder=True)
    pixels = np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width, -1)
    # A copier's compact PDF has a sharp black layer over a grey one, which keeps the pencil.
    is_one_bit = bool(layers) and all(map(_is_one_bit, layers))
    return ScannedPage.from_pixels(pixels[..., :3])._replace(is_one_bit=is_one_bit)


def _is_one_bit(image: "PdfImage") -> bool:
    """Judge an image as it is stored, since rendering makes greys of its own."""
    is_jpeg = "DCTDecode" in image.get_filters()
    return not is_jpeg and lacks_greys(image.get_bitmap().to_numpy())
