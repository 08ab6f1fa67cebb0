"""`worksheets key`."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from worksheets.cli import options
from worksheets.cli.boards import draw_game
from worksheets.cli.terminal import Terminal
from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy
from worksheets.games.battle import Battle
from worksheets.wording.results import player_names, verdict_of


@options.command("key")
@click.argument("code", nargs=-1, required=True)
@options.option("--sheet")
@options.output("FILE", "output_key")
@options.printing
@options.wording
@options.speech
def command(terminal: Terminal, /, code: Sequence[str], show: bool, **values: Any) -> None:
    from worksheets.jobs.key import recover

    found = recover(" ".join(code))
    words = terminal.speak(found.language, values["wording"])
    printing = options.take_printing(values)
    done = None
    if values["output"] or values["sheet"] or show:
        done = found.write(lang=words.language, printing=printing, **options.given(values))
    terminal.say(*_answers(terminal, found.content))
    if done:
        terminal.wrote(done, show)
    if terminal.as_json:
        terminal.emit(found.as_json() | (done.as_json() if done else {}))


def _answers(terminal: Terminal, content: Battle | Copy) -> Iterator[str]:
    words = terminal.words
    if isinstance(content, Battle):
        names, outcome = player_names(words, ()), content.outcome
        yield from draw_game(terminal, content.setup, names, outcome, played=outcome.finished)
        if outcome.finished:
            yield verdict_of(words, names, outcome)
        return
    for number, exercise in enumerate(content.sheet.exercises, 1):
        yield f"{number}. {words(f'exercises.{exercise.kind.name}.task')}"
        yield from (f"   {answer}" for answer in labelled_answers(exercise, words))
