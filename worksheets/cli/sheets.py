"""`worksheets sheets`."""

from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.jobs import run
from worksheets.jobs.requests.games import SheetsRequest


@calls.command("sheets", SheetsRequest, output=("FILE", "output"))
def command(call: Call) -> None:
    request = call.spoken(call.request(SheetsRequest))
    call.terminal.finish(call.save(run(request, call.terminal.progress)), call.show)
