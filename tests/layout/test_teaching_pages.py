"""A sheet says what it is for, suits its age, and lets a pupil check herself."""

import re
from decimal import Decimal

import pytest

import worksheets
from tests import pages
from tests.exercises import solver
from worksheets.basics.codes import Unpacker
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.grades import GRADES, find_grade
from worksheets.exercises.catalogue import TYPES
from worksheets.exercises.ending import make_ending
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import draw_versions
from worksheets.layout.crew import Emoji
from worksheets.wording import Wording

FACES = {Emoji.EASY, Emoji.FAIR, Emoji.HARD}


def printed(**options):
    """The sheet, the text of its pages, and its laid-out pages."""
    bundle = worksheets.run(worksheets.ExercisesRequest(**{"seed": 1, **options}))
    file = bundle.files[0]
    return bundle.sheets[0].sheet, "".join(pages.texts(file.data)), list(file.lay_out().pages)


def pictures_in(text):
    return {emoji for emoji in Emoji if emoji in text}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_has_its_skills_title_an_i_can_line_and_three_faces(lang):
    sheet, text, _ = printed(lang=lang, skills=["round"])
    for phrase in ("skills.round.title", "skills.round.can", "sheet.how"):
        assert pages.plain(Wording(lang)(phrase)) in pages.plain(text)
    assert pictures_in(text) >= {*FACES, Emoji.PARROT}
    assert sheet.code in text


def test_the_oldest_get_few_pictures_and_an_assessment_none():
    options = {"period": 2, "skills": ["compare"]}
    _, young, _ = printed(grade="CE2", **options)
    _, old, _ = printed(grade="6e", **options)
    _, assessment, _ = printed(grade="CE2", assessment=True, **options)
    assert pictures_in(old) == {*FACES, Emoji.PARROT} < pictures_in(young)
    assert pictures_in(assessment) == set()


@pytest.mark.parametrize("grade", ["Β", "CE1"])
def test_the_youngest_read_14_points_and_have_a_dozen_items_in_large_boxes(grade):
    def texts_of(drawing):
        yield from drawing.texts
        for inner, _x, _y in drawing.placed:
            yield from texts_of(inner)

    for seed in range(4):
        sheet, _, (page,) = printed(grade=grade, period=2, seed=seed)
        assert len(sheet.items) <= 14
        assert len(page.slots) >= 9  # an item to order or to match has several answers
        # The code is the teacher's, and a chart's headings shrink to their columns.
        read = [face for face, *_, text in texts_of(page.drawing) if re.search(r"\w \w", text)]
        assert min(face.size for face in read) >= 14
        assert min(slot.box.height for slot in page.slots if slot.kind != "tick") >= 11


def test_large_print_enlarges_the_room_to_write():
    def room(**options):
        _, _, laid_out = printed(types=["times-ten"], digits=4, **options)
        return laid_out[0].slots[0].box

    usual, large = room(), room(large=True)
    assert large.width >= 1.25 * usual.width >= 1.25 * 5 * 4  # 4 mm for each of "4,000"
    assert large.height >= 1.25 * usual.height
    usual_sheet, large_sheet = (printed(grade="Δ", period=2, large=on) for on in (False, True))
    assert len(large_sheet[2]) == 1
    assert len(large_sheet[0].items) < len(usual_sheet[0].items)


def test_a_problem_has_room_to_work():
    sheet, text, _ = printed(types=["fleet-problem"], step=2, items=3)
    assert text.count(Wording()("sheet.working")) == len(sheet.items) == 3


@pytest.mark.parametrize("grade", [grade.name for grade in GRADES])
def test_a_scannable_sheet_holds_two_thirds_of_a_plain_ones_items(grade):
    def count(**options):
        request = worksheets.ExercisesRequest(grade=grade, period=2, seed=2, **options)
        return len(worksheets.run(request).sheets[0].sheet.items)

    assert 3 * count(scannable=True) >= 2 * count()


