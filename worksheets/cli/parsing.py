"""click in the user's language: its help, its types and its complaints."""

import re
from collections.abc import Callable, Collection
from typing import Any

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import nearest, shorten, tidy


class Command(click.Command):
    """Its help is `help.<name>.…`, and the `help` of each option names `help.option.…`."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = ctx.obj.words
        formatter.write_usage(
            ctx.command_path, words(f"help.{self.name}.usage"), words("help.usage")
        )
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(words(f"help.{self.name}.about"))
        if isinstance(self, click.Group):
            with formatter.section(words("help.commands")):
                names = self.list_commands(ctx)
                formatter.write_dl([(name, words(f"help.{name}.short")) for name in names])
        with formatter.section(words("help.options")):
            shown = (param for param in self.params if isinstance(param, click.Option))
            rows = [(_signature(option), words(f"help.option.{option.help}")) for option in shown]
            formatter.write_dl([*rows, ("-h, --help", words("help.option.help"))], col_max=22)
        with formatter.section(words("help.examples")):
            for line in words(f"help.{self.name}.example").splitlines():
                formatter.write(f"  {line}\n")


def _signature(option: click.Option) -> str:
    names = ", ".join(option.opts)
    return names if option.is_flag else f"{names} {option.metavar}"


def as_input_error(error: click.UsageError) -> InputError:
    command = error.ctx.command_path if error.ctx else "worksheets"
    if isinstance(error, click.NoSuchOption) and error.ctx:
        return unknown_option(error.option_name, error.ctx)
    if isinstance(error, click.BadOptionUsage):
        phrase = "error.flag_value" if "not take" in error.message else "error.option_value"
        return InputError(phrase, option=error.option_name)
    if isinstance(error, click.MissingParameter) and error.param:
        name = error.param.human_readable_name
        return InputError("error.argument_missing", name=name, command=command)
    extra = re.search(r"\((.*)\)", error.message, re.DOTALL)
    value = shorten(tidy(extra[1] if extra else error.message))
    return InputError("error.argument_extra", value=value, command=command)


def unknown_option(name: str, context: click.Context) -> InputError:
    params = context.command.get_params(context)
    known = [opt for param in params for opt in param.opts if opt.startswith("--")]
    return InputError("error.option", option=shorten(tidy(name)), nearest=nearest(name, known))


def converter(convert: Callable[[str, str], Any]) -> Callable[..., Any]:
    """A click callback that calls `convert(option, text)` for each value that was given."""

    def callback(_context: click.Context, param: click.Parameter, value: Any) -> Any:
        if isinstance(value, tuple):
            return [convert(param.opts[-1], text) for text in value]
        return None if value is None else convert(param.opts[-1], value)

    return callback


def whole_number(option: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,40}", text.strip()):
        raise InputError("error.whole_number", option=option, value=shorten(tidy(text)))
    return int(text)


def choice(choices: Collection[str]) -> Callable[[str, str], str]:
    return lambda option, text: limits.one_of(option, text.strip().lower(), choices)


def comma_list(_option: str, text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]
