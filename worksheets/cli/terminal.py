"""What one run says, in which language, and where it goes."""

import io
import json
import locale
import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from worksheets.basics.errors import Message, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import tidy
from worksheets.cli.flags import format_option
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle
    from worksheets.jobs.save import Saved

EXIT_OK = 0
EXIT_RULE_BROKEN = 1
EXIT_UNUSABLE = 2
EXIT_INTERRUPTED = 130

_MAX_WARNINGS = 20
_MAX_FILES_NAMED = 8
_MAX_COLUMN_WIDTH = 40
_BAR_DELAY = 0.3  # seconds
_BAR_WIDTH = 30


def use_utf8() -> None:
    """Give pipes and plain-ASCII terminals UTF-8, and let no stream fail on a character."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = stream.encoding.lower() in ("ascii", "ansi_x3.4-1968")
            encoding = stream.encoding if stream.isatty() and not is_ascii else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def language_code(name: str) -> str:
    """Return `el` for `EL` or `el_GR.UTF-8`."""
    return re.split("[-_.:@]", name.strip().lower())[0]


def _first_known_language(names: Iterable[str]) -> str | None:
    return next((code for code in map(language_code, names) if code in LANGUAGES), None)


def _language_in_arguments(arguments: Sequence[str]) -> str | None:
    """Return the last of our languages that `--lang` asks for."""
    parts = [part for argument in arguments for part in argument.split("=", 1)]
    values = [value for flag, value in pairwise(parts) if flag == "--lang"]
    return _first_known_language(reversed(values))


def _default_language() -> str:
    return _first_known_language([os.environ.get("WORKSHEETS_LANG", ""), _system_locale()]) or "en"


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


class Terminal:
    """It prints results on standard output, for a person or as JSON, and the rest on stderr."""

    def __init__(self, arguments: Sequence[str]) -> None:
        # Read ahead of click, so that a mistake earlier on the line is told in this language.
        self.asked_language = _language_in_arguments(arguments)
        self.words = Wording(self.asked_language or _default_language())
        self.as_json = False
        self._start_time = time.monotonic()

    @property
    def language(self) -> str:
        return self.words.language

    @property
    def is_interactive(self) -> bool:
        return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    def print_lines(self, *lines: str) -> None:
        """Print results for a person. `--json` leaves them out."""
        if lines and not self.as_json:
            click.echo("\n".join(lines))

    def print_json(self, facts: dict[str, Any]) -> None:
        sys.stdout.flush()
        text = json.dumps(facts, ensure_ascii=False)
        click.echo(text.encode("utf-8", "backslashreplace"))

    def print_to_stderr(self, line: str) -> None:
        click.echo(line, err=True)

    def ask(self, prompt: str) -> str | None:
        """Return a line from the keyboard, or None once the user ends the input."""
        try:
            return input(f"{prompt} ").strip()
        except (EOFError, KeyboardInterrupt):
            self.print_lines("")
            return None

    def explain(self, message: Message) -> str:
        """Return a message as a sentence, with any option named by its flag."""
        return self.words.explain(message, format_option)

    def errors_as_json(self, errors: Iterable[Message]) -> list[dict[str, object]]:
        return [
            {"file": error.file, "page": error.page, "message": self.explain(error)}
            for error in errors
        ]

    def warn(self, *messages: Message) -> None:
        for message in messages:
            self.print_to_stderr(self.explain(message))

    def _warn_briefly(self, messages: Sequence[Message]) -> None:
        """Print the first warnings, and only count the rest."""
        self.warn(*messages[:_MAX_WARNINGS])
        if len(messages) > _MAX_WARNINGS:
            self.print_to_stderr(self.words("cli.more_warnings", n=len(messages) - _MAX_WARNINGS))

    def tick_or_cross(self, is_good: bool, text: str = "") -> str:
        """Return ✓ or ✗ after a text, in colour on a terminal."""
        text += "✓" if is_good else "✗"
        return click.style(text, fg="green" if is_good else "red") if self._has_colour else text

    @cached_property
    def _has_colour(self) -> bool:
        return sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def show_progress(self, done: int, total: int) -> None:
        """Draw a bar once a job has taken a while, and wipe it when the job is done."""
        if not sys.stderr.isatty() or time.monotonic() - self._start_time <= _BAR_DELAY:
            return
        bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-")
        line = f"[{bar}] {100 * done // total:3}%"
        if done >= total:
            line = " " * len(line)
        click.echo(f"\r{line}\r", nl=False, err=True)

    def print_warnings(self, bundle: "Bundle") -> None:
        self.warn(*bundle.notes)
        self._warn_briefly(bundle.warnings)

    def print_files(self, saved: "Saved[Any]", should_open: bool = False) -> None:
        """Name the files that a job wrote, and open the first if asked to."""
        self._warn_briefly(saved.remarks)
        self._print_paths(saved)
        self._print_how_to_repeat(saved)
        if should_open and saved.files:
            first = saved.files[0].path
            self._open(first.parent if len(saved.files) > _MAX_FILES_NAMED else first)

    def _print_paths(self, saved: "Saved[Any]") -> None:
        """Name each file, or their folder if there are many."""
        files = saved.files
        if len(files) > _MAX_FILES_NAMED:
            folder = files[0].path.parent
            count = sum(file.path.parent == folder for file in files)
            shown = folder if folder.name else folder.absolute()  # a lone dot names nothing
            self.print_lines(self.words("cli.wrote_folder", path=_path_text(shown), n=count))
            files = [file for file in files if file.path.parent != folder]
        for path, pages in files:
            if pages is None:
                self.print_lines(self.words("cli.wrote", path=_path_text(path)))
            else:
                phrase = "cli.wrote_page" if pages == 1 else "cli.wrote_pages"
                self.print_lines(self.words(phrase, path=_path_text(path), n=pages))

    def _print_how_to_repeat(self, saved: "Saved[Any]") -> None:
        """Name the seed and the period that would give the same sheets again."""
        bundle: Bundle = saved.bundle
        period_flag = format_option(Option("period", bundle.period)) if bundle.period else ""
        if bundle.seed is not None and not bundle.is_seed_stored:
            sentence = self.explain(Message("cli.seed", seed=bundle.seed))
            self.print_lines(f"{sentence} {period_flag}".strip())
        elif period_flag:
            self.print_lines(self.words("cli.same_period", flag=period_flag))

    def print_saved(self, saved: "Saved[Any]", should_open: bool = False) -> None:
        """Print the warnings and the outcome of a job that always writes files."""
        self.print_warnings(saved.bundle)
        self.print_outcome(saved.bundle, saved, should_open)

    def print_outcome(
        self,
        bundle: "Bundle",
        saved: "Saved[Any] | None",
        should_open: bool = False,
        **extra_json: object,
    ) -> None:
        """End a job: name any files and class book that it saved, or print its JSON."""
        if saved:
            self.print_files(saved, should_open)
        change = bundle.book_change
        if change and change.is_saved:
            if self.as_json:
                self.warn(*change.outcome.report)
            self.print_lines(*map(self.explain, change.outcome.report))
            self.print_lines(self.words("cli.book_saved", path=tidy(change.book.name)))
        if self.as_json:
            self.print_json((saved or bundle).as_json() | extra_json)

    def _open(self, path: Path) -> None:
        exit_code = click.launch(str(path.absolute()))
        if exit_code:
            self.warn(Message("error.no_viewer", file=path))


def _path_text(path: Path) -> str:
    return tidy(str(path))


def align_columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """Return rows as lines whose cells stand under each other."""
    table = list(rows)
    widths = [min(_MAX_COLUMN_WIDTH, max(map(len, column))) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
