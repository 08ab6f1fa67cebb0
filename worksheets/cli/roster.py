"""`worksheets roster`."""

import click

from worksheets.basics.source import Source
from worksheets.classroom.pupils import short_names
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.terminal import columns
from worksheets.jobs import run
from worksheets.jobs.requests.listings import RosterRequest


@calls.command("roster", RosterRequest, more=[click.Argument(["file"])])
def command(call: Call, file: str) -> None:
    read = run(call.spoken(call.request(RosterRequest, roster=Source.read(file))))
    terminal, words, pupils = call.terminal, call.terminal.words, read.roster.pupils
    terminal.print_warnings(read)
    headings = ["", *(words(f"cli.column_{key}") for key in ("first", "last", "class", "printed"))]
    rows = [
        [str(number), pupil.first, pupil.last or "", pupil.group or "", printed]
        for number, (pupil, printed) in enumerate(zip(pupils, short_names(pupils), strict=True), 1)
    ]
    if any(map(any, read.roster.levels)):
        headings += (words(f"cli.column_{key}") for key in ("grade", "step", "large"))
        for row, (grade, step, large) in zip(rows, read.roster.levels, strict=True):
            row += [grade or "", str(step or ""), "✓" * large]
    terminal.say(*columns([headings, *rows]))
    terminal.conclude(read, None)
