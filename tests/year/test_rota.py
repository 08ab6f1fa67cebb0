from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date

import pytest

import worksheets
from worksheets import Pupil
from worksheets.classroom.records import PupilRecord
from worksheets.classroom.seating import Table
from worksheets.year import rota as rota_module


def rota(plan):
    """With each pupil as their place in the list."""
    place = {member.id: member.number - 1 for member in plan.pupil_group.members}
    return {
        week: [Table(*(tuple(map(place.get, seats)) for seats in table)) for table in tables]
        for week, tables in rota_module.rota(plan).items()
    }


def plan_for(pupils, grade="Δ", **options):
    return worksheets.plan_year(
        grade, calendar="gr", year=2026, pupils=pupils, seed=3, **options
    ).plan


def turns(games, pupils):
    counts = Counter(p for tables in games.values() for table in tables for p in table.supervisors)
    return [counts[pupil] for pupil in range(pupils)]


@pytest.mark.sampled(every=5)
@pytest.mark.parametrize("grade", ["Γ", "ΣΤ"])
@pytest.mark.parametrize("size", range(2, 36))
def test_all_supervise_equally_and_meet_everybody_before_anybody_twice(size, grade):
    games = rota(plan_for(size, grade))
    met = defaultdict(set)
    for tables in games.values():
        assert sorted(p for table in tables for seats in table for p in seats) == list(range(size))
        for (player, opponent), _ in tables:
            assert opponent not in met[player] or len(met[player]) == len(met[opponent]) == size - 1
            met[player].add(opponent)
            met[opponent].add(player)
    assert max(turns(games, size)) - min(turns(games, size)) <= 1


@pytest.mark.parametrize("size", [5, 6, 7, 12, 23, 35])
def test_pupils_kept_apart_never_share_a_table(size):
    games = rota(plan_for(size, apart=[("1", "2"), ("3", "4")]))
    for players, supervisors in (table for tables in games.values() for table in tables):
        assert not any(pair <= {*players, *supervisors} for pair in ({0, 1}, {2, 3}))
    assert max(turns(games, size)) - min(turns(games, size)) <= 1


def test_an_impossible_wish_is_said():
    with pytest.raises(worksheets.InputError, match="apart_impossible"):
        rota(plan_for(3, apart=[("1", "2")]))


@pytest.mark.parametrize("size", [14, 23, 26])
def test_a_newcomer_changes_no_earlier_game_and_the_rota_stays_fair(size):
    plan, joined = plan_for(size), date(2027, 1, 11)
    before = rota(plan)
    after = rota(replace(plan, members=(*plan.members, PupilRecord(Pupil("new"), joined=joined))))
    for lesson in plan.lessons:
        if lesson.game:
            assert (after[lesson.week] == before[lesson.week]) == (lesson.day < joined)
    pairs = Counter(frozenset(table.players) for tables in after.values() for table in tables)
    assert max(pairs.values()) == 1
    *others, newcomer = turns(after, size + 1)
    assert max(others) - min(others) <= 1
    assert 0 < newcomer <= max(others)
