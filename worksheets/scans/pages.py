"""The pages of a scan or a photo, one at a time, at a size that suits the reader."""

import re
from collections.abc import Iterator

import numpy as np

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.scans.pdf_pages import render_pdf
from worksheets.scans.picture_pages import decode_picture
from worksheets.scans.scanned_page import Grey as Grey
from worksheets.scans.scanned_page import NumberedPage, ScannedPage, lacks_greys

# The app's own Python has no Pillow, so it is given portable greymaps and pixmaps.
_NETPBM_HEADER = re.compile(rb"P([56])\n([0-9]{1,5}) ([0-9]{1,5})\n255\n")


def load_pages(source: Source) -> Iterator[NumberedPage]:
    """Yield the pages of a PDF or a picture. One that is damaged stops no other."""
    content = source.bytes_or_path(limits.SCAN_BYTES)
    if b"%PDF-" in source.first_bytes:
        yield from render_pdf(content)
    elif header := _NETPBM_HEADER.match(source.first_bytes):
        yield NumberedPage(1, 1, _read_netpbm(source, header))
    else:
        yield from decode_picture(content, source.first_bytes)


def _read_netpbm(source: Source, header: re.Match[bytes]) -> ScannedPage:
    kind, width, height = map(int, header.groups())
    channels = 3 if kind == 6 else 1
    data = memoryview(source.read_up_to(limits.PIXELS))[header.end() :]
    if not data or len(data) != width * height * channels:
        raise InputError("error.damaged")
    page = ScannedPage.from_pixels(np.frombuffer(data, np.uint8).reshape(height, width, channels))
    return page._replace(is_one_bit=lacks_greys(page.grey))
