import csv
import io
import json
import unicodedata
import zipfile
from itertools import product
from pathlib import Path

import openpyxl
import pytest

import worksheets
from tests.conftest import ROOT
from tests.released.test_released import as_far_as
from worksheets import Pupil
from worksheets.basics.decoding import decode
from worksheets.classroom.pupils import short_names

EXPECTED = json.loads((ROOT / "tests/samples/rosters/expected.json").read_text(encoding="utf-8"))


GREEK = [["Επώνυμο", "Όνομα", "Τμήμα"], ["Ρήγα", "Αγλαΐα", "Δ1"], ["Ντε Λα Ρόζα", "Άννα", "Δ1"]]
FRENCH = [["Nom", "Prénom", "Classe"], ["D'Orval", "Chloé", "CM1"], ["Cœur, fils", "Noé", "CM1"]]


def read(data):
    Path("list").write_bytes(data if isinstance(data, bytes) else data.encode())
    return worksheets.read_class_list("list")


def workbook(rows, cell=None):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if cell:
        book.active[cell] = "far"
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_gives_its_pupils_whatever_its_name(cli, samples, name):
    Path("list.doc").write_bytes((samples / "rosters" / name).read_bytes())
    call = cli("roster list.doc --json")
    assert as_far_as(EXPECTED[name], call.json["pupils"]) == EXPECTED[name]
    assert f"pupils: {len(EXPECTED[name])}" in call.err
    assert len(call.err.splitlines()) == 1


@pytest.mark.parametrize(("rows", "code_page"), [(GREEK, "cp1253"), (FRENCH, "cp1252")])
def test_however_a_list_is_saved_it_reads_the_same(rows, code_page):
    header, *body = rows
    bare = [unicodedata.normalize("NFD", cell).replace("\u0301", "").upper() for cell in header]
    ways = product(
        ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", code_page],
        ";,\t|",
        ["\n", "\r\n", "\r"],
        [[], [["2026-2027, 1"], []]],
        [header, bare],
    )
    for encoding, separator, end, title, top in ways:
        text = io.StringIO()
        csv.writer(text, delimiter=separator, lineterminator=end).writerows(
            [*title, top, [], *body]
        )
        pupils = read(text.getvalue().encode(encoding)).pupils
        assert pupils == [Pupil(first, last, group) for last, first, group in body]


@pytest.mark.parametrize(
    ("text", "names", "warnings"),
    [
        ("Liste des élèves CM1\n\nLéa\nNoé", ["Léa", "Noé"], 1),
        ("Léa, Noé, Inès", ["Léa", "Noé", "Inès"], 0),
        ("Léa 05/01/2017\nNoé (né le 7.2.2017)", ["Léa", "Noé"], 0),
        ("Élève;Classe\nDUPONT Léa;CM1\nTotal : 1;", ["Léa"], 1),
        ("First name,Last name,Mark\n,Points,10\nAnna,Page,9", ["Anna"], 0),
        (
            "=1+1\n<b>Léa</b>\n{{7*7}}\n../x\n@A1",
            ["=1+1", "<b>Léa</b>", "{{7*7}}", "../x", "@A1"],
            0,
        ),
        ("\x1b[31mLéa\x1b[0m\nNoé\u202e", ["Léa", "Noé"], 0),
        ("Léa\nLéa", ["Léa", "Léa"], 1),
    ],
)
def test_what_is_no_pupil_is_left_out_and_said(text, names, warnings):
    roster = read(text)
    assert ([pupil.first for pupil in roster.pupils], len(roster.warnings)) == (names, warnings)


def test_headings_part_a_typed_list_into_classes():
    assert read("Τμήμα Δ1\nΆννα\nΤμήμα Δ2\nΖωή").pupils == [
        ("Άννα", None, "Δ1"),
        ("Ζωή", None, "Δ2"),
    ]


def test_a_file_with_two_readings_names_the_option_that_settles_it(cli):
    Path("a.csv").write_text("Martin;Léa\nDupont;Noé", encoding="utf-8")
    assert "--columns" in cli("roster a.csv").refusal()
    assert cli("roster a.csv --columns last,first --json").json["pupils"][0]["first"] == "Léa"
    Path("b.txt").write_bytes("Άννα\nΝίκος".encode("iso8859-7"))
    assert "b.txt, line 1: Letters were spoiled" in cli("roster b.txt").refusal()
    assert "Άννα" in cli("roster b.txt --encoding iso8859-7").out


def test_a_greek_job_reads_one_greek_word_in_windows_1253(cli):
    Path("a.txt").write_bytes("Νίκος".encode("cp1253"))
    call = cli("roster a.txt --lang el --json")
    assert (call.json["pupils"][0]["first"], "cp1253" in call.err) == ("Νίκος", True)


@pytest.mark.parametrize("bullet", ["", "\uf0b7\t", "▪ ", "✓ "])
@pytest.mark.parametrize("names", ["Léa", "Ζωή", "Tom\nZoé", "Hugo\nTom\nΆννα"])
def test_utf8_is_never_taken_for_a_code_page(bullet, names):
    text = "\n".join(bullet + name for name in names.split("\n"))
    assert decode(text.encode(), "list") == (text, None)


def unpacks_to(megabytes):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(megabytes * 2**20))
    return stream.getvalue()


BAD_FILES = {
    "empty": lambda: b" \r\n",
    "binary": lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\xff",
    "damaged": lambda: workbook(GREEK)[:900],
    "encrypted": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "not_a_table": lambda: b"<html><table>",
    "open_quote": lambda: b'Name\n"Anna\nBen\n',
    "ragged_row": lambda: b"First name,Last name\nAnna,Page,Smith\n",
    "garbled": lambda: "LÃ©a\nNoÃ©".encode(),
    "too_big": lambda: b"Anna\n" * 4_200_000,
    "too_big_unpacked": lambda: unpacks_to(201),
    "too_many_rows": lambda: workbook(GREEK, "XFD1048576"),
    "too_many_pupils": lambda: b"Anna\n" * 10_001,
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_each_kind_of_bad_file_gets_its_own_message(cause):
    with pytest.raises(worksheets.InputError) as caught:
        read(BAD_FILES[cause]())
    assert (caught.value.phrase, caught.value.file) == (f"error.{cause}", "list")


def test_namesakes_get_as_much_surname_as_tells_them_apart():
    pupils = [
        Pupil("Léa", "Martin"), Pupil("Léa", "Marchal"), Pupil("LEA", "Roy"), Pupil("Noé", "Roy"),
        Pupil("Noé", "Petit", "CM2"),
    ]  # fmt: skip
    assert short_names(pupils) == ["Léa Mart.", "Léa Marc.", "LEA R.", "Noé", "Noé"]
