"""This module reads fleets from the ship boxes of scanned play sheets."""

from collections.abc import Iterator
from functools import partial

from worksheets.basics.source import Source
from worksheets.games.catalogue import VARIANTS
from worksheets.games.numbers.fleet import judge_number
from worksheets.jobs.check.findings import WrittenFleet, WrittenShip
from worksheets.jobs.shared.scan_batch import BatchPage, ScanBatch
from worksheets.marking.doubt import FOR_A_SHIP, Verdict, read_slots
from worksheets.reading.numerals import read_number
from worksheets.wording import Wording


def read_fleets(
    batch: ScanBatch, source: Source, words: Wording
) -> Iterator[tuple[BatchPage, WrittenFleet]]:
    """Yield each page of a scan that somebody wrote on, with its fleet."""
    for page in batch.pages(source, of_exercises=False):
        game = VARIANTS.get(page.reading.code.content)
        if game is None or len(page.answer_slots) != len(game.fleet):
            batch.unread.append(page.error("error.newer_file"))
            continue
        ships = []
        for slot, length in zip(page.answer_slots, game.fleet, strict=True):
            (text,), is_doubtful = read_slots([slot.cells], partial(_judge, length), FOR_A_SHIP)
            is_doubtful = is_doubtful or page.is_one_bit
            ships.append(WrittenShip(_without_spaces(text), is_doubtful, slot.image.picture))
        if any(slot.is_written for slot in page.answer_slots):
            name_picture = None if page.pupil else page.name_picture
            pupil_id = page.owner.id if page.owner else None
            place = page.place(words)
            yield page, WrittenFleet(page.pupil, place, game, ships, name_picture, pupil_id)
        else:
            batch.warn(page, "error.page_unwritten")


def _without_spaces(text: str) -> str:
    return text.replace(" ", "")


def _judge(length: int, texts: list[str]) -> Verdict:
    """Judge one reading of a ship's slot by the rules that it breaks."""
    number = _without_spaces(texts[0])
    if not number:
        return Verdict(is_good=False)
    faults = judge_number(read_number(number, length)).faults
    return Verdict(not faults, frozenset(fault.rule for fault in faults))
