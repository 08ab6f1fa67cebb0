"""`worksheets week` prints a class's next lesson from its book."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click

from worksheets.basics import limits
from worksheets.basics.errors import Message, Option
from worksheets.basics.source import Source
from worksheets.cli.call import Call, OutputOption, define_command
from worksheets.cli.options import make_switch
from worksheets.cli.renames import ask_about_renames
from worksheets.jobs import run
from worksheets.jobs.requests.year import WeekRequest

# The switches that a kept year remembers.
_SWITCHES = ("dealt", "pairs", "booklets", "duplex", "large", "colour", "scannable")


@define_command(
    "week",
    WeekRequest,
    output=OutputOption("FILE.pdf|DIR", "output_week"),
    extra=[
        click.Argument(["book"]),
        click.Option(["--without"], metavar="OPTION", help="without", multiple=True),
        make_switch("--dry-run"),
    ],
)
def command(call: Call, book: str, without: Sequence[str], dry_run: bool) -> None:
    from worksheets.jobs.year.week import language_of_week
    from worksheets.year.lesson_text import objective_text

    terminal = call.terminal
    request = replace(
        call.make_request(WeekRequest, book=Source.read(book)), **_switch_off(without)
    )
    language = terminal.asked_language or language_of_week(request)
    localised = call.localise(request, language)
    # Where nothing says the language yet, the pupils' grade will.
    request = localised if language else request
    week = run(replace(request, renamed=ask_about_renames(terminal, localised)))
    terminal.words = week.words

    if call.output and not call.output.lower().endswith(".pdf"):
        for file in week.files:
            if not file.place:
                file.ending = f"/{week.stem}{file.ending}"
    saved = call.save(week, dry_run=dry_run)
    terminal.print_warnings(week)
    for lesson in (each_week.lesson for each_week in week.lessons):
        heading = [week.words("year.week", n=lesson.week), week.words.day(lesson.day), lesson.grade]
        terminal.print_lines(
            " · ".join(part for part in heading if part), f"  {objective_text(week.words, lesson)}"
        )
    first_lesson = week.lessons[0].lesson
    if week.plan.is_early(first_lesson):
        terminal.print_lines(
            terminal.explain(Message("error.lessons_earlier", days=[first_lesson.day]))
        )
    terminal.print_outcome(week, saved, call.should_open)


def _switch_off(typed: Sequence[str]) -> dict[str, Any]:
    names = (name.strip(" -").lower() for text in typed for name in text.split(","))
    return {limits.validate_choice(Option("without"), name, _SWITCHES): False for name in names}
