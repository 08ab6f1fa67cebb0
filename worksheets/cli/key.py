"""`worksheets key` shows the answers to the sheet that bears a code."""

from collections.abc import Iterator, Sequence

import click

from worksheets.cli.boards import draw_game
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.terminal import Terminal
from worksheets.exercises.answers import labelled_answers
from worksheets.exercises.sheets import Copy
from worksheets.games.battle import Battle
from worksheets.games.duel.rounds import DuelRounds
from worksheets.jobs import run
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.wording import Wording
from worksheets.wording.duel import fleet_text
from worksheets.wording.results import player_names, result_text


@define_command(
    "key",
    KeyRequest,
    output=OutputOption("FILE", "output_key"),
    extra=[click.Argument(["code"], nargs=-1, required=True)],
)
def command(call: Call, code_parts: Sequence[str]) -> None:
    terminal = call.terminal
    request = call.localise(call.make_request(KeyRequest, code=" ".join(code_parts)))
    result = run(request)
    wants_files = any((call.output, request.sheet, request.slides, request.entry, call.should_open))
    saved = call.save(result) if wants_files else None
    if isinstance(result.content, Battle):
        terminal.print_lines(*_battle_lines(result.content, terminal))
    elif isinstance(result.content, DuelRounds):
        terminal.print_lines(*_duel_lines(result.content, terminal.words))
    else:
        terminal.print_lines(*_exercise_lines(result.content, terminal.words))
    terminal.print_outcome(result, saved, call.should_open)


def _battle_lines(battle: Battle, terminal: Terminal) -> Iterator[str]:
    names = player_names(terminal.words, ())
    outcome = battle.outcome
    yield from draw_game(terminal, battle.game, names, outcome, is_played=outcome.finished)
    if outcome.finished:
        yield result_text(terminal.words, names, outcome)


def _duel_lines(duel: DuelRounds, words: Wording) -> Iterator[str]:
    for number, one_round in enumerate(duel.rounds, 1):
        calls = " ".join(map(str, one_round.calls))
        yield words("key.labelled", label=words("duel.round", n=number), text=calls)
        best = fleet_text(words, duel.game, one_round.best)
        yield "   " + words("key.labelled", label=words("duel.best"), text=best)
    yield words("duel.best_means")


def _exercise_lines(copy: Copy, words: Wording) -> Iterator[str]:
    for number, exercise in enumerate(copy.sheet.exercises, 1):
        task, *_ = exercise.exercise_type.instructions(exercise.spec, words)
        yield f"{number}. {task}"
        for answer in labelled_answers(exercise, words):
            yield f"   {answer}"
