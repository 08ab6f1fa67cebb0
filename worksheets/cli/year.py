"""`worksheets year`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worksheets.basics.errors import InputError, Message
from worksheets.cli import options
from worksheets.cli.options import Values
from worksheets.cli.terminal import Terminal, columns

if TYPE_CHECKING:
    from worksheets.jobs.year import Year
    from worksheets.jobs.year_plan import Planned


@options.command("year")
@options.option("--grade", "GRADE")
@options.option("--calendar", "NAME|FILE.ics")
@options.option("--year", "YEAR")
@options.option("--weekday", "DAY")
@options.option("--closed", "DATE[..DATE]", multiple=True)
@options.pupils
@options.apart
@options.option("--pairs")
@options.option("--dealt")
@options.versions("1|each", "year_versions")
@options.spelling
@options.option("--plan", "FILE")
@options.option("--from start", "DATE")
@options.option("--dry-run")
@options.printing
@options.output("DIR", "output_folder")
@options.seed
@options.wording
@options.speech
def command(terminal: Terminal, /, output: str | None, show: bool, **values: Any) -> None:
    from worksheets.jobs.year import PLAN_FILE, write_year

    writing = options.take(values, "force", "dry_run")
    path = values.pop("plan")
    # The rest of a year that is already in the folder follows on from it, or its rota is unfair.
    if not path and values["start"] and output and os.path.lexists(Path(output, PLAN_FILE)):
        path = Path(output, PLAN_FILE)
    planned = _reopened(terminal, path, values) if path else _new(terminal, values)
    done = write_year(planned, output, progress=terminal.progress, **writing)
    if not done.files:
        _show_plan(terminal, done)
    counts = {"lessons": len(done.lessons), "pages": done.pages, "keys": done.key_pages}
    terminal.say(terminal.words("cli.year_pages", **counts))
    terminal.finish(done, show)
    if done.files:
        terminal.say(terminal.words("cli.year_files"))


def _new(terminal: Terminal, values: Values) -> "Planned":
    from worksheets.jobs.year_plan import plan_year
    from worksheets.year.grades import find_grade

    if values["grade"] is None:
        raise InputError("error.needs_grade")
    terminal.speak(find_grade(values["grade"]).language, values["wording"])
    printing, pupils = options.take_printing(values), options.take_pupils(values, terminal)
    return plan_year(
        lang=terminal.language, pupils=pupils, printing=printing, **options.given(values)
    )


def _reopened(terminal: Terminal, path: str | Path, values: Values) -> "Planned":
    from worksheets.formats.plan.parse import plan_language, read_plan
    from worksheets.jobs.year_plan import open_plan
    from worksheets.year.dates import read_year
    from worksheets.year.grades import find_grade

    terminal.speak(plan_language(path))
    plan = read_plan(path)
    terminal.speak(plan.language, values["wording"] or plan.wording)
    fixed = options.take(values, "grade", "year", "calendar", "weekday")
    if find_grade(fixed.pop("grade", plan.grade)).name != plan.grade:
        raise InputError("error.plan_differs", file=path, option="--grade", value=plan.grade)
    if read_year(fixed.pop("year", str(plan.year))) != plan.year:
        raise InputError("error.plan_differs", file=path, option="--year", value=plan.school_year)
    if fixed:
        unused = ", ".join(f"--{name}" for name in fixed)
        terminal.warn(Message("error.plan_dates", file=path, options=unused))
    printing = options.take_printing(values, plan.printing)
    pupils = options.take_pupils(values, terminal)
    settings = options.given(values)
    return open_plan(path, lang=terminal.language, pupils=pupils, printing=printing, **settings)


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
