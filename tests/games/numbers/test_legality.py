from itertools import combinations, product
from math import factorial, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracles
from worksheets.games.numbers import legality

PUBLISHED = {3: 35, 4: 690, 5: 10_518, 6: 136_500, 7: 1_568_700, 8: 16_246_440, 9: 152_679_240}


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_every_short_number_is_judged_as_brute_force_judges_it(length):
    legal = 0
    for number in map("".join, product("0123456789", repeat=length)):
        rules = {fault.rule for fault in legality.faults(number)}
        assert rules == set(oracles.broken(number)), number
        assert legality.is_legal(number) == (not rules)
        if not rules:
            legal += 1
    assert legal == PUBLISHED[length]


def test_long_numbers_match_the_published_counts():
    """One verdict for each bag of digits, times the orders of it that do not start with 0."""
    totals = dict.fromkeys((7, 8, 9), 0)
    for counts in product(range(4), *[range(3)] * 9):
        length = sum(counts)
        if length in totals:
            bag = "".join(str(digit) * n for digit, n in enumerate(counts))[::-1]
            orders = factorial(length) // prod(map(factorial, counts))
            if legality.is_legal(bag):
                totals[length] += orders * (length - counts[0]) // length
    assert totals == {length: PUBLISHED[length] for length in totals}


def changes(before, after):
    return sum(a != b for a, b in zip(before, after, strict=True))


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("length", [3, 4, 5])
def test_every_repair_is_legal_and_as_near_as_can_be(length):
    distances, edge, distance = {}, set(oracles.all_ships(length)), 0
    while edge:
        distances |= dict.fromkeys(edge, distance)
        near = (n[:i] + d + n[i + 1 :] for n in edge for i in range(length) for d in "0123456789")
        edge, distance = set(near) - distances.keys(), distance + 1
    assert len(distances) == 10**length
    for number, least in distances.items():
        repaired = legality.repair(number)
        assert (distances[repaired], changes(number, repaired)) == (0, least), number


@given(st.text("0112345699", min_size=6, max_size=9))
def test_no_repair_of_a_long_number_could_change_fewer_digits(number):
    repaired = legality.repair(number)
    assert oracles.legal(repaired)
    fewer = changes(number, repaired) - 1
    for places in combinations(range(len(number)), fewer) if fewer >= 0 else ():
        # Changed squares can always take digits that break no ban, so only the rest counts.
        kept = "".join(digit for place, digit in enumerate(number) if place not in places)
        banned = {"repeated_digit", "too_many_nines"} & set(oracles.broken(kept))
        zero_first = number[0] == "0" and 0 not in places
        no_room = len({"0", "1"} - set(kept)) > fewer
        zero_only_first = "0" not in kept and places == (0,)
        assert banned or zero_first or no_room or zero_only_first


def test_three_nines_are_one_fault():
    assert [fault.rule for fault in legality.faults("10999")] == ["too_many_nines"]
