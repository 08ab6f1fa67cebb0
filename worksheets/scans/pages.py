"""The pages of a scan or a photo, one at a time, in grey and at a size that suits the reader."""

import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source

if TYPE_CHECKING:
    from PIL.Image import Image
    from pypdfium2 import PdfPage

Grey = NDArray[np.uint8]

LONGEST = 2400  # pixels: 200 to the inch on A4
_FORMATS = ["JPEG", "PNG", "TIFF", "WEBP"]  # or Pillow would try all of its forty parsers
# What the app's own Python is given, since it has no Pillow.
_PORTABLE = re.compile(rb"P5\n([0-9]{1,5}) ([0-9]{1,5})\n255\n")


class ScannedPage(NamedTuple):
    grey: Grey
    is_one_bit: bool


def pages_of(source: Source) -> Iterator[tuple[int, int, ScannedPage | InputError]]:
    """Each with its number and their count. One that is damaged stops no other."""
    whole = source.whole(limits.SCAN_BYTES)
    if b"%PDF-" in source.start:
        yield from _rendered(whole)
    elif size := _PORTABLE.match(source.start):
        width, height = map(int, size.groups())
        data = source.at_most(limits.PIXELS)[size.end() :]
        if not data or len(data) != width * height:
            raise InputError("error.damaged")
        grey = np.frombuffer(data, np.uint8).reshape(height, width)
        yield 1, 1, ScannedPage(grey, _lacks_greys(grey))
    else:
        yield from _decoded(whole, is_heic=source.start[4:8] == b"ftyp")


def _checked(count: int) -> range:
    if count > limits.SCAN_PAGES:
        raise InputError("error.too_many_pages", most=limits.SCAN_PAGES)
    return range(count)


def _too_large() -> InputError:
    return InputError("error.too_many_pixels", most=limits.PIXELS // 10**6)


def _rendered(whole: bytes | Path) -> Iterator[tuple[int, int, ScannedPage | InputError]]:
    import pypdfium2 as pdfium

    with pdfium.PdfDocument(whole) as document:
        count = len(document)
    for index in _checked(count):
        # PDFium keeps all that it has read of a file for as long as that is open.
        with pdfium.PdfDocument(whole) as document:
            try:
                found: ScannedPage | InputError = _render(document[index])
            except pdfium.PdfiumError:
                found = InputError("error.damaged")
        yield index + 1, count, found


def _render(page: "PdfPage") -> ScannedPage | InputError:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    images = list(page.get_objects([FPDF_PAGEOBJ_IMAGE]))[:50]
    areas = [width * height for width, height in (image.get_px_size() for image in images)]
    if sum(areas) > limits.PIXELS:
        return _too_large()
    bitmap = page.render(scale=LONGEST / max(*page.get_size(), 1), grayscale=True)
    grey = np.array(bitmap.to_numpy()).reshape(bitmap.height, -1)
    if not images or max(areas) < 10**5:
        return ScannedPage(grey, False)
    largest = images[areas.index(max(areas))]
    if "DCTDecode" in largest.get_filters():
        return ScannedPage(grey, False)
    own = largest.get_bitmap().to_numpy()
    return ScannedPage(grey, _lacks_greys(own))


def _decoded(
    whole: bytes | Path, is_heic: bool
) -> Iterator[tuple[int, int, ScannedPage | InputError]]:
    try:
        from PIL import Image, TiffImagePlugin  # noqa: F401  (the browser stubs Image alone)
    except ImportError:
        raise InputError("error.picture_kind") from None
    if is_heic:
        try:
            from pi_heif import register_heif_opener
        except ImportError:
            raise InputError("error.heic") from None
        register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):  # we keep our own limit on pixels
            file = io.BytesIO(whole) if isinstance(whole, bytes) else whole
            image = Image.open(file, formats=["HEIF"] if is_heic else _FORMATS)
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # a damaged file can make a decoder raise anything at all
        raise InputError("error.damaged") from error
    with image:
        for index in _checked(count):
            try:
                with warnings.catch_warnings(action="ignore"):  # a TIFF warns again for each page
                    image.seek(index)
                    is_allowed = image.width * image.height <= limits.PIXELS
                    found = _decode(image) if is_allowed else _too_large()
            except Exception:
                found = InputError("error.damaged")
            yield index + 1, count, found


def _decode(image: "Image") -> ScannedPage:
    from PIL.Image import Resampling, fromarray, new

    share = min(1, LONGEST / max(image.size))
    size = max(1, round(share * image.width)), max(1, round(share * image.height))
    image.draft("L", size)
    if image.mode.startswith("I"):  # 16 bits
        image = fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data:
        paper, seen = new("L", image.size, 255), image.convert("LA")
        paper.paste(seen, mask=seen)
        image = paper
    grey = image.convert("L")
    return ScannedPage(
        np.asarray(grey.resize(size, Resampling.HAMMING)), _lacks_greys(np.asarray(grey))
    )


def _lacks_greys(grey: Grey) -> bool:
    """The edges of grey writing are neither black nor white."""
    sample = grey[::3, ::3]
    inked = sample[sample < 200]
    return bool(inked.size and (inked > 55).mean() < 0.03)
