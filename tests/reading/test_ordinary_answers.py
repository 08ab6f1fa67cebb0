"""Legal fleets stay legal, however they were collected."""

from collections import defaultdict
from pathlib import Path

import pikepdf
import pytest

import worksheets
from tests import pages
from tests.reading import books
from tests.reading.test_forms import BOARD, typed
from tests.reading.test_ordinary_lists import table
from worksheets import Source

A, B = ["8570917", "680491", "91086", "9018", "710"], ["4102365", "731025", "50214", "1370", "105"]
a, b = ";".join(A), ";".join(B)
SHIPS = ";".join(f"Ship {n}" for n in range(1, 6))


def fleets(data):
    checked = worksheets.run(worksheets.CheckRequest(inputs=[Source("answers", data)]))
    assert checked.ok, (checked.errors, checked.as_json())
    found = defaultdict(list)
    for entry in checked.entries:
        found[entry.pupil].append(entry.number)
    return found, " ".join(map(worksheets.explain, checked.warnings))


TABLES = {
    "a merged heading": (f"Όνομα;Πλοία;;;;\nAnn;{a}\nBen;{b}", [(0, 0, 1, 5)], ""),
    "two rows of headings": (
        f"Prénom;Flotte;;;;\n;1er;2e;3e;4e;5e\nAnn;{a}\nBen;{b}", [(0, 0, 1, 5), (0, 1, 0, 0)], "",
    ),
    "a column a pupil": (
        "Name;Ann;Ben\n" + "\n".join(f"Ship {n};{x};{y}" for n, x, y in zip("12345", A, B, strict=True)),
        (), "",
    ),
    "ships counted in words": (
        f"Name;Ships;;;;\n;First;Second;Third;Fourth;Last\nAnn;{a}\nBen;{b}", [(0, 0, 1, 5)], "",
    ),
    "ships over a row with the names' heading": (
        f";Ships;;;;\nName;First;Second;Third;Fourth;Fifth\nAnn;{a}\nBen;{b}", [(0, 0, 1, 5)], "",
    ),
    "ships over each of their columns": (
        f"Pupil{';Ships' * 5}\n;First;Second;Third;Fourth;Fifth\nAnn;{a}\nBen;{b}", (), "",
    ),
    "a column a pupil, beside the ships' own heading": (
        "Ship;Ann;Ben\n" + "\n".join(f"{len(x)} digits;{x};{y}" for x, y in zip(A, B, strict=True)),
        (), "",
    ),
    "names over fleets": ("Ann;Ben\n" + "\n".join(map(";".join, zip(A, B, strict=True))), (), ""),
    "names over fleets, beside any labels": (
        "Chiffres;Ann;Ben\n" + "\n".join(f"{len(x)};{x};{y}" for x, y in zip(A, B, strict=True)), (), "",
    ),
    "names over fleets, under a title and with the labels last": (
        "Class 4;October;\nAnn;Ben;Ship\n" + "\n".join(f"{x};{y};{len(x)} digits" for x, y in zip(A, B, strict=True)),
        (), "",
    ),
    "remarks": (f"Name;{SHIPS};Σχόλιο για τον στόλο;Fleet score\nAnn;{a};σε 100 δευτ.;4.50\nBen;{b};;5",
                (), "taken for marks or remarks"),
    "an empty column of names": (f"Name;Quel est ton prénom ?;{SHIPS}\n;Ann;{a}\n;Ben;{b}", (), None),
    "somebody absent": (f"Name;{SHIPS}\nAnn;{a}\nCy;absente;;;;\nBen;{b}", (), "not checked: Cy"),
    "a form sent again": (
        f"Horodateur;Courriel;Prénom;{SHIPS}\n06/10/2026 10:05:00;a@x.fr;Ann;{a}\n"
        f"06/10/2026 09:00:00;a@x.fr;Ann;1;2;3;4;555\n06/10/2026 09:30:00;b@x.fr;Ben;{b}",
        (), "latest fleet counts: Ann",
    ),
    "all ships in one cell": (f"Ann;{' - '.join(A)}\nBen;{' / '.join(B)}", (), ""),
}  # fmt: skip


@pytest.mark.parametrize("write", books.FORMATS)
@pytest.mark.parametrize("kind", TABLES)
def test_a_table_gives_each_pupil_their_fleet(kind, write):
    text, merged, told = TABLES[kind]
    found, warnings = fleets(write(table(text), merged))
    assert found == {"Ann": A, "Ben": B}
    assert told is None or (told in warnings if told else warnings == "")


