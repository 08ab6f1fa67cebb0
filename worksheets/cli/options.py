"""A request's fields as flags, and the texts typed after them as the fields' values."""

from collections.abc import Sequence

import click

from worksheets.basics.source import Folder, Source
from worksheets.cli.flags import flag_of
from worksheets.jobs.requests.fields import Field, FieldKind, whole_number
from worksheets.jobs.shared.input_files import text_or_file

# What help shows after a flag, where its field's type and range say too little.
_LOOKS = {
    "absent": "NAME",
    "board": "7x7..10x10",
    "calendar": "NAME|FILE.ics",
    "class_name": "NAME",
    "closed": "DATE[..DATE]",
    "columns": "LIST",
    "code": "[PAGE=]CODE",
    "encoding": "NAME",
    "entry": "FILE",
    "rename": "OLD,NEW",
    **dict.fromkeys(("add", "erase", "leave"), "NAME"),
    "postpone": "DATE",
    "skills": "SKILL",
    "start": "DATE",
    "title": "TEXT",
    "types": "TYPE",
    "weekday": "DAY",
}
_KIND_LOOKS = {FieldKind.FILE: "FILE", FieldKind.FOLDER: "DIR", FieldKind.PAIRS: "NAME,NAME"}
_ALIASES = {"colour": ["--color"]}
# Where a command has its own help for an option.
_HELP = {
    ("exercises", "digits"): "exercise_digits",
    ("year", "versions"): "year_versions",
    ("book", "roster"): "book_roster",
    ("book", "grade"): "book_grade",
    ("mark", "roster"): "whose_roster",
    ("mark", "book"): "mark_book",
    ("check", "roster"): "whose_roster",
    ("year", "grade"): "year_grade",
}


def switch(*names: str, help: str | None = None) -> click.Option:
    return click.Option(names, is_flag=True, help=help or names[0][2:].replace("-", "_"))


def flag_for(field: Field, command: str) -> click.Option:
    flag = flag_of(field.name)
    names = [flag, *_ALIASES.get(field.name, ()), field.name]
    phrase = _HELP.get((command, field.name), flag[2:].replace("-", "_"))
    if field.kind == FieldKind.SWITCH:
        return switch(*names, help=phrase)
    return click.Option(names, metavar=_looks(field), help=phrase, multiple=True)


def _looks(field: Field) -> str:
    if field.kind == FieldKind.NUMBER and (field.between or not field.choices):
        low, high = field.between or (0, 100)
        if high - low < 3:
            return "|".join(map(str, range(low, high + 1)))
        return "|".join((f"{low}..{high}" if high < 20 else "N", *field.choices))
    own = _LOOKS.get(field.name) or _KIND_LOOKS.get(field.kind)
    return own or "|".join(field.choices) or field.name.upper()


def takes_one_value(field: Field) -> bool:
    repeatable = field.kind in (FieldKind.SWITCH, FieldKind.PAIRS, FieldKind.TEXTS)
    return not repeatable or field.name == "columns"


def value_of(field: Field, texts: Sequence[str]) -> object:
    """What a field is to hold, from each time that its flag was given."""
    last = texts[-1]
    match field.kind:
        case FieldKind.PAIRS:
            return list(map(_comma_list, texts))
        case FieldKind.TEXTS if field.name in ("closed", "postpone"):
            return texts  # a date may hold a comma
        case FieldKind.TEXTS:
            lists = texts[-1:] if takes_one_value(field) else texts
            return [part for text in lists for part in _comma_list(text)]
        case FieldKind.FILE:
            return Source.read(last)
        case FieldKind.FOLDER:
            return Folder.read(last) if last else None
        case FieldKind.TEXT_OR_FILE:
            return text_or_file(last)
        case FieldKind.NUMBER if last.strip().lower() not in field.choices:
            return whole_number(field.name, last)
    return last.strip().lower() if field.choices else last


def _comma_list(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]
