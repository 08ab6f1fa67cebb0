"""A note's numbers are its sheet's, and a second solver agrees with all that it says."""

import re
from fractions import Fraction
from functools import cache
from itertools import islice, product
from math import floor

import pytest
from num2words import num2words

from tests.exercises.test_working import as_arithmetic, claims_in, value_of
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.skills import Skill
from worksheets.exercises.answers import item_labels
from worksheets.exercises.catalogue import load_exercise_type, types_for_skill
from worksheets.exercises.notes import write_note
from worksheets.exercises.notes.scripts import SCRIPTS
from worksheets.exercises.notes.sources import spare_sources
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import draw_versions
from worksheets.wording import Wording

WORDS = {language: Wording(language) for language in LANGUAGES}
SIZES = [(2, 0), (3, 0), (7, 0), (12, 0), (2, 1), (4, 2), (12, 3)]
ALSO_WITH_DECIMALS = {"regroup", "count-of", "neighbours", "round", "times-ten", "problems"}
PLACES = ["thousandths", "hundredths", "tenths", "ones", "tens", "hundreds", "thousands"]
PLACES += ["ten thousands", "hundred thousands", "millions", "ten millions", "hundred millions"]
PLACES += ["billions", "ten billions", "hundred billions"]
NUMBER = r"\d+(?:\.\d+)?(?:@-?\d+)?"
SMALL_WORDS = {num2words(n): n for n in (*range(20), *range(20, 100, 10))}
UNIT_WORDS = {"billion": 10**9, "million": 10**6, "thousand": 1000, "whole": 1}
UNIT_WORDS |= {"tenth": "0.1", "hundredth": "0.01", "thousandth": "0.001"}
SLOW_TO_DRAW = {"solitaire", "mystery-ship", "extreme-ship", "referee", "classic-referee"}


def types_at(skill, digits, decimals):
    """The types that practise a skill with numbers of this size."""
    if decimals and not (skill.is_of_decimals or skill in ALSO_WITH_DECIMALS):
        return []
    if skill.is_of_decimals and not decimals:
        return []
    types = map(load_exercise_type, types_for_skill(skill))
    return [
        kind.name
        for kind in types
        if kind.skill_at(digits, decimals) == skill and not (kind.game and skill == "problems")
    ]


@cache
def lessons(language, step=1, seed=1):
    """A sheet for each skill at each size."""
    sheets = []
    for digits, decimals in SIZES:
        for skill in Skill:
            names = [name for name in types_at(skill, digits, decimals) if name not in SLOW_TO_DRAW]
            if names:
                tasks = tuple(Task(name, step, 3) for name in names[:2])
                recipe = Recipe(language, digits, tasks, seed, decimals=decimals, boxes=1)
                sheets.append(next(draw_versions(recipe)))
    return sheets


def note_of(sheet, language):
    return write_note(sheet, sheet.exercises[0], WORDS[language])


def lines_of(note):
    """All its lines but the one that quotes a mistake's tip, which is the same on every sheet."""
    questions = (text for pair in note.questions for text in pair)
    return [*note.start, *questions, *note.group[:2], note.group[-1]]


def numbers(text, language="en"):
    return [value_of(n) for n in re.findall(NUMBER, as_arithmetic(text, WORDS[language]))]


def unit_in(text):
    return Fraction(10) ** (PLACES.index(re.search(r"in the ([a-z ]+?) place", text)[1]) - 3)


def digit(number, unit):
    return floor(number / unit) % 10


def terms(number):
    units = (Fraction(10) ** place for place in range(11, -4, -1))
    return [digit(number, unit) * unit for unit in units if digit(number, unit)]


def heard(text):
    """Read English number words, such as `three wholes and five hundredths`."""
    done, group = Fraction(0), 0
    for word in re.findall("[a-z]+", text):
        if word in SMALL_WORDS:
            group += SMALL_WORDS[word]
        elif word == "hundred":
            group *= 100
        elif word != "and":
            done, group = done + group * Fraction(UNIT_WORDS[word.removesuffix("s")]), 0
    return done + group


def first_difference(text, pair):
    unit = unit_in(text)
    low, high = sorted(pair)
    assert low // (10 * unit) == high // (10 * unit)
    return [digit(low, unit) * unit, digit(high, unit) * unit]


