"""`worksheets check`."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import click

from worksheets.basics.errors import InputError, Message
from worksheets.basics.text import shorten, tidy
from worksheets.cli import options
from worksheets.cli.parsing import unknown_option, whole_number
from worksheets.cli.terminal import ALL_WELL, RULE_BROKEN, UNUSABLE, Terminal, columns
from worksheets.jobs.check import Checker
from worksheets.jobs.findings import Checked, Work
from worksheets.reading.numerals import bare_digits, read_several
from worksheets.reading.table import Hints

_SPLIT_BY_THE_SHELL = re.compile(r"(?<![^\t])[0-9]{1,2}(\t[0-9]{3}){1,2}(?![^\t])")
_LIKE_A_PATH = re.compile(r".*(\.[A-Za-z]{2,5}|[/\\])|.*[^\d\s][/\\].*")


# `-510` is a pupil's mistake to explain, so unknown options come through as arguments.
@options.command("check", ignore_unknown_options=True)
@click.argument("arguments", nargs=-1)
@options.option("--fleet")
@options.option("--digits", "4..9", whole_number)
@options.hints
@options.output("FILE", "output_report")
@options.whole_pages
@options.wording
@options.speech
def command(
    terminal: Terminal, /, arguments: Sequence[str], fleet: bool, output: str | None, **values: Any
) -> int:
    words = terminal.speak(wording=values["wording"])
    printing = options.take_printing(values)
    hints = Hints(values["encoding"], tuple(values["columns"] or ()), values["skip_rows"] or 0)
    checker = Checker(words, values["digits"], fleet, hints)
    checked = checker.checked
    if not arguments and terminal.is_interactive and not terminal.as_json:
        _take_turns(terminal, checker, fleet)
    else:
        _read(arguments or ["-"], checker, terminal)
        terminal.warn_briefly(checked.warnings)
        terminal.say(*_report(checked, terminal))
    terminal.warn(*checked.errors)
    facts = {}
    if output and checked.works:
        from worksheets.jobs.report import write_report

        done = write_report(checked, output, words, printing, values["force"])
        terminal.wrote(done, values["show"])
        facts = done.as_json()
    if terminal.as_json:
        errors = [{"file": e.file, "message": words.explain(e)} for e in checked.errors]
        terminal.emit(checked.as_json() | ({"errors": errors} if errors else {}) | facts)
    return UNUSABLE if checked.errors else ALL_WELL if checked.ok else RULE_BROKEN


def _read(arguments: Sequence[str], checker: Checker, terminal: Terminal) -> None:
    for is_number, run in groupby(arguments, _is_number):
        if is_number:
            checker.add_typed(numbers := list(run))
            if split := _SPLIT_BY_THE_SHELL.search("\t".join(numbers)):
                terminal.warn(Message("error.unquoted", number=tidy(split[0])))
            continue
        for path in run:
            if path == "-":
                stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
                checker.add_stream(stream, terminal.words("cli.standard_input"))
            else:
                checker.add_path(path)
    if not checker.checked.works and not checker.checked.errors:
        raise InputError("error.nothing_to_check")


def _is_number(argument: str) -> bool:
    """Whether an argument was meant as a number, even a mistyped one."""
    if argument == "-" or bare_digits(tidy(argument)):
        return argument != "-"
    if os.path.lexists(argument):
        return False
    if re.match(r"--?[A-Za-z]", argument):
        raise unknown_option(argument.partition("=")[0], click.get_current_context())
    return not _LIKE_A_PATH.fullmatch(argument[-300:])


def _take_turns(terminal: Terminal, checker: Checker, fleet: bool) -> None:
    terminal.say(terminal.words("cli.turns_fleet" if fleet else "cli.turns"))
    while line := terminal.ask(terminal.words("cli.ask_fleet" if fleet else "cli.ask_number")):
        checker.add_typed([attempt.typed for attempt in read_several(line)] if fleet else [line])
        terminal.say(*_number_by_number(checker.checked.works[-1], terminal), "")


def _report(checked: Checked, terminal: Terminal) -> Iterator[str]:
    if terminal.as_json:
        return
    words = terminal.words
    labelled = [work for work in checked.works if work.label]
    for work in checked.works:
        if not work.label:
            yield from _number_by_number(work, terminal)
        elif not work.ok:
            yield f"{terminal.mark(False)} {work.label}"
            yield from (f"    {line}" for line in work.advice(words))
    if not labelled:
        return
    headings = [words(f"check.column_{key}") for key in ("pupil", "legal", "faults")]
    yield from ("", *columns([headings, *(work.row(words) for work in labelled)]))
    yield from ("", checked.summary(words))
    if common := checked.most_broken(words):
        yield from ("", words("check.common"), *(f"{n:5} × {rule}" for rule, n in common))


def _number_by_number(work: Work, terminal: Terminal) -> Iterator[str]:
    words = terminal.words
    for entry in work.entries:
        first, *rest = entry.advice(words) or [
            words("check.legal", number=shorten(entry.typed or ""))
        ]
        yield from (f"{terminal.mark(entry.ok)} {first}", *(f"  {line}" for line in rest))
    if work.is_fleet and work.ok:
        yield words("check.ok")
