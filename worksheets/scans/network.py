"""The small network that reads one box. `training/train.py` makes its weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("reader.npz")
SIDE = 40  # pixels of a box's picture
MARGIN = 0.1  # the share of a box that its picture shows beyond each edge
SIGNS = ("<", ">", "=")
CLASSES = (*"0123456789,", "", "?", *SIGNS)  # "" is an empty box, and "?" one that is struck out
# Which classes a box for a digit may hold, and which a box for a sign.
DIGIT_CLASSES = np.array([name not in SIGNS for name in CLASSES])
SIGN_CLASSES = np.array([name in ("", "?", *SIGNS) for name in CLASSES])
POOLED = (True, True, False, True, False)  # whether pooling follows each convolution

INSIDE = slice(7, SIDE - 7)  # clear of the box's own lines
_FAINTEST = 0.2  # ink that is still stretched to black
_BATCH_SIZE = 32


class _Layer(NamedTuple):
    """A layer of the network multiplies by its weights, and then adds its bias."""

    weights: Floats
    bias: Floats


def stretch_contrast(ink: Floats) -> Floats:
    """Make pencil as dark as pen in each picture of a box, as the network expects."""
    darkest = ink[:, INSIDE, INSIDE].max(axis=(1, 2), keepdims=True)
    stretched: Floats = np.minimum(ink / np.maximum(darkest, _FAINTEST), 1)
    return stretched


@cache
def _load_layers() -> list[_Layer]:
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return [_Layer(arrays[index], arrays[index + 1]) for index in range(0, len(arrays), 2)]


def classify_boxes(ink: Floats, is_sign: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """Return how likely each of the `CLASSES` is for each picture of a box, and its shape.

    A shape is a vector of length 1. The more alike two pictures are, the nearer their shapes.
    """
    pictures = stretch_contrast(ink)[..., None]
    batches = (pictures[start : start + _BATCH_SIZE] for start in range(0, len(ink), _BATCH_SIZE))
    features = np.concatenate([_find_features(batch) for batch in batches])
    *_, hidden, last = _load_layers()
    scores = np.maximum(features @ hidden.weights + hidden.bias, 0) @ last.weights + last.bias
    is_allowed = np.where(is_sign[:, None], SIGN_CLASSES, DIGIT_CLASSES)
    scores = np.where(is_allowed, scores, -np.inf)
    chances: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    lengths = np.linalg.norm(features, axis=1, keepdims=True)
    return chances, features / np.maximum(lengths, 1e-6)


def _find_features(pictures: Floats) -> Floats:
    """Return what the convolutions make of each picture."""
    *convolutions, _, _ = _load_layers()
    values = pictures
    for layer, is_pooled in zip(convolutions, POOLED, strict=True):
        values = _convolve(values, layer.weights)
        if is_pooled:
            values = _max_pool(values)
        values = np.maximum(values + layer.bias, 0)
    return values.reshape(len(values), -1)


def _convolve(values: Floats, weights: Floats) -> Floats:
    """Apply a 3 × 3 convolution to pictures whose channels come last."""
    count, side, _, _ = values.shape
    padded = np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0)))
    patches = sliding_window_view(padded, (3, 3), axis=(1, 2)).transpose(0, 1, 2, 4, 5, 3)
    convolved: Floats = patches.reshape(-1, len(weights)) @ weights
    return convolved.reshape(count, side, side, -1)


def _max_pool(values: Floats) -> Floats:
    """Keep the largest value of each 2 × 2 square."""
    rows = np.maximum(values[:, ::2], values[:, 1::2])
    pooled: Floats = np.maximum(rows[:, :, ::2], rows[:, :, 1::2])
    return pooled
