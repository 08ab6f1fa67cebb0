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

_LONGEST_SIDE = 2400  # pixels: 200 to the inch on A4
_FORMATS = ["JPEG", "PNG", "TIFF", "WEBP"]  # or Pillow would try all of its forty parsers
# The app's own Python is given portable greymaps, since it has no Pillow.
_PGM_HEADER = re.compile(rb"P5\n([0-9]{1,5}) ([0-9]{1,5})\n255\n")
_MOST_IMAGES = 50  # that are looked at on a page of a PDF
_SMALLEST_SCAN = 10**5  # pixels; a smaller image in a PDF is not a scan of its page


class ScannedPage(NamedTuple):
    """A scanned page is a grey picture, and whether it was made in black and white only."""

    grey: Grey
    is_one_bit: bool


class NumberedPage(NamedTuple):
    """A numbered page is one page of a file, or the reason why it cannot be had."""

    number: int  # from 1
    page_count: int
    page: ScannedPage | InputError


def load_pages(source: Source) -> Iterator[NumberedPage]:
    """Yield the pages of a PDF or a picture. One that is damaged stops no other."""
    content = source.bytes_or_path(limits.SCAN_BYTES)
    if b"%PDF-" in source.first_bytes:
        yield from _render_pdf(content)
    elif header := _PGM_HEADER.match(source.first_bytes):
        width, height = map(int, header.groups())
        data = source.read_up_to(limits.PIXELS)[header.end() :]
        if not data or len(data) != width * height:
            raise InputError("error.damaged")
        grey = np.frombuffer(data, np.uint8).reshape(height, width)
        yield NumberedPage(1, 1, ScannedPage(grey, _lacks_greys(grey)))
    else:
        yield from _decode_picture(content, is_heic=source.first_bytes[4:8] == b"ftyp")


def _validate_page_count(count: int) -> None:
    if count > limits.SCAN_PAGES:
        raise InputError("error.too_many_pages", most=limits.SCAN_PAGES)


def _too_many_pixels() -> InputError:
    return InputError("error.too_many_pixels", most=limits.PIXELS // 10**6)


def _render_pdf(content: bytes | Path) -> Iterator[NumberedPage]:
    import pypdfium2 as pdfium

    with pdfium.PdfDocument(content) as document:
        count = len(document)
    _validate_page_count(count)
    for index in range(count):
        # PDFium keeps all that it has read of a file for as long as that is open.
        with pdfium.PdfDocument(content) as document:
            try:
                page: ScannedPage | InputError = _render_page(document[index])
            except pdfium.PdfiumError:
                page = InputError("error.damaged")
        yield NumberedPage(index + 1, count, page)


def _render_page(page: "PdfPage") -> ScannedPage | InputError:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    images = list(page.get_objects([FPDF_PAGEOBJ_IMAGE]))[:_MOST_IMAGES]
    areas = [width * height for width, height in (image.get_px_size() for image in images)]
    if sum(areas) > limits.PIXELS:
        return _too_many_pixels()
    bitmap = page.render(scale=_LONGEST_SIDE / max(*page.get_size(), 1), grayscale=True)
    grey = np.array(bitmap.to_numpy()).reshape(bitmap.height, -1)
    if not images or max(areas) < _SMALLEST_SCAN:
        return ScannedPage(grey, is_one_bit=False)
    largest = images[areas.index(max(areas))]
    if "DCTDecode" in largest.get_filters():  # a JPEG
        return ScannedPage(grey, is_one_bit=False)
    # Rendering makes greys of its own, so the image is judged as it is stored.
    return ScannedPage(grey, _lacks_greys(largest.get_bitmap().to_numpy()))


def _decode_picture(content: bytes | Path, is_heic: bool) -> Iterator[NumberedPage]:
    """Yield the pages of a picture file. Only a TIFF has more than one."""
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
            file = io.BytesIO(content) if isinstance(content, bytes) else content
            image = Image.open(file, formats=["HEIF"] if is_heic else _FORMATS)
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception as error:  # a damaged file can make a decoder raise anything at all
        raise InputError("error.damaged") from error
    with image:
        _validate_page_count(count)
        for index in range(count):
            try:
                with warnings.catch_warnings(action="ignore"):  # a TIFF warns again for each page
                    image.seek(index)
                    is_allowed = image.width * image.height <= limits.PIXELS
                    page = _decode_frame(image) if is_allowed else _too_many_pixels()
            except Exception:
                page = InputError("error.damaged")
            yield NumberedPage(index + 1, count, page)


def _decode_frame(image: "Image") -> ScannedPage:
    """Return the current frame of an image, in grey and no larger than the reader needs."""
    from PIL.Image import Resampling, fromarray, new

    share = min(1, _LONGEST_SIDE / max(image.size))
    size = max(1, round(share * image.width)), max(1, round(share * image.height))
    image.draft("L", size)
    if image.mode.startswith("I"):  # 16 bits
        image = fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data:
        paper = new("L", image.size, 255)
        with_alpha = image.convert("LA")
        paper.paste(with_alpha, mask=with_alpha)
        image = paper
    grey = image.convert("L")
    resized = grey.resize(size, Resampling.HAMMING)
    return ScannedPage(np.asarray(resized), _lacks_greys(np.asarray(grey)))


def _lacks_greys(grey: Grey) -> bool:
    """Tell whether a picture is black and white only. The edges of grey writing are neither."""
    sample = grey[::3, ::3]
    inked = sample[sample < 200]
    return bool(inked.size and (inked > 55).mean() < 0.03)
