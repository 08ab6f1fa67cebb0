"""The files that the timed commands read, written into the current folder.

python benchmarks/inputs.py OPEN_WEEK
"""

import random
import sys
from pathlib import Path
from typing import Any

from PIL import Image

import worksheets
from worksheets import ExercisesRequest, MarkRequest, Response, Source, WeekRequest
from worksheets.exercises.sheets import Copy
from worksheets.formats.entry_table import EntryRow, entry_table
from worksheets.formats.spreadsheet import csv_bytes
from worksheets.wording import Wording

SCAN = Path(__file__).resolve().parent.parent / "tests/released/scanned-exercises-1.jpg"


def fleets(count: int) -> None:
    with Path(f"{count}.csv").open("w") as answers:
        print("Name,Ship 1,Ship 2,Ship 3,Ship 4,Ship 5", file=answers)
        for number in range(count):
            # Legal ships, but for one that is wrong in many ways across the rows.
            ships = (8570917, 100_000 + number * 7919 % 900_000, 91086, 9018, 710)
            print(f"Pupil {number}", *ships, sep=",", file=answers)


def marks(pupils: int, open_week: int) -> None:
    """A whole year's book, and a table in which every pupil has a sheet of their own."""
    chance = random.Random(1)
    names = [f"Pupil {number}" for number in range(pupils)]
    path = Path(f"books/{pupils}.book")

    def cells(copy: Copy) -> list[str]:
        return chance.choices(["", "x", "4900"], [8, 1, 1], k=len(copy.sheet.items))

    def book() -> Source:
        return Source.read(path)

    def change_book(request: WeekRequest | ExercisesRequest | MarkRequest) -> Any:
        bundle = worksheets.run(request)
        worksheets.save_book(bundle)
        return bundle

    roster = Source("class.csv", "\n".join(["First name", *names]).encode())
    first_lesson = WeekRequest(
        book=book(),
        roster=roster,
        grade="CM1",
        calendar="fr-B",
        year=2026,
        seed=1,
        week=1,
    )
    lessons = change_book(first_lesson).plan.lessons
    for lesson in lessons:
        copies = []
        if lesson.week != open_week:
            copies = change_book(WeekRequest(book=book(), week=lesson.week)).sheets
        if not copies:  # a game's week and the open one get a sheet to mark too
            extra = ExercisesRequest(book=book(), period=lesson.period, seed=lesson.week)
            copies = change_book(extra).sheets
        rows = [Response(copy.pupil, copy.sheet.code, cells(copy)) for copy in copies]
        change_book(MarkRequest(inputs=rows, book=book(), date=str(lesson.day)))

    copies = worksheets.run(ExercisesRequest(pupils=names, versions="each", seed=1)).sheets
    table = [EntryRow(copy.pupil or "", copy.sheet, cells(copy)) for copy in copies]
    Path(f"entry-{pupils}.csv").write_bytes(csv_bytes(entry_table(table, Wording())))


def scans(pages: int) -> None:
    with Image.open(SCAN) as page:
        page.save(f"scan-{pages}.pdf", save_all=True, append_images=[page] * (pages - 1))


if __name__ == "__main__":
    for rows in (10_000, 100_000):
        fleets(rows)
    Path("books").mkdir()
    for size in (25, 250):
        marks(size, open_week=int(sys.argv[1]))
        scans(size)
