"""A small picture, such as that of a pupil's writing."""

import struct
import zlib
from typing import NamedTuple

PIXELS_A_MM = 5  # in a picture of writing
_LONGEST = 300 * PIXELS_A_MM
_PNG_HEAD, _PNG_TAIL = 41, 16  # bytes, around the pixels


class Picture(NamedTuple):
    width: int
    height: int
    packed: bytes  # its rows, each after a 0, deflated: as both PNG and PDF take them
    channels: int = 1

    @classmethod
    def of(cls, pixels: bytes, width: int, stride: int, channels: int = 1) -> "Picture":
        starts = range(0, len(pixels), stride)
        rows = b"".join([b"\0" + pixels[start : start + width * channels] for start in starts])
        return cls(width, len(starts), zlib.compress(rows, 1), channels)

    @classmethod
    def from_png(cls, png: bytes) -> "Picture | None":
        """A grey one that `png` packed, and None for anything else."""
        if len(png) < _PNG_HEAD + _PNG_TAIL:
            return None
        width, height = struct.unpack(">II", png[16:24])
        picture = cls(width, height, png[_PNG_HEAD:-_PNG_TAIL])
        is_small = 0 < width <= _LONGEST and 0 < height <= _LONGEST
        return picture if is_small and picture.png == png else None

    @property
    def png(self) -> bytes:
        """The browser's Python has no Pillow to pack it."""
        kind = {1: 0, 3: 2, 4: 6}[self.channels]
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, kind, 0, 0, 0)
        chunks = (b"IHDR" + header, b"IDAT" + self.packed, b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(own) - 4) + own + struct.pack(">I", zlib.crc32(own))
            for own in chunks
        )
