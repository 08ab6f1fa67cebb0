"""The working beside an example is true, and leads to that question's answer."""

import operator
import re
from fractions import Fraction
from itertools import islice, product

import pytest

from worksheets.basics.resources import LANGUAGES
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import draw_versions
from worksheets.exercises.working import work_lines
from worksheets.wording import Wording

SIGNS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
MARKS = {"en": (",", "."), "fr": ("\u202f", ","), "el": (".", ",")}
TERM = r"\(*\d+(?:\.\d+)?(?:@-?\d+)?\)*"
CHAIN = re.compile(rf"{TERM}(?:(?: [-+×÷=<>] |/){TERM})+")
# Their working ends in the answer itself.
REACH_THE_ANSWER = {
    *("abacus", "blocks", "regroup", "riddle", "digit-value", "count-on", "count-of"),
    *("line-read", "round", "neighbours", "bracket", "fleet-problem", "decimal-picture"),
}


def as_arithmetic(line, words):
    """Write numbers plainly, and so many of a place as `14@2`."""
    groups, mark = MARKS[words.language]
    line = re.sub(rf"(?<=\d){re.escape(groups)}(?=\d{{3}})", "", line)
    line = re.sub(rf"(?<=\d){re.escape(mark)}(?=\d)", ".", line)
    names = {words.place_name(place, n): place for place in range(-3, 12) for n in (1, 2)}
    for name in sorted(names, key=len, reverse=True):
        line = re.sub(rf"(?<=\d)\u00a0{name}\b", f"@{names[name]}", line)
    line = line.replace("\u00a0", " ").replace("−", "-")
    return line.replace(" : ", " ÷ ") if words.language == "el" else line


def value_of(side):
    code = re.sub(
        r"(\d+(?:\.\d+)?)(?:@(-?\d+))?", lambda m: f"(F('{m[1]}')*F(10)**{m[2] or 0})", side
    )
    return eval(code.replace("×", "*").replace("÷", "/"), {"F": Fraction})


def claims_in(text, words):
    """Yield each equation and inequality of a text, and whether it holds."""
    for chain in CHAIN.findall(as_arithmetic(text, words)):
        pieces = re.split(" ([=<>]) ", chain)
        for index in range(1, len(pieces), 2):
            left, sign, right = pieces[index - 1 : index + 2]
            yield f"{left} {sign} {right}", SIGNS[sign](value_of(left), value_of(right))


def questions(name, language, sizes, versions):
    takes_decimals = load_exercise_type(name).takes_decimals
    for (digits, decimals), step in product(sizes, (1, 2, 3)):
        if takes_decimals or not decimals:
            count = min(load_exercise_type(name).usual[step - 1], 1 if digits == 3 else 4)
            recipe = Recipe(language, digits, (Task(name, step, count),), 7, decimals=decimals)
            for sheet in islice(draw_versions(recipe), versions):
                yield from sheet.items


def assert_true_working(name, language, sizes, versions):
    words = Wording(language)
    for question in questions(name, language, sizes, versions):
        lines = work_lines(question, words)
        assert 1 <= len(lines) <= 2, question
        assert max(map(len, lines)) <= (80 if question.spec.length <= 4 else 125), lines
        assert [claim for claim, holds in claims_in("\n".join(lines), words) if not holds] == []
        if name in REACH_THE_ANSWER:
            found = re.findall(r"\d+(?:\.\d+)?", as_arithmetic(" ".join(lines), words))
            answers = question.answer if isinstance(question.answer, tuple) else [question.answer]
            assert set(map(Fraction, answers)) <= set(map(Fraction, found)), (question, lines)
        if name == "compare":
            assert set(re.findall("[<>]", " ".join(lines))) == {question.answer} - {"="}, lines


def test_the_checker_finds_a_false_claim():
    line = "14\u00a0dizaines = 140 ; 1\u202f000 + (4 × 0,5) = 1\u202f003 ; 2\u00a0dixièmes < 0,3"
    assert [holds for _, holds in claims_in(line, Wording("fr"))] == [True, False, True]


@pytest.mark.parametrize("name", TYPES)
def test_every_type_has_true_working(name):
    language = LANGUAGES[TYPES.index(name) % len(LANGUAGES)]
    assert_true_working(name, language, [(4, 0), (2, 2)], versions=1)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_working_is_true_at_every_size(language):
    for name in TYPES:
        is_of_ships = load_exercise_type(name).game or name == "solitaire"
        sizes = [(2, 0), (3, 0), (7, 0), (12, 0), (2, 1), (4, 3), (9, 2)]
        assert_true_working(name, language, *([(7, 0)], 1) if is_of_ships else (sizes, 2))
