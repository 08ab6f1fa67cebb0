"""`worksheets year`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics.errors import Message
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.options import switch
from worksheets.cli.terminal import Terminal, columns
from worksheets.jobs import run
from worksheets.jobs.requests.year import YearRequest
from worksheets.jobs.save.leftovers import put_back
from worksheets.jobs.shared.input_files import earlier_year

if TYPE_CHECKING:
    from worksheets.jobs.year.files import Year


@calls.command("year", YearRequest, output=("DIR", "output_folder"), more=[switch("--dry-run")])
def command(call: Call, dry_run: bool) -> None:
    from worksheets.jobs.year.inputs import language_of_inputs, read_inputs

    terminal = call.terminal
    if call.output and not dry_run:
        put_back(Path(call.output))
    request = call.request(YearRequest)
    request = replace(request, earlier=earlier_year(call.output, request.plan))
    request = call.spoken(request, None if terminal.asked_language else language_of_inputs(request))
    terminal.words = read_inputs(request).words
    year = run(request, terminal.progress)
    if request.week and (call.output or "").lower().endswith(".pdf"):
        first = year.files[0].ending.removesuffix(".pdf")
        for file in (file for file in year.files if not file.place):  # one lesson needs no folder
            file.ending = re.sub("^/[0-9-]+[a-z]+", "", file.ending.removeprefix(first))
    done = call.save(year, dry_run=dry_run)
    counts = {"lessons": len(year.lessons), "pages": year.pages, "keys": year.key_pages}
    if dry_run:
        _show_plan(terminal, year)
    terminal.say(terminal.words("cli.year_pages", **counts))
    if early := {week.lesson.day for week in year.lessons if year.plan.is_early(week.lesson)}:
        terminal.say(terminal.explain(Message("error.lessons_earlier", days=sorted(early))))
    terminal.finish(done, call.show)
    if year.booklets:
        sheets = sum(file.count() for file in year.booklets.values()) // 2
        terminal.say(terminal.words("cli.year_booklets", n=sheets))
    if done.files and not request.week:
        terminal.say(terminal.words("cli.year_files"))


def _show_plan(terminal: Terminal, year: "Year") -> None:
    from worksheets.year.describe import content_text, kind_text, objective_text

    words = terminal.words
    headings = [
        words(f"year.column_{key}") for key in ("week", "date", "period", "kind", "objective")
    ]
    rows = [
        (
            str(n.week),
            words.day(n.day),
            str(n.period),
            kind_text(words, n),
            objective_text(words, n)
            if year.plan.behaviour.has_objectives and not n.game
            else content_text(words, n),
        )
        for n in (week.lesson for week in year.lessons)
    ]
    terminal.say(*columns([headings, *rows]), "")
