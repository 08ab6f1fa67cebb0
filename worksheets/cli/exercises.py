"""`worksheets exercises`."""

from typing import Any

from worksheets.basics.text import tidy
from worksheets.cli import options
from worksheets.cli.parsing import comma_list, whole_number
from worksheets.cli.terminal import Terminal, columns
from worksheets.reading.numerals import bare_digits


def _grouped_number(option: str, text: str) -> int:
    return whole_number(option, bare_digits(tidy(text)) or text)


@options.command("exercises")
@options.option("--type types", "TYPE", comma_list, multiple=True)
@options.option("--list listing")
@options.option("--digits", "3..9", whole_number, "exercise_digits")
@options.option("--up-to", "N", _grouped_number)
@options.option("--step", "1|2|3", whole_number)
@options.option("--items", "N", whole_number)
@options.versions("N|each", "versions")
@options.spelling
@options.pupils
@options.printing
@options.output("FILE", "output")
@options.seed
@options.wording
@options.speech
def command(
    terminal: Terminal, /, types: list[list[str]], listing: bool, show: bool, **values: Any
) -> None:
    terminal.speak(wording=values["wording"])
    if listing:
        _list_types(terminal)
        return
    from worksheets.jobs.exercises import write_exercises

    printing = options.take_printing(values)
    pupils = options.take_pupils(values, terminal)
    done = write_exercises(
        lang=terminal.language,
        types=[name for names in types for name in names],
        pupils=pupils,
        printing=printing,
        progress=terminal.progress,
        **options.given(values),
    )
    terminal.finish(done, show)


def _list_types(terminal: Terminal) -> None:
    from worksheets.exercises.catalogue import TYPES

    tasks = {name: terminal.words(f"exercises.{name}.task") for name in TYPES}
    terminal.say(*columns((f"{n:2}", *task) for n, task in enumerate(tasks.items(), 1)))
    if terminal.as_json:
        terminal.emit({"types": [{"type": name, "task": task} for name, task in tasks.items()]})
