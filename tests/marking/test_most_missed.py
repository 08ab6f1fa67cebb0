"""The table of the most missed questions does not pass one pupil's mistakes off as the class's."""

from tests import pages
from tests.book.teacher import EXERCISES, book, fill, write_list, wrong


def test_a_sheet_that_one_pupil_had_is_listed_under_their_name(cli):
    write_list("list.csv", "Léa", "Tom", "Zoé")
    book(cli, "--roster", "list.csv")
    cli(f"{EXERCISES} --book c.book --seed 1 --versions 2 --lang en --entry t.csv")
    fill("t.csv", {"Léa": wrong(0), "Tom": wrong(4), "Zoé": wrong(0)})
    assert "Rounding [Tom]" in cli("mark t.csv --book c.book --lang en").out


def test_a_name_that_the_fonts_lack_does_not_stop_the_report(cli):
    write_list("list.csv", "Léa", "李", "Zoé")
    book(cli, "--roster", "list.csv")
    cli(f"{EXERCISES} --book c.book --seed 1 --versions 2 --lang en --entry t.csv")
    fill("t.csv", {"Léa": wrong(0), "李": wrong(4), "Zoé": wrong(0)})
    assert cli("mark t.csv --book c.book --lang en -o marks.pdf").code == 0
    assert "U+674E" in pages.texts("marks.pdf")[0]
