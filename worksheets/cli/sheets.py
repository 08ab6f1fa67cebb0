"""`worksheets sheets`."""

from typing import Any

from worksheets.cli import options
from worksheets.cli.terminal import Terminal


@options.command("sheets")
@options.setup
@options.pupils
@options.option("--pairs")
@options.apart
@options.option("--dealt")
@options.option("--fillable")
@options.option("--split")
@options.printing
@options.output("FILE", "output")
@options.seed
@options.wording
@options.speech
def command(terminal: Terminal, /, show: bool, **values: Any) -> None:
    from worksheets.jobs.sheets import write_sheets

    terminal.speak(wording=values["wording"])
    printing = options.take_printing(values)
    pupils = options.take_pupils(values, terminal)
    done = write_sheets(
        lang=terminal.language,
        pupils=pupils,
        printing=printing,
        progress=terminal.progress,
        **options.given(values),
    )
    terminal.finish(done, show)
