"""`worksheets wording` writes our phrases to a folder, for a teacher to change."""

from worksheets.basics.errors import Message
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.jobs import run
from worksheets.jobs.requests.listings import WordingRequest


@define_command("wording", WordingRequest, output=OutputOption("DIR", "output_wording"))
def command(call: Call) -> None:
    terminal = call.terminal
    request = call.localise(call.make_request(WordingRequest))
    saved = call.save(run(request))
    terminal.print_saved(saved, call.should_open)
    hint = Message("cli.wording_next", lang=terminal.language, path=saved.folder)
    terminal.print_lines(terminal.explain(hint))
