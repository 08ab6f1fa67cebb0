"""Pages that are printed, written on, scanned or photographed, and read."""

import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests import pages
from tests.scans.pile import filled, picture, ships
from training import hands, paper
from worksheets import ExercisesRequest, MarkRequest, SheetsRequest, Source, run, save
from worksheets.exercises.catalogue import TYPES
from worksheets.exercises.question import AnswerForm
from worksheets.marking.doubt import FOR_A_MARK, Verdict, read_slots

NAMES = ["Léa", "Tom", "Inès"]


def printed(**options):
    usual = {"types": ["round", "compare"], "items": 3, "digits": 4, "pupils": NAMES, "seed": 1}
    return run(ExercisesRequest(scannable=True, **usual | options))


@pytest.fixture(scope="module")
def written():
    return list(filled(printed()))


@pytest.fixture(autouse=True)
def _list(_empty_folder_in_english):
    """Sorted since the sheets were printed, and with a newcomer."""
    Path("class.csv").write_text("First name\nAbel\nInès\nLéa\nTom\n", encoding="utf-8")


def scores(call):
    return {sheet["pupil"]: (sheet["right"], sheet["of"]) for sheet in call.json["sheets"]}


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(
    "options",
    [
        {"lang": "el", "step": 1, "digits": 5},
        {"lang": "fr", "step": 3, "digits": 2, "decimals": 2, "paper": "letter"},
        {"lang": "en", "step": 2, "digits": 4, "large": True},
    ],
    ids=str,
)
def test_the_keys_answers_to_every_type_are_never_marked_wrong(options):
    bundle = printed(types=TYPES, items=1, pupils=["Léa"], **options)
    save(bundle, "a.pdf")
    assert pages.flaws("a.pdf") == []
    scans = [Source("a.jpg", paper.as_jpeg(picture(page))) for page in filled(bundle)]
    (sheet,) = run(MarkRequest(inputs=scans[::-1], pupils=NAMES)).sheets
    read = [i for i in sheet.items if i.question.form in (AnswerForm.FIGURES, AnswerForm.MARK)]
    assert [(i.question, i.written) for i in read if i.mark not in ("right", "doubt")] == []
    assert sum(item.mark == "doubt" for item in read) <= 0.15 * len(read)
    assert {item.mark for item in sheet.items if item not in read} == {"doubt"}


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("kind", ["pdf", "tiff"])
def test_a_pile_in_any_order_and_any_way_up_with_blank_backs(cli, written, kind):
    chance = np.random.default_rng(1)
    pile = [written[2], np.ones_like(written[0]), written[0]]
    first, *rest = (paper.simulate_scan(page, chance) for page in pile)
    first.save(f"pile.{kind}", save_all=True, append_images=rest)
    paper.simulate_photo(written[1], chance).save("tom.jpg")
    call = cli(f"mark pile.{kind} tom.jpg --roster class.csv --json -o report.pdf")
    assert set(scores(call)) == set(NAMES)
    assert {i["mark"] for s in call.json["sheets"] for i in s["items"]} <= {"right", "doubt"}
    assert sum(right for right, _ in scores(call).values()) >= 16
    assert (call.code, call.json["missing"], call.json["unread"]) == (0, ["Abel"], [])


def test_two_half_pages_on_one_sheet_of_paper(cli):
    bundle = printed(per_page=2, pupils=NAMES[:2], items=2)
    picture(np.minimum(*filled(bundle))).save("a.png")
    assert scores(cli("mark a.png --roster class.csv --json")).keys() == {"Léa", "Tom"}


def test_each_bad_page_is_named_and_stops_no_other(cli, written):
    foreign = picture(np.ones_like(written[0]))
    ImageDraw.Draw(foreign).multiline_text((200, 200), "Dear parents\n" * 30, font_size=60)
    cut = picture(written[1]).crop((0, 0, 1680, 700))
    rest = [picture(written[0]), foreign, cut, picture(written[2] * 0.02)]
    picture(written[0]).save("pile.tiff", save_all=True, append_images=rest)
    call = cli("mark pile.tiff --roster class.csv --json")
    assert call.code == 2
    assert "Léa" in scores(call)
    assert {(u["file"], u["page"]) for u in call.json["unread"]} >= {
        ("pile.tiff", n) for n in (2, 3, 4)
    }


