"""Every right answer is right, through every way in, and each known mistake is named."""

import io

import pytest
from pypdf import PdfReader, PdfWriter

from worksheets import ExercisesRequest, MarkRequest, Response, Source, run
from worksheets.exercises.answers import answer_text
from worksheets.exercises.catalogue import TYPES
from worksheets.exercises.question import AnswerForm
from worksheets.layout.exercises.answer_slots import FILLABLE_FORMS
from worksheets.wording import Wording
from worksheets.wording.spellers import in_words

NUMBERS = [(3, None), (7, None), (12, None), (2, 2)]


def drawn(**options):
    return run(ExercisesRequest(**{"seed": 1, **options}))


def marked(sheet, cells):
    return run(MarkRequest(inputs=[Response("Léa", sheet.code, cells)])).sheets[0].items


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize("lang", ["el", "fr", "en"])
def test_the_keys_answers_are_right_and_each_mistake_is_named(lang, step):
    words = Wording(lang)
    for digits, decimals in NUMBERS:
        options = {"lang": lang, "step": step, "digits": digits, "decimals": decimals}
        sheet = drawn(types=TYPES, **options).sheets[0].sheet
        cells = ["" if i.form == AnswerForm.DRAWN else answer_text(i, words) for i in sheet.items]
        for cell, item in zip(cells, marked(sheet, cells), strict=True):
            assert item.mark == "right", (item.question, cell)
        for item in sheet.items:
            slips = {
                name: item.format_wrong_answer(wrong, words)
                for name, wrong in item.mistakes.items()
            }
            for text in slips.values():
                mark, name = item.mark(text, words)
                assert (mark, slips.get(name)) == ("wrong", text), item


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("step", [1, 2, 3])
def test_a_form_that_is_filled_in_from_the_key_has_full_marks(step):
    every = drawn(types=TYPES, step=step).sheets[0].sheet.items
    types = list(dict.fromkeys(item.name for item in every if item.form in FILLABLE_FORMS))
    bundle = drawn(types=types, step=step, lang="fr", pupils=["Léa"], fillable=True)
    form = PdfWriter(clone_from=PdfReader(io.BytesIO(bundle.files[0].data)))
    for page, laid in zip(form.pages, bundle.files[0].lay_out().pages, strict=True):
        fields = [annotation.get_object() for annotation in page.get("/Annots", ())]
        fields = [field for field in fields if "item" in field["/T"]]
        values = {}
        answers = (a for s in laid.slots for a in (s.answer if s.is_chart else [s.answer]))
        for field, answer in zip(fields, answers, strict=True):
            tick = "/Yes" if answer else "/Off"
            values[field["/T"]] = tick if field["/FT"] == "/Btn" else answer.strip(".")
        form.update_page_form_field_values(page, values, auto_regenerate=False)
    form.write(saved := io.BytesIO())
    (sheet,) = run(MarkRequest(inputs=[Source("a.pdf", saved.getvalue())])).sheets
    assert sheet.pupil == "Léa"
    assert len(types) > 20
    assert [(i.question, i.written) for i in sheet.items if i.mark != "right"] == []


def test_any_grouping_and_trailing_zeros_are_right():
    sheet = drawn(types=["words-to-digits"], digits=7, lang="el").sheets[0].sheet
    for mark in ("", " ", ".", ",", "\u202f"):
        cells = [f"{item.answer:,}".replace(",", mark) for item in sheet.items]
        assert {item.mark for item in marked(sheet, cells)} == {"right"}
    sheet = drawn(types=["words-to-digits"], digits=2, decimals=1, lang="fr").sheets[0].sheet
    cells = [f"{item.answer}0".replace(".", ",") for item in sheet.items]
    assert {item.mark for item in marked(sheet, cells)} == {"right"}
    assert {item.mark for item in marked(sheet, [f"1{cell}" for cell in cells])} == {"wrong"}


@pytest.mark.parametrize(
    ("lang", "changes"),
    [("el", {"επτ": "εφτ", "οκτ": "οχτ", "εννέα": "εννιά"}), ("fr", {})],
)
def test_the_other_spelling_is_right(lang, changes):
    sheet = drawn(types=["digits-to-words"], items=12, lang=lang).sheets[0].sheet
    cells = keys = [answer_text(item, Wording(lang)) for item in sheet.items]
    if lang == "fr":
        cells = [in_words(item.number, "fr", traditional=True) for item in sheet.items]
    else:
        for old, new in changes.items():
            cells = [cell.replace(old, new) for cell in cells]
    assert cells != keys
    assert {item.mark for item in marked(sheet, cells)} == {"right"}
    assert {item.mark for item in marked(sheet, [*cells[1:], cells[0]])} == {"wrong"}


def test_terms_may_come_in_any_order():
    sheet = drawn(types=["expanded-form"], step=1).sheets[0].sheet
    keys = [answer_text(item, Wording()) for item in sheet.items]
    cells = [" + ".join(key.split(" + ")[::-1]) for key in keys]
    assert cells != keys
    assert {item.mark for item in marked(sheet, cells)} == {"right"}


def test_the_teachers_signs():
    sheet = drawn().sheets[0].sheet
    marks = [item.mark for item in marked(sheet, ["", "x", "χ", "-", "?"])]
    assert marks[:6] == ["right", "wrong", "wrong", "blank", "doubt", "right"]
