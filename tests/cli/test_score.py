import json
from pathlib import Path

import pytest

from tests import pages


@pytest.fixture
def edited(samples):
    def write(*changes, game="numbers"):
        text = (samples / f"games/{game}.toml").read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        Path("game.toml").write_text(text, encoding="utf-8")
        return "score game.toml"

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows"])
@pytest.mark.parametrize(
    ("name", "code_page"), [("numbers.toml", "cp1253"), ("classic.toml", "cp1252")]
)
def test_both_recorded_games_give_their_results(cli, samples, name, code_page, encoding):
    expected = json.loads((samples / "games/expected.json").read_bytes())[name]
    text = (samples / "games" / name).read_text(encoding="utf-8").replace("\n", "\r\n")
    Path(name).write_bytes(text.encode(code_page if encoding == "windows" else encoding))
    call = cli(f"score {name} --json -o result.pdf")
    assert (call.code, {key: call.json[key] for key in expected}) == (0, expected)
    assert f"Winner: {expected['winner']}" in pages.texts("result.pdf")[0]
    assert pages.flaws("result.pdf") == []


@pytest.mark.parametrize("square", ["γ εχ", "ΓΕΧ", "C-CM", "c hth", "Γ–EX"])
def test_a_square_may_be_typed_in_any_language(cli, edited, square):
    assert cli(edited('"Γ-ΕΧ"', f'"{square}"'), "--json").json["winner"] == "Άννα"


def test_the_terminal_shows_both_boards_with_their_marks(cli, edited):
    lines = cli(edited(), "--lang", "el").out.splitlines()
    assert "Α   .   .   .   9✗  0✗  1✓  8✗  Βυθίστηκε" in lines
    assert lines[-1] == "Κερδίζει: Άννα"


def test_an_open_tie_is_named_and_the_rest_is_given(cli, edited):
    result = cli(edited('"Γ-Μ" = [[8, 6]]', ""), "--json").json
    assert (result["ok"], result["finished"], result["winner"]) == (True, False, None)
    assert (result["open"], result["players"][0]["squares_won"]) == (["C-O"], 12)


@pytest.mark.parametrize(
    ("game", "changes", "rule", "move"),
    [
        ("numbers", ('"Α-Δ"', '"Ζ-Δ"'), "no_digit_there", 3),
        ("numbers", ("[[8, 6]]", "[[9, 6]]"), "too_many_nines", 11),
        ("numbers", ("....710", "....715"), "no_zero", None),
        ("numbers", ("....710", "510.710"), "extra_ship", None),
        ("classic", ('"G5"', '"f 5"'), "called_twice", 3),
        ("classic", (".....ee", "e.....e"), "bent_ship", None),
    ],
)
def test_an_illegal_fleet_or_move_is_a_fault_of_the_game(cli, edited, game, changes, rule, move):
    call = cli(edited(*changes, game=game), "--json", "-o", "r.pdf")
    fault = call.json["faults"][0]
    assert (call.code, fault["rule"], fault["move"], call.json["winner"]) == (1, rule, move, None)
    assert pages.plain(fault["message"]) in pages.plain(pages.texts("r.pdf")[0])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (('"numbers"', "numbers"), "line 1: This is not valid TOML"),
        (("....710", "...710"), "line 13: Row 2 of player 1’s board has length 6; expected 7"),
        (('"Α-Δ"', '"Ω-Δ"'), "line 4: Move 3: “Ω-Δ” is not a square"),
        (('"Β-Μ",', '"B-M",'), "line 4: Move 6: “B-M” is ambiguous"),
        (("# Each", "[[player]]\n#"), "exactly two [[player]] sections, not 3"),
        (("moves =", "move ="), "line 3: “move” is unknown here; did you mean moves?"),
        (("game =", "format = 2\ngame ="), "newer release"),
    ],
)
def test_an_unusable_record_gets_the_file_the_place_and_what_was_expected(
    cli, edited, changes, message
):
    sentence = cli(edited(*changes)).refusal()
    assert sentence.startswith("game.toml")
    assert message in sentence


def test_latin_look_alikes_are_greek_where_other_squares_show_it(cli, edited):
    assert cli(edited('"Β-Μ",', '"B-M",', '"Β-ΜΧ"', '"B-MX"'), "--json").json["winner"] == "Άννα"


@pytest.mark.parametrize(
    "options", ["--lang el", "--digits 4 --aligned", "--game classic --lang fr"]
)
def test_a_new_record_needs_only_its_boards(cli, options):
    assert cli(f"score --new game.toml {options}").code == 0
    assert {fault["rule"] for fault in cli("score game.toml --json").json["faults"]} == {
        "missing_ship"
    }
    (table,) = cli(f"sheets --dealt --json {options}").json["tables"]
    text = Path("game.toml").read_text(encoding="utf-8")
    for board in table["boards"]:
        text = text.replace("\n".join("." * len(row) for row in board), "\n".join(board), 1)
    Path("game.toml").write_text(text, encoding="utf-8")
    result = cli("score game.toml --json").json
    assert result["ok"]
    assert (result["winner"] or "-")[-1] == (table["winner"] or "-")
