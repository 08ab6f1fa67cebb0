import csv
import random

import pytest
from num2words import num2words

import worksheets
from tests import oracles
from tests.exercises import strand

NUMBERS = [*range(10_001), *random.Random(7).sample(range(10**9), 15_000), 999_999_999]


def test_the_reference_table_matches_in_all_four_columns(samples):
    with (samples / "number_words.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) > 90
    for row in rows:
        number = int(row["number"])
        assert worksheets.spell(number, "el") == row["el"]
        assert worksheets.spell(number, "fr") == row["fr_1990"]
        assert worksheets.spell(number, "fr", "traditional") == row["fr_traditional"]
        assert worksheets.spell(number, "en") == row["en"]


@pytest.mark.slow
def test_french_and_english_match_num2words():
    for number in NUMBERS:
        assert worksheets.spell(number, "fr", "traditional") == num2words(number, lang="fr")
        assert worksheets.spell(number, "en") == num2words(number, lang="en_GB").replace(",", "")


@pytest.mark.slow
def test_greek_reads_back_as_its_number():
    assert all(oracles.greek_value(worksheets.spell(n, "el")) == n for n in NUMBERS[1:])


@pytest.mark.parametrize("number", [-1, 10**12, "3,5", "0.0001"])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(worksheets.InputError):
        worksheets.spell(number)


@pytest.mark.parametrize("lang", ["en", "fr", "el"])
def test_milliards_and_decimals_agree_with_a_second_source(lang):
    dice = random.Random(7)
    for _ in range(400):
        groups = [dice.choice([0, 1, 21, 80, 200, dice.randrange(1000)]) for _ in range(4)]
        whole = int("".join(f"{group:03}" for group in groups))
        for number in (whole, f"{whole}.{dice.randrange(1, 1000):03}"):
            assert not whole or strand.means(worksheets.spell(number, lang), number, lang)


@pytest.mark.parametrize(
    ("number", "lang", "words"),
    [
        ("21.01", "fr", "vingt-et-une unités et un centième"),
        ("2000000.5", "fr", "deux-millions d’unités et cinq dixièmes"),
        ("0.305", "en", "three hundred and five thousandths"),
        ("300.005", "en", "three hundred wholes and five thousandths"),
        ("3.05", "el", "τρία και πέντε εκατοστά"),
        (1_003_000_000, "el", "ένα δισεκατομμύριο τρία εκατομμύρια"),
    ],
)
def test_the_grammar_of_decimals(number, lang, words):
    assert worksheets.spell(number, lang) == words
