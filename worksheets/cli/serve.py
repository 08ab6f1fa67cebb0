"""`worksheets serve`."""

import contextlib
import threading
import webbrowser

import click

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.jobs.requests.fields import whole_number

_MORE = [click.Option(["--port"], metavar="N", help="port"), switch("--no-open")]


@calls.command("serve", more=_MORE)
def command(call: Call, port: str | None, no_open: bool) -> None:
    from worksheets.web.server import Server

    terminal = call.terminal
    wanted = (
        None
        if port is None
        else limits.within(Option("port"), whole_number("port", port), 0, 65535)
    )
    server = Server(wanted)
    url = server.url + (f"#game?lang={terminal.asked_language}" if terminal.asked_language else "")
    if terminal.as_json:
        terminal.emit({"url": url})
    terminal.say(terminal.words("cli.serving", url=url))
    if not no_open:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.serve()


def launch() -> None:
    """For a double click, where there is no terminal to stop it from."""
    from worksheets.web.server import Server

    server = Server(None)
    threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    server.serve(until_idle=True)
