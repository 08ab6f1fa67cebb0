"""`worksheets roster`."""

from typing import Any

import click

from worksheets.classroom.pupils import short_names
from worksheets.cli import options
from worksheets.cli.terminal import Terminal, columns


@options.command("roster")
@click.argument("file")
@options.one_class
@options.wording
@options.speech
def command(terminal: Terminal, /, file: str, wording: str | None, **values: Any) -> None:
    words = terminal.speak(wording=wording)
    pupils = options.read_roster(file, options.given(values), terminal).pupils
    if terminal.as_json:
        listed = [{"first": first, "last": last, "class": group} for first, last, group in pupils]
        terminal.emit({"pupils": listed})
        return
    headings = ["", *(words(f"cli.column_{key}") for key in ("first", "last", "class", "printed"))]
    rows = [
        [str(number), pupil.first, pupil.last or "", pupil.group or "", printed]
        for number, (pupil, printed) in enumerate(zip(pupils, short_names(pupils), strict=True), 1)
    ]
    terminal.say(*columns([headings, *rows]))
