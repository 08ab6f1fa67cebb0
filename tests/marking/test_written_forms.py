"""The right answer is right in every form that its type accepts, and no other value ever is."""

import csv
from decimal import Decimal
from functools import cache

import pytest

from tests.conftest import ROOT
from tests.marking import writing
from tests.marking.writing import WORDS, figures
from worksheets import ExercisesRequest, MarkRequest, Response, Source, run, spell
from worksheets.exercises.answers import answer_text
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.question import AnswerForm
from worksheets.marking.marks import MarkSource, mark_item

SIZES = [(3, None, 1), (6, None, 2), (9, None, 3), (12, None, 1), (2, 2, 1), (2, 3, 3), (4, 1, 2)]


@cache
def items_of(lang):
    items = []
    for seed, (digits, decimals, step) in enumerate(SIZES):
        options = {"digits": digits, "decimals": decimals, "step": step, "seed": seed}
        request = ExercisesRequest(
            types=TYPES, items=2, lang=lang, falling=seed % 2 == 1, **options
        )
        items += run(request).sheets[0].sheet.items
    return items


def ways_to_write(item, number, lang):
    forms = list(writing.NUMBER_FORMS[item.name])
    if writing.short_units in forms and number != int(number) and not item.spec.decimals:
        forms.remove(writing.short_units)  # only a sheet of decimals has their short names
    if item.name == "fleet-problem" and item.spec.decimals:
        forms = [*writing.FIGURES, writing.counted]  # where units may be measures
    texts = [write(number, lang) for write in forms]
    if item.name.startswith("line-") and item.form == AnswerForm.MARK:
        percent = round(100 * (number - item.start) / (item.end - item.start))
        texts += [f"{percent}%", f"{percent},00 %"]
    return [*filter(None, texts), *writing.whole_lines(item, number, lang)]


def number_and_others(item):
    """Return the number to write for an item, and others that are not right."""
    if item.form == AnswerForm.MARK:
        fifth = Decimal(item.end - item.start) / 5
        nearby = [item.number - fifth, item.number + fifth]
        return item.number, [other for other in nearby if item.start <= other <= item.end]
    if item.name == "bracket":
        return item.answer, list(item.between)
    number = Decimal(item.number if item.name == "place-in-grid" else item.answer)
    others = [number + 1]
    if item.name != "place-in-grid" or not item.spec.decimals:  # 2721 is the row for 27.21
        others += [number * 10, number * 1000]
    if item.name != "count-of":
        others += [number / 10, number + Decimal("0.1")]
    return number, [other for other in others if other != number]


def right_and_wrong_texts(item, lang):
    """Return the texts that hold an item's answer, and the same with another value."""
    answer = item.answer
    if item.name == "expanded-form" and item.number:
        first, *rest = answer
        wrong = [*writing.decompositions([first * 10, *rest], item.number, lang)]
        wrong += writing.decompositions(rest * 2, item.number, lang)
        return writing.decompositions(answer, item.number, lang), wrong
    if item.name == "order":
        sign, other_sign = "><" if item.falling else "<>"
        swapped = (answer[1], answer[0], *answer[2:])
        backwards = f" {other_sign} ".join(figures(number, lang) for number in answer)
        return writing.lists(answer, sign, lang), [*writing.lists(swapped, sign, lang), backwards]
    if item.name in ("neighbours", "bracket") and isinstance(answer, tuple):
        low, high = answer
        right = [
            *writing.lists(answer, "<", lang),
            *writing.lists((low, item.number, high), "<", lang),
        ]
        right.append(f"{figures(high, lang)} > {figures(low, lang)}")
        wrong = [*writing.lists((low, high + 1), "<", lang), *writing.lists((high, low), "<", lang)]
        return right, [*wrong, f"{figures(low, lang)} > {figures(high, lang)}"]
    if item.name == "match":
        swapped = (answer[1], answer[0], *answer[2:])
        right = [*writing.lists(answer, ",", lang), "".join(map(str, answer))]
        return right, [*writing.lists(swapped, ",", lang), *writing.lists(answer[1:], ",", lang)]
    if item.name == "decimal-shade":
        right = [str(answer), answer_text(item, WORDS[lang])]
        return right, [str(answer + 1), str(10 * answer), figures(item.number, lang)]
    if item.name == "compare":
        left, right = (figures(number, lang) for number in item.numbers)
        turned = dict(zip("<=>", ">=<", strict=True))
        texts = {
            sign: [sign, f"{left} {sign} {right}", f"{right} {turned[sign]} {left}"]
            for sign in turned
        }
        return texts.pop(answer), [text for others in texts.values() for text in others]
    if item.name == "digits-to-words":
        right, wrong = (spell(number, lang) for number in (item.number, abs(item.number - 1)))
        lines = [
            "{}",
            f"{figures(item.number, lang)} = {{}}",
            f"{figures(item.number, lang)} : {{}}.",
        ]
        return [right.upper(), *(line.format(right) for line in lines)], [
            line.format(wrong) for line in lines
        ]
    number, others = number_and_others(item)
    wrong = [text for other in others for text in ways_to_write(item, other, lang)]
    if number:
        wrong.append(f"-{figures(number, lang)}")
    return ways_to_write(item, number, lang), wrong


