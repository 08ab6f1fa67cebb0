"""A page as the reader takes it, from whatever kind of file."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from worksheets.basics import limits
from worksheets.basics.errors import InputError

Grey = NDArray[np.uint8]

LONGEST_SIDE = 2400  # pixels: 200 to the inch on A4
_FAINTEST_COLOUR = 24  # of 255


class ScannedPage(NamedTuple):
    """A scanned page is a grey picture, and what else its file says of the ink."""

    grey: Grey
    is_one_bit: bool = False  # it was made in black and white only
    corrections: Grey | None = None  # how red or green it is, in a picture of half the size

    @classmethod
    def from_pixels(cls, pixels: Grey) -> "ScannedPage":
        """Make a page from rows of pixels that are each grey, or red, green and blue."""
        if pixels.shape[2] == 1:
            return cls(pixels[..., 0])
        grey = np.ascontiguousarray(pixels[..., 1])
        return cls(grey, corrections=find_corrections(pixels[::2, ::2]))


class NumberedPage(NamedTuple):
    """A numbered page is one page of a file, or the reason why it cannot be had."""

    number: int  # from 1
    page_count: int
    page: ScannedPage | InputError


def find_corrections(pixels: Grey) -> Grey | None:
    """Return how red or green each pixel is, or None if none is. Teachers correct in those.

    Pencil, black and blue are neither, and the paper's own colour counts as white.
    """
    height, width, _ = pixels.shape
    middle = pixels[height // 4 : -height // 4 : 8, width // 4 : -width // 4 : 8].reshape(-1, 3)
    if not middle.size:
        return None
    paper = np.percentile(middle, 75, axis=0).astype(np.float32)
    channels = [pixels[..., channel].astype(np.float32) for channel in range(3)]
    balanced = [channel - white for channel, white in zip(channels, paper, strict=True)]
    # Pencil looks red beside green paper, and all looks red under a lamp. A pen does both.
    colour = np.minimum(_red_or_green(*channels), _red_or_green(*balanced))
    if colour.max() < _FAINTEST_COLOUR:
        return None
    corrections: Grey = colour.clip(0, 255).astype(np.uint8)
    return corrections


def _red_or_green(red: np.ndarray, green: np.ndarray, blue: np.ndarray) -> np.ndarray:
    redness = np.minimum(red - green, 3 * (red - blue))
    greenness = 2.5 * (green - np.maximum(red, blue))
    return np.asarray(np.maximum(redness, greenness))


def lacks_greys(grey: Grey) -> bool:
    """Tell whether a picture is black and white only. The edges of grey writing are neither."""
    sample = grey[::3, ::3]
    inked = sample[sample < 200]
    return bool(inked.size and (inked > 55).mean() < 0.03)


def validate_page_count(count: int) -> None:
    if count > limits.SCAN_PAGES:
        raise InputError("error.too_many_pages", most=limits.SCAN_PAGES)


def too_many_pixels() -> InputError:
    return InputError("error.too_many_pixels", most=limits.PIXELS // 10**6)
