"""`worksheets score` referees a game that was played, or writes an empty record for one."""

from collections.abc import Sequence

import click

from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.cli.boards import draw_game
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.terminal import EXIT_OK, EXIT_RULE_BROKEN
from worksheets.jobs import run
from worksheets.jobs.requests.games import RecordRequest, ScoreRequest
from worksheets.wording.results import result_text


@define_command(
    "score",
    RecordRequest,
    ScoreRequest,
    output=OutputOption("FILE", "output_result"),
    extra=[
        click.Argument(["files"], nargs=-1),
        click.Option(["--new"], metavar="FILE", help="new"),
    ],
)
def command(call: Call, files: Sequence[str], new_record: str | None) -> int:
    if new_record and files:
        raise InputError("error.score_files")
    if new_record:
        _write_empty_record(call, new_record)
        return EXIT_OK
    terminal = call.terminal
    request = call.make_request(ScoreRequest, files=[Source.read(file) for file in files])
    result = run(call.localise(request))
    saved = call.save(result) if call.output else None
    terminal.print_lines(*draw_game(terminal, result.game, result.names, result.outcome))
    terminal.print_lines(
        *result.remarks(), result_text(terminal.words, result.names, result.outcome)
    )
    terminal.print_outcome(result, saved, call.should_open)
    return EXIT_OK if result.ok else EXIT_RULE_BROKEN


def _write_empty_record(call: Call, path: str) -> None:
    request = call.localise(call.make_request(RecordRequest))
    saved = call.save(run(request), path)
    call.terminal.print_saved(saved, call.should_open)
