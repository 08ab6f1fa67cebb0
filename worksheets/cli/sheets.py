"""`worksheets sheets` prints the sheets of a game."""

from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.jobs import run
from worksheets.jobs.requests.games import SheetsRequest


@define_command("sheets", SheetsRequest, output=OutputOption("FILE", "output"))
def command(call: Call) -> None:
    request = call.localise(call.make_request(SheetsRequest))
    bundle = run(request, call.terminal.show_progress)
    call.terminal.print_saved(call.save(bundle), call.should_open)
