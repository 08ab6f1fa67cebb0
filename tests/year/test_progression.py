from datetime import date
from itertools import groupby

import pytest

import worksheets
from worksheets.games.numbers.ships import Level
from worksheets.year.dates import current_year
from worksheets.year.grades import find_grade

GRADES = ["Γ", "δ΄", "E", "ΣΤ'", "ce2", "CM 1", "CM2", "6ème"]


@pytest.mark.parametrize("closed", [[], ["7/9..9/10"], ["1/10..20/12", "1/2..30/4"]])
@pytest.mark.parametrize("typed", GRADES)
def test_every_period_teaches_its_types_and_ends_with_their_check(typed, closed):
    grade = find_grade(typed)
    calendar = "fr-C" if grade.country == "FR" else None
    plan = worksheets.plan_year(typed, calendar=calendar, year=2026, closed=closed).plan
    practised, played_aligned = set(), False
    periods = [list(own) for _, own in groupby(plan.lessons, lambda lesson: lesson.period)]
    for period, (*lessons, check) in zip(grade.periods, periods, strict=True):
        entered = []
        for lesson in lessons:
            names = [topic.type for topic in lesson.topics]
            entered += [name for name in names if (name, 1) not in practised]
            practised |= {(topic.type, topic.step) for topic in lesson.topics}
            assert all(topic.step <= period.step for topic in lesson.topics)
            assert lesson.kind != "check"
            assert closed or len(names) <= 4
            if isinstance(lesson.game, Level):
                assert ("legal-or-not", 1) in practised
                assert lesson.game.aligned or played_aligned
                played_aligned = True
        assert entered == period.new
        assert (check.kind, [topic.type for topic in check.topics]) == ("check", period.check)
        assert {(topic.type, topic.step) for topic in check.topics} <= practised
        assert closed or lessons[-1].kind == "game"
    assert len({name for name, _ in practised}) == 14


@pytest.mark.parametrize(
    ("today", "year"), [("2026-05-31", 2025), ("2026-06-01", 2026), ("2026-12-25", 2026)]
)
def test_from_june_the_default_is_next_year(today, year):
    assert current_year(date.fromisoformat(today)) == year
