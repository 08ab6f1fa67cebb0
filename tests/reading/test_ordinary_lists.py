"""Each kind of untidy class list, in every format that can hold it."""

import io
import subprocess
import sys
import zipfile

import pytest

import worksheets
from tests.conftest import ROOT
from tests.reading import books
from worksheets import Source

ANN, BEN = ("Ann", "Hale"), ("Ben", "Orr")
CY, DI = ("Cy", "Pike"), ("Di", "Rudd")


def read(data):
    data = data if isinstance(data, bytes) else data.encode()
    bundle = worksheets.run(worksheets.RosterRequest(roster=Source("list", data)))
    return bundle.roster.pupils, " ".join(map(worksheets.explain, bundle.warnings))


def table(text):
    return [line.split(";") for line in text.split("\n")]


def among(*classes):
    return [(*name, group) for group, *names in classes for name in names]


TABLES = {
    "a second first name": (
        "Nom de famille;Deuxième prénom;Prénom principal\nHale;Rose;Ann\nOrr;;Ben",
        (), among((None, ANN, BEN)), "",
    ),
    "an unknown heading beside the surname": (
        "Surname;Vorname\nHale;Ann\nOrr;Ben", (), among((None, ANN, BEN)), "“Vorname” was taken",
    ),
    "a usual first name": (
        "Nom;Prénom;Prénom usuel\nHale;Annabel;Ann\nOrr;Ben;", (), among((None, ANN, BEN)), "",
    ),
    "two rows of headings": (
        "Μαθητής;;Τμήμα;Γονέας;\nΕπώνυμο;Όνομα;;Επώνυμο;Όνομα\nHale;Ann;Δ1;Hale;Pam\nOrr;Ben;Δ1;Orr;Jo",
        [(0, 0, 0, 1), (0, 1, 2, 2)], among(("Δ1", ANN, BEN)), "",
    ),
    "one heading over both names": (
        "Prénom et nom;;Classe\nAnn;Hale;CM1\nBen;Orr;CM1",
        [(0, 0, 0, 1)], among(("CM1", ANN, BEN)), "",
    ),
    "a class merged down": (
        "Class;First name;Surname\n4A;Ann;Hale\n;Ben;Orr\n4B;Cy;Pike\n;Di;Rudd",
        [(1, 2, 0, 0), (3, 4, 0, 0)], among(("4A", ANN, BEN), ("4B", CY, DI)), None,
    ),
    "grade and section": (
        "First name;Surname;Year;Section\nAnn;Hale;4;A\nBen;Orr;4;A\nCy;Pike;5;A\nDi;Rudd;5;A",
        (), among(("4A", ANN, BEN), ("5A", CY, DI)), "together",
    ),
    "two grades in one class": (
        "Prénom;Nom;Niveau;Classe\nAnn;Hale;CM1;3\nBen;Orr;CM1;3\nCy;Pike;CM2;3\nDi;Rudd;CM2;3",
        (), among(("3", ANN, BEN, CY, DI)), "",
    ),
    "a class spelt twice": (
        "Prénom;Nom;Classe\nAnn;Hale;CM1\nBen;Orr;cm 1\nCy;Pike;CM1",
        (), among(("CM1", ANN, BEN, CY)), "CM1, cm 1",
    ),
    "totals and subheadings": (
        "Surname;First name\nGirls;\nHale;Ann\nTotal girls;1\nBoys;\nOrr;Ben\nGrand total;2",
        (), among((None, ANN, BEN)), "Lines 2, 4, 5, 7 were left out",
    ),
    "classes as subheadings": (
        "Nom;Prénom\nCE2;\nHale;Ann\nCM1;\nOrr;Ben", (), among(("CE2", ANN), ("CM1", BEN)), "",
    ),
    "a teacher": (
        "Όνομα;Επώνυμο;Ιδιότητα\nEve;Moss;Δασκάλα\nAnn;Hale;Μαθήτρια\nBen;Orr;Μαθητής",
        (), among((None, ANN, BEN)), "“Ιδιότητα”: Eve Moss",
    ),
    "who left, and who will": (
        "First name;Surname;Leaving date\nAnn;Hale;\nEve;Moss;2020-02-14\nBen;Orr;1/7/2099",
        (), among((None, ANN, BEN)), "Eve Moss",
    ),
    "a formula error": (
        "Mark;First name;Surname\n#N/A;Ann;Hale\n3;#N/A;Moss\n4;Ben;Orr",
        (), among((None, ANN, BEN)), "line 3: The formula error #N/A",
    ),
    "a column for each pupil": (
        "Prénom;Ann;Ben;Cy\nNom;Hale;Orr;Pike", (), among((None, ANN, BEN, CY)), "",
    ),
    "the same pupils again": (
        "Prénom;Nom;Note\nAnn;Hale;9\nBen;Orr;8\nDeuxième partie;;\nNom;Prénom;Date\n"
        "Orr;Ben;x\nHale;Ann;x\nPike;Cy;x",
        (), among((None, ANN, BEN, CY)), "each counts once",
    ),
    "numbered cells": ("Élèves;Note\n1. HALE Ann;3\n2. ORR Ben;4", (),
                       [("Ann", "HALE", None), ("Ben", "ORR", None)], ""),
}  # fmt: skip


