"""What the commands say and print in the course of a term."""

from pathlib import Path

from tests import pages
from tests.book.teacher import book, fill, write_list, wrong

GREEK_YEAR = "--grade Δ --year 2026 --seed 1"
CHECK = "exercises --assessment --grade Δ --period 2 --book c.book --seed 1 -o check.pdf"


def test_every_command_on_a_book_speaks_the_language_of_its_year(cli):
    write_list("list.csv", "Άννα", "Νίκος")
    cli(f"week c.book --roster list.csv {GREEK_YEAR} --week 1 -o a.pdf --entry t.csv")
    fill("t.csv", {"Άννα": wrong(1)})
    assert "Σωστά" in cli("mark t.csv --book c.book -o marks.pdf").out
    assert "Σημειώματα για κόψιμο" in pages.texts("marks.pdf")[1]
    assert "Επώνυμο" in cli("book c.book").out
    assert "Σχόλια" in cli("progress c.book").out
    cli("exercises --book c.book --next -o next.pdf")
    assert "Όνομα" in pages.texts("next.pdf")[0]
    assert "Surname" in cli("book c.book --lang en").out


def test_the_report_of_a_check_gives_each_skill_its_points_and_level(cli):
    write_list("list.csv", "Άννα", "Νίκος", "Ζωή")
    book(cli, "--roster", "list.csv")
    cli(f"{CHECK} --skill compare --items 4 --entry t.csv")
    fill("t.csv", {"Άννα": wrong(1), "Νίκος": wrong(3), "Ζωή": ["✓", "?"]})
    out = cli("mark t.csv --book c.book --lang el -o marks.pdf").out
    for text in (out, pages.texts("marks.pdf")[0]):
        line = " ".join(text.split())
        assert all(row in line for row in ("Άννα 3/4 (Β)", "Νίκος 1/4 (Δ)", "Ζωή 3/4 ?"))


def test_a_list_of_whole_names_takes_the_start_of_a_surname(cli):
    Path("list.txt").write_text("Léa Roy\nLéa Martin\nLéa Marchand\n", encoding="utf-8")
    book(cli, "--roster", "list.txt")
    assert "Léa Marchand" in cli("book c.book --leave", "Léa Mar").refusal()
    pupils = book(cli, "--leave", "Léa R.")["pupils"]
    assert [pupil["first"] for pupil in pupils if pupil["left"]] == ["Léa Roy"]


def test_a_new_first_name_keeps_the_rest_of_a_whole_name(cli):
    Path("list.txt").write_text("Tom Blanc\nLéa Roy\n", encoding="utf-8")
    book(cli, "--roster", "list.txt")
    pupils = book(cli, "--rename", "Tom,Thomas", "--rename", "Léa,Léna Py")["pupils"]
    assert [pupil["first"] for pupil in pupils] == ["Thomas Blanc", "Léna Py"]


def test_a_retake_is_recorded_as_a_check(cli):
    write_list("list.csv", "Άννα", "Νίκος")
    book(cli, "--roster", "list.csv")
    cli(f"{CHECK} --skill compare --items 6 --entry t.csv")
    fill("t.csv", {"Άννα": wrong(6)})
    cli("mark t.csv --book c.book")
    assert "διανομή 2: Αξιολόγηση." in cli(f"{CHECK} --next --force").out


def test_a_week_names_its_folder_and_the_numbers_of_waiting_handouts(cli):
    write_list("list.csv", "Léa", "Tom")
    cli("week c.book --roster list.csv --grade CM1 --calendar fr-B --year 2026 --week 1 -o a.pdf")
    assert "n°\u00a01." in cli("week c.book --week 2 -o b.pdf").out
    Path("two.csv").write_text("Prénom;Niveau\nLéa;CE2\nTom;CM1\n", encoding="utf-8")
    line = "week d.book --roster two.csv --grade CE2,CM1 --calendar fr-B --year 2026 --week 2"
    assert f"dossier {Path.cwd()}\n" in cli(f"{line} --slides --entry t.csv").out


def test_a_skill_that_is_a_question_gets_no_full_stop(cli):
    lessons = cli(f"year {GREEK_YEAR} --pupils 2 --dry-run --json").json["lessons"]
    aims = " ".join(lesson["objective"] for lesson in lessons)
    assert "Μαθαίνουμε: Ανάμεσα σε ποιους αριθμούς; Επανάληψη" in aims and ";." not in aims


def test_a_check_for_the_whole_class_is_recorded_as_a_check(cli):
    write_list("list.csv", "Άννα", "Νίκος")
    book(cli, "--roster", "list.csv")
    assert "διανομή 1: Αξιολόγηση." in cli(CHECK).out
