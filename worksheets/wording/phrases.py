"""One language's way of saying things."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from copy import copy
from datetime import date
from functools import cached_property, lru_cache

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.numbers import Number, format_plain
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Folder
from worksheets.basics.text import CustomPhrase, shorten, tidy
from worksheets.wording import catalogue

_PLACEHOLDER = re.compile(r"\{\{ (\w+) \}\}")
_OPTION = re.compile(r"\{\{ option_(\w+) \}\}")
_BETWEEN_GROUPS = re.compile(r"\B(?=(?:\d{3})+$)")

_CACHED_PHRASES = 2048
_LONGEST_FILE_NAME = 300

# How a front end names a field of a request: as a flag, say, or by the label of its control.
Naming = Callable[[Option], str]


class Wording:
    """A wording is called with a phrase's id and the values of its placeholders.

    The id `play.name` stands for the key `name` in `templates/<language>/play.toml`.
    """

    def __init__(self, language: str = "en", folder: Folder | None = None) -> None:
        self.language = limits.validate_choice(Option("lang"), language, LANGUAGES)
        self._overrides = {} if folder is None else catalogue.load_overrides(language, folder)
        self._country = ""
        # A class set says the same few things thousands of times.
        self._render_cached = lru_cache(maxsize=_CACHED_PHRASES, typed=True)(self._render)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._render_cached(key, **values)

    def _render(self, key: str, /, **values: object) -> str:
        """Fill in the teacher's phrase if there is one, or else the country's, or else ours."""
        override = self._overrides.get(key)
        if override is None:
            country_key = f"{key}_{self._country}"
            if self._country and self.has(country_key):
                return self._render(country_key, **values)
            return _fill(catalogue.stock_phrase(self.language, key), values)
        try:
            return CustomPhrase(unicodedata.normalize("NFC", _fill(override.source, values)))
        except TypeError:  # a comparison of a name with a number, say
            raise InputError(
                "error.wording_syntax", file=override.file, line=override.line, key=key
            ) from None

    def for_country(self, country: str) -> "Wording":
        """Return a wording that prefers phrases such as `year.period_fr`, whatever the language."""
        wording = copy(self)
        wording._country = country.lower()
        wording._render_cached = lru_cache(maxsize=_CACHED_PHRASES, typed=True)(wording._render)
        return wording

    def has(self, key: str) -> bool:
        """Tell whether there is a phrase with this id."""
        return key in catalogue.load_section(self.language, key.partition(".")[0])

    def is_reworded(self, key: str) -> bool:
        """Tell whether a teacher's own phrase replaces ours."""
        return key in self._overrides

    def explain(self, message: Message, naming: Naming) -> str:
        """Return an error or a warning as one sentence, after the place that it speaks of.

        A phrase speaks of a request's field as `{{ option_force }}`, and `naming` fills that in.
        """
        option_names = _OPTION.findall(catalogue.stock_phrase(self.language, message.phrase))
        values = {f"option_{name}": Option(name) for name in option_names} | message.values
        formatted = {name: self._format_value(value, naming) for name, value in values.items()}
        sentence = self(message.phrase, **formatted)
        if message.file is None:
            return sentence
        file = shorten(tidy(message.file), _LONGEST_FILE_NAME)
        if message.page:
            return self("error.on_page", file=file, page=message.page, sentence=sentence)
        if message.line is None:
            return self("error.in_file", file=file, sentence=sentence)
        return self("error.at_line", file=file, line=message.line, sentence=sentence)

    def _format_value(self, value: object, naming: Naming) -> object:
        """Return a value of a message as it should stand in a sentence."""
        if isinstance(value, Option):
            return naming(value)
        if isinstance(value, date):
            return self.day(value)
        if isinstance(value, list):
            return ", ".join(str(self._format_value(part, naming)) for part in value)
        if isinstance(value, Message):
            return self.explain(value, naming)
        return value

    def day(self, day: date) -> str:
        """Return a date as the language writes it."""
        return self("year.date", day=f"{day.day:02}", month=f"{day.month:02}", year=day.year)

    def join_list(self, items: Iterable[object]) -> str:
        """Join items as a sentence would: `7, 6 and 5`."""
        *most, last = map(str, items)
        return self("board.and", most=", ".join(most), last=last) if most else last

    def format_number(self, number: Number | str) -> str:
        """Write a number in groups of three digits: `4.305.112`, `4 305 112` or `4,305,112`.

        Any decimals follow the language's mark.
        """
        if isinstance(number, int):
            return f"{number:,}".replace(",", self._group_separator)
        text = number if isinstance(number, str) else format_plain(number)
        whole, _, decimals = text.partition(".")
        groups = self._group_separator.join(_BETWEEN_GROUPS.split(whole))
        return groups + self("board.decimal_mark") + decimals if decimals else groups

    @cached_property
    def _group_separator(self) -> str:
        return self("board.group_separator")

    def series(self, numbers: Iterable[str], decimals: bool = False) -> str:
        """Join numbers in a row, with a sign that is no decimal mark and no operator."""
        return self("board.between_decimals" if decimals else "board.between_numbers").join(numbers)

    def row(self, row: int) -> str:
        """Return a row's letter."""
        return self(f"board.rows.{row}")

    def place(self, place: int, style: str = "places") -> str:
        """Return a place's short name, or its entry in another list of `board.toml`.

        Place 0 is the ones, and -1 the tenths.
        """
        if place >= 0:
            return self(f"board.{style}.{place}")
        return self(f"board.decimal_{style}.{-place - 1}")

    def place_square(self, row: int, place: int) -> str:
        """Return a square of the numbers game as it is written: `Γ-ΕΧ`."""
        return f"{self.row(row)}-{self.place(place)}"

    def place_name(self, place: int, count: int = 2) -> str:
        """Return a place's full name, in the singular for a count of 1."""
        return self.place(place, "place_names_one" if count == 1 else "place_names")

    def count_of_place(self, count: int, place: int) -> str:
        """Return so many of a place: `14 tens`."""
        return f"{self.format_number(count)}\u00a0{self.place_name(place, count)}"

    def spoken_place_square(self, row: int, place: int) -> str:
        """Return a square of the numbers game, as pupils call it: `C, hundred thousands`."""
        return f"{self.row(row)}, {self.place_name(place)}"

    def sea_square(self, row: int, column: int) -> str:
        """Return a square of the classic game: `B5`."""
        return f"{self.row(row)}{column + 1}"

    def spoken_value(self, digit: int, place: int) -> str:
        """Return what a digit is worth, as it is called out: `300 χιλιάδες`."""
        if digit == 0:
            return self("board.said_zero")
        group, power = divmod(place, 3)
        if digit == 1 and power == 0:
            return self(f"board.said_one.{group}")
        return self(f"board.said.{group}", n=digit * 10**power)


def _fill(source: str, values: dict[str, object]) -> str:
    """Fill in a phrase's placeholders.

    Jinja takes a millisecond to compile a phrase, so those with no logic go without it.
    """
    if "{" not in source:
        return source
    pattern, names = _format_pattern(source)
    if pattern is None or not values.keys() >= names:
        from worksheets.wording.template import compile_template

        return compile_template(source).render(values)
    return pattern.format_map(values)


@lru_cache(maxsize=_CACHED_PHRASES)
def _format_pattern(source: str) -> tuple[str | None, set[str]]:
    """Return a phrase as a pattern for `str.format`, and the names of its placeholders.

    The pattern is None if the phrase has more in braces than placeholders.
    """
    names = set(_PLACEHOLDER.findall(source))
    plain_text = _PLACEHOLDER.sub("", source)
    if "{" in plain_text or "}" in plain_text:
        return None, names
    return _PLACEHOLDER.sub(lambda placeholder: f"{{{placeholder[1]}!s}}", source), names
