"""`worksheets exercises`."""

from worksheets.classroom.skills import Skill
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.cli.terminal import Terminal, columns
from worksheets.exercises.catalogue import TYPES, type_named, types_of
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
    words = terminal.words
    types = [
        {"type": name, "task": words(f"exercises.{name}.task"), "skill": type_named(name).skill}
        for name in TYPES
    ]
    terminal.say(
        *columns((f"{n:2}", t["type"], t["skill"], t["task"]) for n, t in enumerate(types, 1))
    )
    terminal.say("", words("cli.skills", skills=", ".join(Skill)))
    if terminal.as_json:
        skills = [
            {"skill": s, "name": words(f"skills.{s}.name"), "needs": s.needs, "types": types_of(s)}
            for s in Skill
        ]
        terminal.emit({"types": types, "skills": skills})
