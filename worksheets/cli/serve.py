"""`worksheets serve` runs the app on this computer."""

import contextlib
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click

from worksheets.basics import limits
from worksheets.basics.errors import Option
from worksheets.cli.call import Call, define_command
from worksheets.cli.options import make_switch
from worksheets.jobs.requests.fields import parse_whole_number

if TYPE_CHECKING:
    from worksheets.web.books import BookFile

_HIGHEST_PORT = 65535


@define_command(
    "serve",
    extra=[
        click.Argument(["book"], required=False),
        click.Option(["--port"], metavar="N", help="port"),
        make_switch("--no-open"),
    ],
)
def command(call: Call, book: str | None, port: str | None, no_open: bool) -> None:
    from worksheets.web.server import Server

    terminal = call.terminal
    server = Server(None if port is None else _parse_port(port), _book_file(book))
    url = server.url
    if terminal.asked_language:
        url += f"#home?lang={terminal.asked_language}"
    if terminal.as_json:
        terminal.print_json({"url": url})
    terminal.print_lines(terminal.words("cli.serving", url=url))
    if not no_open:
        _open_browser(url)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve()


def launch() -> None:
    """Run the app after a double click. With no terminal to stop it from, it ends when idle."""
    from worksheets.web.server import Server

    server = Server(None, _book_file(None))
    _open_browser(server.url)
    server.serve(until_idle=True)


def _book_file(named: str | None) -> "BookFile":
    from platformdirs import user_data_path

    from worksheets.web.books import USUAL_NAME, BookFile

    if named is None:
        return BookFile(user_data_path("worksheets", appauthor=False) / USUAL_NAME, is_named=False)
    return BookFile(Path(named), is_named=True)


def _parse_port(text: str) -> int:
    return limits.validate_range(Option("port"), parse_whole_number("port", text), 0, _HIGHEST_PORT)


def _open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
