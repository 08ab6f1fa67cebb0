"""`worksheets wording`."""

from worksheets.cli import options
from worksheets.cli.terminal import Terminal
from worksheets.jobs.wording import write_wording


@options.command("wording")
@options.output("DIR", "output_wording")
@options.speech
def command(terminal: Terminal, /, output: str | None, force: bool, show: bool) -> None:
    done = write_wording(output, terminal.language, force)
    terminal.finish(done, show)
    folder = done.files[0].path.parent.parent
    terminal.say(terminal.words("cli.wording_next", lang=terminal.language, path=folder))
