"""A box to remember is true, of its sheet's size, and small enough for the page."""

import re
from itertools import islice, product
from pathlib import Path

import pytest

from tests import pages
from tests.exercises.test_working import as_arithmetic, claims_in
from worksheets.basics.printing import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.grades import find_grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.reminders import choose_reminder
from worksheets.exercises.sheets import draw_versions
from worksheets.layout.drawing import Page
from worksheets.layout.exercises.remember import remember_box
from worksheets.layout.flow import paginate, place_blocks
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.pdf.document import make_pdf
from worksheets.wording import Wording

OF_BOTH = ["words-to-digits", "regroup", "count-of", "compare", "count-on", "line-read", "round"]
OF_BOTH += ["times-ten", "riddle"]
OF_WHOLES = [*OF_BOTH, "abacus", "digit-value", "expanded-form", "order", "neighbours", "bracket"]
OF_WHOLES += ["coordinates"]
OF_DECIMALS = [*OF_BOTH, "decimal-fraction"]


def exercises(language, digits, decimals=0, step=2, **recipe):
    tasks = tuple(Task(name, step, 1) for name in (OF_DECIMALS if decimals else OF_WHOLES))
    sheets = draw_versions(Recipe(language, digits, tasks, 1, decimals=decimals, **recipe))
    return next(sheets).exercises


def test_these_tests_reach_every_skill():
    sizes = [(3, 0), (7, 0), (2, 2)]
    assert {exercise.skill for size in sizes for exercise in exercises("en", *size)} == set(Skill)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_box_is_true_and_names_just_the_decimal_places_of_its_exercise(language):
    words = Wording(language)
    for digits, decimals, step in [
        (2, 0, 1),
        (4, 0, 3),
        (12, 0, 2),
        (2, 1, 1),
        (3, 2, 2),
        (5, 3, 3),
    ]:
        for exercise in exercises(language, digits, decimals, step):
            text = choose_reminder(exercise, words).text
            assert [claim for claim, holds in claims_in(text, words) if not holds] == []
            named = [count for count in (1, 2, 3) if words.place_name(-count, 1)[:-1] in text]
            if language != "el":  # where a tenth and a ten begin alike
                assert named == list(range(1, decimals + 1)), text
            assert all(words.place_name(-n) in text for n in range(1, decimals + 1)), text
            lengths = [len(part) for part in re.findall(r"\d\.(\d+)", as_arithmetic(text, words))]
            assert max(lengths, default=0) == decimals, text


@pytest.mark.parametrize(("digits", "ceiling"), [(2, None), (2, 20), (4, 2000), (6, 200_000)])
def test_a_box_has_numbers_of_its_sheets_size(digits, ceiling):
    words = Wording("en")
    tasks = [name for name in OF_WHOLES if name != "coordinates"]
    for name, step in product(tasks, (1, 3)):
        recipe = Recipe("en", digits, (Task(name, step, 1),), 1)
        (exercise,) = next(draw_versions(recipe)).exercises
        exercise = exercise._replace(spec=exercise.spec._replace(ceiling=ceiling))
        text = choose_reminder(exercise, words).text
        largest = max(map(int, re.findall(r"\d+", text.replace(",", ""))))
        assert 10 ** (digits - 1) <= largest <= (ceiling or 10**digits), text


def test_a_box_keeps_off_the_numbers_of_its_sheet():
    recipe = Recipe("en", 2, (Task("digit-value", 1, 6), Task("words-to-digits", 1, 6)), 1)
    shown = set()
    for sheet in islice(draw_versions(recipe), 20):
        text = choose_reminder(sheet.exercises[0], Wording("en"), sheet.exercises).text
        number = int(re.match(r"In (\d+),", text)[1])
        assert number not in [item.number for item in sheet.items]
        shown.add(number)
    assert len(shown) > 1


@pytest.mark.parametrize(("grade", "divides"), [("CE1", False), ("CM1", True)])
def test_the_youngest_read_nothing_of_dividing(grade, divides):
    recipe = Recipe("fr", 3, (Task("times-ten", 3, 2),), 1, grade=find_grade(grade))
    reminder = choose_reminder(next(draw_versions(recipe)).exercises[0], Wording("fr"))
    assert ("divis" in " ".join([*reminder.names, reminder.text])) == divides


def test_a_teachers_phrase_about_the_tens_stays_true(cli):
    Path("mine").mkdir()
    phrase = "The tens of {{ n }}: {{ digit }}, worth {{ value }}."
    Path("mine/skills.toml").write_text(f'[digit-value]\nremember = "{phrase}"', encoding="utf-8")
    cli("exercises --skill digit-value --digits 6 --wording mine --seed 1 -o a.pdf")
    found = re.search(r"Thetensof(\d+):(\d),worth(\d+)\.", pages.plain(pages.texts("a.pdf")[0]))
    number, digit, value = found.groups()
    assert (number[-2], value) == (digit, f"{digit}0")


def assert_boxes_print(language, sizes, age=None, tallest=None, **printing):
    style = Style(Wording(language), Printing(**printing)).for_age(age)
    plain_height = style.bold.line_height + style.gap
    plain_height += 3 * style.body.at_size(style.body.size - 1).line_height
    blocks = []
    for exercise in (exercise for size in sizes for exercise in exercises(language, *size)):
        plain = remember_box(style, exercise, with_picture=False, with_parrot=False)
        pictured = remember_box(style, exercise, with_picture=True, with_parrot=True)
        assert plain.drawing.height <= plain_height + 0.01
        assert pictured.drawing.height <= (tallest or style.height / 3), exercise.skill
        blocks += [plain, pictured]
    laid_out = []
    for page_blocks in paginate(blocks, style.height):
        page = style.page()
        place_blocks(page, page_blocks, Box(0, 0, style.width, style.height))
        laid_out.append(Page(page))
    Path("a.pdf").write_bytes(make_pdf(laid_out, style, "").data)
    assert pages.flaws("a.pdf") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_boxes_of_the_youngest_print(language):
    assert_boxes_print(language, [(3, 0)], age=7, tallest=51)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [{"tallest": 43}, {"large": True}, {"per_page": 2}])
def test_the_boxes_print_at_every_size(language, options):
    assert_boxes_print(language, [(2, 0), (6, 0), (12, 0), (2, 1), (9, 3)], **options)
