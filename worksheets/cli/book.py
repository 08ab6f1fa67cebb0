"""`worksheets book`."""

import click

from worksheets.basics.source import Source
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.terminal import columns
from worksheets.jobs import run
from worksheets.jobs.marking.book import pupils_table
from worksheets.jobs.requests.marking import BookRequest


@calls.command("book", BookRequest, output=("FILE", "output_book"), more=[click.Argument(["book"])])
def command(call: Call, book: str) -> None:
    state = run(call.spoken(call.request(BookRequest, book=Source.read(book))))
    done, terminal = call.save_if_asked(state), call.terminal
    terminal.print_warnings(state)
    terminal.say(*columns([*map(str, row)] for row in pupils_table(state.pupils, terminal.words)))
    terminal.conclude(state, done, call.show)
