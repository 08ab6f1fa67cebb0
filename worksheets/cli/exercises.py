"""`worksheets exercises`."""

from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.cli.terminal import Terminal, columns
from worksheets.exercises.catalogue import TYPES
from worksheets.jobs import run
from worksheets.jobs.requests.handouts import ExercisesRequest


@calls.command("exercises", ExercisesRequest, output=("FILE", "output"), more=[switch("--list")])
def command(call: Call, listing: bool) -> None:
    request = call.spoken(call.request(ExercisesRequest))
    if listing:
        _list_types(call.terminal)
    else:
        call.terminal.finish(call.save(run(request, call.terminal.progress)), call.show)


def _list_types(terminal: Terminal) -> None:
    tasks = {name: terminal.words(f"exercises.{name}.task") for name in TYPES}
    terminal.say(*columns((f"{n:2}", *task) for n, task in enumerate(tasks.items(), 1)))
    if terminal.as_json:
        terminal.emit({"types": [{"type": name, "task": task} for name, task in tasks.items()]})
