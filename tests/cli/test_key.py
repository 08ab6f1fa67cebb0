from pathlib import Path

import pytest

import worksheets
from tests import pages

MAKERS = [
    "sheets --dealt --lang el",
    "sheets --dealt --lang fr --digits 9 --aligned",
    "sheets --dealt --game classic --board 8x10",
    "exercises --lang el",
    "exercises --lang fr --spelling traditional --type 5,11 --step 3 --items 9 --versions 3",
    "exercises --digits 4 --up-to 3,000 --type order --pupils 60 --versions each",
]


@pytest.mark.parametrize("line", MAKERS)
def test_a_code_alone_brings_back_what_was_printed(cli, line):
    made = cli(f"{line} --json -o a.pdf").json
    field = "tables" if "tables" in made else "sheets"
    last = made[field][-1]
    assert last["code"] in "".join(pages.texts("a.pdf"))
    nameless = {"supervisors": []} if field == "tables" else {"pupil": None}
    for typed in ([last["code"]], last["code"].split("-"), [last["code"].replace("-", "")]):
        assert cli("key --json", *typed).json == {field: [last | nameless]}


@pytest.mark.parametrize(
    "line", ["sheets --dealt --pairs --lang el", "exercises --lang fr --step 2"]
)
def test_the_sheet_and_the_key_come_back_word_for_word(cli, line):
    made = cli(f"{line} --json -o a.pdf").json
    code = (made.get("tables") or made["sheets"])[0]["code"]
    assert "Wrote" not in cli(f"key {code} --sheet -o b.pdf").out  # the code brings its language
    cli(f"key {code} -o c.pdf")
    again = pages.texts("b.pdf")
    assert again == pages.texts("a.pdf")[: 2 if "tables" in made else 1]
    assert len({Path(name).read_bytes() for name in ("a-key.pdf", "b-key.pdf", "c.pdf")}) == 1


@pytest.mark.parametrize("line", MAKERS)
def test_one_wrong_digit_or_two_swapped_is_always_caught(cli, line):
    made = cli(f"{line} --json").json
    code = (made.get("tables") or made["sheets"])[0]["code"].replace("-", "")
    slips = {code[:i] + digit + code[i + 1 :] for i in range(len(code)) for digit in "0123456789"}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(worksheets.InputError, match="code_mistyped"):
            worksheets.recover(slip)


def test_a_code_from_a_newer_release_says_so(cli):
    body = 7123456789
    assert "newer release" in cli(f"key {body}{98 - body * 100 % 97:02}").refusal()


def test_the_answers_are_printed_in_the_terminal(cli):
    (sheet,) = cli("exercises --type digit-value --json").json["sheets"]
    lines = cli("key", sheet["code"]).out.splitlines()[1:]
    assert [line.split()[-1] for line in lines] == [
        f"{item['answer']:,}" for item in sheet["items"]
    ]


@pytest.mark.parametrize(("name", "sign"), [("expanded-form", " + "), ("order", " < ")])
def test_sums_and_chains_keep_their_signs_in_the_terminal(cli, name, sign):
    (sheet,) = cli(f"exercises --type {name} --json").json["sheets"]
    answer = sign.join(f"{number:,}" for number in sheet["items"][0]["answer"])
    assert cli("key", sheet["code"]).out.splitlines()[1].endswith(answer)


def test_slides_of_an_earlier_sheet_do_not_stay_beside_a_new_one(cli):
    cli("exercises --type round --items 1 --seed 1 --slides -o a.pdf")
    assert Path("a-slides.pdf").exists()
    assert cli("exercises --type round --items 1 --seed 2 -o a.pdf --force").code == 0
    assert not Path("a-slides.pdf").exists()
