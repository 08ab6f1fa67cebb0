"""Trains the reader of handwriting, and writes its weights into the package.

    python -m training.train NUMBERS_FOLDER MNIST_FOLDER

Needs the `training` extra. docs/scans.md says where the two data sets come from.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn

from training import hands
from training.boxes import Boxes
from training.shapes import drawn_digit
from worksheets.scans.network import ALLOWED, CLASSES, POOLED, SIDE, WEIGHTS

CHANNELS = (1, 20, 40, 64, 64, 64)
HIDDEN = 64


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for index, is_pooled in enumerate(POOLED):
        before, after = CHANNELS[index : index + 2]
        layers += [nn.Conv2d(before, after, 3, padding=1, bias=False), nn.BatchNorm2d(after)]
        layers += [nn.MaxPool2d(2)] * is_pooled + [nn.ReLU()]
    cells = CHANNELS[-1] * (SIDE >> sum(POOLED)) ** 2
    head = nn.Flatten(), nn.Dropout(0.15), nn.Linear(cells, HIDDEN), nn.ReLU()
    return nn.Sequential(*layers, *head, nn.Linear(HIDDEN, len(CLASSES)))


def training_boxes(numbers: Path, mnist: Path) -> Boxes:
    """Continental hands get half the weight, MNIST a third, and drawn shapes the rest."""
    digits, labels, writers = hands.written_digits(numbers)
    kept = ~np.isin(writers, hands.FOR_THRESHOLDS + hands.FOR_THE_BENCHMARK)
    digits, labels = digits[kept], labels[kept]
    american, american_labels = hands.mnist(mnist, "train")
    chance = np.random.default_rng(2)
    for index in np.flatnonzero(american_labels == 7)[::2]:  # our pupils cross their sevens
        middle = american[index, 28:34].sum(axis=0).argmax() / hands.SIDE
        bar = [(middle - chance.uniform(0.1, 0.2), 0.55), (middle + chance.uniform(0.1, 0.2), 0.53)]
        american[index] = np.maximum(american[index], hands.drawn([bar], chance, 0.07))
    drawn_labels = np.arange(12_000) % 10
    drawn = np.array([drawn_digit(digit, chance) for digit in drawn_labels])
    weights = (
        0.05 / np.bincount(labels)[labels],
        np.full(len(american), 0.32 / len(american)),
        np.full(len(drawn), 0.18 / len(drawn)),
    )
    pairs = (digits, american, drawn), (labels, american_labels, drawn_labels), weights
    return Boxes(*map(np.concatenate, pairs))


def train(model: nn.Module, boxes: Boxes, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=steps, pct_start=0.1
    )
    barred = torch.from_numpy(~ALLOWED)
    for step in range(steps):
        pictures, labels, is_sign = boxes.batch(1)
        scores = model(pictures.contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(scores.masked_fill(barred[is_sign.long()], -30), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def save(model: nn.Sequential, path: Path) -> None:
    """As matrices for pictures whose channels come last, with the normalising folded in."""
    model.eval()
    arrays = []
    for layer, following in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, following)
            arrays += [fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias]
        elif isinstance(layer, nn.Linear) and layer.in_features > HIDDEN:
            by_channel = layer.weight.view(HIDDEN, CHANNELS[-1], -1)
            arrays += [by_channel.permute(2, 1, 0).flatten(0, 1), layer.bias]
        elif isinstance(layer, nn.Linear):
            arrays += [layer.weight.T, layer.bias]
    np.savez_compressed(path, *(array.detach().numpy().astype(np.float16) for array in arrays))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=Path)
    parser.add_argument("mnist", type=Path)
    parser.add_argument("--steps", type=int, default=11_000)
    parser.add_argument("-o", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)  # so that a run can be repeated
    reader = network().to(memory_format=torch.channels_last)
    train(reader, training_boxes(given.numbers, given.mnist), given.steps)
    save(reader.to(memory_format=torch.contiguous_format), given.o)
