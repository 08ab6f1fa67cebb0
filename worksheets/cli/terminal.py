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
from worksheets.cli.flags import as_typed
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.bundle import Bundle
    from worksheets.jobs.save import Saved

ALL_WELL, RULE_BROKEN, UNUSABLE = 0, 1, 2

_MOST_WARNINGS = 20
_MOST_FILES = 8
_BAR_AFTER = 0.3  # seconds
_BAR_WIDTH = 30


def use_utf8() -> None:
    """Pipes and plain-ASCII terminals get UTF-8; no stream ever fails on a character."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="replace")


def language_code(name: str) -> str:
    """`el` for `EL` or `el_GR.UTF-8`."""
    return re.split("[-_.:@]", name.strip().lower())[0]


def _usual_language() -> str:
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    system = next(filter(None, map(os.environ.get, variables)), "")
    if sys.platform == "win32" and not system:
        import ctypes

        system = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = map(language_code, (os.environ.get("WORKSHEETS_LANG", ""), system))
    return next((code for code in codes if code in LANGUAGES), "en")


class Terminal:
    def __init__(self, arguments: Sequence[str]) -> None:
        # Read ahead of click, so that a mistake earlier on the line is told in this language.
        words = [part for argument in arguments for part in argument.split("=", 1)]
        asked = [language_code(value) for name, value in pairwise(words) if name == "--lang"]
        self.asked_language = next((code for code in asked[::-1] if code in LANGUAGES), None)
        self.words = Wording(self.asked_language or _usual_language())
        self.as_json = False
        self._began = time.monotonic()

    @property
    def language(self) -> str:
        return self.words.language

    @property
    def is_interactive(self) -> bool:
        return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())

    def say(self, *lines: str) -> None:
        """Results for a person. `--json` leaves them out."""
        if lines and not self.as_json:
            click.echo("\n".join(lines))

    def ask(self, prompt: str) -> str | None:
        """A line from the keyboard, or None once the user ends the input."""
        try:
            return input(f"{prompt} ").strip()
        except (EOFError, KeyboardInterrupt):
            self.say("")
            return None

    def note(self, line: str) -> None:
        click.echo(line, err=True)

    def explain(self, message: Message) -> str:
        return self.words.explain(message, as_typed)

    def warn(self, *messages: Message) -> None:
        for message in messages:
            self.note(self.explain(message))

    def warn_briefly(self, messages: Sequence[Message]) -> None:
        self.warn(*messages[:_MOST_WARNINGS])
        if len(messages) > _MOST_WARNINGS:
            self.note(self.words("cli.more_warnings", n=len(messages) - _MOST_WARNINGS))

    def mark(self, good: bool, text: str = "") -> str:
        """✓ or ✗ after a text, in colour on a terminal."""
        marked = text + ("✓" if good else "✗")
        return click.style(marked, fg="green" if good else "red") if self._has_colour else marked

    @cached_property
    def _has_colour(self) -> bool:
        return sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def emit(self, facts: dict[str, Any]) -> None:
        sys.stdout.flush()
        text = json.dumps(facts, ensure_ascii=False)
        click.echo(text.encode("utf-8", "backslashreplace"))

    def progress(self, done: int, total: int) -> None:
        if sys.stderr.isatty() and time.monotonic() - self._began > _BAR_AFTER:
            bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-")
            line = f"[{bar}] {100 * done // total:3}%"
            click.echo(
                f"\r{line}\r" if done < total else f"\r{' ' * len(line)}\r", nl=False, err=True
            )

    def print_warnings(self, bundle: "Bundle") -> None:
        self.warn(*bundle.notes)
        self.warn_briefly(bundle.warnings)

    def print_files(self, done: "Saved[Any]", show: bool = False) -> None:
        """Name the files that a job wrote, and open the first if asked to."""
        self.warn_briefly(done.remarks)
        files = done.files
        if len(files) > _MOST_FILES:
            folder = files[0].path.parent
            inside = sum(file.path.parent == folder for file in files)
            self.say(self.words("cli.wrote_folder", path=_shown(folder), n=inside))
            files = [file for file in files if file.path.parent != folder]
        for path, pages in files:
            if pages is None:
                self.say(self.words("cli.wrote", path=_shown(path)))
            else:
                phrase = "cli.wrote_page" if pages == 1 else "cli.wrote_pages"
                self.say(self.words(phrase, path=_shown(path), n=pages))
        period = as_typed(Option("period", done.period)) if done.period else ""
        if done.seed is not None and not done.is_seed_stored:
            self.say(f"{self.explain(Message('cli.seed', seed=done.seed))} {period}".strip())
        elif period:
            self.say(self.words("cli.same_period", flag=period))
        if show and done.files:
            first = done.files[0].path
            self._open(first.parent if len(done.files) > _MOST_FILES else first)

    def finish(self, done: "Saved[Any]", show: bool = False) -> None:
        self.print_warnings(done.bundle)
        self.conclude(done.bundle, done, show)

    def conclude(
        self, bundle: "Bundle", done: "Saved[Any] | None", show: bool = False, **more: object
    ) -> None:
        """The end of a job that writes files only if asked to."""
        if done:
            self.print_files(done, show)
        if change := bundle.book_change:
            self.say(self.words("cli.book_saved", path=tidy(change.book.name)))
        if self.as_json:
            self.emit((done or bundle).as_json() | more)

    def _open(self, path: Path) -> None:
        if click.launch(str(path.absolute())):
            self.warn(Message("error.no_viewer", file=path))


def _shown(path: Path) -> str:
    return tidy(str(path))


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """Rows as lines whose cells stand under each other."""
    table = list(rows)
    widths = [min(40, max(map(len, column))) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
