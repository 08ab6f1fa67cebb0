"""The `worksheets` command itself finds the subcommand, and ends with the right code."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from worksheets.basics.errors import InputError, Message
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import closest_match, shorten, tidy
from worksheets.basics.version import __version__
from worksheets.cli.parsing import Command, as_input_error, validate_language
from worksheets.cli.terminal import EXIT_INTERRUPTED, EXIT_OK, EXIT_UNUSABLE, Terminal, use_utf8

COMMANDS = (
    "sheets",
    "check",
    "score",
    "exercises",
    "week",
    "mark",
    "progress",
    "book",
    "key",
    "year",
    "materials",
    "roster",
    "wording",
    "serve",
    "site",
)
_GC_THRESHOLD = 3_000_000  # new objects between collections


class _LazyGroup(Command, click.Group):
    """A group that loads only the command that is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            guess = closest_match(cmd_name, COMMANDS)
            raise InputError("error.command", name=shorten(tidy(cmd_name)), nearest=guess)
        command: click.Command = import_module(f"worksheets.cli.{cmd_name}").command
        return command


@click.group("worksheets", cls=_LazyGroup, invoke_without_command=True)
@click.option(
    "--lang",
    metavar="|".join(LANGUAGES),
    help="lang",
    multiple=True,
    callback=validate_language,
    expose_value=False,
)
@click.version_option(__version__, message="worksheets %(version)s", help="version")
@click.pass_context
def root(context: click.Context) -> None:
    if context.invoked_subcommand:
        return
    terminal: Terminal = context.obj
    if terminal.is_interactive:
        from worksheets.cli.wizard import run_wizard

        run_wizard(terminal)
    else:
        click.echo(context.get_help())


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code. Whatever is wrong becomes one sentence."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding="utf-8"))
    terminal = Terminal(sys.argv[1:] if arguments is None else arguments)
    settings: dict[str, Any] = {"obj": terminal, "help_option_names": ["-h", "--help"]}
    try:
        return root.main(arguments, "worksheets", standalone_mode=False, **settings) or EXIT_OK
    except click.UsageError as error:
        terminal.warn(as_input_error(error))
    except InputError as error:
        terminal.warn(error)
    except OSError as error:  # a name too long to look up, or a folder that may not be listed
        terminal.warn(Message("error.system", file=error.filename, reason=error.strerror))
    except click.Abort:
        terminal.print_to_stderr(terminal.words("cli.stopped"))
        return EXIT_INTERRUPTED
    return EXIT_UNUSABLE


def start() -> NoReturn:
    """Set up the process, run its command, and exit."""
    if sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # Greek could stand neither in an argument nor in a file's name.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    use_utf8()
    # Being told to end tidies up half-written files, just as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    # A job makes many small objects and few cycles, and what is left at its end dies with it.
    gc.set_threshold(_GC_THRESHOLD)
    exit_code = run()
    gc.freeze()
    sys.exit(exit_code)
