"""One language's way of saying things."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from copy import copy
from datetime import date
from functools import cached_property, lru_cache

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.numbers import Number, dotted
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.source import Folder
from worksheets.basics.text import OwnPhrase, shorten, tidy
from worksheets.wording import catalogue

_PLACEHOLDER = re.compile(r"\{\{ (\w+) \}\}")
_OPTION = re.compile(r"\{\{ option_(\w+) \}\}")
_BETWEEN_GROUPS = re.compile(r"\B(?=(?:\d{3})+$)")

Naming = Callable[[Option], str]


class Wording:
    """Phrases by id, such as `play.name`: the key `name` in `templates/<language>/play.toml`."""

    def __init__(self, language: str = "en", folder: Folder | None = None) -> None:
        self.language = limits.one_of(Option("lang"), language, LANGUAGES)
        self._overrides = {} if folder is None else catalogue.overrides(language, folder)
        self._variant = ""
        # A class set says the same few things thousands of times.
        self._said = lru_cache(maxsize=2048, typed=True)(self._render)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._said(key, **values)

    def _render(self, key: str, /, **values: object) -> str:
        own = self._overrides.get(key)
        if own is None:
            if self._variant and self.has(variant := f"{key}_{self._variant}"):
                return self._render(variant, **values)
            return _fill(catalogue.stock(self.language, key), values)
        try:
            return OwnPhrase(unicodedata.normalize("NFC", _fill(own.source, values)))
        except TypeError:  # a comparison of a name with a number, say
            raise InputError(
                "error.wording_syntax", file=own.file, line=own.line, key=key
            ) from None

    def for_country(self, country: str) -> "Wording":
        """Phrases such as `year.period_fr` in place of the usual ones, whatever the language."""
        varied = copy(self)
        varied._variant = country.lower()
        varied._said = lru_cache(maxsize=2048, typed=True)(varied._render)
        return varied

    def has(self, key: str) -> bool:
        return key in catalogue.section(self.language, key.partition(".")[0])

    def explain(self, message: Message, naming: Naming) -> str:
        """An error or a warning as one sentence, after the place that it speaks of.

        A phrase speaks of a request's field as `{{ option_force }}`, and `naming` fills that in.
        """

        def shown(value: object) -> object:
            if isinstance(value, Option):
                return naming(value)
            if isinstance(value, date):
                return self.day(value)
            if isinstance(value, list):
                return ", ".join(str(shown(part)) for part in value)
            return self.explain(value, naming) if isinstance(value, Message) else value

        named = _OPTION.findall(catalogue.stock(self.language, message.phrase))
        values = {f"option_{name}": Option(name) for name in named} | message.values
        sentence = self(message.phrase, **{name: shown(value) for name, value in values.items()})
        if message.file is None:
            return sentence
        file = shorten(tidy(message.file), 300)
        if message.page:
            return self("error.on_page", file=file, page=message.page, sentence=sentence)
        if message.line is None:
            return self("error.in_file", file=file, sentence=sentence)
        return self("error.at_line", file=file, line=message.line, sentence=sentence)

    def day(self, day: date) -> str:
        return self("year.date", day=f"{day.day:02}", month=f"{day.month:02}", year=day.year)

    def listed(self, items: Iterable[object]) -> str:
        """`7, 6 and 5`."""
        *most, last = map(str, items)
        return self("board.and", most=", ".join(most), last=last) if most else last

    def grouped(self, number: Number | str) -> str:
        """`4.305.112`, `4 305 112` or `4,305,112`, and any decimals after the language's mark."""
        if isinstance(number, int):
            return f"{number:,}".replace(",", self._group_separator)
        whole, _, decimals = (number if isinstance(number, str) else dotted(number)).partition(".")
        shown = self._group_separator.join(_BETWEEN_GROUPS.split(whole))
        return shown + self("board.decimal_mark") + decimals if decimals else shown

    @cached_property
    def _group_separator(self) -> str:
        return self("board.group_separator")

    def series(self, numbers: Iterable[str], decimals: bool = False) -> str:
        """Numbers in a row, parted by a sign that is no decimal mark and no operator."""
        return self("board.between_decimals" if decimals else "board.between_numbers").join(numbers)

    def row(self, row: int) -> str:
        return self(f"board.rows.{row}")

    def place(self, place: int, style: str = "places") -> str:
        """A column's short name, or its entry in another list of the board. 0 is the units."""
        return self(f"board.{style}.{place}" if place >= 0 else f"board.decimal_{style}.{~place}")

    def place_square(self, row: int, place: int) -> str:
        """A square of the numbers game: `Γ-ΕΧ`."""
        return f"{self.row(row)}-{self.place(place)}"

    def place_name(self, place: int, count: int = 2) -> str:
        return self.place(place, "place_names_one" if count == 1 else "place_names")

    def counted(self, count: int, place: int) -> str:
        """`14 tens`."""
        return f"{self.grouped(count)}\u00a0{self.place_name(place, count)}"

    def called(self, row: int, place: int) -> str:
        """A square of the numbers game, as pupils call it: `C, hundred thousands`."""
        return f"{self.row(row)}, {self.place_name(place)}"

    def sea_square(self, row: int, column: int) -> str:
        """A square of the classic game: `B5`."""
        return f"{self.row(row)}{column + 1}"

    def said(self, digit: int, place: int) -> str:
        """What a digit is worth, as it is called out: `300 χιλιάδες`."""
        if digit == 0:
            return self("board.said_zero")
        group, power = divmod(place, 3)
        if (digit, power) == (1, 0):
            return self(f"board.said_one.{group}")
        return self(f"board.said.{group}", n=digit * 10**power)


def _fill(source: str, values: dict[str, object]) -> str:
    """Jinja takes a millisecond to compile a phrase, so those with no logic go without it."""
    if "{" not in source:
        return source
    pattern, names = _as_pattern(source)
    if pattern is None or not values.keys() >= names:
        from worksheets.wording.template import compiled

        return compiled(source).render(values)
    return pattern.format_map(values)


@lru_cache(maxsize=2048)
def _as_pattern(source: str) -> tuple[str | None, set[str]]:
    """For `str.format`, unless it has more than placeholders."""
    parts = _PLACEHOLDER.split(source)
    names = parts[1::2]
    if re.search("[{}]", "".join(parts)):
        return None, set(names)
    parts[1::2] = [f"{{{name}!s}}" for name in names]
    return "".join(parts), set(names)