def test_a_page_is_never_given_to_another(cli, written):
    picture(written[0]).save("a.png")
    Path("other.csv").write_text("First name\nLéo\nTom\n", encoding="utf-8")
    assert list(scores(cli("mark a.png --roster other.csv --json"))) == [None]


def test_a_stained_code_is_typed_in(cli, written):
    stained = written[0].copy()
    stained[110:300, 1290:1470] = 0.3
    picture(stained).save("a.png")
    assert "--code" in cli("mark a.png").err
    assert scores(cli("mark a.png --json --code", printed().sheets[0].sheet.code))[None][0] >= 5


def test_nothing_of_a_one_bit_scan_enters_the_book(cli, written):
    Image.fromarray(written[0] > 0.7).save("a.png")
    assert "grey" in cli("mark a.png --roster class.csv --book c.book").err
    assert not any(pupil["skills"] for pupil in cli("progress c.book --json").json["pupils"])


def test_what_is_too_large_or_needs_an_extra_is_refused(cli, monkeypatch):
    Image.new("1", (12_000, 12_000)).save("huge.png")
    assert "120" in cli("mark huge.png").refusal()
    Path("a.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(100))
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert "heic" in cli("mark a.heic").refusal().lower()


def test_a_photo_from_an_iphone(cli, samples):
    pytest.importorskip("pi_heif")
    assert scores(cli("mark --roster class.csv --json", samples / "photo.heic")) == {"Léa": (6, 6)}


def test_ships_are_checked_and_a_struck_digit_is_unclear(cli):
    bundle = run(SheetsRequest(scannable=True, digits=4, pupils=NAMES[:2], seed=1))
    lea, tom = filled(bundle, ships("2301", "5034", "310", "105"))
    box = bundle.as_json()["layout"][1]["slots"][0]["box"]
    hand = paper.Hand({}, np.random.default_rng(1))
    hand.write(tom, box, hands.draw_strokes([[(0, 0), (1, 1)], [(1, 0), (0, 1)]], hand.rng))
    picture(lea).save("pile.pdf", save_all=True, append_images=[picture(tom)])
    call = cli("check pile.pdf --roster class.csv --json -o table.xlsx")
    faults = [(e["number"], f["rule"]) for e in call.json["entries"] for f in e["faults"]]
    assert [rule for number, rule in faults if number == "5034"] == ["no_one"] * 2
    assert [rule for number, rule in faults if number != "5034"] == ["unclear"]
    assert {entry["pupil"] for entry in call.json["entries"]} == {"Léa", "Tom"}
    assert cli("check table.xlsx --digits 4").code == 1


@pytest.mark.parametrize(
    ("key", "usual_mistake", "is_doubtful"),
    [
        ("42", None, False),  # it reads as the key, and no rival comes near
        ("42", "92", True),  # but a known mistake comes near enough
        ("92", None, True),
        ("47", None, True),  # the right answer is unlikely, and yet possible
        ("41", None, False),
        ("55", "92", False),
    ],
)
def test_a_doubt_is_raised_only_where_it_would_matter(key, usual_mistake, is_doubtful):
    def judge(texts):
        return Verdict(texts == [key], is_usual_mistake=texts == [usual_mistake])

    cells = [[[("4", 1), ("9", 0.2)], [("2", 1), ("7", 0.01), ("1", 0.001)]]]
    assert read_slots(cells, judge, FOR_A_MARK) == (["42"], is_doubtful)


def test_a_rival_that_is_nearly_as_likely_casts_doubt_on_a_right_answer():
    cells = [[[("4", 1), ("9", 0.6)]]]
    assert read_slots(cells, lambda texts: Verdict(texts == ["4"]), FOR_A_MARK).is_doubtful
