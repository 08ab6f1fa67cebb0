"""`worksheets score`."""

from collections.abc import Sequence

import click

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.cli import call as calls
from worksheets.cli.boards import draw_game
from worksheets.cli.call import Call
from worksheets.cli.terminal import ALL_WELL, RULE_BROKEN
from worksheets.jobs import run
from worksheets.jobs.requests.games import RecordRequest, ScoreRequest
from worksheets.wording.results import verdict_of

_MORE = [click.Argument(["files"], nargs=-1), click.Option(["--new"], metavar="FILE", help="new")]


@calls.command("score", RecordRequest, ScoreRequest, output=("FILE", "output_result"), more=_MORE)
def command(call: Call, files: Sequence[str], new: str | None) -> int:
    terminal = call.terminal
    if new and files:
        raise InputError("error.score_files")
    if new:
        terminal.finish(call.save(run(call.spoken(call.request(RecordRequest))), new), call.show)
        return ALL_WELL
    scored = run(call.spoken(call.request(ScoreRequest, files=list(map(Source.read, files)))))
    done = call.save(scored) if call.output else None
    terminal.say(*draw_game(terminal, scored.game, scored.names, scored.outcome))
    terminal.say(*scored.remarks(), verdict_of(terminal.words, scored.names, scored.outcome))
    terminal.conclude(scored, done, call.show)
    return ALL_WELL if scored.ok else RULE_BROKEN
