"""The small network that reads one box. `training/train.py` makes its weights."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("reader.npz")
SIDE, MARGIN = 40, 0.1  # pixels of a picture, and the share of a box shown beyond each edge
SIGNS = "<>="
CLASSES = (*"0123456789,", "", "?", *SIGNS)  # then empty, and struck out
# Which classes a box for a digit may hold, and which a box for a sign.
ALLOWED = np.array(
    [[c not in tuple(SIGNS) for c in CLASSES], [c in ("", "?", *SIGNS) for c in CLASSES]]
)
POOLED = (True, True, False, True, False)  # after each convolution

INSIDE = slice(7, SIDE - 7)  # clear of the box's own lines
_FAINTEST = 0.3  # ink that is still stretched to black
_AT_ONCE = 32


def for_network(ink: Floats) -> Floats:
    """Pencil is made as dark as pen."""
    darkest = ink[:, INSIDE, INSIDE].max(axis=(1, 2), keepdims=True)
    stretched: Floats = np.minimum(ink / np.maximum(darkest, _FAINTEST), 1)
    return stretched


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def chances(ink: Floats, is_sign: NDArray[np.bool_]) -> Floats:
    """For each picture of a box, how likely each of the `CLASSES` is."""
    pictures = for_network(ink)[..., None]
    batches = (pictures[start : start + _AT_ONCE] for start in range(0, len(ink), _AT_ONCE))
    scores = np.where(
        ALLOWED[is_sign.astype(int)], np.concatenate([*map(_scores, batches)]), -np.inf
    )
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def _scores(values: Floats) -> Floats:
    *convolutions, hidden, last = _layers()
    for (weights, bias), is_pooled in zip(convolutions, POOLED, strict=True):
        count, side = values.shape[:2]
        padded = np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0)))
        patches = sliding_window_view(padded, (3, 3), (1, 2)).transpose(0, 1, 2, 4, 5, 3)
        values = (patches.reshape(-1, len(weights)) @ weights).reshape(count, side, side, -1)
        if is_pooled:
            values = np.maximum(values[:, ::2], values[:, 1::2])
            values = np.maximum(values[:, :, ::2], values[:, :, 1::2])
        values = np.maximum(values + bias, 0)
    values = np.maximum(values.reshape(len(values), -1) @ hidden[0] + hidden[1], 0)
    scores: Floats = values @ last[0] + last[1]
    return scores
