"""Work out the official school calendars of Greece and France."""

from datetime import date

from dateutil.easter import EASTER_ORTHODOX, easter

from worksheets.basics.errors import InputError
from worksheets.year.calendar import DAY, Calendar, days_between, nearest_working_day

ZONES = ("fr-A", "fr-B", "fr-C")
# The `holidays` package cites decrees for these years, and silently extrapolates later ones.
FIRST_FRENCH_YEAR = 2017
LAST_DECREED_YEAR = 2027


def greek_days_off(year: int) -> set[date]:
    """Return public holidays, and the school celebrations that leave no time for a lesson."""
    pascha = easter(year + 1, EASTER_ORTHODOX)
    national = (date(year, 10, 28), date(year + 1, 3, 25))
    return {
        *national,
        *(nearest_working_day(day - DAY, direction=-1) for day in national),
        nearest_working_day(date(year, 11, 17), direction=-1),
        pascha - 48 * DAY,  # Καθαρά Δευτέρα
        date(year + 1, 5, 1),
        pascha + 50 * DAY,  # Αγίου Πνεύματος
    }


def greek_calendar(year: int) -> Calendar:
    """Return the Greek school year, by P.D. 79/2017.

    The blessing on the first day and the reports on the last get no lesson.
    """
    pascha = easter(year + 1, EASTER_ORTHODOX)
    christmas_break = days_between(date(year, 12, 24), date(year + 1, 1, 7))
    easter_break = days_between(pascha - 6 * DAY, pascha + 5 * DAY)
    closed = greek_days_off(year).union(christmas_break, easter_break)
    first = nearest_working_day(date(year, 9, 11), direction=1)
    last = nearest_working_day(date(year + 1, 6, 15), direction=-1, closed=closed)
    return Calendar(first + DAY, last - DAY, frozenset(closed))


def french_days_off(year: int, zone: str | None = None) -> set[date]:
    """Return public holidays, and with a zone its school holidays too."""
    from holidays import country_holidays

    subdivision = f"Zone {zone[-1]}" if zone else None
    categories = ("public", "school") if zone else None
    years = (year, year + 1)
    return set(country_holidays("FR", subdiv=subdivision, categories=categories, years=years))


def french_calendar(year: int, zone: str) -> Calendar:
    """Return the French school year of a holiday zone."""
    if year < FIRST_FRENCH_YEAR:
        raise InputError("error.no_zone_data", zone=zone, year=f"{year}-{year + 1}")
    closed = french_days_off(year, zone)
    first = nearest_working_day(date(year, 9, 1), direction=1, closed=closed)
    last = nearest_working_day(date(year + 1, 8, 1), direction=-1, closed=closed)
    return Calendar(first, last, frozenset(closed))


def calendar_without_breaks(country: str, year: int) -> Calendar:
    """Return a year with its public holidays alone, for a calendar file to add the breaks to."""
    if country == "GR":
        official = greek_calendar(year)
        return Calendar(official.first, official.last, frozenset(greek_days_off(year)))
    first = nearest_working_day(date(year, 9, 1), direction=1)
    last = nearest_working_day(date(year + 1, 7, 4), direction=-1)
    return Calendar(first, last, frozenset(french_days_off(year)))


def good_friday(year: int) -> date:
    """Return Good Friday, when there is no school in Alsace and Moselle, which lie in zone B."""
    return easter(year + 1) - 2 * DAY
