"""click in the user's language: its help, its types and its complaints."""

from collections.abc import Sequence

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import nearest, shorten, tidy
from worksheets.cli.help_groups import in_groups
from worksheets.cli.terminal import language_code


class Command(click.Command):
    """Its help is `help.<name>.…`, and the `help` of each option names `help.option.…`."""

    allow_extra_args = True  # so that they come to us as a list, and not inside a sentence

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = ctx
            raise
        if extra and not isinstance(self, click.Group):
            value = shorten(tidy(" ".join(extra)))
            raise InputError("error.argument_extra", value=value, command=ctx.command_path)
        return extra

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
        shown = [param for param in self.params if isinstance(param, click.Option)]
        for group, options in in_groups(shown):
            rows = [(_signature(option), words(f"help.option.{option.help}")) for option in options]
            rows += [("-h, --help", words("help.option.help"))] * (group == "general")
            with formatter.section(words(f"help.group.{group}")):
                formatter.write_dl(rows, col_max=22)
        with formatter.section(words("help.examples")):
            for line in words(f"help.{self.name}.example").splitlines():
                formatter.write(f"  {line}\n")


def _signature(option: click.Option) -> str:
    names = ", ".join(option.opts)
    return names if option.is_flag else f"{names} {option.metavar}"


def as_input_error(error: click.UsageError) -> InputError:
    context = error.ctx
    command = context.command_path if context else "worksheets"
    if isinstance(error, click.NoSuchOption) and context:
        return unknown_option(error.option_name, context)
    if isinstance(error, click.BadOptionUsage) and context:
        options = (p for p in context.command.get_params(context) if isinstance(p, click.Option))
        is_flag = any(option.is_flag and error.option_name in option.opts for option in options)
        phrase = "error.flag_value" if is_flag else "error.option_value"
        return InputError(phrase, option=error.option_name)
    missing = error.param if isinstance(error, click.MissingParameter) else None
    name = missing.human_readable_name if missing else "COMMAND"
    return InputError("error.argument_missing", name=name, command=command)


def unknown_option(name: str, context: click.Context) -> InputError:
    params = context.command.get_params(context)
    known = [opt for param in params for opt in param.opts if opt.startswith("--")]
    return InputError("error.option", option=shorten(tidy(name)), nearest=nearest(name, known))


def validate_language(
    _context: click.Context, _param: click.Parameter, typed: Sequence[str]
) -> Sequence[str]:
    """The terminal has read the option ahead of click, which only has to refuse a wrong one."""
    return [
        limits.one_of(Option("lang"), code if code in LANGUAGES else text, LANGUAGES)
        for text, code in zip(typed, map(language_code, typed), strict=True)
    ]
