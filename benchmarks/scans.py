"""How well whole pages are read, when writers whom the reader never saw fill them in.

    python -m benchmarks.scans HANDWRITING [PAGES] [--thresholds] [--mnist FOLDER]
        [--mishaps] [--beside CHECKOUT]

HANDWRITING is the folder of the "Numbers" digits. `--thresholds` takes the writers on whom
thresholds are chosen, and `--mnist` the test set of MNIST. `--mishaps` spoils each page as classes
do. `--beside` times another checkout on the same pages. Exits with 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from PIL.Image import Image

import worksheets
from training import hands, paper, pupils
from training.hands import Pictures
from training.mishaps import MISHAPS, Work
from training.paper import Hand
from worksheets.games.numbers.fleet import judge_number
from worksheets.reading.numerals import read_number

Writer = Mapping[str, Pictures]

PROJECT = Path(__file__).resolve().parent.parent
SHEETS: Sequence[dict[str, Any]] = (
    {"types": ["words-to-digits", "compare", "round"], "digits": 6, "lang": "el"},
    {"types": ["digit-value", "line-place", "neighbours"], "digits": 4, "lang": "fr"},
    {"types": ["words-to-digits", "compare"], "digits": 2, "decimals": 2, "lang": "fr"},
    {"types": ["legal-or-not", "count-of", "place-in-grid"], "digits": 5, "lang": "en"},
)
SPOILT, BLANK = 0.06, 0.04  # shares of answers
TARGETS = {  # a count, what it is out of, and the least and most of that share
    "Pages found": ("found", "pages", 0.99, 1),
    "Pages given to the wrong pupil": ("stranger", "pages", 0, 0),
    "Answers left in doubt": ("answers in doubt", "answers", 0, 0.04),
    "Answers marked wrongly with no doubt": ("answers misread", "answers", 0, 0.002),
    "Wrong answers marked right": ("wrong marked right", "wrong", 0, 0.001),
    "Ships left in doubt": ("ships in doubt", "ships", 0, 0.08),
    "Ships judged wrongly with no doubt": ("ships misread", "ships", 0, 0.01),
    "Struck-out digits flagged": ("struck flagged", "struck", 0.9, 1),
    "Overwritten digits flagged": ("overwritten flagged", "overwritten", 0.9, 1),
}
TIMED_PAGES = 24
MOST_TIME = 1.5  # times that of the other checkout
TIME_PAGES = """
import sys, time, worksheets
def read(path): worksheets.run(worksheets.MarkRequest(inputs=[worksheets.Source.read(path)]))
read(sys.argv[1])
began = time.process_time()
for path in sys.argv[1:]: read(path)
print((time.process_time() - began) / len(sys.argv[1:]))
"""


class Trial:
    """A trial fills in pages, spoils them in one way, reads them, and counts what came of it."""

    def __init__(
        self, writers: Sequence[Writer], spoil: Callable[[Work], Image], size: int
    ) -> None:
        self.counts: Counter[str] = Counter()
        self.exercise_pictures: list[bytes] = []
        self._writers, self._spoil = cycle(writers), spoil
        self._names = [f"Pupil {chr(65 + n % 26)}{chr(97 + n // 26)}" for n in range(size)]
        self._chance = np.random.default_rng(1)

    def _pages(self, bundle: Any) -> Iterator[tuple[Hand, Pictures, dict[str, Any]]]:
        for layout in bundle.as_json()["layout"]:
            page = paper.blank_page(bundle.files[0].data, layout["page"])
            yield Hand(next(self._writers), self._chance), page, layout

    def _read(self, kind: Any, picture: bytes) -> Any:
        self.counts["pages"] += 1
        return worksheets.run(
            kind(inputs=[worksheets.Source("a.jpg", picture)], pupils=self._names)
        )

    def _count(self, kind: str, spoilt: str, is_doubtful: bool, is_misread: bool) -> None:
        if spoilt:
            self.counts[spoilt] += 1
            if is_doubtful:
                self.counts[f"{spoilt} flagged"] += 1
        else:
            fate = "in doubt" if is_doubtful else "misread" if is_misread else "read"
            self.counts.update([kind, f"{kind} {fate}"])

    def exercises(self, options: dict[str, Any]) -> None:
        bundle = worksheets.run(
            worksheets.ExercisesRequest(
                pupils=self._names, versions="each", scannable=True, items=3, seed=1, **options
            )
        )
        items = {sheet["pupil"]: sheet["items"] for sheet in bundle.as_json()["sheets"]}
        for hand, page, layout in self._pages(bundle):
            own = items[layout["pupil"]]
            answers = pupils.answer_page(hand, page, layout["slots"], own, BLANK, SPOILT)
            picture = paper.as_jpeg(self._spoil(Work(page, hand, list(answers.values()))))
            self.exercise_pictures.append(picture)
            for sheet in self._read(worksheets.MarkRequest, picture).sheets:
                self.counts["found" if sheet.pupil == layout["pupil"] else "stranger"] += 1
                for item, answer in answers.items():
                    mark = sheet.items[item].mark
                    self._count("answers", answer.spoilt, mark == "doubt", mark != answer.mark)
                    if answer.mark == "wrong" and not answer.spoilt:
                        self.counts.update(["wrong", f"wrong marked {mark}"])

    def fleets(self, seed: int) -> None:
        request = worksheets.SheetsRequest(
            pupils=self._names, pairs=True, scannable=True, seed=seed
        )
        legal = worksheets.run(worksheets.SheetsRequest(dealt=True, pupils=400, seed=seed))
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
                has_slip = hand.rng.random() < pupils.WRONG
                texts = pupils.with_a_slip(hand, slots) if has_slip else list(ship)
                truth.append(("".join(texts), pupils.write(hand, page, slots, texts, SPOILT)))
            picture = paper.as_jpeg(self._spoil(Work(page, hand, answers=[])))
            for fleet in self._read(worksheets.CheckRequest, picture).scanned:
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


def report(columns: Mapping[str, Counter[str]]) -> bool:
    """Print a column for each trial, and return whether they meet the targets together."""
    print(f"| | {' | '.join(columns)} | Target |\n|---|{'--:|' * (len(columns) + 1)}")
    together = sum(columns.values(), Counter())
    all_met = True
    for name, (part, whole, least, most) in TARGETS.items():
        is_met = least <= together[part] / max(1, together[whole]) <= most
        all_met &= is_met
        pairs = [(counts[part], max(1, counts[whole])) for counts in columns.values()]
        cells = " | ".join(f"{count / total:.2%} ({count} of {total})" for count, total in pairs)
        target = f"≥ {least:.0%}" if least else f"≤ {100 * most:g}%" if most < 1 else ""
        print(f"| {name} | {cells} | {target}{'' if is_met else ' MISSED'} |")
    return all_met


def compare_times(pictures: Sequence[bytes], other: Path) -> bool:
    """Read the same pages with both checkouts in turn, and keep the best of three times."""
    with tempfile.TemporaryDirectory() as folder:
        chosen = pictures[:: max(1, len(pictures) // TIMED_PAGES)]
        paths = [Path(folder, f"{number}.jpg") for number in range(len(chosen))]
        for path, picture in zip(paths, chosen, strict=True):
            path.write_bytes(picture)
        command = [sys.executable, "-c", TIME_PAGES, *paths]
        rounds = [
            [float(subprocess.check_output(command, cwd=checkout)) for checkout in (PROJECT, other)]
            for _ in range(3)
        ]
    ours, theirs = map(min, zip(*rounds, strict=True))
    print(f"\nA page takes {ours:.3f} s against {theirs:.3f} s; the target is {MOST_TIME} times.")
    return ours <= MOST_TIME * theirs


def main(options: argparse.Namespace) -> bool:
    writers = writers_for(options)
    if options.mishaps:
        # What is written beside its boxes is meant to be left in doubt.
        mishaps = cycle(spoil for name, spoil in MISHAPS.items() if name != "written beside")
        ways = {"Mishaps": lambda work: next(mishaps)(work)}
    else:
        ways = {
            "Grey scans": lambda work: paper.simulate_scan(work.page, work.hand.rng),
            "Phone photos": lambda work: paper.simulate_photo(work.page, work.hand.rng),
        }
    trials = {name: Trial(writers, way, options.pages // 6) for name, way in ways.items()}
    for trial in trials.values():
        for sheet in SHEETS:
            trial.exercises(sheet)
        trial.fleets(1)
        trial.fleets(2)
    all_met = report({name: trial.counts for name, trial in trials.items()})
    if options.beside:
        pictures = [picture for trial in trials.values() for picture in trial.exercise_pictures]
        all_met &= compare_times(pictures, options.beside)
    return all_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("handwriting", type=Path)
    parser.add_argument("pages", type=int, nargs="?", default=120)
    parser.add_argument("--thresholds", action="store_true")
    parser.add_argument("--mnist", type=Path)
    parser.add_argument("--mishaps", action="store_true")
    parser.add_argument("--beside", type=Path)
    sys.exit(0 if main(parser.parse_args()) else 1)
