"""Options that several commands share, and what is made of their values."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeVar

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message
from worksheets.basics.printing import DEFAULT_PRINTING, PAPERS, Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.pupils import Roster
from worksheets.cli.parsing import Command, choice, comma_list, converter, whole_number
from worksheets.cli.terminal import Terminal, language_code
from worksheets.wording.spellers import SPELLINGS

F = TypeVar("F", bound=Callable[..., Any])
Values = dict[str, Any]


def option(
    names: str,
    metavar: str | None = None,
    convert: Callable[[str, str], Any] | None = None,
    phrase: str | None = None,
    **more: Any,
) -> Callable[[F], F]:
    """A flag, or with `metavar` an option with a value. Its help goes by its name or `phrase`."""
    long = next(name for name in names.split() if name.startswith("--"))
    if convert:
        more["callback"] = converter(convert)
    phrase = phrase or long[2:].replace("-", "_")
    more |= {"metavar": metavar} if metavar else {"is_flag": True}
    return click.option(*names.split(), help=phrase, **more)


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def command(name: str, **settings: Any) -> Callable[[Callable[..., Any]], click.Command]:
    """A command whose function takes the terminal first."""
    make = click.command(name, cls=Command, context_settings=settings)
    return lambda function: make(click.pass_obj(function))


def _language(name: str, text: str) -> str:
    return limits.one_of(
        name, code if (code := language_code(text)) in LANGUAGES else text, LANGUAGES
    )


def _note_json(context: click.Context, _param: click.Parameter, wanted: bool) -> None:
    context.obj.as_json = wanted


def _versions(name: str, text: str) -> int | str:
    return "each" if text.strip().lower() == "each" else whole_number(name, text)


def output(metavar: str, phrase: str) -> Callable[[F], F]:
    return together(
        option("-o --output", metavar, phrase=phrase), option("--force"), option("--open show")
    )


def versions(metavar: str, phrase: str) -> Callable[[F], F]:
    return option("--versions", metavar, _versions, phrase)


language = option("--lang", "|".join(LANGUAGES), _language, expose_value=False)
speech = together(language, option("--json", callback=_note_json, expose_value=False))
wording = option("--wording", "DIR")
seed = option("--seed", "N", whole_number)
apart = option("--apart", "NAME,NAME", comma_list, multiple=True)
spelling = option("--spelling", "|".join(SPELLINGS), choice(SPELLINGS))
encoding = option("--encoding", "NAME")
setup = together(
    option("--game", "numbers|classic", choice(("numbers", "classic")), default="numbers"),
    option("--digits", "4..9", whole_number),
    option("--aligned"),
    option("--board", "7x7..10x10"),
)
hints = together(
    encoding,
    option("--columns", "LIST", comma_list),
    option("--skip-rows", "N", whole_number),
)
one_class = together(option("--class class_name", "NAME"), hints)
pupils = together(option("--pupils", "N", whole_number), option("--roster", "FILE"), one_class)
whole_pages = together(
    option("--paper", "|".join(PAPERS), choice(PAPERS)),
    option("--large"),
    option("--colour --color"),
    option("--title", "TEXT"),
)
printing = together(option("--per-page", "1|2", whole_number), option("--duplex"), whole_pages)


def given(values: Values) -> Values:
    """The options that were on the line, so that a job's own defaults stand for the others."""
    return {
        name: value for name, value in values.items() if value is not None and value is not False
    }


def take(values: Values, *names: str) -> Values:
    return given({name: values.pop(name, None) for name in names})


def take_printing(values: Values, usual: Printing = DEFAULT_PRINTING) -> Printing:
    return replace(usual, **take(values, *(field.name for field in fields(Printing))))


def take_pupils(values: Values, terminal: Terminal) -> int | Roster | None:
    """`--pupils`, or the list of `--roster`, after a line that says how it was understood."""
    count: int | None = values.pop("pupils")
    path = values.pop("roster")
    settings = take(values, "class_name", "encoding", "columns", "skip_rows")
    if path is None:
        if settings:
            name = next(iter(settings)).removesuffix("_name").replace("_", "-")
            raise InputError("error.needs_option", option=f"--{name}", other="--roster")
        return count
    if count is not None:
        raise InputError("error.conflict", option="--pupils", other="--roster")
    return read_roster(path, settings, terminal)


def read_roster(path: str, settings: Values, terminal: Terminal) -> Roster:
    from worksheets.jobs.roster import read_class_list, understood

    roster = read_class_list(path, **settings)
    terminal.warn(Message("cli.quoted", file=path, text=understood(roster, terminal.words)))
    terminal.warn_briefly(roster.warnings)
    return roster
