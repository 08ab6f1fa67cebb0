"""`worksheets check`."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import click

from worksheets.basics.errors import Message
from worksheets.basics.source import Piped, Source
from worksheets.basics.text import shorten, tidy
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.parsing import unknown_option
from worksheets.cli.terminal import ALL_WELL, RULE_BROKEN, UNUSABLE, Terminal, columns
from worksheets.jobs import run
from worksheets.jobs.check.checker import findings_of
from worksheets.jobs.check.findings import CheckResult, Work
from worksheets.jobs.requests.check import CheckRequest
from worksheets.jobs.shared.input_files import answers_among
from worksheets.reading.numerals import read_numbers

_SPLIT_BY_THE_SHELL = re.compile(r"(?<![^\t])[0-9]{1,2}(\t[0-9]{3}){1,2}(?![^\t])")
_ARGUMENTS = click.Argument(["arguments"], nargs=-1)


# `-510` is a pupil's mistake to explain, so unknown options come through as arguments.
@calls.command(
    "check",
    CheckRequest,
    output=("FILE", "output_report"),
    more=[_ARGUMENTS],
    ignore_unknown_options=True,
)
def command(call: Call, arguments: Sequence[str]) -> int:
    terminal = call.terminal
    if not arguments and terminal.is_interactive and not terminal.as_json:
        checked = _take_turns(terminal, call.spoken(call.request(CheckRequest)))
    else:
        inputs = answers_among(_understood(arguments or ["-"], terminal))
        checked = run(call.spoken(call.request(CheckRequest, inputs=inputs)), terminal.progress)
        terminal.print_warnings(checked)
        for lines in _in_batches(_report(checked, terminal)):
            terminal.say(*lines)
    terminal.warn(*checked.errors)
    done = call.save(checked) if call.output and checked.files else None
    if done:
        terminal.print_files(done, call.show)
    if terminal.as_json:
        errors = [
            {"file": e.file, "page": e.page, "message": terminal.explain(e)} for e in checked.errors
        ]
        terminal.emit((done or checked).as_json() | ({"errors": errors} if errors else {}))
    return UNUSABLE if checked.errors else ALL_WELL if checked.ok else RULE_BROKEN


def _understood(arguments: Sequence[str], terminal: Terminal) -> Iterator[str | Source]:
    """What only a shell's user can mean: standard input, a flag, or a number split at spaces."""
    if split := _SPLIT_BY_THE_SHELL.search("\t".join(arguments)):
        terminal.warn(Message("error.unquoted", number=tidy(split[0])))
    for argument in arguments:
        if argument == "-":
            stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
            yield Piped.drain(terminal.words("cli.standard_input"), stream)
        elif re.match(r"--?[A-Za-z]", argument) and not os.path.lexists(argument):
            raise unknown_option(argument.partition("=")[0], click.get_current_context())
        else:
            yield argument


def _take_turns(terminal: Terminal, request: CheckRequest) -> CheckResult:
    fleet, turns = request.fleet, []
    terminal.say(terminal.words("cli.turns_fleet" if fleet else "cli.turns"))
    while line := terminal.ask(terminal.words("cli.ask_fleet" if fleet else "cli.ask_number")):
        turns.append([attempt.typed for attempt in read_numbers(line)] if fleet else [line])
        (work,) = run(replace(request, inputs=turns[-1:])).works
        terminal.say(*_number_by_number(work, terminal), "")
    return findings_of(replace(request, inputs=turns))


def _in_batches(lines: Iterator[str]) -> Iterator[list[str]]:
    return iter(lambda: list(islice(lines, 1000)), [])


def _report(checked: CheckResult, terminal: Terminal) -> Iterator[str]:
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
