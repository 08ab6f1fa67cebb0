"""`worksheets year`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.cli.terminal import Terminal, columns
from worksheets.jobs import run
from worksheets.jobs.gather import earlier_year
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.save.leftovers import put_back

if TYPE_CHECKING:
    from worksheets.jobs.year import Year


@calls.command("year", YearRequest, output=("DIR", "output_folder"), more=[switch("--dry-run")])
def command(call: Call, dry_run: bool) -> None:
    terminal = call.terminal
    if call.output and not dry_run:
        put_back(Path(call.output))
    request = call.request(YearRequest)
    request = call.spoken(replace(request, earlier=earlier_year(call.output, request.plan)))
    year = run(request, terminal.progress)
    if request.week and (call.output or "").lower().endswith(".pdf"):
        for file, ending in zip(year.files, (".pdf", "-key.pdf"), strict=False):
            file.ending = ending  # one lesson needs no folder
    done = call.save(year, dry_run=dry_run)
    counts = {"lessons": len(year.lessons), "pages": year.pages, "keys": year.key_pages}
    if dry_run:
        _show_plan(terminal, year)
    terminal.say(terminal.words("cli.year_pages", **counts))
    terminal.finish(done, call.show)
    if done.files and not request.week:
        terminal.say(terminal.words("cli.year_files"))


def _show_plan(terminal: Terminal, year: "Year") -> None:
    from worksheets.year.describe import content_text, kind_text

    words = terminal.words
    headings = [
        words(f"year.column_{key}") for key in ("week", "date", "period", "kind", "content")
    ]
    rows = [
        (
            str(n.week),
            words.day(n.day),
            str(n.period),
            kind_text(words, n),
            content_text(words, n),
        )
        for n in (week.lesson for week in year.lessons)
    ]
    terminal.say(*columns([headings, *rows]), "")
