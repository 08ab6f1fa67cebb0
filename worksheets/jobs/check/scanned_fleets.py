"""This module reads fleets from the ship boxes of scanned play sheets."""

from collections.abc import Iterator
from functools import partial

from worksheets.basics.source import Source
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Rule
from worksheets.games.numbers.fleet import judge_number
from worksheets.jobs.check.findings import WrittenFleet, WrittenShip
from worksheets.jobs.shared.scan_batch import ScanBatch
from worksheets.marking.doubt import LEAST_ODDS_FOR_A_SHIP, read_slots
from worksheets.reading.numerals import read_number
from worksheets.wording import Wording


def read_fleets(batch: ScanBatch, source: Source, words: Wording) -> Iterator[WrittenFleet]:
    """Yield the fleet on each page of a scan that somebody wrote on."""
    for page in batch.pages(source, of_exercises=False):
        game = VARIANTS.get(page.reading.code.content)
        if game is None or len(page.answer_slots) != len(game.fleet):
            batch.unread.append(page.error("error.newer_file"))
            continue
        ships = []
        for slot, length in zip(page.answer_slots, game.fleet, strict=True):
            verdict = partial(_broken_rules, length)
            (text,), is_doubtful = read_slots([slot.cells], verdict, LEAST_ODDS_FOR_A_SHIP)
            is_doubtful = is_doubtful or page.is_one_bit
            ships.append(WrittenShip(_without_spaces(text), is_doubtful, slot.image.picture))
        if any(ship.text for ship in ships):
            name_picture = None if page.pupil else page.name_picture
            pupil_id = page.owner.id if page.owner else None
            yield WrittenFleet(page.pupil, page.place(words), game, ships, name_picture, pupil_id)
        else:
            batch.warnings.append(page.error("error.page_unwritten"))


def _without_spaces(text: str) -> str:
    return text.replace(" ", "")


def _broken_rules(length: int, texts: list[str]) -> frozenset[Rule] | None:
    """Return the rules that one reading of a ship's slot breaks, or None if it is blank."""
    number = _without_spaces(texts[0])
    if not number:
        return None
    verdict = judge_number(read_number(number, length))
    return frozenset(fault.rule for fault in verdict.faults)
