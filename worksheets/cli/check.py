"""`worksheets check` checks pupils' ships."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import click

from worksheets.basics.errors import Message
from worksheets.basics.source import PipedSource, Source
from worksheets.basics.text import shorten, tidy
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.parsing import unknown_option_error
from worksheets.cli.terminal import (
    EXIT_OK,
    EXIT_RULE_BROKEN,
    EXIT_UNUSABLE,
    Terminal,
    align_columns,
)
from worksheets.jobs import run
from worksheets.jobs.check.checker import check_inputs
from worksheets.jobs.check.findings import CheckResult, Work
from worksheets.jobs.requests.check import CheckRequest
from worksheets.jobs.shared.input_files import read_arguments
from worksheets.reading.numerals import read_numbers

# `8 570 917` without quotes, among arguments that are joined by tabs.
_SPLIT_BY_THE_SHELL = re.compile(r"(?<![^\t])[0-9]{1,2}(\t[0-9]{3}){1,2}(?![^\t])")
_LINES_PER_WRITE = 1000


# `-510` is a pupil's mistake to explain, so unknown options come through as arguments.
@define_command(
    "check",
    CheckRequest,
    output=OutputOption("FILE", "output_report"),
    extra=[click.Argument(["arguments"], nargs=-1)],
    ignore_unknown_options=True,
)
def command(call: Call, arguments: Sequence[str]) -> int:
    terminal = call.terminal
    if not arguments and terminal.is_interactive and not terminal.as_json:
        result = _check_at_keyboard(call)
    else:
        result = _check_arguments(call, arguments or ["-"])
    terminal.warn(*result.errors)
    saved = call.save(result) if call.output and result.files else None
    if saved:
        terminal.print_files(saved, call.should_open)
    if terminal.as_json:
        facts = (saved or result).as_json()
        if result.errors:
            facts = facts | {"errors": terminal.errors_as_json(result.errors)}
        terminal.print_json(facts)
    if result.errors:
        return EXIT_UNUSABLE
    return EXIT_OK if result.ok else EXIT_RULE_BROKEN


def _check_arguments(call: Call, arguments: Sequence[str]) -> CheckResult:
    """Check the numbers and the files that were named, and print the report."""
    terminal = call.terminal
    inputs = read_arguments(_interpret_arguments(arguments, terminal))
    request = call.make_request(CheckRequest, inputs=inputs)
    result = run(call.localise(request), terminal.show_progress)
    terminal.print_warnings(result)
    if not terminal.as_json:
        lines = _report_lines(result, terminal)
        while batch := list(islice(lines, _LINES_PER_WRITE)):
            terminal.print_lines(*batch)
    return result


def _interpret_arguments(arguments: Sequence[str], terminal: Terminal) -> Iterator[str | Source]:
    """Handle what only a shell's user can mean: standard input, a flag, or a split number."""
    if split_number := _SPLIT_BY_THE_SHELL.search("\t".join(arguments)):
        terminal.warn(Message("error.unquoted", number=tidy(split_number[0])))
    for argument in arguments:
        if argument == "-":
            stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
            yield PipedSource.drain(terminal.words("cli.standard_input"), stream)
        elif re.match(r"--?[A-Za-z]", argument) and not os.path.lexists(argument):
            flag, _, _ = argument.partition("=")
            raise unknown_option_error(flag, click.get_current_context())
        else:
            yield argument


def _check_at_keyboard(call: Call) -> CheckResult:
    """Check each number or fleet as it is typed, and return the result of them all."""
    terminal = call.terminal
    request = call.localise(call.make_request(CheckRequest))
    terminal.print_lines(terminal.words("cli.turns_fleet" if request.fleet else "cli.turns"))
    prompt = terminal.words("cli.ask_fleet" if request.fleet else "cli.ask_number")
    turns = []
    while line := terminal.ask(prompt):
        numbers = [attempt.typed for attempt in read_numbers(line)] if request.fleet else [line]
        turns.append(numbers)
        [work] = run(replace(request, inputs=[numbers])).works
        terminal.print_lines(*_verdict_lines(work, terminal), "")
    return check_inputs(replace(request, inputs=turns))


def _report_lines(result: CheckResult, terminal: Terminal) -> Iterator[str]:
    """Yield the advice for each piece of work, then a table of those that have a label."""
    words = terminal.words
    for work in result.works:
        if not work.label:
            yield from _verdict_lines(work, terminal)
        elif not work.ok:
            yield f"{terminal.tick_or_cross(is_good=False)} {work.label}"
            for line in work.advice(words):
                yield f"    {line}"
    rows = [work.row(words) for work in result.works if work.label]
    if not rows:
        return
    headings = [words(f"check.column_{key}") for key in ("pupil", "legal", "faults")]
    yield ""
    yield from align_columns([headings, *rows])
    yield ""
    yield result.summary(words)
    if broken_rules := result.most_broken(words):
        yield ""
        yield words("check.common")
        for rule, count in broken_rules:
            yield f"{count:5} × {rule}"


def _verdict_lines(work: Work, terminal: Terminal) -> Iterator[str]:
    """Yield a tick or a cross for each number, with any advice about it."""
    words = terminal.words
    for entry in work.entries:
        lines = entry.advice(words) or [words("check.legal", number=shorten(entry.typed or ""))]
        yield f"{terminal.tick_or_cross(entry.ok)} {lines[0]}"
        for line in lines[1:]:
            yield f"  {line}"
    if work.is_fleet and work.ok:
        yield words("check.ok")
