"""Every job asks here what day it is, so that the app can go by the calendar of its page."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date

_stated_day: ContextVar[date | None] = ContextVar("stated_day", default=None)


def today() -> date:
    return _stated_day.get() or date.today()


@contextmanager
def on_day(day: date | None) -> Iterator[None]:
    """Take it to be this day during the block. With None, the computer's clock decides."""
    token = _stated_day.set(day)
    try:
        yield
    finally:
        _stated_day.reset(token)
