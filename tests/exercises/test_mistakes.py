"""Each named mistake, on an item whose wrong answer was worked out apart from the code."""

from decimal import Decimal

import pytest

import worksheets
from tests import pages
from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.question import to_json_value
from worksheets.exercises.type_helpers.ship_search import Clue, ClueKind
from worksheets.wording import Wording

D = Decimal
SIDE_BY_SIDE = ("AAA....", "BB.....", *["......."] * 4, "......C")
# fmt: off
CASES = [
    ("digit-value", (4372, 2), {"ignores_place": 3}),
    ("digit-value", (D("4.37"), -1), {"ignores_place": 3, "mirrors_place": 30}),
    ("place-in-grid", (305, 4), {"starts_left": "305."}),
    ("place-in-grid", (D("3.5"), 4), {"starts_left": "35..", "ends_right": "..35"}),
    ("expanded-form", (None, (4000, 70, 2)), {"omits_zero": 472}),
    ("expanded-form", (D("3.05"),), {"omits_zero": [3, "0.5"]}),
    ("words-to-digits", (D("3.05"),), {"omits_zero": "3.5", "mirrors_hundreds": "3.005"}),
    ("words-to-digits", (3_000_040_000,), {"omits_zero": 340000, "drops_empty_class": 3040000}),
    ("dictation", (402,), {"omits_zero": 42, "joins_parts": 4002}),
    ("dictation", (70,), {"joins_parts": 6010}),
    ("digits-to-words", (402,), {"drops_zero": "quarante-deux"}),
    ("compare", ((987, 1203),), {"compares_first_digits": ">"}),
    ("compare", ((D("0.5"), D("0.45")),), {"longer_is_larger": "<"}),
    ("compare", ((D("0.4"), D("0.45")),), {"shorter_is_larger": ">"}),
    ("order", ((90, 312, 231),), {"sorts_as_words": [231, 312, 90]}),
    ("order", ((D("0.5"), D("0.45"), D("0.7")), True),
     {"longer_is_larger": ["0.45", "0.7", "0.5"], "wrong_way_round": ["0.45", "0.5", "0.7"]}),
    ("legal-or-not", ("1033",), {"bans_doubles": ["repeated_digit"]}),
    ("repair", ("5520",), {"breaks_another_rule": "5521"}),
    ("extreme-ship", (5, "largest", ()), {"avoids_doubles": "98710"}),
    ("mystery-ship", (3, (Clue(ClueKind.VALUE, 500), Clue(ClueKind.VALUE, 10))),
     {"forgets_rules": 511}),
    ("coordinates", (("......A", *["......."] * 6),), {"swaps_row_and_column": [["G1"]]}),
    ("classic-referee", (SIDE_BY_SIDE, ("A1", "B1", "A2")),
     {"merges_touching_ships": ["hit", "hit", "sunk"]}),
    ("line-read", (300, 400, 10, 7), {"counts_ones": 307, "counts_starting_tick": 380}),
    ("line-read", (D("2.3"), D("2.4"), 10, 6),
     {"counts_tenths": "2.9", "counts_starting_tick": "2.37"}),
    ("line-place", (2400, 2000, 3000, 10), {"counts_starting_tick": 3, "starts_right": 6}),
    ("line-estimate", (160, 0, 1000), {"spreads_small_numbers": 40, "misjudges_scale": 1}),
    ("round", (4962, 2), {"truncates": 4900, "no_carry": 41000}),
    ("round", (D("3.96"), -1), {"truncates": "3.9", "no_carry": "3.10"}),
    ("neighbours", (3099,), {"overcarries": [3098, 4000], "no_carry": [3098, 30100]}),
    ("neighbours", (3100,), {"no_borrow": [3199, 3101]}),
    ("count-on", ((2780, 2880, 2980),), {"no_carry": 21080, "jumps_to_round": 3000}),
    ("count-on", ((3280, 3180, 3080),), {"no_borrow": 3980}),
    ("bracket", (4372, 2), {"gives_neighbours": [4371, 4373], "drops_leading_digits": [300, 400]}),
    ("bracket", (None, None, (398, 402)), {"repeats_bound": 402}),
    ("count-of", (4372, 2, "count"), {"gives_digit": 3, "gives_value": 300}),
    ("count-of", (4372, 2, "digit"), {"gives_count": 43, "gives_value": 300}),
    ("regroup", (((3, 2), (14, 1)),), {"juxtaposes": 314, "loses_carry": 340}),
    ("blocks", (((2, 2), (5, 0)),), {"omits_zero": 25, "counts_pieces": 7}),
    ("blocks", (((2, 1), (13, 0)),), {"counts_pieces": 15, "juxtaposes": 213}),
    ("abacus", (((3, 3), (0, 2), (4, 1), (2, 0)),), {"skips_empty_rod": 342, "reverses": 2403}),
    ("abacus", (((2, 1), (13, 0)),), {"juxtaposes": 213}),
    ("times-ten", (D("3.5"), 1), {"appends_zero": "3.50", "multiplies_both_parts": "30.50"}),
    ("times-ten", (4500, -2), {"miscounts_places": 450, "goes_the_wrong_way": 450000}),
    ("fleet-problem", ("needed", "sailors", 2350, 100),
     {"ignores_remainder": 23, "gives_digit": 3}),
    ("fleet-problem", ("total", "coins", 23, 100, 7), {"juxtaposes": 237}),
    ("fleet-problem", ("missing", "coins", 2307, 100), {"answers_another_question": 7}),
    ("fleet-problem", ("many", "rope", D("3.5"), 10), {"appends_zero": "3.50"}),
    ("fleet-problem", ("shared", "rope", 35, 10), {"goes_the_wrong_way": 350}),
    ("riddle", (((4, 0), (25, 2)),), {"follows_clue_order": 425, "omits_zero": 254}),
    ("decimal-fraction", (7, 100), {"bar_as_mark": "7.100", "ignores_denominator": "0.7"}),
    ("fleet-problem", ("more", "game", 347, 10, 3),
     {"answers_another_question": 30, "ignores_size": 350}),
    ("fleet-problem", ("less", "game", 347, 10, 3),
     {"answers_another_question": 30, "ignores_size": 344}),
    ("fleet-problem", ("mixed", "savings", 3, 100, 12), {"juxtaposes": 312, "ignores_size": 15}),
    ("fleet-problem", ("joined", "jump", 2, 100, 5), {"juxtaposes": "2.5"}),
    ("fleet-problem", ("remains", "shop", D("1.25"), 10, 20),
     {"answers_another_question": "12.5", "ignores_size": "18.75"}),
    ("match", ((407, 470, 704), (((7, 2), (4, 0)), ((4, 2), (7, 0)), ((4, 2), (7, 1))), "sum"),
     {"overlooks_zeros": [3, 2, 1], "swaps_digits": [1, 3, 2]}),
    ("decimal-picture", ("decimal", 100, 105), {"omits_zero": "1.5", "ignores_wholes": "0.05"}),
    ("decimal-picture", ("count", 10, 7), {"counts_unshaded": 3}),
    ("decimal-shade", (D("1.4"), 100, "decimal"),
     {"tenths_as_hundredths": 104, "ignores_wholes": 40}),
    ("decimal-shade", (D("0.04"), 100, "decimal"), {"hundredths_as_tenths": 40}),
    ("decimal-measure", ("decimal", 100, (200, 2, 2)),
     {"omits_zero": "2.4", "ignores_wholes": "0.04", "keeps_small_unit": 204,
      "counts_coins": "0.03"}),
    ("decimal-measure", ("count", 10, None, 130), {"ignores_wholes": 3, "keeps_small_unit": 130}),
]
# fmt: on
# Boards, which test_items.py and test_teaching.py judge by their own solvers.
ELSEWHERE = {("referee", "sinks_at_half"), ("solitaire", "lets_ships_touch")}


