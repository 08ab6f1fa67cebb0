"""These limits say how much is too much. docs/formats.md states each of them."""

from collections.abc import Iterable

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import shorten, tidy

MEGABYTE = 1024 * 1024

PUPILS = 10_000
PAGES = 20_000
FILE_BYTES = 20 * MEGABYTE
CALL_BYTES = 200 * MEGABYTE  # all the files of one call of the app, as text
UNPACKED_BYTES = 200 * MEGABYTE
# Records, plans and wording files are typed by hand, and TOML parses slowly.
TOML_BYTES = MEGABYTE
BOOK_BYTES = 100 * MEGABYTE
SCAN_BYTES = 500 * MEGABYTE
APP_SCAN_BYTES = 140 * MEGABYTE  # which as text still fits a call
SCAN_PAGES = 1_000
PIXELS = 120_000_000
ROWS = 200_000
CELLS = 5_000_000
NAME_LENGTH = 100
TITLE_LENGTH = 100
ITEMS = 100
VERSIONS = 26


def validate_page_count(count: int) -> int:
    """Return a count of pages, or raise an error if they are too many."""
    if count > PAGES:
        raise InputError("error.too_many_pages", most=PAGES)
    return count


def validate_choice(option: Option | str, value: str, choices: Iterable[str]) -> str:
    """Return the value, or raise an error that names the option and its choices."""
    choices = list(choices)
    if value not in choices:
        typed = shorten(tidy(value))
        raise InputError("error.choice", option=option, value=typed, choices=", ".join(choices))
    return value


def validate_range(option: Option | str, value: int, low: int, high: int) -> int:
    """Return the value, or raise an error that names the option and its range."""
    if not low <= value <= high:
        raise InputError("error.range", option=option, value=value, low=low, high=high)
    return value
