"""`worksheets serve` runs the app on this computer."""

import gc
import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.cli.call import Call, define_command
from worksheets.cli.options import make_switch
from worksheets.jobs.requests.fields import parse_whole_number

if TYPE_CHECKING:
    from worksheets.web.books import BookFile

_HIGHEST_PORT = 65535
_GC_THRESHOLD = 2000  # as usual in Python: unlike a job, a server lives on and has to tidy up


@define_command(
    "serve",
    extra=[
        click.Argument(["book"], required=False),
        click.Option(["--port"], metavar="N", help="port"),
        make_switch("--no-open"),
    ],
)
def command(call: Call, book: str | None, port: str | None, no_open: bool) -> None:
    from worksheets.web.running import find_or_start

    gc.set_threshold(_GC_THRESHOLD)
    terminal = call.terminal
    book_file = _usual_book() if book is None else _named_book(Path(book))
    with find_or_start(book_file, None if port is None else _parse_port(port)) as (url, server):
        if terminal.asked_language:
            url += f"#home?lang={terminal.asked_language}"
        if terminal.as_json:
            terminal.print_json({"url": url})
        phrase = "cli.serving" if server else "cli.already_serving"
        terminal.print_lines(terminal.words(phrase, url=url))
        if not no_open:
            _open_browser(url, wait=server is None)
        if server:
            with suppress(KeyboardInterrupt):
                server.serve()


def launch() -> None:
    """Run the app after a double click. With no terminal to stop it from, it ends when idle."""
    from worksheets.web.running import find_or_start

    with find_or_start(_usual_book()) as (url, server):
        _open_browser(url, wait=server is None)
        if server:
            server.serve(until_idle=True)


def _usual_book() -> "BookFile":
    from platformdirs import user_data_path

    from worksheets.web.books import USUAL_NAME, BookFile

    return BookFile(user_data_path("worksheets", appauthor=False) / USUAL_NAME, is_named=False)


def _named_book(path: Path) -> "BookFile":
    """Refuse now what the app could not save to. A book that is not there yet will be begun."""
    from worksheets.basics.source import Source
    from worksheets.formats.book import open_book
    from worksheets.web.books import BookFile

    if not os.path.isdir(path.parent):
        raise InputError("error.no_folder", file=path)
    source = Source.read(path)
    with open_book(None if source.is_missing else source):
        return BookFile(path, is_named=True)


def _parse_port(text: str) -> int:
    return limits.validate_range(Option("port"), parse_whole_number("port", text), 0, _HIGHEST_PORT)


def _open_browser(url: str, wait: bool) -> None:
    if wait:
        webbrowser.open(url)
    else:  # some browsers do not return until they are closed, and the server must start meanwhile
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
