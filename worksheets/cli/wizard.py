"""Plain `worksheets` on a terminal: a few questions, one PDF, and the command for next time."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold
from worksheets.classroom.grades import GRADES
from worksheets.cli.terminal import Terminal
from worksheets.games.catalogue import GAMES
from worksheets.jobs.library import write_exercises, write_sheets
from worksheets.jobs.requests.fields import whole_number
from worksheets.wording import Wording

T = TypeVar("T")
_EXERCISES = "exercises"


def ask_and_print(terminal: Terminal) -> None:
    if not terminal.asked_language:
        question = " / ".join(Wording(code)("cli.ask_language") for code in LANGUAGES)
        names = [Wording(code)("cli.language_name") for code in LANGUAGES]
        terminal.words = Wording(_pick(terminal, question, LANGUAGES, names, terminal.language))
    words = terminal.words
    grades = [g.name for g in GRADES if words.language in ("en", g.language)]
    grade = _pick(
        terminal, words("cli.ask_grade"), ["", *grades], [words("cli.no_grade"), *grades], ""
    )
    names = [*(words(f"play.{game}") for game in GAMES), words("exercises.title")]
    what = _pick(terminal, words("cli.ask_game"), [*GAMES, _EXERCISES], names, next(iter(GAMES)))
    pupils = _until_valid(terminal, words("cli.ask_pupils"), _pupil_count)
    terminal.say("")
    options: dict[str, Any] = {"lang": words.language, "grade": grade or None}
    options |= {"pupils": pupils} if what == _EXERCISES else {"game": what, "pupils": pupils}
    terminal.print_files((write_exercises if what == _EXERCISES else write_sheets)(**options))
    flags = (f"--{name} {str(value).rstrip('΄')}" for name, value in options.items() if value)
    command = _EXERCISES if what == _EXERCISES else "sheets"
    terminal.say(words("cli.same_command"), f"  worksheets {command} {' '.join(flags)}")


def _pick(
    terminal: Terminal, question: str, codes: Sequence[str], names: Sequence[str], usual: str
) -> str:
    """One of `codes`, by its number, its name or itself."""
    meanings = {"": usual}
    terminal.say(question)
    for number, (code, name) in enumerate(zip(codes, names, strict=True), 1):
        terminal.say(f"  {number}  {name}")
        meanings |= {str(number): code, fold(name): code, fold(code) or str(number): code}

    def read(answer: str) -> str:
        if fold(answer) not in meanings:
            raise InputError("cli.pick_again", most=len(codes))
        return meanings[fold(answer)]

    return _until_valid(terminal, f"[{codes.index(usual) + 1}]", read)


def _pupil_count(answer: str) -> int | None:
    if not answer:
        return None
    return limits.within(Option("pupils"), whole_number("pupils", answer), 1, limits.PUPILS)


def _until_valid(terminal: Terminal, prompt: str, read: Callable[[str], T]) -> T:
    while (answer := terminal.ask(prompt)) is not None:
        try:
            return read(answer)
        except InputError as error:
            terminal.warn(error)
    raise click.Abort
