"""A page of a PDF as a picture. The browser's Python has no Pillow, so the PNG is packed here."""

import struct
import zlib
from typing import NamedTuple

import pypdfium2 as pdfium


class Picture(NamedTuple):
    png: bytes
    text: str  # for a screen reader


def picture_of(pdf: bytes, width: int, colour: bool, keep: tuple[float, float] = (0, 1)) -> Picture:
    """The first page, so many pixels wide. `keep` is the part of its height to show."""
    with pdfium.PdfDocument(pdf) as document:
        page = document[0]
        wide, high = page.get_size()
        crop = (0, high * (1 - keep[1]), 0, high * keep[0])
        options = {"rev_byteorder": True} if colour else {"grayscale": True}
        bitmap = page.render(scale=width / wide, crop=crop, may_draw_forms=False, **options)
        pixels, length = bytes(bitmap.buffer), bitmap.width * bitmap.n_channels
        starts = range(0, bitmap.height * bitmap.stride, bitmap.stride)
        rows = b"".join([b"\0" + pixels[start : start + length] for start in starts])
        kind = {1: 0, 3: 2, 4: 6}[bitmap.n_channels]
        header = struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, kind, 0, 0, 0)
        text = page.get_textpage().get_text_range()
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows, 1)), (b"IEND", b""))
    return Picture(b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks), text)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
