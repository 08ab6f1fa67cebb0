"""Whoever joins, leaves or is renamed, each child keeps their own marks."""

from pathlib import Path

import pytest

from tests.book.teacher import (
    EXERCISES,
    book,
    fill,
    marked_class,
    read_table,
    scores,
    table_bytes,
    write_list,
    wrong,
)
from worksheets.cli.terminal import Terminal

CLASS = ("Léa Martin", "Léa Roy", "Noé Petit")


@pytest.mark.parametrize("name", ["Roy", "Léa R", "léa r.", "Léa Roy", "ROY Léa", "Lea Ro", "2"])
def test_every_option_takes_every_way_to_name_a_pupil(cli, name):
    marked_class(cli, *CLASS)
    sheets = cli(f"{EXERCISES} --book c.book --json --absent", name).json["sheets"]
    assert [sheet["pupil"] for sheet in sheets] == ["Léa M.", "Noé"]
    assert cli("progress c.book --json --pupil", name).json["pupils"][0]["pupil"] == "Léa R."
    assert "No seating" in cli("sheets --book c.book --apart", f"{name},Noé").refusal()
    assert [pupil["left"] for pupil in book(cli, "--leave", name)["pupils"]] == [False, True, False]


def test_a_name_that_fits_two_is_never_guessed(cli):
    marked_class(cli, *CLASS)
    for line in ("progress c.book --pupil Léa", "book c.book --erase Léa"):
        assert "Léa Martin, Léa Roy" in cli(line).refusal()


@pytest.mark.parametrize("as_release_2", [False, True])
def test_our_table_marks_after_a_namesake_has_left(cli, as_release_2):
    marked_class(cli, *CLASS)
    book(cli, "--leave", "Léa Martin")
    cli(f"{EXERCISES} --book c.book --seed 2 --entry u.csv")
    fill("u.csv", {"Léa": wrong(4)}, as_release_2)
    assert cli("mark u.csv --book c.book").code == 0
    assert scores(cli) == {"Léa Martin left": [3], "Léa Roy": [2, 0], "Noé Petit": [1]}


@pytest.mark.parametrize("as_release_2", [False, True])
def test_our_table_marks_with_a_namesake_in_another_class(cli, as_release_2):
    write_list("list.csv", "Léa Martin A", "Tom Blanc A", "Léa Roy B", "Zoé Gris B")
    book(cli, "--roster", "list.csv")
    cli(f"{EXERCISES} --book c.book --class B --seed 2 --entry u.csv")
    fill("u.csv", {"Léa": wrong(1)}, as_release_2)
    assert cli("mark u.csv --book c.book").code == 0
    assert {name: rights for name, rights in scores(cli).items() if rights} == {"Léa Roy B": [3]}


@pytest.mark.parametrize("as_release_2", [False, True])
@pytest.mark.parametrize(
    "changes",
    [
        [("--leave", "Léa"), ("--add", "Léa Roy")],
        [("--leave", "Léa"), ("--roster", "same.csv")],
        [("--roster", "next.csv")],
    ],
)
def test_a_newcomer_never_gets_the_marks_of_a_book_begun_without_a_list(cli, changes, as_release_2):
    write_list("list.csv", "Léa Martin", "Tom Blanc", "Zoé Gris")
    write_list("same.csv", "Léa Roy", "Tom Blanc", "Zoé Gris")
    write_list("next.csv", "Léa Roy", "Ana Brun", "Max Vert")
    cli(f"{EXERCISES} --roster list.csv --seed 1 --entry t.csv")
    fill("t.csv", {"Léa": wrong(1), "Tom": wrong(2)}, as_release_2)
    cli("mark t.csv --book c.book")
    for change in changes:
        book(cli, *change)
    assert cli("mark t.csv --book c.book").code == 0
    rights = scores(cli)
    assert rights["Léa Roy"] == []
    assert rights["Léa left" if as_release_2 else "Léa Martin left"] == [3]


def test_a_class_known_by_first_names_gains_its_surnames(cli):
    marked_class(cli, "Léa", "Tom", "Zoé")
    write_list("list.csv", "Zoé Gris A", "Léa Roy A", "Tom Blanc A")
    book(cli, "--roster", "list.csv")
    assert scores(cli) == {"Léa Roy A": [3], "Tom Blanc A": [2], "Zoé Gris A": [1]}


