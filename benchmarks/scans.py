"""How well whole pages are read, when writers whom the reader never saw fill them in.

    python -m benchmarks.scans HANDWRITING [PAGES] [--thresholds] [--mnist FOLDER]

HANDWRITING is the folder of the "Numbers" digits. `--thresholds` takes the writers on whom
thresholds are chosen, and `--mnist` the test set of MNIST. Exits with 1 if a target is missed.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from PIL.Image import Image

import worksheets
from training import hands, paper
from training.hands import Pictures
from training.paper import Hand, Slot
from worksheets.games.numbers.fleet import judge_number
from worksheets.reading.numerals import read_number

Writer = Mapping[str, Pictures]
Degrade = Callable[[Pictures, np.random.Generator], Image]

SHEETS: Sequence[dict[str, Any]] = (
    {"types": ["words-to-digits", "compare", "round"], "digits": 6, "lang": "el"},
    {"types": ["digit-value", "line-place", "neighbours"], "digits": 4, "lang": "fr"},
    {"types": ["words-to-digits", "compare"], "digits": 2, "decimals": 2, "lang": "fr"},
    {"types": ["legal-or-not", "count-of", "place-in-grid"], "digits": 5, "lang": "en"},
)
WRONG, SPOILT = 0.25, 0.06  # shares of answers
TARGETS = {  # a count, what it is out of, and the least and most of that share
    "Pages found": ("found", "pages", 0.99, 1),
    "Pages given to the wrong pupil": ("stranger", "pages", 0, 0),
    "Answers marked wrongly with no doubt": ("answers misread", "answers", 0, 0.003),
    "Ships judged wrongly with no doubt": ("ships misread", "ships", 0, 0.01),
    "Answers left in doubt": ("answers in doubt", "answers", 0, 0.15),
    "Ships left in doubt": ("ships in doubt", "ships", 0, 0.15),
    "Struck-out digits flagged": ("struck flagged", "struck", 0.9, 1),
    "Overwritten digits flagged": ("overwritten flagged", "overwritten", 0.9, 1),
}


def answer(hand: Hand, page: Pictures, slots: Sequence[Slot], texts: list[str]) -> str:
    """Writes these characters, and says if one of them was `struck` or `overwritten`."""
    digits = [
        index
        for index, text in enumerate(texts)
        if text.isdigit() and slots[index]["kind"] == "digit"
    ]
    for slot, text in zip(slots, texts, strict=True):
        if text:
            hand.fill(page, slot, text)
    if not digits or hand.rng.random() > SPOILT:
        return ""
    position = hand.rng.choice(digits)
    is_struck = hand.rng.random() < 0.5
    over = (
        hands.draw_crossing_out(hand.rng)
        if is_struck
        else hand.character(other(hand, texts[position]))
    )
    hand.write(page, slots[position]["box"], over)
    return "struck" if is_struck else "overwritten"


def other(hand: Hand, digit: str) -> str:
    return str((int(digit) + hand.rng.integers(1, 10)) % 10)


def mistaken(hand: Hand, slots: Sequence[Slot]) -> list[str]:
    texts = [slot["answer"] for slot in slots]
    match slots[0]["kind"]:
        case "tick":
            others = len(texts) - 1
            return [""] + ["✓"] * others if texts[0] else ["✓"] + [""] * others
        case "sign":
            return [">" if texts == ["<"] else "<"]
        case "line":
            return [str((float(texts[0]) + 0.2) % 1)]
    position = hand.rng.choice([index for index, text in enumerate(texts) if text.isdigit()])
    return [other(hand, text) if index == position else text for index, text in enumerate(texts)]


class Trial:
    def __init__(self, writers: Sequence[Writer], degrade: Degrade, pupils: int) -> None:
        self.counts: Counter[str] = Counter()
        self.seconds = 0.0
        self._writers, self._degrade = writers, degrade
        self._names = [
            f"Pupil {chr(65 + number % 26)}{chr(97 + number // 26)}" for number in range(pupils)
        ]
        self._chance = np.random.default_rng(1)

    def _pages(self, bundle: Any) -> Iterator[tuple[Hand, Pictures, dict[str, Any]]]:
        for layout in bundle.as_json()["layout"]:
            writer = self._writers[self._chance.integers(len(self._writers))]
            page = paper.blank_page(bundle.files[0].data, layout["page"])
            yield Hand(writer, self._chance), page, layout

    def _read(self, kind: Any, page: Pictures) -> Any:
        data = paper.as_jpeg(self._degrade(page, self._chance))
        request = kind(inputs=[worksheets.Source("page.jpg", data)], pupils=self._names)
        began = time.perf_counter()
        found = worksheets.run(request)
        self.seconds += time.perf_counter() - began
        self.counts["pages"] += 1
        return found

    def _count(self, kind: str, spoilt: str, is_doubtful: bool, is_misread: bool) -> None:
        if spoilt:
            self.counts[spoilt] += 1
            if is_doubtful:
                self.counts[f"{spoilt} flagged"] += 1
        else:
            fate = "in doubt" if is_doubtful else "misread" if is_misread else "read"
            self.counts.update([kind, f"{kind} {fate}"])

    def exercises(self, options: dict[str, Any]) -> None:
        request = worksheets.ExercisesRequest(
            pupils=self._names, versions="each", scannable=True, items=3, seed=1, **options
        )
        for hand, page, layout in self._pages(worksheets.run(request)):
            truth = {}
            for item, group in groupby(layout["slots"], lambda slot: slot["item"]):
                slots, is_wrong = list(group), hand.rng.random() < WRONG
                texts = mistaken(hand, slots) if is_wrong else [slot["answer"] for slot in slots]
                truth[item] = is_wrong, answer(hand, page, slots, texts)
            for sheet in self._read(worksheets.MarkRequest, page).sheets:
                self.counts["found" if sheet.pupil == layout["pupil"] else "stranger"] += 1
                for item, (is_wrong, spoilt) in truth.items():
                    mark = sheet.items[item].mark
                    self._count("answers", spoilt, mark == "doubt", (mark != "right") != is_wrong)

    def fleets(self, seed: int) -> None:
        request = worksheets.SheetsRequest(
            pupils=self._names, pairs=True, scannable=True, seed=seed
        )
        legal = worksheets.run(worksheets.SheetsRequest(dealt=True, pupils=200, seed=seed))
        boards = (board for table in legal.as_json()["tables"] for board in table["boards"])
        for (hand, page, layout), board in zip(
            self._pages(worksheets.run(request)), boards, strict=False
        ):
            ships = sorted(filter(None, (row.strip(".") for row in board)), key=len, reverse=True)
            truth = []
            for index, ship in enumerate(ships):
                ship_slots = [slot for slot in layout["slots"] if slot["ship"] == index]
                slots = [
                    slot | {"answer": digit} for slot, digit in zip(ship_slots, ship, strict=True)
                ]
                texts = mistaken(hand, slots) if hand.rng.random() < WRONG else list(ship)
                truth.append(("".join(texts), answer(hand, page, slots, texts)))
            for fleet in self._read(worksheets.CheckRequest, page).scanned:
                self.counts["found" if fleet.pupil == layout["pupil"] else "stranger"] += 1
                for read, (text, spoilt) in zip(fleet.ships, truth, strict=True):
                    is_misread = len(read.text) != len(text) or broken(read.text) != broken(text)
                    self._count("ships", spoilt, read.is_doubtful, is_misread)


def broken(ship: str) -> set[str]:
    """As the checker sees it, so an empty box counts too."""
    return {fault.rule for fault in judge_number(read_number(ship, len(ship))).faults}


def writers_for(options: argparse.Namespace) -> list[Writer]:
    if options.mnist:
        pictures, labels = hands.load_mnist(options.mnist, "t10k")
        return [{str(digit): pictures[labels == digit] for digit in range(10)}]
    pictures, labels, writers = hands.load_written_digits(options.handwriting)
    chosen = hands.FOR_THRESHOLDS if options.thresholds else hands.FOR_THE_BENCHMARK
    return [
        {str(digit): pictures[(labels == digit) & (writers == writer)] for digit in range(10)}
        for writer in chosen
    ]


def main(options: argparse.Namespace) -> bool:
    writers = writers_for(options)
    trials = [
        Trial(writers, way, options.pages // 6)
        for way in (paper.simulate_scan, paper.simulate_photo)
    ]
    for trial in trials:
        for sheet in SHEETS:
            trial.exercises(sheet)
        trial.fleets(1)
        trial.fleets(2)
    print("| | Grey scans | Phone photos | Target |\n|---|--:|--:|--:|")
    seconds = [trial.seconds / trial.counts["pages"] for trial in trials]
    all_met = seconds[0] <= 0.5
    for name, (part, whole, least, most) in TARGETS.items():
        pairs = [(trial.counts[part], max(1, trial.counts[whole])) for trial in trials]
        met = all(least <= count / total <= most for count, total in pairs)
        all_met &= met
        cells = " | ".join(f"{count / total:.1%} ({count} of {total})" for count, total in pairs)
        target = f"≥ {least:.0%}" if least else f"≤ {100 * most:g}%"
        print(f"| {name} | {cells} | {target}{'' if met else ' MISSED'} |")
    print(f"| Seconds a page | {seconds[0]:.2f} | {seconds[1]:.2f} | ≤ 0.5 |")
    return all_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("handwriting", type=Path)
    parser.add_argument("pages", type=int, nargs="?", default=120)
    parser.add_argument("--thresholds", action="store_true")
    parser.add_argument("--mnist", type=Path)
    sys.exit(0 if main(parser.parse_args()) else 1)
