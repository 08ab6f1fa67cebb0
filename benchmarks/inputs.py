"""The files that the timed commands read, written into the current folder."""

import random
from datetime import date, timedelta
from pathlib import Path

from PIL import Image

import worksheets
from worksheets.formats.book import opened_book
from worksheets.formats.entry_table import entry_table
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.wording import Wording

SCAN = Path(__file__).resolve().parent.parent / "tests/released/scanned-exercises-1.jpg"
WEEKS = 36


def fleets(count: int) -> None:
    with Path(f"{count}.csv").open("w") as answers:
        print("Name,Ship 1,Ship 2,Ship 3,Ship 4,Ship 5", file=answers)
        for number in range(count):
            # Legal ships, but for one that is wrong in many ways across the rows.
            ships = (8570917, 100_000 + number * 7919 % 900_000, 91086, 9018, 710)
            print(f"Pupil {number}", *ships, sep=",", file=answers)


def marks(pupils: int) -> None:
    """A whole year's book, and a table in which every pupil has a sheet of their own."""
    chance = random.Random(1)
    names = [f"Pupil {number}" for number in range(pupils)]

    def cells(count: int) -> list[str]:
        return chance.choices(["", "x", "4900"], [8, 1, 1], k=count)

    with opened_book(None) as book:
        ids = [book.add(worksheets.Enrolled(worksheets.Pupil(name))) for name in names]
        for week in range(WEEKS):
            request = worksheets.ExercisesRequest(grade="CM1", period=1 + week // 8, seed=week)
            sheet = worksheets.run(request).sheets[0].sheet
            rows = [
                worksheets.Response(name, sheet.code, cells(len(sheet.items))) for name in names
            ]
            marked = worksheets.run(worksheets.MarkRequest(inputs=rows)).sheets
            for pupil, marked_sheet in zip(ids, marked, strict=True):
                book.record(pupil, marked_sheet, date(2026, 9, 8) + timedelta(weeks=week))
        Path(f"{pupils}.book").write_bytes(book.data)
    copies = worksheets.run(
        worksheets.ExercisesRequest(pupils=names, versions="each", seed=1)
    ).sheets
    table = [(copy.pupil or "", copy.sheet, cells(len(copy.sheet.items))) for copy in copies]
    Path(f"entry-{pupils}.csv").write_bytes(csv_bytes(entry_table(table, Wording())))


def scans(pages: int) -> None:
    with Image.open(SCAN) as page:
        page.save(f"scan-{pages}.pdf", save_all=True, append_images=[page] * (pages - 1))


if __name__ == "__main__":
    for rows in (10_000, 100_000):
        fleets(rows)
    for size in (25, 250):
        marks(size)
        scans(size)
