"""`worksheets score`."""

from collections.abc import Sequence
from typing import Any

import click

from worksheets.basics.errors import InputError
from worksheets.cli import options
from worksheets.cli.terminal import ALL_WELL, RULE_BROKEN, Terminal


@options.command("score")
@click.argument("files", nargs=-1)
@options.option("--new", "FILE")
@options.setup
@options.encoding
@options.output("FILE", "output_result")
@options.whole_pages
@options.wording
@options.speech
def command(
    terminal: Terminal, /, files: Sequence[str], new: str | None, force: bool, **values: Any
) -> int:
    from worksheets.cli.boards import draw_game
    from worksheets.formats.record.write import write_new_record
    from worksheets.games.catalogue import choose_setup
    from worksheets.jobs.score import score_game
    from worksheets.wording.results import verdict_of

    words = terminal.speak(wording=values["wording"])
    if bool(files) == bool(new):
        raise InputError("error.score_files")
    if new:
        setup = choose_setup(values["game"], values["digits"], values["aligned"], values["board"])
        terminal.finish(write_new_record(new, setup, words, force), values["show"])
        return ALL_WELL

    scored = score_game(*files, lang=words.language, **options.take(values, "wording", "encoding"))
    facts = scored.as_json()
    done = None
    if values["output"]:
        done = scored.write(values["output"], printing=options.take_printing(values), force=force)
    terminal.say(*draw_game(terminal, scored.setup, scored.names, scored.outcome))
    terminal.say(*scored.remarks(), verdict_of(words, scored.names, scored.outcome))
    if done:
        terminal.wrote(done, values["show"])
        facts |= done.as_json()
    if terminal.as_json:
        terminal.emit(facts)
    return ALL_WELL if scored.ok else RULE_BROKEN
