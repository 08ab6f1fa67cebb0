import csv
import random

import pytest
from num2words import num2words

import worksheets
from tests import oracles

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


def test_french_and_english_match_num2words():
    for number in NUMBERS:
        assert worksheets.spell(number, "fr", "traditional") == num2words(number, lang="fr")
        assert worksheets.spell(number, "en") == num2words(number, lang="en_GB").replace(",", "")


def test_greek_reads_back_as_its_number():
    assert all(oracles.greek_value(worksheets.spell(n, "el")) == n for n in NUMBERS[1:])


@pytest.mark.parametrize("number", [-1, 10**9])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(worksheets.InputError):
        worksheets.spell(number)