@pytest.mark.parametrize("classes", [("Δ1", "Δ2"), ("CM1", "CM2")])
@pytest.mark.parametrize("way", ["book --class", "mark --roster", "mark"])
def test_two_classes_each_keep_their_emma(cli, classes, way):
    for count, (name, other) in enumerate(zip(classes, ("Tom", "Zoé"), strict=True), 1):
        rows = [["First name", "Class"], ["Emma", name], [other, name]]
        Path(f"{name}.csv").write_bytes(table_bytes(rows))
        cli(f"{EXERCISES} --roster {name}.csv --seed 1 --entry t{name}.csv")
        fill(f"t{name}.csv", {"Emma": wrong(count)})
    if way == "mark":
        assert cli(f"mark t{classes[0]}.csv t{classes[1]}.csv --book c.book").code == 0
    for name in classes:
        if way == "book --class":
            book(cli, "--roster", f"{name}.csv", "--class", name)
        more = f"--roster {name}.csv" if way == "mark --roster" else ""
        assert cli(f"mark t{name}.csv --book c.book {more}").code == 0
    facts = book(cli)
    emmas = [pupil for pupil in facts["pupils"] if pupil["first"] == "Emma"]
    sheets = [sheet for handout in facts["handouts"] for sheet in handout["sheets"]]
    assert [[s["right"] for s in sheets if s["id"] == emma["id"]] for emma in emmas] == [[3], [2]]
    assert not any(pupil["left"] for pupil in facts["pupils"])


def test_one_class_s_list_leaves_the_other_class_alone(cli):
    marked_class(cli, "Emma Roy A", "Tom Blanc A", "Emma Roy B", "Zoé Gris B")
    write_list("list.csv", "Emma Roy B")
    book(cli, "--roster", "list.csv")
    assert list(scores(cli).items()) == [
        ("Emma Roy A", [3]),
        ("Tom Blanc A", [2]),
        ("Emma Roy B", [1]),
        ("Zoé Gris B left", [0]),
    ]


def test_a_leaver_returns_by_his_first_name(cli):
    marked_class(cli, *CLASS)
    book(cli, "--leave", "Noé")
    assert "Back in the class, with their marks: Noé Petit" in cli("book c.book --add Noé").err
    assert "already" in cli("book c.book --add Noé").err
    book(cli, "--leave", "Noé")
    book(cli, "--add", "Noé Petitjean")
    assert (scores(cli)["Noé Petit left"], scores(cli)["Noé Petitjean"]) == ([1], [])


def test_marking_with_an_old_list_brings_no_leaver_back_and_names_who_joins(cli):
    marked_class(cli, "Léa Roy", "Tom Blanc", "Noé Petit")
    book(cli, "--leave", "Noé", "--erase", "Tom", "--rename", "Léa,Léna")
    call = cli("mark t.csv --roster list.csv --book c.book")
    assert (call.code, "Joined the class: Tom Blanc." in call.err) == (0, True)
    assert scores(cli) == {"Léna Roy": [3], "Noé Petit left": [1], "Tom Blanc": []}


@pytest.fixture
def typo(cli):
    marked_class(cli, "Léa Matrin", "Tom Blanc", "Noé Petit")
    write_list("list.csv", "Léa Martin", "Tom Blanc", "Noé Petit")


def test_a_corrected_surname_is_a_warning_that_leads_to_a_merge(cli, typo):
    call = cli("book c.book --roster list.csv")
    assert call.code == 0
    for part in ("stay: 2", "Joined the class: Léa Martin", "kept: Léa Matrin", "--merge 4,1"):
        assert part in call.err
    assert cli("mark t.csv --book c.book").code == 0
    book(cli, "--merge", "4,1")
    assert cli("mark t.csv --book c.book --roster list.csv").code == 0
    assert scores(cli) == {"Tom Blanc": [2], "Noé Petit": [1], "Léa Martin": [3]}


@pytest.mark.parametrize("line", ["book c.book", "mark t.csv --book c.book"])
@pytest.mark.parametrize("answer", ["yes", "non"])
def test_on_a_terminal_a_corrected_surname_is_a_question(cli, typo, monkeypatch, line, answer):
    monkeypatch.setattr(Terminal, "is_interactive", True)
    call = cli(f"{line} --roster list.csv", stdin=f"perhaps\n{answer}\n".encode())
    assert (call.code, call.out.count("Are they the same child")) == (0, 2)
    assert "--merge" not in call.err
    assert scores(cli)["Léa Martin"] == ([3] if answer == "yes" else [])


def test_a_table_still_marks_with_a_corrected_list(cli, typo):
    fill("t.csv", {}, as_release_2=True)
    call = cli("mark t.csv --book c.book --roster list.csv")
    assert (call.code, "--merge" in call.err) == (0, True)
    assert scores(cli)["Léa Matrin"] == [3]


