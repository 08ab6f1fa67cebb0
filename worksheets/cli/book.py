"""`worksheets book` lists and changes the pupils and the handouts of a class book."""

from dataclasses import replace

import click

from worksheets.basics.source import Source
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.renames import ask_about_renames
from worksheets.cli.terminal import align_columns
from worksheets.jobs import run
from worksheets.jobs.marking.book_tables import handouts_table, pupils_table
from worksheets.jobs.requests.marking import BookRequest


@define_command(
    "book",
    BookRequest,
    output=OutputOption("FILE", "output_book"),
    extra=[click.Argument(["book"])],
)
def command(call: Call, book: str) -> None:
    terminal = call.terminal
    request = call.make_request(BookRequest, book=Source.read(book))
    request = call.localise(request)
    state = run(replace(request, renamed=ask_about_renames(terminal, request)))
    saved = call.save_if_asked(state)
    terminal.print_warnings(state)
    rows = [list(map(str, row)) for row in pupils_table(state.pupils, terminal.words)]
    terminal.print_lines(*align_columns(rows))
    if state.handouts:
        table = handouts_table(state.handouts, state.pupils, terminal.words)
        rows = [list(map(str, row)) for row in table]
        terminal.print_lines("", *align_columns(rows))
    terminal.print_outcome(state, saved, call.should_open)
