"""What a teacher does between two commands: writing a list, and typing into a table."""

import csv
import io
from pathlib import Path

EXERCISES = "exercises --type round --items 4 --force -o sheets.pdf"
FIRST_WEEK = "--grade CM1 --calendar fr-B --year 2026 --seed 1 --lang en"


def write_list(path, *pupils):
    """Each pupil is `First`, `First Last` or `First Last Class`."""
    rows = [pupil.split() for pupil in pupils]
    headings = ["First name", "Surname", "Class"][: max(map(len, rows))]
    Path(path).write_bytes(table_bytes([headings, *rows]))


def table_bytes(rows):
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def table_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))


def read_table(path):
    return table_rows(Path(path).read_bytes())


def item_count(rows):
    return sum(heading.startswith("#") for heading in rows[0])


def fill(path, typed, as_release_2=False):
    """Type into the rows of these names: under Marked, and then under each item."""
    rows = read_table(path)
    for row in rows[1:]:
        cells = typed.get(row[0], [])
        row[2 : 2 + len(cells)] = cells
    if as_release_2:  # whose tables ended with the items
        rows = [row[: 3 + item_count(rows)] for row in rows]
    Path(path).write_bytes(table_bytes(rows))


def wrong(count):
    return ["✓", *["x"] * count]


def book(cli, *more):
    call = cli("book c.book --json", *more)
    assert call.code == 0, call.err
    return call.json


def scores(cli):
    """The right answers on each marked sheet, by full name, with the class and `left` if so."""
    facts = book(cli)
    sheets = [sheet for handout in facts["handouts"] for sheet in handout["sheets"]]
    by_name = {}
    for pupil in facts["pupils"]:
        parts = (pupil["first"], pupil["last"], pupil["class"], "left" if pupil["left"] else None)
        name = " ".join(part for part in parts if part)
        assert name not in by_name
        rights = [sheet["right"] for sheet in sheets if sheet["id"] == pupil["id"]]
        by_name[name] = [right for right in rights if right is not None]
    return by_name


def states(cli, handout=1):
    (sheets,) = (entry["sheets"] for entry in book(cli)["handouts"] if entry["id"] == handout)
    return [sheet["state"] for sheet in sheets]


def marked_class(cli, *pupils):
    """A book in which the first pupil has 3 right of 4, the second 2, and so on."""
    write_list("list.csv", *pupils)
    book(cli, "--roster", "list.csv")
    assert cli(f"{EXERCISES} --book c.book --seed 1 --entry t.csv").code == 0
    names = [row[0] for row in read_table("t.csv")[1:]]
    fill("t.csv", {name: wrong(count) for count, name in enumerate(names, 1)})
    assert cli("mark t.csv --book c.book").code == 0