def solve(skill, texts, answers):
    """Return the first numbers of the three answers, from the English questions alone."""
    first, second, third = map(numbers, texts)
    match skill:
        case "represent":
            return [sum(first)], [sum(first) - second[0]], third
        case "read-write" | "large-numbers" | "decimals-read-write":
            n = heard(texts[0].partition(": ")[2])
            if skill == "large-numbers":
                return [n], [n // 1000 % 1000], [len(str(n))]
            assert heard(re.search("“(.*)”", answers[2])[1]) == third[0] != n
            unit = unit_in(texts[1])
            return [n], [digit(n, unit) * (1 if skill == "read-write" else unit)], []
        case "digit-value":
            n, figure = first
            value = digit(n, unit_in(texts[0])) * unit_in(texts[0])
            return [value], [n - value], [figure * unit_in(texts[2])]
        case "decompose":
            return terms(first[0]), [first[0] - second[0]], [sum(third)]
        case "regroup":
            return [sum(first)], terms(second[0]), [numbers(answers[2])[1]] * 2
        case "count-of":
            unit = unit_in(texts[1])
            assert PLACES[len(str(unit * 1000)) - 1] in texts[0]
            return [first[0] // unit * unit], [digit(first[0], unit)], third
        case "compare" | "decimals-compare":
            return [max(first)], first_difference(answers[1], first), []
        case "order":
            return sorted(first), first_difference(answers[1], second), []
        case "neighbours":
            stride, low = first
            assert (digit(low, stride), unit_in(texts[1])) == (9, stride)
            return [low + stride], [10 * stride] * 2, [third[0] - n * stride for n in range(4)]
        case "bracket":
            stride, n = first
            low = n // stride * stride
            return [low, n, low + stride], [n - second[0]], [low + stride / 2]
        case "round":
            n, low, high = first
            assert low < n < high
            assert third == [(low + high) / 2]
            nearest = min((high, low), key=lambda end: abs(end - n))
            return [nearest], [digit(n, (high - low) / 10)], [high]
        case "number-line" | "decimals-line":
            start, end, jumps = first
            jump = (end - start) / 10
            return [start + jumps * jump, jump], [(start + end) / 2], []
        case "times-ten":
            assert second[1] == terms(first[0])[0]
            return [first[0] * first[1]], [second[1] * first[1]], []
        case "decimals-fractions":
            top, bottom, _ = third
            assert top / bottom == first[0]
            return [top, bottom, first[0]], [1], [top, bottom, 1]
        case "coordinates":
            assert answers[0] == "{}{}.".format(
                *re.findall(r"row (\w) and column (\d+)", texts[0])[0]
            )
            return first, [], []


def test_these_tests_reach_every_skill():
    assert {sheet.exercises[0].skill for sheet in lessons("en")} == set(Skill)


@pytest.mark.parametrize("step", [1, pytest.param(2, marks=pytest.mark.slow), 3])
def test_a_second_solver_gives_the_answers_to_the_three_questions(step):
    for sheet in lessons("en", step):
        exercise = sheet.exercises[0]
        texts, answers = zip(*note_of(sheet, "en").questions, strict=True)
        if exercise.skill == Skill.PROBLEMS:
            [problem] = [q for q in sheet.items if q.show(WORDS["en"]).rows[0][0].text == texts[0]]
            assert numbers(answers[0]) == [problem.answer]
            continue
        expected = solve(exercise.skill, texts, answers)
        for answer, solution in zip(answers, expected, strict=True):
            assert numbers(answer)[: len(solution)] == solution, (texts, answers)


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sum_is_true_and_every_language_has_the_same_numbers(language):
    for sheet in lessons("en"):
        lines = lines_of(note_of(sheet, language))
        for line, english in zip(lines, lines_of(note_of(sheet, "en")), strict=True):
            assert [claim for claim, holds in claims_in(line, WORDS[language]) if not holds] == []
            if sheet.exercises[0].skill != Skill.DECIMALS_FRACTIONS:  # "1 unité" is also a count
                assert set(numbers(line, language)) == set(numbers(english)), line


def test_a_note_names_no_place_beyond_its_sheet_and_no_blocks_for_long_numbers():
    for sheet in lessons("en"):
        spec, skill = sheet.exercises[0].spec, sheet.exercises[0].skill
        note = note_of(sheet, "en")
        text = as_arithmetic(" ".join(lines_of(note)), WORDS["en"])
        places = {int(place) for place in re.findall(r"@(-?\d+)", text)}
        places |= {
            PLACES.index(name) - 3
            for name in re.findall(r"in the ([a-z ]+?) place", text)
            if name in PLACES
        }
        assert places <= set(range(-spec.decimals, spec.digits)), text
        if spec.digits > 3 and skill != Skill.DECIMALS_FRACTIONS:
            assert "blocks" not in text + note.materials


def test_the_mistake_is_one_that_the_judge_finds_on_that_item():
    words = WORDS["en"]
    judged = 0
    for sheet in lessons("en"):
        text = note_of(sheet, "en").mistake
        if not any(item.mistakes for item in sheet.items):
            assert text == words("notes.no_mistake")
            continue
        label, right, wrong = re.match(
            r"In (\w+).*answer is “(.*)”\. Expect “(.*?)”", text
        ).groups()
        item = sheet.items[item_labels(sheet, words).index(label)]
        mark, mistake = item.mark(wrong, words)[:2]
        assert mark == "wrong"
        assert text.endswith(item.cause(mistake, words))
        if item.name != "coordinates":  # whose ships are numbered
            assert item.mark(right, words).mark == "right", text
        judged += 1
    assert judged > 70


@pytest.mark.slow
@pytest.mark.parametrize("skill", Skill)
def test_any_type_can_open_a_lesson_and_each_of_its_mistakes_gets_its_own_advice(skill):
    words = WORDS["el"]
    digits, decimals = (7, 0) if skill == Skill.LARGE_NUMBERS else (4, 2 * skill.is_of_decimals)
    for name in types_for_skill(skill):
        recipe = Recipe("el", digits, (Task(name, 3, 1),), 5, decimals=decimals, boxes=1)
        sheet = next(draw_versions(recipe))
        assert len(note_of(sheet, "el").questions) == 3
        for mistake in sheet.items[0].mistakes:
            note = write_note(sheet, sheet.exercises[0], words, mistake)
            assert words(f"mistakes.tip.{mistake}") in note.group[-2]


@pytest.mark.slow
def test_there_are_spare_numbers_for_every_skill_at_every_size():
    sizes = [(digits, None) for digits in range(2, 13)] + [(4, 2000), (5, 20000)]
    for (digits, ceiling), decimals, skill in product(sizes, range(4), Skill):
        script = SCRIPTS[skill]
        for name in types_at(skill, digits, decimals)[:1]:
            tasks = (Task(name, 1, 1),)
            recipe = Recipe("fr", digits, tasks, 1, ceiling=ceiling, decimals=decimals)
            sheet = next(draw_versions(recipe))
            spares = islice(spare_sources(sheet, sheet.exercises[0], script.spare_type), 40)
            suited = (spare for spare in spares if script.find_facts(spare.question, WORDS["fr"]))
            assert len(list(islice(suited, 4))) == 4, (skill, digits, decimals)