@pytest.mark.parametrize(("name", "given", "expected"), CASES)
def test_a_mistake_gives_the_answer_that_its_method_leads_to(name, given, expected):
    spec = QuestionSpec(4, 2, language="fr", decimals=2 if "Decimal" in repr(given) else 0)
    mistakes = load_exercise_type(name)(spec, *given).mistakes
    assert {key: str(to_json_value(wrong)) for key, wrong in mistakes.items()} == {
        key: str(wrong) for key, wrong in expected.items()
    }


def test_no_mistake_is_left_out():
    tried = {(name, mistake) for name, _, expected in CASES for mistake in expected}
    twins = ("dictation", "words-to-digits")  # which share their methods
    tried |= {(twin, mistake) for name, mistake in tried if name in twins for twin in twins}
    assert tried | ELSEWHERE == {(n, m) for n in TYPES for m in load_exercise_type(n).mistake_ids}


@pytest.mark.parametrize(("lang", "numbers"), [("el", {"digits": 4}), ("fr", {"decimals": 2})])
def test_the_key_shows_each_wrong_answer_and_its_cause(lang, numbers):
    done = worksheets.write_exercises("a.pdf", lang=lang, types=TYPES, step=2, seed=5, **numbers)
    key, words = pages.plain("".join(pages.texts("a-key.pdf"))), Wording(lang)
    for item in done.sheets[0].sheet.items:
        for name, wrong in item.mistakes.items():
            assert pages.plain(item.format_wrong_answer(wrong, words)) in key
            assert pages.plain(item.cause(name, words)) in key