def test_a_scannable_example_ends_in_the_last_box():
    worksheets.write_exercises(
        "a.pdf", types=["count-of"], items=1, seed=1, printing=worksheets.Printing(scannable=True)
    )
    _, _, (page,) = printed(types=["count-of"], items=1, scannable=True)
    last_box = page.slots[-1].boxes[-1]
    digits = [x for text, x, _ in pages.runs("a.pdf", 0) if re.fullmatch(r"\d", text)]
    assert last_box.x < max(digits) - 13 < last_box.right


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("digits", "decimals"), [(2, 0), (6, 0), (12, 0), (2, 2)])
def test_right_answers_spell_the_word_and_a_mistake_spoils_it(lang, digits, decimals):
    words = Wording(lang)
    tasks = (Task("digit-value", 2, 6), Task("compare", 2, 3), Task("words-to-digits", 2, 6))
    for seed in range(8):
        recipe = Recipe(lang, digits, tasks, seed, decimals=decimals, has_ending=True)
        sheet = next(draw_versions(recipe))
        ending = make_ending(sheet, words)
        letters = dict(ending.letters)
        assert len(letters) == len(ending.letters) > len(ending.word)
        assert ending.word in words("sheet.ending.words").split()
        item_letters = words("exercises.item_letters").split()
        for label, letter in zip(ending.labels, ending.word, strict=True):
            exercise = sheet.exercises[int(label[0]) - 1]
            item = exercise.items[item_letters.index(label[1:])].as_json()
            assert solver.is_right(item["type"], item["given"], item["answer"], lang)
            assert letters[Decimal(item["answer"])] == letter
            wrong = [Decimal(answer) for answer in item["mistakes"].values()]
            assert all(letters.get(answer) != letter for answer in wrong)
            assert not wrong or wrong[0] in letters


def test_the_word_is_on_the_key_alone():
    bundle = worksheets.run(worksheets.ExercisesRequest(skills=["round"], seed=1))
    word = make_ending(bundle.sheets[0].sheet, Wording()).word
    sheet, key = ("".join(pages.texts(file.data)) for file in bundle.files)
    assert Wording()("sheet.ending.title") in sheet
    assert (word in sheet, word in key) == (False, True)


@pytest.mark.parametrize("name", TYPES)
def test_the_crab_makes_named_mistakes_and_copying_them_is_marked_so(name):
    words = Wording("fr")
    count = 1 if name in ("referee", "classic-referee", "coordinates", "solitaire") else 2
    slips = 0
    for step in (1, 2, 3):
        task = Task(name, step, count, crab=True)
        recipe = Recipe("fr", 4, (task,), step, grade=find_grade("CM1"))
        sheet = next(draw_versions(recipe))
        assert decode_recipe(Unpacker(sheet.code)) == recipe
        (exercise,) = sheet.exercises
        for answer, item in zip(exercise.crab_answers, exercise.items_as_json(), strict=False):
            assert solver.is_right(name, item["given"], item["answer"], "fr")
            is_right = solver.is_right(name, item["given"], item["crab"], "fr")
            assert is_right == (answer.mistake is None)
            if answer.mistake:
                slips += 1
                judgement = answer.item.mark(answer.text(words), words)
                assert judgement.mark == "wrong"
                assert item["mistakes"][judgement.misconception] == item["crab"]
    assert slips


def test_the_crab_is_sometimes_right_so_that_a_sign_is_no_giveaway():
    recipe = Recipe("en", 4, (Task("compare", 1, 6, crab=True), Task("round", 2, 6, crab=True)), 1)
    for exercise in next(draw_versions(recipe)).exercises:
        assert 2 <= sum(answer.mistake is None for answer in exercise.crab_answers) <= 4


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("options", [{}, {"large": True}, {"per_page": 2}, {"scannable": True}])
def test_the_crab_prints_beside_every_type_without_a_flaw(options):
    request = worksheets.ExercisesRequest(types=TYPES, crab=True, grade="Γ", seed=1, **options)
    for file in worksheets.save(worksheets.run(request), "a.pdf").files:
        assert pages.flaws(file.path) == []