def choices(item, lang):
    """For a type whose answer is names or ticks, return its key and every known mistake."""
    key = answer_text(item, WORDS[lang])
    mistakes = [item.format_wrong_answer(wrong, WORDS[lang]) for wrong in item.mistakes.values()]
    right = [] if item.form == AnswerForm.DRAWN else [key, key.lower(), key.replace(" · ", "; ")]
    return [*right, "✔️"], [*mistakes, "❌"]


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("name", TYPES)
def test_each_accepted_form_is_right_until_its_value_changes(name, lang):
    items = [item for item in items_of(lang) if item.name == name]
    assert items
    is_choice = name in ("legal-or-not", "coordinates", "classic-referee", "referee", "solitaire")
    for item in items:
        right, wrong = choices(item, lang) if is_choice else right_and_wrong_texts(item, lang)
        for text in right:
            assert mark_item(item, text, WORDS[lang]).mark == "right", (item, text)
        for text in wrong:
            assert mark_item(item, text, WORDS[lang]).mark != "right", (item, text)


def question(name, lang="en", digits=6, decimals=0, **given):
    return load_exercise_type(name)(
        QuestionSpec(digits, 1, language=lang, decimals=decimals), **given
    )


def value(lang, number=284_501, place=4, **options):
    return question("digit-value", lang, number=number, place=place, **options)


def heard(lang, number, decimals=0):
    return question("dictation", lang, decimals=decimals, number=number)


