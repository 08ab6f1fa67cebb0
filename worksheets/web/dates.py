"""The screens write a day out, as a teacher would say it."""

from datetime import date

from worksheets.wording import Wording


def short_day_text(day: date, words: Wording) -> str:
    """Return a day such as `15 September`."""
    number = words("app.first_of_month") if day.day == 1 else day.day
    return words("app.day", day=number, month=words(f"app.months.{day.month - 1}"))


def day_text(day: date, words: Wording) -> str:
    """Return a day such as `Tuesday 15 September`."""
    weekday = words(f"year.weekdays.{day.weekday()}")
    return f"{weekday} {short_day_text(day, words)}"
