"""Make click speak the user's language, in its help and in its complaints."""

from collections.abc import Sequence

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import closest_match, shorten, tidy
from worksheets.cli.help_groups import group_options
from worksheets.cli.terminal import language_code
from worksheets.wording import Wording

_FLAG_COLUMN_WIDTH = 22


class Command(click.Command):
    """A command whose help is in our phrases.

    Its own are `help.<name>.…`, and the `help` of each option names one of `help.option.…`.
    """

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
        words: Wording = ctx.obj.words
        usage = words(f"help.{self.name}.usage")
        formatter.write_usage(ctx.command_path, usage, prefix=words("help.usage"))
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(words(f"help.{self.name}.about"))
        if isinstance(self, click.Group):
            with formatter.section(words("help.commands")):
                names = self.list_commands(ctx)
                formatter.write_dl([(name, words(f"help.{name}.short")) for name in names])
        self._write_options(formatter, words)
        with formatter.section(words("help.examples")):
            for line in words(f"help.{self.name}.example").splitlines():
                formatter.write(f"  {line}\n")

    def _write_options(self, formatter: click.HelpFormatter, words: Wording) -> None:
        all_options = [param for param in self.params if isinstance(param, click.Option)]
        for group, options in group_options(all_options).items():
            rows = [(_signature(option), words(f"help.option.{option.help}")) for option in options]
            if group == "general":
                rows.append(("-h, --help", words("help.option.help")))
            with formatter.section(words(f"help.group.{group}")):
                formatter.write_dl(rows, col_max=_FLAG_COLUMN_WIDTH)


def _signature(option: click.Option) -> str:
    """Return an option as help lists it, such as `-o, --output FILE`."""
    flags = ", ".join(option.opts)
    return flags if option.is_flag else f"{flags} {option.metavar}"


def as_input_error(error: click.UsageError) -> InputError:
    """Return one of click's complaints as an error that we can translate."""
    context = error.ctx
    if isinstance(error, click.NoSuchOption) and context:
        return unknown_option_error(error.option_name, context)
    if isinstance(error, click.BadOptionUsage) and context:
        is_switch = _is_switch(error.option_name, context)
        phrase = "error.flag_value" if is_switch else "error.option_value"
        return InputError(phrase, option=error.option_name)
    missing = error.param if isinstance(error, click.MissingParameter) else None
    name = missing.human_readable_name if missing else "COMMAND"
    command = context.command_path if context else "worksheets"
    return InputError("error.argument_missing", name=name, command=command)


def _is_switch(flag: str, context: click.Context) -> bool:
    return any(
        isinstance(param, click.Option) and param.is_flag and flag in param.opts
        for param in context.command.get_params(context)
    )


def unknown_option_error(flag: str, context: click.Context) -> InputError:
    """Return the error for a flag that a command lacks, which names the nearest that it has."""
    params = context.command.get_params(context)
    known_flags = [name for param in params for name in param.opts if name.startswith("--")]
    return InputError(
        "error.option", option=shorten(tidy(flag)), nearest=closest_match(flag, known_flags)
    )


def validate_language(
    _context: click.Context, _param: click.Parameter, texts: Sequence[str]
) -> Sequence[str]:
    """Refuse an unknown `--lang`. The terminal has already read the option, ahead of click."""
    languages = []
    for text in texts:
        code = language_code(text)
        language = code if code in LANGUAGES else text
        languages.append(limits.validate_choice(Option("lang"), language, LANGUAGES))
    return languages
