"""What a photocopier keeps, and what large print may not drop."""

import re

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageFilter

import worksheets
from tests import pages
from worksheets import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.exercises.catalogue import TYPES
from worksheets.wording import Wording

REQUESTS = {
    "numbers": worksheets.SheetsRequest(
        pupils=["Ann", "Bo", "Cy"], dealt=True, lesson=True, seed=1
    ),
    "aligned": worksheets.SheetsRequest(digits=4, aligned=True, per_page=2, colour=True),
    "classic": worksheets.SheetsRequest(game="classic", pupils=3, dealt=True, lesson=True, seed=1),
    "duel": worksheets.SheetsRequest(game="duel", decimals=1, pupils=["Ann"], lesson=True, seed=1),
    "exercises": worksheets.ExercisesRequest(types=TYPES, seed=1),
}


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("name", [*REQUESTS, "plan"])
def test_at_one_bit_only_the_shading_is_lost(name):
    year = worksheets.YearRequest(grade="Δ", year=2026, pupils=5, seed=1)
    for file in worksheets.run(REQUESTS.get(name, year)).files:
        if name == "plan" and file.ending != "/plan.pdf":
            continue
        for number, page in enumerate(pdfium.PdfDocument(file.data), 1):
            grey = page.render(scale=200 / 72, grayscale=True).to_pil().convert("L")
            kept = grey.point(lambda value: 255 if value < 128 else 0).filter(
                ImageFilter.BoxBlur(2)
            )
            darker_than_shading = grey.point(lambda value: 255 if value < 200 else 0)
            lost = ImageChops.multiply(
                darker_than_shading, kept.point(lambda value: 0 if value else 255)
            )
            assert lost.histogram()[255] < 30, (file.name, number)


def test_no_text_is_grey():
    worksheets.write_sheets("a.pdf", dealt=True, seed=1)
    worksheets.write_exercises("b.pdf", seed=1)
    for path in ("a.pdf", "a-key.pdf", "b.pdf", "b-key.pdf"):
        with pikepdf.open(path) as pdf:
            forms = [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/BBox" in o]
            inks, ink = set(), None
            for content in (*pdf.pages, *forms):
                for operands, operator in pikepdf.parse_content_stream(content, "rg Tj"):
                    ink = operands[0] if str(operator) == "rg" else ink
                    inks |= {ink} if str(operator) == "Tj" else set()
        assert inks == {0, 1}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "options", [{"digits": 9}, {"digits": 5, "aligned": True}, {"game": "classic"}]
)
def test_large_print_has_every_sentence_and_value(lang, options):
    words = Wording(lang)
    usual, large = (
        pages.plain(
            "".join(
                pages.texts(
                    worksheets.write_sheets(lang=lang, printing=printing, **options).files[0].path
                )
            )
        )
        for printing in (Printing(), Printing(large=True))
    )
    keys = ["fire_hint", "column_value", "place_free", "place_aligned", "tie_hint", "half_floats"]
    keys += ["log_hint", "radar_legend", "place_classic", "call_hint", "fold"]
    wanted = [words(f"play.{key}") for key in keys] + [
        words(f"rules.checklist.{n}") for n in range(6)
    ]
    wanted += [words.format_number(10**place) for place in range(9)] + [
        *map(words.place_name, range(9))
    ]
    held = [text for text in map(pages.plain, wanted) if text in usual]
    assert len(held) >= 4
    assert [text for text in held if text not in large] == []


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("pairs", [False, True])
def test_the_rule_card_is_for_the_game_on_the_desk(dealt, pairs):
    worksheets.write_sheets("a.pdf", pupils=6, dealt=dealt, pairs=pairs, seed=1)
    *sheets, card = pages.texts("a.pdf")
    assert ("supervisor" in card, "Secretly write" in card) == (not pairs, not dealt)
    assert all(word in card for word in ("Empty!", "both had a 3", "4 of your ship’s 6 digits"))
    size = 2 if pairs else 3
    assert all(f"Table {index // size + 1}" in text for index, text in enumerate(sheets))


@pytest.mark.parametrize("name", ["compare", "legal-or-not"])
def test_an_exercise_brings_its_instruction_to_the_next_page(name):
    worksheets.write_exercises("a.pdf", types=[name], items=100, seed=1)
    texts = pages.texts("a.pdf")
    assert len(texts) > 1
    task = pages.plain(Wording()(f"exercises.{name}.task"))
    assert all(task in pages.plain(text) for text in texts)


@pytest.mark.parametrize("step", [1, 2, 3])
def test_no_line_ends_on_a_plus(step):
    types = ["expanded-form", "compare"]
    request = worksheets.ExercisesRequest(
        types=types, digits=9, step=step, versions=3, large=True, seed=1
    )
    bundle = worksheets.run(request)
    worksheets.save(bundle, "a.pdf")
    for path, file in zip(("a.pdf", "a-key.pdf"), bundle.files, strict=True):
        for number, page in enumerate(file.lay_out().pages):
            runs = pages.runs(path, number)
            for text, x, y in (run for run in runs if run[0].endswith("+")):
                boxes = [slot.box for slot in page.slots]
                has_blank = any(box.x + 13 > x and box.y < y - 11 < box.bottom for box in boxes)
                assert has_blank or any(abs(down - y) < 5 and at > x for _, at, down in runs), text


@pytest.mark.slow
def test_greek_terms_are_no_french_periods_and_french_places_no_lengths(cli):
    for grade, word in (("Δ", "1ο τρίμηνο"), ("CM1 --calendar fr-B", "Περίοδος 1")):
        cli(f"year --lang el --year 2026 --force -o y --grade {grade}")
        assert pages.plain(word) in pages.plain(pages.texts("y/plan.pdf")[0])
    cli("exercises --lang fr --type place-in-grid --step 3 --items 12 --seed 1 -o a.pdf")
    text = pages.plain("".join(pages.texts("a.pdf")))
    assert "centainesdemille" in text
    assert not re.search(r"\d[cdu]m|1(unités|dizaines|centaines)", text)
