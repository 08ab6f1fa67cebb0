"""The pages of a picture file. Only a TIFF has more than one."""

import io
import re
import warnings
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
    find_corrections,
    lacks_greys,
    too_many_pixels,
    validate_page_count,
)

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ["JPEG", "PNG", "TIFF", "WEBP"]  # or Pillow would try all of its forty parsers
_AVIF_BRAND = re.compile(rb"avi[fs]")
_HEIC_BRAND = re.compile(rb"hei[cxms]|hev[cx]|m[is]f1")
_TIFF_PHOTOMETRIC_TAG = 262
_WHITE_IS_ZERO = 0


def decode_picture(content: bytes | Path, first_bytes: bytes) -> Iterator[NumberedPage]:
    formats = _formats_to_try(first_bytes)
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # we keep our own limit on pixels
            file = io.BytesIO(content) if isinstance(content, bytes) else content
            image = Image.open(file, formats=formats)
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except Exception as error:  # a damaged file can make a decoder raise anything at all
        raise InputError("error.damaged") from error
    with image:
        validate_page_count(count)
        for index in range(count):
            try:
                with warnings.catch_warnings(action="ignore"):  # a TIFF warns again for each page
                    image.seek(index)
                    is_allowed = image.width * image.height <= limits.PIXELS
                    page = _decode_frame(image) if is_allowed else too_many_pixels()
            except Exception:
                page = InputError("error.damaged")
            yield NumberedPage(index + 1, count, page)


def _formats_to_try(first_bytes: bytes) -> list[str]:
    """Return Pillow's formats for a file. HEIC, AVIF and videos differ only in their brands."""
    is_media = first_bytes[4:8] == b"ftyp"
    brands = first_bytes[8 : int.from_bytes(first_bytes[:4])] if is_media else b""
    is_avif = _AVIF_BRAND.search(brands)
    if is_media and not (is_avif or _HEIC_BRAND.search(brands)):
        raise InputError("error.video")
    try:
        from PIL import features  # the browser stubs Image alone
    except ImportError:
        raise InputError("error.picture_kind") from None
    if is_avif:
        if "avif" not in features.get_supported_modules():
            raise InputError("error.avif")
        return ["AVIF"]
    if is_media:
        try:
            from pi_heif import register_heif_opener
        except ImportError:
            raise InputError("error.heic") from None
        register_heif_opener()
        return ["HEIF"]
    return _FORMATS


def _decode_frame(image: "Image") -> ScannedPage:
    """Return the current frame of an image, no larger than the reader needs."""
    from PIL.Image import Resampling

    share = min(1, LONGEST_SIDE / max(image.size))
    size = max(1, round(share * image.width)), max(1, round(share * image.height))
    image.draft(None, size)
    image = _on_white_paper(image)
    grey = image.convert("L")
    corrections = None
    if image.mode == "RGB":
        half_size = max(1, size[0] // 2), max(1, size[1] // 2)
        corrections = find_corrections(np.asarray(image.resize(half_size, Resampling.NEAREST)))
    resized = grey.resize(size, Resampling.HAMMING)
    return ScannedPage(np.asarray(resized), lacks_greys(np.asarray(grey)), corrections)


def _on_white_paper(image: "Image") -> "Image":
    """Return an image in eight bits of grey or of each colour, with nothing transparent."""
    from PIL.Image import fromarray, new

    if image.mode.startswith("I"):  # 16 bits, which Pillow leaves as they are stored
        grey = (np.asarray(image) >> 8).astype(np.uint8)
        is_negative = getattr(image, "tag_v2", {}).get(_TIFF_PHOTOMETRIC_TAG) == _WHITE_IS_ZERO
        return fromarray(255 - grey if is_negative else grey)
    if image.has_transparency_data:
        paper = new("RGB", image.size, "white")
        with_alpha = image.convert("RGBA")
        paper.paste(with_alpha, mask=with_alpha)
        return paper
    return image if image.mode in ("1", "L", "RGB") else image.convert("RGB")
