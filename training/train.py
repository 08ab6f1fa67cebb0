"""Trains the reader of handwriting, and writes its weights into the package.

    python -m training.train NUMBERS_FOLDER MNIST_FOLDER

Needs the `training` extra. docs/scans.md says where the data sets come from.
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import nn

from training import hands
from training.boxes import Boxes
from training.shapes import draw_digit
from worksheets.scans.network import CLASSES, DIGIT_CLASSES, POOLED, SIDE, SIGN_CLASSES, WEIGHTS

CHANNELS = (1, 20, 40, 64, 80, 112)
HIDDEN = 96
_DRAWN_DIGITS = 20_000
_BARRED_SCORE = -30  # for a class that a box cannot hold


def make_network() -> nn.Sequential:
    """Return an untrained network of the shape that `worksheets.scans.network` runs."""
    layers: list[nn.Module] = []
    side = SIDE
    for (before, after), is_pooled in zip(pairwise(CHANNELS), POOLED, strict=True):
        layers += [nn.Conv2d(before, after, 3, padding=1, bias=False), nn.BatchNorm2d(after)]
        if is_pooled:
            layers.append(nn.MaxPool2d(2))
            side //= 2
        layers.append(nn.ReLU())
    cells = CHANNELS[-1] * side**2
    head = nn.Flatten(), nn.Dropout(0.15), nn.Linear(cells, HIDDEN), nn.ReLU()
    return nn.Sequential(*layers, *head, nn.Linear(HIDDEN, len(CLASSES)))


def load_boxes(numbers: Path, mnist: Path) -> Boxes:
    """Load the digits to train on.

    The "Numbers" writers get two fifths of the weight, and MNIST a good quarter. The rest is shared
    by `bhmsds` and drawn shapes.
    """
    digits, labels, writers = hands.load_written_digits(numbers)
    kept = ~np.isin(writers, hands.FOR_THRESHOLDS + hands.FOR_THE_BENCHMARK)
    digits, labels = digits[kept], labels[kept]
    american, american_labels = hands.load_mnist(mnist, "train")
    rng = np.random.default_rng(2)
    for index in np.flatnonzero(american_labels == 7)[::2]:
        american[index] = _cross_seven(american[index], rng)
    thick, thick_labels = hands.load_bhmsds(numbers / "bhmsds")
    drawn_labels = np.arange(_DRAWN_DIGITS) % 10
    drawn = np.array([draw_digit(digit, rng) for digit in drawn_labels])
    weights = (
        0.04 / np.bincount(labels)[labels],
        np.full(len(american), 0.28 / len(american)),
        np.full(len(thick), 0.16 / len(thick)),
        np.full(len(drawn), 0.16 / len(drawn)),
    )
    return Boxes(
        digits=np.concatenate([digits, american, thick, drawn]),
        labels=np.concatenate([labels, american_labels, thick_labels, drawn_labels]),
        weights=np.concatenate(weights),
    )


def _cross_seven(seven: hands.Pictures, rng: np.random.Generator) -> hands.Pictures:
    """Return a 7 with a bar through its stem, as our pupils write it."""
    stem = seven[28:34].sum(axis=0).argmax() / hands.SIDE
    bar = [(stem - rng.uniform(0.1, 0.2), 0.55), (stem + rng.uniform(0.1, 0.2), 0.53)]
    return np.maximum(seven, hands.draw_strokes([bar], rng, width=0.07))


def train(model: nn.Module, boxes: Boxes, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, max_lr=3e-3, total_steps=steps, pct_start=0.1
    )
    sign_classes = torch.from_numpy(SIGN_CLASSES)
    digit_classes = torch.from_numpy(DIGIT_CLASSES)
    for step in range(steps):
        pictures, labels, is_sign = boxes.batch(hundreds=1)
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(pictures.contiguous(memory_format=torch.channels_last)).float()
        is_allowed = torch.where(is_sign[:, None], sign_classes, digit_classes)
        loss = nn.functional.cross_entropy(scores.masked_fill(~is_allowed, _BARRED_SCORE), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def save_weights(model: nn.Sequential, path: Path) -> None:
    """Save weights as matrices for pictures whose channels come last, with normalising fused in."""
    model.eval()
    arrays = []
    for index, layer in enumerate(model):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, model[index + 1])
            arrays += [fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias]
        elif isinstance(layer, nn.Linear) and layer.in_features > HIDDEN:  # it takes a flat picture
            by_channel = layer.weight.view(HIDDEN, CHANNELS[-1], -1)
            arrays += [by_channel.permute(2, 1, 0).flatten(0, 1), layer.bias]
        elif isinstance(layer, nn.Linear):
            arrays += [layer.weight.T, layer.bias]
    np.savez_compressed(path, *(array.detach().numpy().astype(np.float16) for array in arrays))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=Path)
    parser.add_argument("mnist", type=Path)
    parser.add_argument("--steps", type=int, default=28_000)
    parser.add_argument("-o", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)  # so that a run can be repeated
    reader = make_network().to(memory_format=torch.channels_last)
    train(reader, load_boxes(options.numbers, options.mnist), options.steps)
    save_weights(reader.to(memory_format=torch.contiguous_format), options.o)


if __name__ == "__main__":
    main()