@pytest.mark.parametrize(
    "pattern",
    [
        "{0}: 1. {1} 2. {2} 3. {3} 4. {4} 5. {5}",
        "{0} : a) {1}, b) {2}, c) {3}, d) {4}, e) {5}",
        "{0} : {1}, {2}, {3}, {4} et {5}",
        "{0}: {1}, {2}, {3}, {4}, & {5}.",
        "{0}: {1}; {2}\n  {3}; {4}\n{5}",
        "{0}\n{1}\n{2}\n{3}\n{4}\n{5}\n",
        "Cy\nαπούσα\n{0}\n{1} {2} {3} {4} {5}",
        "{0} {1} {2} {3} {4} {5}\nCy (absent)",
    ],
)
def test_typed_lines_give_each_pupil_their_fleet(pattern):
    text = f"{pattern.format('Ann', *A)}\n{pattern.format('Ben', *B)}"
    assert fleets(text.encode())[0] == {"Ann": A, "Ben": B}


def test_namesakes_who_each_sent_a_form_both_count():
    rows = f"Timestamp;Name;{SHIPS}\n2026-10-06 09:00;Ann;{a}\n2026-10-06 09:01;Ann;{b}"
    found, told = fleets(books.csv(table(rows)))
    assert found == {"Ann": A + B}
    assert "more than once" in told


@pytest.mark.parametrize("lang", ["el", "fr", "en"])
@pytest.mark.parametrize("report", ["r.csv", "r.pdf"])
def test_our_own_report_in_a_folder_is_nobodys_work(cli, report, lang):
    Path("box").mkdir()
    Path("box/a.txt").write_text(f"Ann: {' '.join(A)}", encoding="utf-8")
    first = cli(f"check box --json --lang {lang} -o box/{report}").json
    again = cli(f"check box --json -o box/{report} --force")
    assert (again.code, again.json["entries"]) == (0, first["entries"])
    assert "worksheets wrote it" in again.err


def test_a_ship_that_is_a_digit_short_is_one_slip(cli):
    Path("a").write_text(
        "Cleo: 8570917; 680491; 9108; 9018; 710\nDan: 8570917; 1O5; 91086; 9018; 710",
        encoding="utf-8",
    )
    lines = [" ".join(line.split()) for line in cli("check a").out.splitlines()]
    assert lines[:2] == ["✗ Cleo", "9108 or 9018 is a digit short: you need a ship of 5 digits."]
    assert {"Cleo 4/5 wrong length", "Dan 4/5 not a number", "1 × wrong length"} <= set(lines)
    assert not any("missing" in line or "extra" in line for line in lines)
    entries = cli("check a --json").json["entries"]
    rules = [fault["rule"] for e in entries if e["pupil"] == "Cleo" for fault in e["faults"]]
    assert rules == ["extra_ship", "missing_ship"]


@pytest.mark.parametrize("revision", [4, 6])
def test_a_form_that_is_encrypted_without_a_password_is_read(cli, revision):
    cli("sheets --fillable -o a.pdf")
    pages.fill("a.pdf", lambda _: typed(BOARD))
    with pikepdf.open("a.pdf") as pdf:
        pdf.save("b.pdf", encryption=pikepdf.Encryption(user="", owner="x", R=revision))
    assert cli("check b.pdf").code == 0


@pytest.mark.parametrize("dealt", ["", "--dealt"])
def test_a_classic_sheet_can_be_played_on_screen(cli, dealt):
    cli(f"sheets --game classic --fillable {dealt} -o a.pdf")
    with pikepdf.open("a.pdf", allow_overwriting_input=True) as pdf:
        assert pdf.pdf_version == "1.7"
        shown = [widget for widget in pdf.pages[0].Annots if widget.F == 4]
        radar = [widget for widget in shown if "-radar-" in str(widget.T)]
        home_sea = [widget for widget in shown if str(widget.T).split("-")[1] in ("square", "hit")]
        assert (len(radar), len(home_sea)) == (49, 49)
        assert min(widget.Rect[1] for widget in home_sea) > max(widget.Rect[3] for widget in radar)
        for widget in radar:
            widget.V = pikepdf.String("x")
        pdf.save("a.pdf")
    call = cli("check a.pdf")
    assert call.code == 0 if dealt else "Nothing is filled" in call.err
