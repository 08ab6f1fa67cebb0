"""`worksheets roster` shows how a class list is understood."""

import click

from worksheets.basics.source import Source
from worksheets.classroom.pupils import Roster, short_names
from worksheets.cli.call import Call, define_command
from worksheets.cli.terminal import align_columns
from worksheets.jobs import run
from worksheets.jobs.requests.listings import RosterRequest
from worksheets.wording import Wording


@define_command("roster", RosterRequest, extra=[click.Argument(["file"])])
def command(call: Call, file: str) -> None:
    terminal = call.terminal
    request = call.make_request(RosterRequest, roster=Source.read(file))
    result = run(call.localise(request))
    terminal.print_warnings(result)
    terminal.print_lines(*align_columns(_make_table(result.roster, terminal.words)))
    terminal.print_outcome(result, saved=None)


def _make_table(roster: Roster, words: Wording) -> list[list[str]]:
    """Return the headings and a row for each pupil. Levels are shown only if anyone has one."""
    headings = ["", *(words(f"cli.column_{key}") for key in ("first", "last", "class", "printed"))]
    printed_names = short_names(roster.pupils)
    rows = [
        [str(index + 1), pupil.first, pupil.last or "", pupil.group or "", printed_names[index]]
        for index, pupil in enumerate(roster.pupils)
    ]
    if any(level.grade or level.step or level.large for level in roster.levels):
        headings += [words(f"cli.column_{key}") for key in ("grade", "step", "large")]
        for row, level in zip(rows, roster.levels, strict=True):
            row += [level.grade or "", str(level.step or ""), "✓" if level.large else ""]
    return [headings, *rows]
