"""Hold small pictures, such as those of a pupil's writing."""

import struct
import zlib
from typing import NamedTuple

PIXELS_PER_MM = 5  # in a picture of writing
_LONGEST_SIDE = 300 * PIXELS_PER_MM

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_SIZE_FIELDS = slice(16, 24)
_PNG_HEAD = 41  # bytes before the pixels
_PNG_TAIL = 16  # bytes after them
_PNG_COLOUR_TYPES = {1: 0, 3: 2, 4: 6}  # by the count of channels: grey, RGB and RGBA


class Picture(NamedTuple):
    """A picture holds its pixels in the form that both PNG and PDF take."""

    width: int
    height: int
    packed: bytes  # its rows, each after a 0, deflated
    channels: int = 1

    @classmethod
    def from_pixels(cls, pixels: bytes, width: int, stride: int, channels: int = 1) -> "Picture":
        """Pack raw pixels, in which a row starts every `stride` bytes."""
        starts = range(0, len(pixels), stride)
        rows = b"".join([b"\0" + pixels[start : start + width * channels] for start in starts])
        return cls(width, len(starts), zlib.compress(rows, level=1), channels)

    @classmethod
    def from_png(cls, png: bytes) -> "Picture | None":
        """Read a grey picture that the `png` property wrote. Return None for anything else."""
        if len(png) < _PNG_HEAD + _PNG_TAIL:
            return None
        width, height = struct.unpack(">II", png[_PNG_SIZE_FIELDS])
        picture = cls(width, height, png[_PNG_HEAD:-_PNG_TAIL])
        is_small = 0 < width <= _LONGEST_SIDE and 0 < height <= _LONGEST_SIDE
        return picture if is_small and picture.png == png else None

    @property
    def png(self) -> bytes:
        """Return the picture as a PNG file. The browser's Python has no Pillow to write it."""
        colour_type = _PNG_COLOUR_TYPES[self.channels]
        # Eight bits a channel, the standard compression and filters, and no interlacing.
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, colour_type, 0, 0, 0)
        return (
            _PNG_SIGNATURE
            + _png_chunk(b"IHDR", header)
            + _png_chunk(b"IDAT", self.packed)
            + _png_chunk(b"IEND", b"")
        )


def _png_chunk(name: bytes, data: bytes) -> bytes:
    body = name + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
