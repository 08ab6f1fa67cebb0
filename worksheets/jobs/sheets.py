"""A game for the class: play sheets, score sheets, rules and, if fleets are dealt, their key."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import File, InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.classroom.company import Company, Who, company_of
from worksheets.classroom.pupils import by_class, find_pairs
from worksheets.classroom.seating import Seating, Table
from worksheets.games.battle import battles
from worksheets.games.catalogue import Setup, choose_setup
from worksheets.games.numbers.ships import Level
from worksheets.games.table import GameTable, master_table
from worksheets.jobs.done import Done, Progress, tracked
from worksheets.jobs.save.batch import (
    Batch,
    beside,
    file_stem,
    free_path,
    key_path,
    pdf_path,
    writing,
)
from worksheets.layout.battle_key import key_pdf
from worksheets.layout.drawing import Page
from worksheets.layout.game_pages import GamePages, seating_pages
from worksheets.layout.style import Style
from worksheets.pdf.document import Pdf, make_pdf
from worksheets.wording import Wording


@dataclass(frozen=True, kw_only=True)
class ClassSet(Done):
    tables: Sequence[GameTable]

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"tables": [table.as_json() for table in self.tables]}


def write_sheets(
    output: File | None = None,
    *,
    lang: str = "en",
    game: str = "numbers",
    digits: int | None = None,
    aligned: bool = False,
    board: str | None = None,
    pupils: Who = None,
    pairs: bool = False,
    apart: Iterable[Sequence[str]] = (),
    dealt: bool = False,
    fillable: bool = False,
    split: bool = False,
    seed: int | None = None,
    printing: Printing = DEFAULT_PRINTING,
    wording: File | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> ClassSet:
    """One master for the photocopier or, with `pupils`, a page for each of them."""
    setup = choose_setup(game, digits, aligned, board)
    style = Style(Wording(lang, wording), printing)
    company = company_of(pupils)
    forbidden = find_pairs(company.pupils, apart)
    if split and not company.pupils:
        raise InputError("error.needs_pupils", option="--split")
    if split and style.half:
        raise InputError("error.conflict", option="--split", other="--per-page 2")
    if dealt or company.named or forbidden:
        seed = seed_or_fresh(seed)

    if company.pupils:
        supervised = isinstance(setup, Level) and not pairs
        tables = company.at_tables(_seat(company, supervised, forbidden, seed or 0))
    else:
        tables = [master_table(supervised=not pairs)]
    if dealt:
        deals = battles(setup, Dice("deal", seed or 0), set())
        tables = [table.dealt(next(deals), lang) for table in tables]

    stem = f"{game}-{lang}"
    path = (Path(output) if output else free_path(stem)) if split else pdf_path(output, stem)
    key = beside(path, "key") if split else key_path(path)
    files = _Files(style, setup, fillable, company, tables, progress)
    with writing(force, company.sources) as batch:
        if dealt:
            batch.claim(key)
        if split:
            files.add_one_each(batch, path)
        else:
            batch.claim(path)
            batch.add(path, *files.whole())
        if dealt:
            batch.add(key, *key_pdf(style, setup, tables))
    shown = tables if company.pupils or dealt else []
    return ClassSet(files=batch.written, seed=seed, warnings=company.warnings(), tables=shown)


def _seat(
    company: Company, supervised: bool, apart: Sequence[tuple[int, int]], seed: int
) -> Iterator[Table]:
    for group, members in by_class(company.pupils).items():
        dice = Dice("seating", seed, group or "")
        seating = Seating(dice.shuffled(members) if company.named else members, supervised, apart)
        seating.keep_apart(dice)
        yield from seating.tables


class _Files:
    """The pupils' pages, as one file or as one each."""

    def __init__(
        self,
        style: Style,
        setup: Setup,
        fillable: bool,
        company: Company,
        tables: Sequence[GameTable],
        progress: Progress | None,
    ) -> None:
        self._style, self._company = style, company
        self._title = style.words(f"play.{setup.game}")
        self._pages = GamePages(style, setup, fillable)
        self._tables = tracked(tables, progress)
        self._seating = seating_pages(style, setup, tables) if company.named else ()

    def whole(self) -> Pdf:
        if not self._company.pupils:
            return self._pdf(self._pages.master(next(self._tables)))
        return self._pdf(chain(self._pages.class_set(self._tables), self._seating))

    def add_one_each(self, batch: Batch, folder: Path) -> None:
        """The folder is handed out, so what is the teacher's goes beside it."""
        batch.folder(folder)
        width = max(2, len(str(len(self._company.pupils))))
        seats = (seat for table in self._tables for seat in self._pages.seats(table))
        for number, (pupil, (front, *back)) in enumerate(seats, 1):
            name = file_stem(pupil) if self._company.named else ""
            path = folder / ("-".join(filter(None, (f"{number:0{width}}", name))) + ".pdf")
            batch.add(path, *self._pdf([front._replace(bookmarks=((0, self._title),)), *back]))
        if rest := [*self._pages.rules(), *self._seating]:
            batch.add(beside(folder, "teacher"), *self._pdf(rest))

    def _pdf(self, pages: Iterable[Page]) -> Pdf:
        return make_pdf(pages, self._style, self._title)