def test_a_list_keeps_the_teacher_s_new_name_and_a_namesake_of_the_old_one_is_new(cli):
    marked_class(cli, "Léa", "Tom")
    book(cli, "--rename", "Léa,Léna")
    book(cli, "--roster", "list.csv")
    assert scores(cli) == {"Léna": [3], "Tom": [2]}
    write_list("list.csv", "Léa", "Léna", "Tom")
    book(cli, "--roster", "list.csv")
    fill("t.csv", {"Léa": wrong(4)}, as_release_2=True)
    cli("mark t.csv --book c.book")
    assert scores(cli) == {"Léna": [0], "Tom": [2], "Léa": []}


def test_names_of_the_same_words_are_two_children_however_the_list_is_sorted(cli):
    marked_class(cli, "Thomas Martin", "Martin Thomas")
    write_list("list.csv", "Martin Thomas", "Thomas Martin")
    book(cli, "--roster", "list.csv")
    assert scores(cli) == {"Thomas Martin": [3], "Martin Thomas": [2]}


@pytest.mark.parametrize("as_release_2", [False, True])
def test_two_names_can_be_swapped(cli, as_release_2):
    marked_class(cli, "Ana", "Ben")
    book(cli, "--rename", "Ana,Ben", "--rename", "Ben,Ana")
    fill("t.csv", {}, as_release_2)
    assert cli("mark t.csv --book c.book").code == 0
    assert list(scores(cli).items()) == [("Ben", [3]), ("Ana", [2])]


def test_a_list_keeps_levels_that_it_does_not_change(cli):
    def update(*rows):
        Path("list.csv").write_bytes(table_bytes(rows))
        pupils = book(cli, "--roster", "list.csv")["pupils"]
        return [(pupil["grade"], pupil["step"], pupil["large"]) for pupil in pupils]

    headings = ["First name", "Grade", "Level", "Large print"]
    update(headings, ["Ana", "CM1", "1", "x"], ["Ben", "CM1", "3", ""])
    book(cli, "--add", "Ben", "--grade", "CM2")
    expected = [("CM1", 1, True), ("CM2", 3, False)]
    assert update(["First name", "Grade"], ["Ana", "CM1"], ["Ben", "CM1"]) == expected
    changed = update(headings, ["Ana", "CM1", "2", ""], ["Ben", "CM1", "3", "x"])
    assert changed == [("CM1", 2, False), ("CM2", 3, True)]


def test_of_two_pupils_of_one_name_a_list_cannot_say_who_left(cli):
    write_list("list.csv", "Dan Roy", "Dan Roy", "Ana Brun")
    book(cli, "--roster", "list.csv")
    write_list("list.csv", "Dan Roy", "Ana Brun")
    assert "Dan Roy #1, Dan Roy #2" in cli("book c.book --roster list.csv").refusal()
    book(cli, "--leave", "1")
    assert [pupil["left"] for pupil in book(cli, "--roster", "list.csv")["pupils"]][:2] == [
        True,
        False,
    ]


def test_an_id_counts_only_in_the_book_that_issued_it(cli):
    marked_class(cli, "Ana", "Ben")
    Path("c.book").rename("other.book")
    write_list("list.csv", "Ben", "Ana")
    book(cli, "--roster", "list.csv")
    cli("mark t.csv --book c.book")
    assert scores(cli) == {"Ben": [2], "Ana": [3]}


def test_a_row_whose_name_and_id_disagree_is_refused(cli):
    marked_class(cli, "Ana Brun", "Ben Gris")
    headings, ana, _ = read_table("t.csv")
    Path("t.csv").write_bytes(table_bytes([headings, ["Ben", *ana[1:]]]))
    assert "t.csv, line 2: This row names “Ben”" in cli("mark t.csv --book c.book").refusal()
    Path("t.csv").write_bytes(table_bytes([headings, ["Ben", *ana[1:-1], ""]]))
    assert cli("mark t.csv --book c.book").code == 0
    assert scores(cli) == {"Ana Brun": [3], "Ben Gris": [3]}


def test_the_row_of_an_erased_pupil_never_goes_to_a_namesake(cli):
    marked_class(cli, "Ana", "Ben")
    book(cli, "--erase", "Ana")
    book(cli, "--add", "Ana")
    assert "“Ana” was left out" in cli("mark t.csv --book c.book").err
    assert scores(cli) == {"Ben": [2], "Ana": []}
