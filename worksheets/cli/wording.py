"""`worksheets wording`."""

from worksheets.basics.errors import Message
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.jobs import run
from worksheets.jobs.requests.listings import WordingRequest


@calls.command("wording", WordingRequest, output=("DIR", "output_wording"))
def command(call: Call) -> None:
    terminal = call.terminal
    done = call.save(run(call.spoken(call.request(WordingRequest))))
    terminal.finish(done, call.show)
    hint = Message("cli.wording_next", lang=terminal.language, path=done.folder)
    terminal.say(terminal.explain(hint))
