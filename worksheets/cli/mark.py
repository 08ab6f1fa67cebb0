"""`worksheets mark`."""

from collections.abc import Iterator, Sequence
from itertools import chain

import click

from worksheets.basics.errors import Message
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.terminal import ALL_WELL, UNUSABLE, columns
from worksheets.exercises.responses import Mark
from worksheets.jobs import run
from worksheets.jobs.marking.mark import MarkResult
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.input_files import sources_in
from worksheets.marking.summary import class_row, most_missed
from worksheets.wording import Wording

_FILES = click.Argument(["files"], nargs=-1, required=True)


@calls.command("mark", MarkRequest, output=("FILE", "output_marks"), more=[_FILES])
def command(call: Call, files: Sequence[str]) -> int:
    terminal = call.terminal
    inputs = chain.from_iterable(map(sources_in, files))
    marked = run(call.spoken(call.request(MarkRequest, inputs=inputs)), terminal.progress)
    done = call.save_if_asked(marked)
    terminal.print_warnings(marked)
    terminal.say(*_report(marked, terminal.words))
    terminal.warn(*marked.unread)
    if doubts := sum(sheet.count(Mark.DOUBT) for sheet in marked.sheets):
        terminal.say(terminal.explain(Message("cli.doubts", n=doubts)))
    unread = [
        {"file": error.file, "page": error.page, "message": terminal.explain(error)}
        for error in marked.unread
    ]
    terminal.conclude(marked, done, call.show, unread=unread)
    return UNUSABLE if unread else ALL_WELL


def _report(marked: MarkResult, words: Wording) -> Iterator[str]:
    if marked.sheets:
        headings = [words(f"mark.column_{key}") for key in ("pupil", "right", "faults")]
        yield from columns([headings, *(class_row(sheet, words) for sheet in marked.sheets)])
    if marked.missing:
        yield from ("", words("mark.missing", names=", ".join(marked.missing)))
    if missed := most_missed(marked.sheets, words):
        yield from ("", words("mark.most_missed"))
        yield from columns((f"  {count}", question, cause) for question, count, cause in missed)
