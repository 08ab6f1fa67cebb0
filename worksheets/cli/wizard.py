"""Plain `worksheets` on a terminal: three questions, one PDF, and the command for next time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import fold
from worksheets.cli.terminal import Terminal
from worksheets.games.catalogue import GAMES
from worksheets.jobs.requests.fields import whole_number
from worksheets.jobs.shortcuts import write_sheets
from worksheets.wording import Wording

T = TypeVar("T")


def ask_and_print(terminal: Terminal) -> None:
    if not terminal.asked_language:
        question = " / ".join(Wording(code)("cli.ask_language") for code in LANGUAGES)
        names = [Wording(code)("cli.language_name") for code in LANGUAGES]
        terminal.words = Wording(_pick(terminal, question, LANGUAGES, names, terminal.language))
    words = terminal.words
    names = [words(f"play.{game}") for game in GAMES]
    game = _pick(terminal, words("cli.ask_game"), list(GAMES), names, next(iter(GAMES)))
    pupils = _until_valid(terminal, words("cli.ask_pupils"), _pupil_count)
    terminal.say("")
    terminal.wrote(write_sheets(lang=words.language, game=game, pupils=pupils))
    same = f"worksheets sheets --lang {words.language} --game {game}"
    terminal.say(words("cli.same_command"), f"  {same}{f' --pupils {pupils}' if pupils else ''}")


def _pick(
    terminal: Terminal, question: str, codes: Sequence[str], names: Sequence[str], usual: str
) -> str:
    """One of `codes`, by its number, its name or itself."""
    meanings = {"": usual}
    terminal.say(question)
    for number, (code, name) in enumerate(zip(codes, names, strict=True), 1):
        terminal.say(f"  {number}  {name}")
        meanings |= {str(number): code, fold(name): code, code: code}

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
