"""Turn a request's fields into flags, and the texts typed after them into the fields' values."""

from collections.abc import Sequence

import click

from worksheets.basics.source import Folder, Source
from worksheets.cli.flags import flag_name
from worksheets.jobs.requests.fields import Field, FieldKind, parse_whole_number
from worksheets.jobs.shared.input_files import text_or_file

# What help shows after a flag, where its field's type and range say too little.
_METAVAR_BY_FIELD = {
    "merge": "KEEP,OTHER",
    "on": "DATE",
    "unmark": "HANDOUT[,NAME]",
    "withdraw": "HANDOUT",
    "absent": "NAME",
    "add": "NAME",
    "board": "7x7..10x10",
    "calendar": "NAME|FILE.ics",
    "class_name": "NAME",
    "closed": "DATE[..DATE]",
    "code": "[PAGE=]CODE",
    "columns": "LIST",
    "encoding": "NAME",
    "entry": "FILE",
    "erase": "NAME",
    "leave": "NAME",
    "postpone": "DATE",
    "rename": "OLD,NEW",
    "skills": "SKILL",
    "start": "DATE",
    "title": "TEXT",
    "types": "TYPE",
    "weekday": "DAY",
}
_METAVAR_BY_KIND = {FieldKind.FILE: "FILE", FieldKind.FOLDER: "DIR", FieldKind.PAIRS: "NAME,NAME"}
_ALIASES = {"colour": ["--color"]}
# Where a command has its own help for an option.
_HELP_PHRASES = {
    ("week", "slides"): "year_slides",
    ("year", "slides"): "year_slides",
    ("mark", "slides"): "mark_slides",
    ("week", "grade"): "year_grade",
    ("week", "plan"): "week_plan",
    ("week", "roster"): "book_roster",
    ("week", "versions"): "year_versions",
    ("exercises", "digits"): "exercise_digits",
    ("sheets", "digits"): "sheets_digits",
    ("sheets", "decimals"): "sheets_decimals",
    ("materials", "digits"): "materials_digits",
    ("materials", "decimals"): "materials_decimals",
    ("materials", "grade"): "materials_grade",
    ("materials", "pupils"): "materials_pupils",
    ("score", "game"): "board_game",
    ("year", "versions"): "year_versions",
    ("book", "roster"): "book_roster",
    ("book", "grade"): "book_grade",
    ("mark", "roster"): "whose_roster",
    ("mark", "book"): "mark_book",
    ("check", "roster"): "whose_roster",
    ("year", "grade"): "year_grade",
}


def make_switch(flag: str, *other_names: str, help_phrase: str | None = None) -> click.Option:
    """Return an option that takes no value."""
    help_phrase = help_phrase or _usual_help_phrase(flag)
    return click.Option([flag, *other_names], is_flag=True, help=help_phrase)


def make_option(field: Field, command: str) -> click.Option:
    """Return the option that sets a field in a command."""
    flag = flag_name(field.name)
    names = [flag, *_ALIASES.get(field.name, ()), field.name]
    help_phrase = _HELP_PHRASES.get((command, field.name), _usual_help_phrase(flag))
    if field.kind == FieldKind.SWITCH:
        return make_switch(*names, help_phrase=help_phrase)
    return click.Option(names, metavar=_metavar(field), help=help_phrase, multiple=True)


def _usual_help_phrase(flag: str) -> str:
    return flag.removeprefix("--").replace("-", "_")


def _metavar(field: Field) -> str:
    """Return what help shows after a field's flag."""
    if field.kind == FieldKind.NUMBER and (field.between or not field.choices):
        return _number_metavar(field)
    return (
        _METAVAR_BY_FIELD.get(field.name)
        or _METAVAR_BY_KIND.get(field.kind)
        or "|".join(field.choices)
        or field.name.upper()
    )


def _number_metavar(field: Field) -> str:
    """Return `1|2|3` for a few numbers, `3..9` for a short range, and otherwise `N`."""
    numbers = "N"
    if field.between:
        low, high = field.between
        if high - low < 3:
            return "|".join(map(str, range(low, high + 1)))
        if high < 20:
            numbers = f"{low}..{high}"
    return "|".join((numbers, *field.choices))


def takes_one_value(field: Field) -> bool:
    """Return whether only the last use of a field's flag counts."""
    is_repeatable = field.kind in (FieldKind.SWITCH, FieldKind.PAIRS, FieldKind.TEXTS)
    return not is_repeatable or field.name == "columns"


def parse_value(field: Field, texts: Sequence[str]) -> object:
    """Return what a field is to hold, from the text after each use of its flag."""
    last = texts[-1]
    match field.kind:
        case FieldKind.PAIRS:
            return [_split_at_commas(text) for text in texts]
        case FieldKind.TEXTS if field.name in ("closed", "postpone"):
            return texts  # a date may hold a comma
        case FieldKind.TEXTS if takes_one_value(field):
            return _split_at_commas(last)
        case FieldKind.TEXTS:
            return [part for text in texts for part in _split_at_commas(text)]
        case FieldKind.FILE:
            return Source.read(last)
        case FieldKind.FOLDER:
            return Folder.read(last) if last else None
        case FieldKind.TEXT_OR_FILE:
            return text_or_file(last)
        case FieldKind.NUMBER if last.strip().lower() not in field.choices:
            return parse_whole_number(field.name, last)
    return last.strip().lower() if field.choices else last


def _split_at_commas(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]
