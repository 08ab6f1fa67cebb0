"""`worksheets materials` prints things to cut out."""

from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.jobs import run
from worksheets.jobs.requests.materials import MaterialsRequest


@define_command("materials", MaterialsRequest, output=OutputOption("FILE", "output_materials"))
def command(call: Call) -> None:
    request = call.localise(call.make_request(MaterialsRequest))
    call.terminal.print_saved(call.save(run(request)), call.should_open)
