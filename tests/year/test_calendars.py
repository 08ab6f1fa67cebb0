import csv
from datetime import date, timedelta
from pathlib import Path

import pytest

import worksheets

WEEKDAYS = ["lundi", "Τρίτη", "wednesday", "JEUDI", "παρασκευη"]


def dates(grade="CM1", **options):
    return [lesson.day for lesson in worksheets.plan_year(grade, seed=1, **options).plan.lessons]


def span(first, last):
    return {first + timedelta(n) for n in range((last - first).days + 1)}


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("year", ["2025-26", "2026-27"])
@pytest.mark.parametrize("calendar", ["gr", "fr-A", "fr-B", "fr-C"])
def test_every_school_week_has_its_lesson_on_the_nearest_open_day(calendars, calendar, year):
    with (calendars / "expected.tsv").open(encoding="utf-8") as file:
        rows = [
            r
            for r in csv.DictReader(file, delimiter="\t")
            if (r["calendar"], r["school_year"]) == (calendar, year)
        ]
    spans = [(r["kind"], date.fromisoformat(r["from"]), date.fromisoformat(r["to"])) for r in rows]
    ends = [first for kind, first, _ in spans if kind.endswith("_day")]
    school = {day for day in span(*ends) if day.weekday() < 5}
    school -= {day for kind, *bounds in spans if not kind.endswith("_day") for day in span(*bounds)}
    greek = calendar == "gr"
    for weekday, name in enumerate(WEEKDAYS):
        usable = (
            school - set(ends) if greek else {d for d in school if d.weekday() != 2 or weekday == 2}
        )
        found = dates("Δ" if greek else "CM1", calendar=calendar, year=year, weekday=name)
        assert set(found) <= usable
        assert [d.isocalendar()[:2] for d in found] == sorted({d.isocalendar()[:2] for d in usable})
        for day in found:
            week = [d for d in usable if d.isocalendar()[:2] == day.isocalendar()[:2]]
            assert abs(day.weekday() - weekday) == min(abs(d.weekday() - weekday) for d in week)


@pytest.mark.parametrize("weekday", WEEKDAYS)
def test_the_ministrys_file_gives_the_dates_of_its_zone(calendars, weekday):
    from_file = dates(calendar=calendars / "Zone-B.ics", year=2025, weekday=weekday)
    assert from_file == dates(calendar="fr-B", year=2025, weekday=weekday)
    with pytest.raises(worksheets.InputError, match="ics_year"):
        dates(calendar=calendars / "Zone-B.ics", year=2026)


def test_greek_lessons_skip_orthodox_easter_in_any_year():
    found = dates("Ε", year=2030, weekday="Monday")
    easter = date(2031, 4, 13)
    assert not span(easter - timedelta(6), easter + timedelta(7)) & set(found)
    assert easter - timedelta(47) in found  # the day after Καθαρά Δευτέρα


@pytest.mark.parametrize(
    "closed",
    ["6/10", "06/10/2026", "6.10.26", "2026-10-06", "6 octobre", "6 Οκτωβρίου 2026", "5/10..6/10"],
)
def test_a_closed_day_moves_its_lesson_but_in_a_french_primary_not_to_wednesday(closed):
    week = span(date(2026, 10, 5), date(2026, 10, 9))
    for grade, day in (("CM1", 8), ("6e", 7)):
        found = dates(grade, calendar="fr-B", year=2026, closed=[closed, "5/10"])
        assert week & set(found) == {date(2026, 10, day)}


def test_a_home_made_calendar_with_times_in_utc(samples):
    planned = worksheets.plan_year("CM2", calendar=samples / "school.ics", year=2026, weekday="ven")
    found = [lesson.day for lesson in planned.plan.lessons]
    assert (found[0], found[-1]) == (date(2026, 9, 4), date(2027, 7, 2))
    assert {date(2026, 10, 16), date(2026, 11, 6), date(2026, 12, 3)} <= set(found)
    assert not span(date(2026, 10, 17), date(2026, 11, 1)) & set(found)
    assert planned.warnings == []


def test_a_year_that_is_only_extrapolated_gets_a_warning():
    (warning,) = worksheets.plan_year("CE2", calendar="fr-A", year=2031).warnings
    assert "--calendar FILE.ics" in worksheets.explain(warning)


@pytest.mark.parametrize(
    ("text", "cause"), [("hello", "not_ics"), ("BEGIN:VCALENDAR\nBEGIN:VEV", "damaged")]
)
def test_a_file_that_is_no_calendar_is_named(text, cause):
    Path("a.ics").write_text(text, encoding="utf-8")
    with pytest.raises(worksheets.InputError, match=cause):
        dates(calendar="a.ics", year=2026)
