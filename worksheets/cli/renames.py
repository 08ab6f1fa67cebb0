"""On a terminal, the teacher is asked whether a new name in a list is a pupil of the book."""

from typing import TYPE_CHECKING

import click

from worksheets.basics.text import fold
from worksheets.cli.terminal import Terminal
from worksheets.jobs import run
from worksheets.jobs.requests.marking import BookRequest, MarkRequest
from worksheets.wording.vocabulary import vocabulary

if TYPE_CHECKING:
    from worksheets.jobs.requests.year import WeekRequest
    from worksheets.jobs.shared.enrolment import PossibleRename


def ask_about_renames(
    terminal: Terminal, request: "BookRequest | MarkRequest | WeekRequest"
) -> "list[PossibleRename] | None":
    """Return the renames that she confirms, or None if there is nobody to ask."""
    if not (request.roster and request.book and terminal.is_interactive) or terminal.as_json:
        return None
    names = ("encoding", "columns", "skip_rows", "rename")
    is_about_list = not isinstance(request, MarkRequest)  # whose encoding is that of its tables
    options = {
        name: getattr(request, name) for name in names if is_about_list and hasattr(request, name)
    }
    trial = BookRequest(
        book=request.book,
        roster=request.roster,
        class_name=request.class_name,
        lang=request.lang,
        **options,
    )
    confirmed: list[PossibleRename] = []
    for rename in run(trial).possible_renames:
        if any(rename.id == other.id or rename.new == other.new for other in confirmed):
            continue
        question = terminal.words(
            "cli.ask_renamed", old=rename.old.full_name, new=rename.new.full_name
        )
        if _ask_yes_or_no(terminal, question):
            confirmed.append(rename)
    return confirmed


def _ask_yes_or_no(terminal: Terminal, question: str) -> bool:
    """Ask until the answer is clear. There is no default, since either guess could lose marks."""
    while (answer := terminal.ask(question)) is not None:
        if fold(answer) in vocabulary("yes"):
            return True
        if fold(answer) in vocabulary("no"):
            return False
    raise click.Abort
