import re

import pytest

import worksheets
from tests import pages
from worksheets.exercises.catalogue import TYPES
from worksheets.layout.slots import SlotKind


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("step", [1, 2, 3])
def test_every_question_has_its_slots_and_the_key_writes_inside_them(step):
    request = worksheets.ExercisesRequest(types=TYPES, step=step, seed=2)
    bundle = worksheets.run(request)
    count = len(bundle.as_json()["sheets"][0]["items"])
    sheet, key = (file.lay_out() for file in bundle.files)
    items = [slot.item for page in sheet.pages for slot in page.slots]
    assert items == sorted(items)
    assert set(items) == set(range(count))

    worksheets.save(bundle, "a.pdf")
    left, top = key.style.leaf.margins
    for number, page in enumerate(key.pages):
        runs = pages.runs("a-key.pdf", number)
        for slot in (slot for slot in page.slots if slot.kind != SlotKind.LINE):
            x, y, width, height = slot.box
            inside = "".join(
                text
                for text, at, down in runs
                if -1 < at - left - x < width and -1 < down - top - y < height
            )
            wanted = pages.plain(slot.answer).strip(".")
            assert wanted in pages.plain(inside), (slot, inside)
            assert wanted or slot.kind != SlotKind.TICK or not inside


def test_a_play_sheet_lists_its_ships_and_squares():
    bundle = worksheets.run(worksheets.SheetsRequest(dealt=True, digits=5, seed=1))
    name, *slots = next(iter(bundle.files[0].lay_out().pages)).slots
    board = bundle.as_json()["tables"][0]["boards"][0]
    assert name.kind == SlotKind.NAME
    ships = [slot.answer for slot in slots if slot.ship is not None]
    assert ships == sorted(re.findall("[0-9]+", " ".join(board)), key=len, reverse=True)
    assert "".join(slot.answer or "." for slot in slots if slot.square) == "".join(board)
