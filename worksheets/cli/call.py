"""One call of a command: its flags as a request, and a bundle saved as they ask."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import click

from worksheets.basics.errors import Message, Option
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.text import shorten, tidy
from worksheets.cli.options import flag_for, switch, takes_one_value, value_of
from worksheets.cli.parsing import Command, validate_language
from worksheets.cli.terminal import Terminal
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import FieldKind, options_of
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.save import B, Saved

R = TypeVar("R", bound=Request[object])


class Call:
    def __init__(self, terminal: Terminal, given: Mapping[str, Any]) -> None:
        self.terminal, self._given = terminal, given
        self.output: str | None = (given.get("output") or [None])[-1]
        self.show: bool = given.get("show", False)
        terminal.as_json = given["json"]

    def request(self, kind: type[R], **not_options: Any) -> R:
        """The request that the flags spell out."""
        values: dict[str, Any] = {
            field.name: True if field.kind == FieldKind.SWITCH else value_of(field, typed)
            for field in options_of(kind)
            if (typed := self._given.get(field.name))
        }
        return kind(**values, **not_options)

    def spoken(self, request: R, language_of_files: str | None = None) -> R:
        """The request in the user's language, in which the terminal goes on from here."""
        terminal = self.terminal
        language = (
            terminal.asked_language
            or language_of_files
            or request.own_language()
            or terminal.language
        )
        # Our own phrases come first: they have to tell what is wrong with the teacher's.
        terminal.words = Wording(language)
        request = replace(request, lang=language)
        terminal.words = request.words
        terminal.warn(*self._overruled(type(request)))
        return request

    def _overruled(self, kind: type[Request[object]]) -> Iterator[Message]:
        """An option that takes one value, and got several."""
        for name in ("output", *(f.name for f in options_of(kind) if takes_one_value(f))):
            if len(set(typed := self._given.get(name, ()))) > 1:
                yield Message("error.repeated", option=Option(name), value=shorten(tidy(typed[-1])))

    def save_if_asked(self, bundle: "B") -> "Saved[B] | None":
        """Its files only where an output is named, and its change to a class book in any case."""
        if self.output and bundle.files:
            return self.save(bundle)
        if bundle.book_change:
            from worksheets.jobs.save.book import save_book

            save_book(bundle)
        return None

    def save(self, bundle: "B", output: str | None = None, dry_run: bool = False) -> "Saved[B]":
        from worksheets.jobs.save import save

        return save(bundle, output or self.output, force=self._given["force"], dry_run=dry_run)


def command(
    name: str,
    *kinds: type[Request[object]],
    output: tuple[str, str] | None = None,
    more: Sequence[click.Parameter] = (),
    **settings: bool,
) -> Callable[[Callable[..., int | None]], Command]:
    """A command with the flags of these requests. Its function takes the call, then `more`.

    `output` is what follows `-o`, and the phrase that says what goes there.
    """
    fields = {field.name: field for kind in kinds for field in options_of(kind)}
    params = [*more, *(flag_for(field, name) for field in fields.values() if field.name != "lang")]
    if output:
        params.append(
            click.Option(["-o", "--output"], metavar=output[0], help=output[1], multiple=True)
        )
        params += [switch("--force"), switch("--open", "show")]
    languages = "|".join(LANGUAGES)
    params += [
        click.Option(
            ["--lang"], metavar=languages, help="lang", callback=validate_language, multiple=True
        ),
        switch("--json"),
    ]

    def decorate(function: Callable[..., int | None]) -> Command:
        @click.pass_obj
        def callback(terminal: Terminal, /, **given: object) -> int | None:
            return function(Call(terminal, given), *(given[str(param.name)] for param in more))

        return Command(name, dict(settings), callback, params)

    return decorate
