"""What a paste into the table of fleets comes to."""

import json

import pytest

from worksheets.web.api import Api

SHIPS = ["8570917", "680491", "91086", "9018", "710"]
CELLS = "\t".join(SHIPS)
NONE = [""] * 5


def pasted(text, rows=()):
    body = {"call": "check/paste", "text": text, "rows": list(rows)}
    answer = json.loads(Api().answer(json.dumps(body)))
    return [(row["row"], row["name"], row["ships"]) for row in answer["rows"]]


@pytest.mark.parametrize(
    "text",
    [
        f"Ann Roy\t{CELLS}",
        f"1\tAnn Roy\t{CELLS}",
        f"Ann\tRoy\t{CELLS}",
        f"40213\tAnn\tRoy\tCM1\t12/03/2017\t{CELLS}\twell done",
        f"No\tSurname\tFirst name\tShip 1\tShip 2\tShip 3\tShip 4\tShip 5\n1\tRoy\tAnn\t{CELLS}",
        f"Ann Roy: {', '.join(reversed(SHIPS))}",
        "\n".join(f"Ann Roy\t{ship}" for ship in SHIPS),
    ],
)
def test_only_ships_land_under_the_ships(text):
    assert pasted(text) == [(0, "Ann Roy", SHIPS)]


@pytest.mark.parametrize(
    "text",
    [
        f"{CELLS}\n\t\t\t\t\n{CELLS}",
        f"1\t{CELLS}\n2\t\t\t\t\t\n3\t{CELLS}",
        f"{CELLS}\nabsent\t\t\t\t\n{CELLS}",
        f"Ship 1\tShip 2\tShip 3\tShip 4\tShip 5\n{CELLS}\n\n{CELLS}",
    ],
)
def test_ships_without_names_keep_their_lines(text):
    assert pasted(text) == [(0, "", SHIPS), (2, "", SHIPS)]


def test_a_missing_ship_leaves_its_own_column_empty():
    assert pasted("Ann\t8570917\t\t91086\t9018\t710") == [(0, "Ann", [SHIPS[0], "", *SHIPS[2:]])]


def test_a_name_finds_its_row_and_a_namesake_gets_another():
    rows = [{"name": "Ann"}, {"name": "Hugo"}]
    assert pasted(f"HUGO\t{CELLS}\nHugo\t\t\t\t\t", rows) == [(1, "HUGO", SHIPS), (2, "Hugo", NONE)]
