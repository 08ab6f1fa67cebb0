import pytest

import worksheets

FLEET = "8570917 680491 91086 9018 710"


def rules(call):
    return [[fault["rule"] for fault in entry["faults"]] for entry in call.json["entries"]]


@pytest.mark.parametrize("separator", [".", ",", " ", "\u00a0", "\u202f", "\u2009", ""])
def test_groups_may_be_parted_in_any_usual_way(cli, separator):
    call = cli("check --json", separator.join(("8", "570", "917")))
    assert (call.code, call.json["entries"][0]["number"]) == (0, "8570917")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3.45", "decimal"), ("-510", "minus"), ("1O5", "letter O"), ("85.70.917", "groups of three"),
     ("1.000,510", "groups of three"), ("ten", "can’t read")],
)  # fmt: skip
def test_what_is_no_number_is_named_and_never_guessed(cli, text, cause):
    for call in (cli("check --json", text), cli("check - --json", stdin=text.encode())):
        (entry,) = call.json["entries"]
        assert (call.code, entry["number"], entry["repair"]) == (1, text, None)
        assert rules(call) == [["not_a_number"]]
        assert cause in entry["faults"][0]["message"]


def test_the_json_is_as_documented(cli):
    message = "4715 needs a 0. Where will you put it?"
    entry = {"pupil": None, "number": "4715", "ok": False, "repair": "4710"}
    faults = [{"rule": "no_zero", "message": message}]
    assert cli("check 4715 --json").json == {"ok": False, "entries": [entry | {"faults": faults}]}


def test_every_broken_rule_is_named_then_one_repair(cli):
    assert cli("check 0999 --lang el").out.splitlines() == [
        "✗ Από το 0999 λείπει το 1. Πού θα το βάλεις;",
        "  Το 0999 έχει 3 εννιάρια. Κράτησε μόνο ένα.",
        "  Το 0999 αρχίζει από 0. Ξεκίνα με άλλο ψηφίο.",
        "  Μια ιδέα: γράψε 1910 αντί για 0999.",
    ]


def test_a_number_that_the_shell_split_gets_a_hint(cli):
    assert '"8 570 917"' in cli("check 510 8 570 917").err
    assert cli("check 510 710", "8 570 917").err == ""


def test_a_lone_number_has_three_to_nine_digits(cli):
    assert rules(cli("check --json 10 1023456789")) == [["wrong_length"]] * 2


def test_a_fleet_is_exactly_its_ships(cli):
    assert "fleet is ready" in cli(f"check --fleet {FLEET}").out
    assert cli("check --fleet --digits 4 1023 1203 510 105").code == 0
    call = cli("check --json --fleet 8570917 680491 91086 710 510")
    assert rules(call)[3:] == [[], ["extra_ship"], ["missing_ship"]]
    assert call.json["entries"][-1]["number"] is None


def test_standard_input_is_read_without_being_named(cli):
    call = cli("check --json --fleet", stdin=FLEET.replace(" ", "\r\n").encode("utf-16"))
    assert (call.code, len(call.json["entries"])) == (0, 5)


def test_the_library_gives_what_the_command_does(cli):
    numbers = ["1023", "9 901", 510]
    checked = worksheets.check_fleet(numbers, digits=4, lang="fr")
    assert checked.as_json() == cli("check --json --fleet --digits 4 --lang fr", *numbers).json
    assert [entry.ok for entry in checked.entries] == [True, False, True, False]
