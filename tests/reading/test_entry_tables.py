"""An entry table marks the same, however it was laid out or saved again."""

import pytest

from tests.reading import books
from tests.reading.test_ordinary_lists import table
from worksheets import ExercisesRequest, MarkRequest, Source, explain, run

SHEET = run(ExercisesRequest(types=["neighbours"], items=2, digits=2, seed=1)).sheets[0].sheet
CODE = SHEET.code


def marks(data, **options):
    marked = run(MarkRequest(inputs=[Source("entry", data)], **options))
    assert not marked.unread, explain(marked.unread[0])
    return {
        sheet.owner.pupil.full_name: [item.mark for item in sheet.items] for sheet in marked.sheets
    }


@pytest.mark.parametrize("write", books.FORMATS)
@pytest.mark.parametrize(
    "text",
    [
        f"Name;Code;Marked;#1;#2\nAnn;{CODE};x;x;\nBen;{CODE};x;;x\nTotal;;2;1;1",
        f"Nom;Code;Corrigé;#1;#2\nAnn;{CODE};x;x;\nBen;{CODE};x;;x\nTotal des erreurs;2;2;1;1",
        f"Όνομα;Κωδικός;Έγινε;#1;#2\nAnn;{CODE};x;x;\nBen;{CODE};x;;x\n;Σύνολο;2;1;1",
        f"Name;Code;Marked;#1 (1a);#2 (1b);#2 remarque\nAnn;{CODE};x;x;;lent\nBen;{CODE};x;;x;",
        f"Name;Code;Marked;#2 à revoir;#1;#2\nAnn;{CODE};x;x;x;\nBen;{CODE};x;;;x",
        f"Name;Code;Marked;#1 avant;#2 après;#2 remarque\nAnn;{CODE};x;x;;x\nBen;{CODE};x;;x;",
    ],
)
def test_totals_and_remarks_change_no_mark(text, write):
    assert marks(write(table(text))) == {"Ann": ["wrong", "right"], "Ben": ["right", "wrong"]}


def test_two_columns_for_one_item_are_refused():
    text = f"Name;Code;Marked;#1;#2;#2\nAnn;{CODE};x;;;x"
    (error,) = run(MarkRequest(inputs=[Source("entry", text.encode())])).unread
    assert "Two columns are headed “#2”" in explain(error)


def test_commas_part_the_columns_though_every_row_holds_semicolons():
    first, second = (" ; ".join(map(str, item.answer)) for item in SHEET.items)
    rows = [f"{name},{CODE},x,{first},{second}" for name in ("Ann", "Ben", "Cy")]
    text = "\n".join(["Name,Code,Marked,#1,#2", *rows])
    assert marks(text.encode()) == {name: ["right", "right"] for name in ("Ann", "Ben", "Cy")}


@pytest.mark.parametrize("headings", ["Prénom;Nom", "Όνομα;Επώνυμο", "First name;Last name"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_first_name_and_a_surname_name_one_pupil(headings, order):
    def line(names, rest):
        return ";".join([*names.split(";")[::order], rest])

    rows = [
        line(headings, "Code;Marked;#1;#2"),
        line("Hugo;Martin", f"{CODE};x;x;"),
        line("Hugo;Petit", f"{CODE};x;;x"),
        line("Léa;Martin", f"{CODE};x;;"),
    ]
    roster = Source("class.csv", "Prénom;Nom\nLéa;Martin\nHugo;Petit\nHugo;Martin".encode())
    for options in ({}, {"roster": roster}):
        assert marks("\n".join(rows).encode(), **options) == {
            "Hugo Martin": ["wrong", "right"],
            "Hugo Petit": ["right", "wrong"],
            "Léa Martin": ["right", "right"],
        }


@pytest.mark.parametrize("language", ["el", "fr"])
@pytest.mark.parametrize("kind", ["csv", "ods", "xls", "xlsx"])
def test_a_table_that_libreoffice_saved_again_marks_the_same(samples, language, kind):
    typed = marks((samples / "entries" / f"{language}-typed.csv").read_bytes())
    assert set(typed["Right"] + typed["Right decimals"]) == {"right"}
    assert set(typed["Wrong"] + typed["Wrong decimals"]) == {"wrong"}
    assert marks((samples / "entries" / f"{language}-saved.{kind}").read_bytes()) == typed
