"""`worksheets key`."""

from collections.abc import Iterator, Sequence

import click

from worksheets.cli import call as calls
from worksheets.cli.boards import draw_game
from worksheets.cli.call import Call
from worksheets.cli.terminal import Terminal
from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy
from worksheets.games.battle import Battle
from worksheets.jobs import run
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.wording.results import player_names, verdict_of

_CODE = click.Argument(["code"], nargs=-1, required=True)


@calls.command("key", KeyRequest, output=("FILE", "output_key"), more=[_CODE])
def command(call: Call, code: Sequence[str]) -> None:
    terminal = call.terminal
    request = call.spoken(call.request(KeyRequest, code=" ".join(code)))
    found = run(request)
    done = call.save(found) if call.output or request.sheet or request.entry or call.show else None
    terminal.say(*_answers(terminal, found.content))
    terminal.conclude(found, done, call.show)


def _answers(terminal: Terminal, content: Battle | Copy) -> Iterator[str]:
    words = terminal.words
    if isinstance(content, Battle):
        names, outcome = player_names(words, ()), content.outcome
        yield from draw_game(terminal, content.game, names, outcome, played=outcome.finished)
        if outcome.finished:
            yield verdict_of(words, names, outcome)
        return
    for number, exercise in enumerate(content.sheet.exercises, 1):
        yield f"{number}. {exercise.kind.instructions(exercise.spec, words)[0]}"
        yield from (f"   {answer}" for answer in labelled_answers(exercise, words))
