"""`worksheets site` writes the app as one file, or as a folder for a web host."""

from worksheets.cli.call import Call, OutputOption, define_command


@define_command("site", output=OutputOption("FILE.html|DIR", "output_site"))
def command(call: Call) -> None:
    from worksheets.web.site import build_site

    is_single_file = call.output is None or call.output.lower().endswith((".html", ".htm"))
    bundle = build_site(is_single_file)
    call.terminal.print_saved(call.save(bundle), call.should_open)