@pytest.mark.parametrize("write", books.FORMATS)
@pytest.mark.parametrize("kind", TABLES)
def test_a_table_gives_its_pupils_and_tells_its_judgements(kind, write):
    text, merged, pupils, told = TABLES[kind]
    found, warnings = read(write(table(text), merged))
    assert found == pupils
    assert told is None or (told in warnings if told else warnings == "")


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Pupils\n(1) Ann\n(2) Ben", [("Ann", None, None), ("Ben", None, None)]),
        ("Ονόματα\nα) Άννα\nβ. Ζωή", [("Άννα", None, None), ("Ζωή", None, None)]),
        ("\uf0b7\tAnn\no\tBen\n▪ J. Orr", [(name, None, None) for name in ("Ann", "Ben", "J. Orr")]),
        ("Name\nHale, Ann\nOrr, Ben", among((None, ANN, BEN))),
        ("1. Hale, Ann\n2. Orr, Ben", among((None, ANN, BEN))),
        ("Δ΄1\nΆννα\nΖωή\nΕ΄2:\nΙώ", [("Άννα", None, "Δ΄1"), ("Ζωή", None, "Δ΄1"), ("Ιώ", None, "Ε΄2")]),
        ("Ann;4B\nBen;4C", [("Ann", None, "4B"), ("Ben", None, "4C")]),
        ("Αγόρια (1)\nΝίκος\nΚορίτσια\nΖωή\nΣύνολο: 2", [("Νίκος", None, None), ("Ζωή", None, None)]),
        ("Léa 1\nLéa 2\nNoé 1", [(name, None, None) for name in ("Léa 1", "Léa 2", "Noé 1")]),
    ],
)  # fmt: skip
def test_a_typed_list_gives_its_pupils(text, pupils):
    assert read(text)[0] == pupils


@pytest.mark.parametrize("write", books.WORKBOOKS)
def test_hidden_rows_are_left_out_and_said(write):
    pupils, told = read(write(table("First name\nAnn\nEve\nBen"), hidden=[2]))
    assert [pupil.first for pupil in pupils] == ["Ann", "Ben"]
    assert "hidden or filtered in the spreadsheet were left out: 3." in told


def repacked(data, rename=str, **parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w", 8) as new:
        for name in old.namelist():
            new.writestr(rename(name), parts.pop(name.split("/")[-1][:-4], None) or old.read(name))
        for name, text in parts.items():
            new.writestr(f"xl/{name}.xml", text)
    return stream.getvalue()


def test_a_workbook_with_backslashes_in_its_paths_is_read():
    data = repacked(books.xlsx([["Name"], ["Ann"]]), lambda name: name.replace("/", "\\"))
    assert read(data)[0] == [("Ann", None, None)]


def one_string_many_times():
    cells = "".join(f'<row r="{r}"><c r="A{r}" t="s"><v>0</v></c></row>' for r in range(1, 500))
    sheet = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    strings = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
    return repacked(books.xlsx([["a"]]), sheet1=sheet, sharedStrings=strings)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: books.xls([["Name"], *[[]] * 65_000, [*[""] * 255, "far"]]), "too_many_rows"),
        (lambda: books.xls([["x" * 32_000]] * 7_000), "too_big_unpacked"),
        (one_string_many_times, "too_big_unpacked"),
        (lambda: books.ods([["x" * 100_000]], repeat=9_000), "too_big_unpacked"),
    ],
)
def test_a_small_workbook_that_would_fill_the_memory_is_refused(make, cause):
    with pytest.raises(worksheets.InputError, match=cause):
        read(make())


@pytest.mark.slow
def test_the_reference_files_all_hold():
    script = ROOT.parent / "shared" / "try-ordinary"
    if not script.is_file():
        pytest.skip("the reference files are not beside this checkout")
    command = [sys.executable, script, "--command", f"{sys.prefix}/bin/worksheets"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
