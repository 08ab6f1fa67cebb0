"""`worksheets exercises` prints exercises, or lists their types."""

from worksheets.classroom.skills import Skill
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.options import make_switch
from worksheets.cli.terminal import Terminal, align_columns
from worksheets.exercises.catalogue import TYPES, load_exercise_type, types_for_skill
from worksheets.jobs import run
from worksheets.jobs.requests.handouts import ExercisesRequest


@define_command(
    "exercises",
    ExercisesRequest,
    output=OutputOption("FILE", "output"),
    extra=[make_switch("--list")],
)
def command(call: Call, list_types: bool) -> None:
    terminal = call.terminal
    request = call.localise(call.make_request(ExercisesRequest))
    if list_types:
        _print_types(terminal)
    else:
        bundle = run(request, terminal.show_progress)
        terminal.print_saved(call.save(bundle), call.should_open)


def _print_types(terminal: Terminal) -> None:
    words = terminal.words
    types = [
        {
            "type": name,
            "task": words(f"exercises.{name}.task"),
            "skill": load_exercise_type(name).skill,
        }
        for name in TYPES
    ]
    rows = [
        (f"{number:2}", entry["type"], entry["skill"], entry["task"])
        for number, entry in enumerate(types, 1)
    ]
    terminal.print_lines(*align_columns(rows))
    terminal.print_lines("", words("cli.skills", skills=", ".join(Skill)))
    if terminal.as_json:
        skills = [
            {
                "skill": skill,
                "name": words(f"skills.{skill}.name"),
                "needs": skill.needs,
                "types": types_for_skill(skill),
            }
            for skill in Skill
        ]
        terminal.print_json({"types": types, "skills": skills})
