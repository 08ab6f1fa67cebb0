"""A game for the class: play sheets, score sheets, rules and, if fleets are dealt, their key."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.text import file_stem
from worksheets.classroom.pupil_group import Classmate, PupilGroup, PupilId
from worksheets.classroom.seating import Seating, Table
from worksheets.games.game import Game
from worksheets.games.table import (
    GameTable,
    at_their_levels,
    by_game,
    game_tables,
    master_table,
    with_deals,
)
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout, tracked
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.shared.audience import audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.layout.drawing import Page
from worksheets.layout.frame import joined, unprintable
from worksheets.layout.games import Desk
from worksheets.layout.games.key import BattleKey
from worksheets.layout.games.pages import GamePages, seating_pages
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.jobs.games.first_lesson import Teaching


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ClassSet(Bundle):
    tables: Sequence[GameTable]
    handed_out: PdfOutput  # as one file, even if they are split
    teaching: "Teaching | None" = None

    def as_json(self) -> dict[str, Any]:
        lesson = {"lesson": self.teaching.as_json()} if self.teaching else {}
        return {
            "tables": [table.as_json() for table in self.tables],
            **lesson,
        } | self.handed_out.layout_json()


def run(request: SheetsRequest, progress: Progress | None = None) -> ClassSet:
    style = Style(request.words, request.printing())
    if request.fillable and style.scannable:
        raise InputError("error.conflict", option=Option("fillable"), other=Option("scannable"))
    pupil_group, notes, warnings, sources = audience_of(request, request.words)
    season = GradePeriod.of(request, pupil_group)
    game = _game(request, season, None)
    apart = pupil_group.pairs(request.apart)
    if request.split and not pupil_group:
        raise InputError("error.needs_pupils", option=Option("split"))
    if request.split and style.half:
        raise InputError("error.conflict", option=Option("split"), other=Option("per_page", 2))
    seed = (
        seed_or_fresh(request.seed) if request.dealt or pupil_group.named or apart else request.seed
    )

    present = {member.id for member in pupil_group.present(request.absent)}
    seats = _seat(pupil_group, present, game.supervised and not request.pairs, apart, seed or 0)
    tables = game_tables(pupil_group, seats) or [master_table(supervised=not request.pairs)]
    if pupil_group.has_levels:
        tables = at_their_levels(tables, partial(_game, request, season))
    if request.dealt:
        tables = with_deals(tables, game, Dice("deal", seed or 0), set(), request.language)

    if style.scannable and game.place_at(0) is None:
        warnings = [*warnings, Message("error.nothing_to_scan")]
    desk = Desk.of(tables, request.pairs)
    stem = f"{game.name}-{request.language}"
    handouts = _Handouts(
        style, game, GamePages(style, game, desk, request.fillable), tables, progress
    )
    whole = PdfOutput(stem, ".pdf", handouts.whole)
    files: list[Output] = [*handouts.one_each(stem)] if request.split else [whole]
    if request.dealt:
        files.append(PdfOutput(stem, "-key.pdf", partial(battle_key, style, game, tables)))
    if request.entry:
        from worksheets.jobs.shared.tables import game_entries

        files += game_entries(stem, request.entry, tables, game, style.words)
    teaching = None
    if request.lesson:
        from worksheets.jobs.games.first_lesson import Teaching

        teaching = Teaching(style, game, desk)
        files += teaching.files(stem)
    return ClassSet(
        stem=stem,
        files=files,
        seed=seed,
        notes=notes,
        warnings=[*warnings, *unprintable(member.name for member in pupil_group.members)],
        sources=sources,
        may_have_key=True,
        teaching=teaching,
        handed_out=whole,
        period=season.number if season else None,
        tables=tables if pupil_group or request.dealt else [],
    )


def battle_key(style: Style, game: Game, tables: Sequence[GameTable]) -> Printout:
    style = style.for_teacher()
    title = joined(style.words(f"play.{game.name}"), style.words("key.title"))
    keys = (BattleKey(style, level).key_pages(own) for level, own in by_game(tables, game).items())
    return Printout(style, title, chain.from_iterable(keys))


def _game(request: SheetsRequest, season: GradePeriod | None, grade: str | None) -> Game:
    """What the request leaves open is as the grade plays it in this period."""
    if season is None:
        return request.chosen_game()
    period = season.period(grade)
    usual = period.game(season.period(None).games[0])
    level = period.game(request.chosen_game().name) if request.names_a_game else usual
    return request.chosen_game(level)


def _seat(
    pupil_group: PupilGroup,
    present: Container[PupilId],
    supervised: bool,
    apart: Sequence[tuple[PupilId, PupilId]],
    seed: int,
) -> Iterator[Table]:
    for group, listed in pupil_group.classes().items():
        members = [member for member in listed if member in present]
        dice = Dice("seating", seed, group or "")
        order = dice.shuffled(members) if pupil_group.named else members
        seating = Seating(order, supervised, apart, ranks=pupil_group.ranks)
        if pupil_group.has_levels:
            seating.improve(dice, lambda _one, _other: True)
        seating.keep_apart(dice)
        yield from seating.tables


class _Handouts:
    """The pupils' pages, as one file or as one each."""

    def __init__(
        self,
        style: Style,
        game: Game,
        pages: GamePages,
        tables: Sequence[GameTable],
        progress: Progress | None,
    ) -> None:
        self._style, self._game, self._tables, self._progress = style, game, tables, progress
        self._title = style.words(f"play.{game.name}")
        self._pages = pages

    def whole(self) -> Printout:
        if not self._tables[0].label:
            return self._printout(self._pages.master(self._tables[0]))
        sheets = self._pages.class_set(tracked(self._tables, self._progress))
        return self._printout(chain(sheets, self._seating()))

    def one_each(self, stem: str) -> Iterator[PdfOutput]:
        """The folder is handed out, so what is the teacher's goes beside it."""
        seats = [(table, pupil) for table in self._tables for pupil in table.seated]
        width = max(2, len(str(len(seats))))

        def own(table: GameTable, pupil: Classmate, number: int) -> Printout:
            front, *back = self._pages.sheet(table, pupil, number)
            if self._progress:
                self._progress(number, len(seats))
            return self._printout([front._replace(bookmarks=((0, self._title),)), *back])

        def teachers() -> Printout:
            return self._printout(chain(self._pages.rules(self._tables), self._seating()))

        for number, (table, pupil) in enumerate(seats, 1):
            name = f"{number:0{width}}-{file_stem(pupil.name) if pupil.named else ''}".rstrip("-")
            yield PdfOutput(stem, f"/{name}.pdf", partial(own, table, pupil, number))
        if self._tables[0].named or not self._style.printing.duplex:
            yield PdfOutput(stem, "-teacher.pdf", teachers)

    def _seating(self) -> Iterator[Page]:
        if self._tables[0].named:
            yield from seating_pages(self._style, self._game, self._tables)

    def _printout(self, pages: Iterable[Page]) -> Printout:
        return Printout(self._style, self._title, pages)
