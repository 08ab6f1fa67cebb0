"""Fleets from the ship boxes of scanned play sheets."""

from collections.abc import Iterator
from functools import partial

from worksheets.basics.source import Source
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Rule
from worksheets.games.numbers.fleet import judge
from worksheets.jobs.check.findings import WrittenFleet, WrittenShip
from worksheets.jobs.shared.scan_batch import ScanBatch
from worksheets.marking.doubt import FOR_A_SHIP, read_slots
from worksheets.reading.numerals import read_number
from worksheets.wording import Wording


def scanned_fleets(pile: ScanBatch, source: Source, words: Wording) -> Iterator[WrittenFleet]:
    for page in pile.pages(source, of_exercises=False):
        game, boxes = VARIANTS.get(page.read.code.content), page.read.slots[1:]
        if game is None or len(boxes) != len(game.fleet):
            pile.unread.append(page.error("error.newer_file"))
            continue
        ships = []
        for held, length in zip(boxes, game.fleet, strict=True):
            (text,), is_doubtful = read_slots([held.cells], partial(_broken, length), FOR_A_SHIP)
            ships.append(
                WrittenShip(_digits(text), is_doubtful or page.is_one_bit, held.cut.picture)
            )
        if any(ship.text for ship in ships):
            name = None if page.pupil else page.name_picture
            yield WrittenFleet(page.pupil, page.place(words), game, ships, name)
        else:
            pile.warnings.append(page.error("error.page_unwritten"))


def _digits(text: str) -> str:
    return text.replace(" ", "")


def _broken(length: int, held: list[str]) -> frozenset[Rule] | None:
    text = _digits(held[0])
    return (
        frozenset(fault.rule for fault in judge(read_number(text, length)).faults) if text else None
    )
