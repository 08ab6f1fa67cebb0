"""`worksheets year`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.cli.terminal import Terminal, columns
from worksheets.jobs import run
from worksheets.jobs.gather import plan_in
from worksheets.jobs.requests.year import YearRequest

if TYPE_CHECKING:
    from worksheets.jobs.year import Year


@calls.command("year", YearRequest, output=("DIR", "output_folder"), more=[switch("--dry-run")])
def command(call: Call, dry_run: bool) -> None:
    terminal = call.terminal
    request = call.request(YearRequest)
    request = call.spoken(replace(request, earlier=plan_in(call.output, request.plan)))
    year = run(request, terminal.progress)
    done = call.save(year, dry_run=dry_run)
    if dry_run:
        _show_plan(terminal, year)
    counts = {"lessons": len(year.lessons), "pages": year.pages, "keys": year.key_pages}
    terminal.say(terminal.words("cli.year_pages", **counts))
    terminal.finish(done, call.show)
    if done.files:
        terminal.say(terminal.words("cli.year_files"))


def _show_plan(terminal: Terminal, year: "Year") -> None:
    from worksheets.year.describe import content_text, day_text, kind_text

    words = terminal.words
    headings = [
        words(f"year.column_{key}") for key in ("week", "date", "period", "kind", "content")
    ]
    rows = [
        (
            str(n.week),
            day_text(words, n.day),
            str(n.period),
            kind_text(words, n),
            content_text(words, n),
        )
        for n in (week.lesson for week in year.lessons)
    ]
    terminal.say(*columns([headings, *rows]), "")
