"""The pupils of a job come from a count, a class list or a class book."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import PupilGroup, group_of
from worksheets.classroom.pupils import Roster, only_class
from worksheets.jobs.requests.handouts import PupilOptions
from worksheets.jobs.roster import read_list
from worksheets.wording import Wording


class Audience(NamedTuple):
    """A job's pupils, and what its bundle should say of their list."""

    pupil_group: PupilGroup
    notes: Sequence[Message] = ()
    warnings: Sequence[Message] = ()
    sources: Sequence[Path | None] = ()


def audience_of(request: PupilOptions, words: Wording, levels: bool = False) -> Audience:
    """`levels` apply if that or the request says so."""
    who, levels = request.pupils, levels or request.levels
    if request.book:
        if other := next(
            (n for n in ("pupils", "roster") if getattr(request, n) is not None), None
        ):
            raise InputError("error.conflict", option=Option("book"), other=Option(other))
        return Audience(
            group_in_book(request.book, request.class_name), sources=[request.book.path]
        )
    if request.roster is None:
        for name in ("class_name", "encoding", "columns", "skip_rows"):
            if getattr(request, name):
                raise InputError("error.needs_option", option=Option(name), other=Option("roster"))
        return Audience(
            group_of(who, levels), sources=[who.path] if isinstance(who, Roster) else ()
        )
    if who is not None:
        raise InputError("error.conflict", option=Option("pupils"), other=Option("roster"))
    read = read_list(request.roster, request, request.class_name, words)
    pupil_group, notes = group_of(read.roster, levels), [*read.notes]
    if not levels and any(level.step or level.large for level in read.roster.levels):
        notes.append(Message("error.levels_unused", file=request.roster.name))
    return Audience(pupil_group, notes, read.warnings, [request.roster.path])


def group_in_book(book: Source, class_name: str | None) -> PupilGroup:
    from worksheets.formats.book import opened_book

    with opened_book(book) as opened:
        pupil_group = opened.pupil_group()
        if class_name is not None:
            chosen = only_class(Roster(book.name, pupils=list(pupil_group.pupils)), class_name)
            pupil_group = opened.pupil_group(chosen.pupils[0].group)
    if not pupil_group:
        raise InputError("error.book_empty", file=book.name)
    return pupil_group
