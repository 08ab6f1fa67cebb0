"""Plain `worksheets` on a terminal asks a few questions, then writes one PDF.

It ends with the command to type next time.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold
from worksheets.classroom.grades import GRADES
from worksheets.cli.terminal import Terminal
from worksheets.games.catalogue import ALL_GAMES, GAMES
from worksheets.jobs.library import write_exercises, write_sheets
from worksheets.jobs.requests.fields import parse_whole_number
from worksheets.wording import Wording

T = TypeVar("T")
_EXERCISES = "exercises"


def run_wizard(terminal: Terminal) -> None:
    if not terminal.asked_language:
        terminal.words = Wording(_ask_language(terminal))
    grade = _ask_grade(terminal)
    activity = _ask_activity(terminal)
    pupils = _ask_until_valid(terminal, terminal.words("cli.ask_pupils"), _parse_pupil_count)
    terminal.print_lines("")
    options: dict[str, Any] = {"lang": terminal.language, "grade": grade}
    if activity == _EXERCISES:
        options |= {"pupils": pupils}
        terminal.print_files(write_exercises(**options))
        _print_command(terminal, "exercises", options)
    else:
        options |= {"game": activity, "pupils": pupils}
        terminal.print_files(write_sheets(**options))
        _print_command(terminal, "sheets", options)


def _ask_language(terminal: Terminal) -> str:
    question = " / ".join(Wording(code)("cli.ask_language") for code in LANGUAGES)
    labels = {code: Wording(code)("cli.language_name") for code in LANGUAGES}
    return _ask_choice(terminal, question, labels, default=terminal.language)


def _ask_grade(terminal: Terminal) -> str | None:
    """Offer the grades of the user's language. English is offered them all."""
    words = terminal.words
    labels = {"": words("cli.no_grade")}
    for grade in GRADES:
        if words.language in ("en", grade.language):
            labels[grade.name] = grade.name
    return _ask_choice(terminal, words("cli.ask_grade"), labels, default="") or None


def _ask_activity(terminal: Terminal) -> str:
    """Return the name of a game, or `_EXERCISES`."""
    words = terminal.words
    labels = {game: words(f"play.{game}") for game in GAMES}
    labels[_EXERCISES] = words("exercises.title")
    labels |= {game: words(f"play.{game}") for game in ALL_GAMES}  # no number changes its meaning
    return _ask_choice(terminal, words("cli.ask_game"), labels, default=next(iter(GAMES)))


def _print_command(terminal: Terminal, command: str, options: Mapping[str, object]) -> None:
    """Show the command line that does the same."""
    flags = [f"--{name} {str(value).rstrip('΄')}" for name, value in options.items() if value]
    terminal.print_lines(
        terminal.words("cli.same_command"), f"  worksheets {command} {' '.join(flags)}"
    )


def _ask_choice(terminal: Terminal, question: str, labels: Mapping[str, str], default: str) -> str:
    """Return one of the keys of `labels`. The user may type its number, its label or itself."""
    terminal.print_lines(question)
    choice_by_answer = {"": default}
    for number, (choice, label) in enumerate(labels.items(), 1):
        terminal.print_lines(f"  {number}  {label}")
        choice_by_answer[str(number)] = choice
        choice_by_answer[fold(label)] = choice
        if choice:
            choice_by_answer[fold(choice)] = choice

    def parse_choice(answer: str) -> str:
        if fold(answer) not in choice_by_answer:
            raise InputError("cli.pick_again", most=len(labels))
        return choice_by_answer[fold(answer)]

    default_number = list(labels).index(default) + 1
    return _ask_until_valid(terminal, f"[{default_number}]", parse_choice)


def _parse_pupil_count(answer: str) -> int | None:
    if not answer:
        return None
    return limits.validate_range(
        Option("pupils"), parse_whole_number("pupils", answer), 1, limits.PUPILS
    )


def _ask_until_valid(terminal: Terminal, prompt: str, parse: Callable[[str], T]) -> T:
    """Ask until `parse` accepts the answer. The end of the input stops the command."""
    while (answer := terminal.ask(prompt)) is not None:
        try:
            return parse(answer)
        except InputError as error:
            terminal.warn(error)
    raise click.Abort