TEN = question("line-estimate", number=1, start=0, end=10)
TERMS = question("expanded-form", "el", number=24_501)
PRODUCT = question("times-ten", "fr", number=75_080, power=1)
HUNDREDS = question("count-of", "fr", number=4372, place=2, wanted="count")
CHESTS = question("fleet-problem", "fr", story="full", setting="coins", number=62_702, size=100)
ROPE = question(
    "fleet-problem",
    "fr",
    decimals=2,
    story="shared",
    setting="rope",
    number=Decimal("15.7"),
    size=10,
)
JUMP = question(
    "fleet-problem", "fr", decimals=2, story="joined", setting="jump", number=2, size=100, loose=5
)
COINS = question("decimal-measure", "el", 2, 2, ask="decimal", parts=100, coins=(200, 20, 10))
RIBBON = question("decimal-measure", "fr", 2, 2, ask="count", parts=10, centimetres=130)
BOATS = question(
    "match", numbers=(47, 74), ports=(((7, 1), (4, 0)), ((4, 1), (7, 0))), notation="sum"
)
CASES = [
    (JUMP, {"right": ["2,05 m", "Il saute 2,05 mètres."], "doubt": ["2,05 cm"], "wrong": ["2,5"]}),
    (COINS, {"right": ["2,3", "2,30 €", "2,30 ευρώ"], "wrong": ["230"], "doubt": ["2,3 λεπτά"]}),
    (RIBBON, {"right": ["13 dixièmes de mètre", "13/10"], "wrong": ["1,3", "13 centièmes"]}),
    (BOATS, {"right": ["2 1", "21"], "wrong": ["1; 2", "2"], "doubt": ["47-2, 74-1", "lines"]}),
    (question("legal-or-not", "el", number="9901"), {"right": ["δύο 9", "δύο εννιάρια"]}),
    (value("el"), {"right": ["80 χιλιάδες", "8 ΔΧ", "8ΔX", "8 δεκάδες χιλιάδων", "8 → 80.000"]}),
    (value("el"), {"wrong": ["8 χιλιάδες", "8", "8 80000"], "doubt": ["δεκάδες", "8.00000E+04"]}),
    (value("el", place=1), {"right": ["μηδέν", "0 δεκάδες"]}),
    (value("fr", 8251, 3), {"right": ["8 milliers", "huit-mille", "8m", "8 unités de mille"]}),
    (value("fr", 1251, 3), {"right": ["mille", "un millier"], "doubt": ["1000 ou 100"]}),
    (
        value("el", Decimal("5.3"), -1, decimals=1),
        {"right": ["3δ", "3/10", "2026-10-03", "03/10/26"], "wrong": ["3Δ"]},
    ),
    (TERMS, {"right": ["2ΔΧ+4ΜΧ+5Ε+1Μ", "2ΔΧ 4Χ 5Ε 1Μ", "2χ10.000+4·1.000+500+0+1"]}),
    (TERMS, {"wrong": ["24.501", "24 χιλιάδες 501"], "doubt": ["20000+4000+500+1 = 24510"]}),
    (question("expanded-form", terms=(300, 5)), {"wrong": ["300 + 5", "3 hundreds 5 ones"]}),
    (question("digits-to-words", "el", number=4004), {"right": ["τέσσερεις χιλιάδες τέσσερα"]}),
    (question("digits-to-words", number=4000), {"wrong": ["4,000", "4 thousand"]}),
    (heard("fr", 80_000), {"wrong": ["80 mille", "quatre-vingt-mille"], "doubt": ["je sais pas"]}),
    (heard("fr", 13), {"wrong": ["0,013", "-13", "− 13"], "doubt": ["1..3", "13²"]}),
    (
        question("times-ten", "el", decimals=3, number=8, power=1),
        {"right": ["80,000"], "wrong": ["80.000"]},
    ),
    (heard("el", Decimal("6.67"), 3), {"right": ["6,670", "6.67"], "wrong": ["6.670"]}),
    (heard("el", Decimal("6.675"), 3), {"right": ["6,675"], "doubt": ["6.675"]}),
    (question("times-ten", "el", 4, 3, number=6675, power=-3), {"wrong": ["6.675"]}),
    (PRODUCT, {"wrong": ["75 080 × 10", "75 080 × 10 = 75 080"], "doubt": ["7 × 10 = 750 800"]}),
    (question("decimal-fraction", decimals=2, numerator=8, denominator=100), {"wrong": ["8/100"]}),
    (question("regroup", parts=((2, 6), (3, 3))), {"wrong": ["2 millions and 3 thousands"]}),
    (HUNDREDS, {"right": ["Il y a 43 centaines.", "43c"], "wrong": ["43 dizaines", "4300"]}),
    (TEN, {"right": ["1", "10%"], "wrong": ["10"], "doubt": ["2026-10-01", "01/10/26"]}),
    (question("bracket", between=(10, 20)), {"wrong": ["10 < 15 < 20 < 3", "10 > 15 > 20"]}),
    (TEN, {"right": ["ok", "Juste", "σωστό", "✅", "✔️", "√"], "wrong": ["faux", "ΛΑΘΟΣ", "❌"]}),
    (
        question("digits-to-words", "fr", decimals=2, number=Decimal("20.05")),
        {"right": ["vingt et cinq centièmes"], "wrong": ["vingt-cinq centièmes"]},
    ),
    (TERMS, {"wrong": ["20000+4000+500-1", "20000-4000-500-1"]}),
    (CHESTS, {"right": ["627 caisses", "Il en faut 627."], "wrong": ["626 caisses"]}),
    (CHESTS, {"doubt": ["627 faux", "plus de 627", "627 et demi", "627 boîtes et il reste 2"]}),
    (ROPE, {"right": ["1,57 m", "1,57 mètres"], "doubt": ["1,57 cm", "157 cm", "1 m 57", "1 ½"]}),
    (HUNDREDS, {"doubt": ["43 dixaines", "43 centaines et 72 unités"]}),
    (question("neighbours", "fr", number=40), {"right": ["avant 39 après 41", "entre 39 et 41"]}),
    (
        question("bracket", "fr", number=76_589, place=4),
        {"right": ["70 mille 80 mille", "7dm 8dm"]},
    ),
    (question("round", "el", number=42_711, place=3), {"right": ["42711 : 43000", "είναι 43.000"]}),
    (
        question("regroup", "fr", parts=((4, 3), (14, 2))),
        {"right": ["5 400 unités", "4 m 14 c → 5400"]},
    ),
    (
        question("legal-or-not", "fr", number="4715"),
        {"wrong": ["non"], "doubt": ["il manque un 0"]},
    ),
    (question("digits-to-words", number=4), {"right": ["ok"]}),
    (question("legal-or-not", number="4715"), {"right": ["✓"], "doubt": ["ok", "correct"]}),
]


@pytest.mark.parametrize(("item", "texts_by_mark"), CASES)
def test_everyday_answers(item, texts_by_mark):
    expected = {text: mark for mark, texts in texts_by_mark.items() for text in texts}
    words = WORDS[item.spec.language]
    assert {text: mark_item(item, text, words).mark for text in expected} == expected


def test_a_pupil_cannot_tick_her_own_answer():
    sheet = run(ExercisesRequest(types=["round", "digits-to-words"], seed=1)).sheets[0].sheet
    for sign in ("ok", "✓", "✅"):
        form = Response("Léa", sheet.code, [sign] * len(sheet.items), source=MarkSource.FORM)
        assert {item.mark for item in run(MarkRequest(inputs=[form])).sheets[0].items} == {"doubt"}


def test_the_reference_answers_get_the_marks_that_they_deserve():
    folder = ROOT.parent / "shared" / "data" / "written"
    if not folder.is_dir():
        pytest.skip("the reference answers are not beside this checkout")
    lines = (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    files = {row["file"] for row in rows}
    sheets = {name: run(MarkRequest(inputs=[Source.read(folder / name)])).sheets for name in files}
    for row in rows:
        item = sheets[row["file"]][int(row["row"]) - 1].items[int(row["item"]) - 1]
        assert item.mark in row["mark"].split(), row
