"""`worksheets site`."""

from worksheets.cli import call as calls
from worksheets.cli.call import Call


@calls.command("site", output=("FILE.html|DIR", "output_site"))
def command(call: Call) -> None:
    from worksheets.web.site import build_site

    single = call.output is None or call.output.lower().endswith((".html", ".htm"))
    call.terminal.finish(call.save(build_site(single)), call.show)
