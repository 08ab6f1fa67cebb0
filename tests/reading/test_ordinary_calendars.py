"""What each kind of event does to a day."""

from datetime import date

import pytest

import worksheets
from worksheets import Source

BREAKS = [
    ("Summer holidays", "20260704", "20260831"),
    ("Autumn break", "20261017", "20261102"),
    ("Χριστούγεννα", "20261219", "20270104"),
    ("Vacances d'hiver", "20270220", "20270308"),
    ("Summer holidays", "20270703", "20270901"),
]
TUESDAY = date(2026, 11, 24)
DAY = ("20261124", "20261125")


def ics(events):
    lines = ["BEGIN:VCALENDAR"]
    for title, start, end, *more in events:
        times = (
            f"{key}{'' if 'T' in at else ';VALUE=DATE'}:{at}"
            for key, at in (("DTSTART", start), ("DTEND", end))
        )
        uid = [] if any(line.startswith("UID") for line in more) else ["UID:same"]
        lines += ["BEGIN:VEVENT", *uid, f"SUMMARY:{title}", *times, *more, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR"]).encode()


def year(data, **options):
    calendar = Source("a.ics", data) if isinstance(data, bytes) else data
    bundle = worksheets.run(
        worksheets.YearRequest(grade="CM1", year=2026, calendar=calendar, **options)
    )
    return bundle.plan.calendar, " ".join(map(worksheets.explain, bundle.warnings))


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(
    ("events", "is_open", "told"),
    [
        ([("Back to school", *DAY)], True, ""),
        ([("Επιστροφή στο σχολείο", *DAY)], True, ""),
        ([("Teachers return", *DAY)], False, ""),
        ([("School closed: staff training", *DAY)], False, ""),
        ([("Conseil des maîtres", *DAY)], True, "not taken for days off: Conseil"),
        ([("Α΄ τρίμηνο", "20261102", "20261211")], True, "not taken for days off"),
        ([("Swimming", "20261103", "20261215")], True, "not taken for days off"),
        ([("Sortie au zoo", *DAY)], False, "were taken for days off: Sortie au zoo"),
        ([("Closed", *DAY, "STATUS:CANCELLED")], True, ""),
        ([("Party", "20261123T180000", "20261124T020000")], True, ""),
        ([("Meeting", "20261124T083000", "20261124T123000")], True, ""),
        ([("Closed", "20261123T163000", "20261125T080000")], False, ""),
        ([("Closed", "20261006", "20261007", "RDATE;VALUE=DATE:20261124")], False, ""),
        ([("Closed", "20261110", "20261111", "RRULE:FREQ=WEEKLY;COUNT=3")], False, ""),
        ([("Closed", "20261006T090000", "20261006T090001", "RRULE:FREQ=SECONDLY")], True, ""),
        (
            [
                ("Closed", "20261110", "20261111", "UID:r", "RRULE:FREQ=WEEKLY;COUNT=3"),
                ("Closed", "20261126", "20261127", "UID:r", "RECURRENCE-ID;VALUE=DATE:20261124"),
            ],
            True,
            "",
        ),
        ([("Début des vacances", "20261121", "20261122"), ("Reprise", "20261130", "20261201")], False, ""),
    ],
)  # fmt: skip
def test_an_event_closes_a_day_only_if_school_is_out(events, is_open, told):
    calendar, warnings = year(ics(BREAKS + events))
    assert calendar.is_open(TUESDAY) == is_open
    assert not calendar.is_open(date(2026, 10, 20))
    assert told in warnings if told else warnings == ""


MONDAY, TWO_DAYS = ("20260831", "20260901"), ("20260831", "20260902")
BACK = ("Rentrée scolaire des élèves", "20260902", "20260903")


@pytest.mark.parametrize(
    ("events", "first"),
    [
        ([], date(2026, 8, 31)),
        ([("Journée des enseignants", *MONDAY)], date(2026, 9, 1)),
        ([("Παρουσία εκπαιδευτικών", *TWO_DAYS)], date(2026, 9, 2)),
        ([BACK], date(2026, 9, 2)),
        (
            [("Ανάληψη υπηρεσίας", "20260901", "20260902"), ("Αγιασμός", "20260910", "20260911")],
            date(2026, 9, 10),
        ),
        ([("Rentrée des équipes", *MONDAY), BACK], date(2026, 9, 2)),
        ([("Accueil des adultes", "20260831T090000", "20260831T120000"), BACK], date(2026, 9, 2)),
        ([("Rentrée", *MONDAY), ("Réunion de rentrée", "20260910", "20260911")], date(2026, 8, 31)),
        ([("Photo de rentrée des élèves", "20260910", "20260911")], date(2026, 8, 31)),
    ],
)
def test_lessons_begin_when_the_pupils_are_back(events, first):
    calendar, _ = year(ics(BREAKS + events))
    assert calendar.first == first


def test_a_line_may_be_folded_inside_a_letter():
    data = ics(BREAKS).replace("Χρ".encode(), "Χ".encode() + b"\xcf\r\n \x81")
    assert year(data) == year(ics(BREAKS))


def test_several_zones_or_no_breaks_are_refused_and_a_missing_christmas_is_said():
    zones = [("Hiver", "20270206", "20270222", "LOCATION:Zone C"), ("Hiver zones A et B", *DAY)]
    with pytest.raises(worksheets.InputError, match=r"ics_zones.*A, B, C"):
        year(ics(BREAKS + zones))
    with pytest.raises(worksheets.InputError, match="ics_no_breaks"):
        year(ics([("Christmas", "20261225", "20261226"), ("Easter", "20270329", "20270330")]))
    assert "no Christmas break" in year(ics(BREAKS[:2] + BREAKS[3:]))[1]


@pytest.mark.parametrize(
    "span", ["23-25/11", "23..25.11.2026", "du 23 au 25 novembre", "23-25 Νοεμβρίου", "23/11-25/11"]
)
def test_a_range_may_name_its_month_once(span):
    calendar, _ = year("fr-A", closed=[span])
    closed = [day for day in range(20, 28) if not calendar.is_open(date(2026, 11, day))]
    assert closed == [21, 22, 23, 24, 25]


def test_good_friday_is_pointed_out_in_zone_b_alone():
    assert "Alsace" in year("fr-B", weekday="Friday")[1]
    assert year("fr-A", weekday="Friday")[1] == year("fr-B", weekday="Thursday")[1] == ""
