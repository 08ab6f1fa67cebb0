"""This job prints a game: play sheets, score sheets, rules and, if fleets are dealt, a key."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from worksheets.basics import clock
from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.text import file_stem
from worksheets.classroom.pupil_group import Classmate, PupilGroup, PupilId
from worksheets.classroom.seating import Seating, Table
from worksheets.games.game import Game
from worksheets.games.table import (
    GameTable,
    assign_games_by_level,
    deal_tables,
    game_tables,
    group_by_game,
    master_table,
)
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, Output, PdfOutput, Printout, track_progress
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.shared.audience import Audience, audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.layout.drawing import Page
from worksheets.layout.frame import join_labels, unprintable_warnings
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.key import BattleKey
from worksheets.layout.games.pages import GamePages, seating_pages
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.jobs.games.first_lesson import FirstLesson
    from worksheets.jobs.shared.book_change import BookChange
    from worksheets.jobs.shared.handouts import RecordedHandout


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ClassSet(Bundle):
    """This bundle holds a game's pages for a class, and who sits at which table."""

    tables: Sequence[GameTable]
    pupil_file: PdfOutput  # the pupils' pages as one file, even if they are split
    first_lesson: "FirstLesson | None" = None

    def as_json(self) -> dict[str, Any]:
        lesson = {"lesson": self.first_lesson.as_json()} if self.first_lesson else {}
        tables = [table.as_json() for table in self.tables]
        return {"tables": tables, **lesson, **self.handout_json(), **self.pupil_file.layout_json()}


def run(request: SheetsRequest, progress: Progress | None = None) -> ClassSet:
    style = Style(request.words, request.printing())
    if request.fillable and style.scannable:
        raise InputError("error.conflict", option=Option("fillable"), other=Option("scannable"))
    audience = audience_of(request, request.words)
    pupil_group = audience.pupil_group
    grade_period = GradePeriod.of(request, pupil_group)
    game = _game_for_grade(request, grade_period, grade=None)
    apart = [*pupil_group.pairs(request.apart), *pupil_group.pairs_by_book_id(audience.apart)]
    _validate_split(request, pupil_group, style)
    needs_seed = request.dealt or pupil_group.named or apart
    seed = seed_or_fresh(request.seed) if needs_seed else request.seed

    seats = _seat_pupils(request, pupil_group, game, apart, seed or 0)
    tables = game_tables(pupil_group, seats) or _master_tables(request, grade_period)
    if pupil_group.has_levels:
        tables = assign_games_by_level(tables, partial(_game_for_grade, request, grade_period))
    if request.dealt:
        tables = deal_tables(tables, game, Dice("deal", seed or 0), set(), request.language)

    stem = f"{game.name}-{request.language}"
    setup = PlaySetup.for_tables(tables, request.pairs)
    pages = GamePages(style, game, setup, request.fillable)
    pupil_pages = _PupilPages(style, game, pages, tables, progress)
    pupil_file = PdfOutput(stem, ".pdf", pupil_pages.lay_out_all)
    files: list[Output] = list(pupil_pages.split_files(stem)) if request.split else [pupil_file]
    files += _key_and_entry_files(request, stem, style, game, tables)
    first_lesson = _first_lesson(style, game, setup) if request.lesson else None
    if first_lesson:
        files += first_lesson.files(stem)

    warnings = list(audience.warnings)
    if style.scannable and game.place_at(0) is None:  # its ships are no numbers
        warnings.append(Message("error.nothing_to_scan"))
    warnings += unprintable_warnings(member.name for member in pupil_group.members)
    return ClassSet(
        stem=stem,
        files=files,
        seed=seed,
        notes=audience.notes,
        warnings=warnings,
        sources=audience.sources,
        may_have_key=True,
        first_lesson=first_lesson,
        pupil_file=pupil_file,
        book_change=_record_handout(request, audience, game, tables, seed),
        period=grade_period.number if grade_period else None,
        tables=tables if pupil_group or request.dealt else [],
    )


def battle_key(style: Style, game: Game, tables: Sequence[GameTable]) -> Printout:
    """Lay out the key to the battles that these tables were dealt."""
    style = style.for_teacher()
    title = join_labels(style.words(f"play.{game.name}"), style.words("key.title"))
    keys = (
        BattleKey(style, variant).key_pages(its_tables)
        for variant, its_tables in group_by_game(tables, game).items()
    )
    return Printout(style, title, chain.from_iterable(keys))


def _validate_split(request: SheetsRequest, pupil_group: PupilGroup, style: Style) -> None:
    if request.split and not pupil_group:
        raise InputError("error.needs_pupils", option=Option("split"))
    if request.split and style.is_half_page:
        raise InputError("error.conflict", option=Option("split"), other=Option("per_page", 2))


def _game_for_grade(
    request: SheetsRequest, grade_period: GradePeriod | None, grade: str | None
) -> Game:
    """Return the game that was asked for. What is left open is as the grade plays it by now."""
    if grade_period is None:
        return request.chosen_game()
    period = grade_period.period(grade)
    # Unless a game is named, all grades play the first game of the first grade.
    usual = period.game(grade_period.period(None).games[0])
    if request.names_a_game:
        usual = period.game(request.chosen_game().name)
    return request.chosen_game(usual)


def _master_tables(request: SheetsRequest, grade_period: GradePeriod | None) -> list[GameTable]:
    """Return the master, or one for each variant where a class's grades play different ones."""
    master = master_table(supervised=not request.pairs)
    grades = grade_period.grades if grade_period else []
    games = dict.fromkeys(_game_for_grade(request, grade_period, grade.name) for grade in grades)
    return [master._replace(game=game) for game in games] if len(games) > 1 else [master]


def _seat_pupils(
    request: SheetsRequest,
    pupil_group: PupilGroup,
    game: Game,
    apart: Sequence[tuple[PupilId, PupilId]],
    seed: int,
) -> list[Table]:
    """Seat the pupils who are present, class by class."""
    present = {member.id for member in pupil_group.present(request.absent)}
    supervised = game.supervised and not request.pairs
    tables: list[Table] = []
    for class_name, enrolled in pupil_group.classes().items():
        members = [member for member in enrolled if member in present]
        dice = Dice("seating", seed, class_name or "")
        order = dice.shuffled(members) if pupil_group.named else members
        seating = Seating(order, supervised, apart, ranks=pupil_group.ranks)
        if pupil_group.has_levels:
            seating.improve(dice, lambda _first, _second: True)  # any two may trade roles
        seating.keep_apart(dice)
        tables += seating.tables
    return tables


def _key_and_entry_files(
    request: SheetsRequest, stem: str, style: Style, game: Game, tables: Sequence[GameTable]
) -> Iterator[Output]:
    """Yield the key if fleets are dealt, and the entry tables if they were asked for."""
    if request.dealt:
        yield PdfOutput(stem, "-key.pdf", partial(battle_key, style, game, tables))
    if request.entry:
        from worksheets.jobs.shared.tables import game_entry_files

        yield from game_entry_files(stem, request.entry, tables, game, style.words)


def _record_handout(
    request: SheetsRequest,
    audience: Audience,
    game: Game,
    tables: Sequence[GameTable],
    seed: int | None,
) -> "BookChange[RecordedHandout] | None":
    if request.book is None:
        return None
    from worksheets.jobs.shared.handouts import handout_change, seats_of
    from worksheets.marking.handouts import Handout
    from worksheets.year.lesson_text import game_text

    records = [member.record for member in audience.pupil_group.members]
    seated = {member.record.id for table in tables for member in table.seated}
    seats = seats_of(tables, absent=[record.id for record in records if record.id not in seated])
    title = game_text(request.words, game)
    handout = Handout(clock.today(), title, audience.class_key, seats=seats, seed=seed)
    return handout_change(request.book, handout, records, request.words)


def _first_lesson(style: Style, game: Game, setup: PlaySetup) -> "FirstLesson":
    from worksheets.jobs.games.first_lesson import FirstLesson

    return FirstLesson(style, game, setup)


class _PupilPages:
    """These are the pupils' pages, as one file or as a file for each pupil."""

    def __init__(
        self,
        style: Style,
        game: Game,
        pages: GamePages,
        tables: Sequence[GameTable],
        progress: Progress | None,
    ) -> None:
        self._style = style
        self._game = game
        self._pages = pages
        self._tables = tables
        self._progress = progress
        self._title = style.words(f"play.{game.name}")

    def lay_out_all(self) -> Printout:
        """Lay out the masters, or else every pupil's pages and the seating list."""
        if not self._tables[0].label:
            return self._printout(chain.from_iterable(map(self._pages.master_pages, self._tables)))
        sheets = self._pages.class_set(track_progress(self._tables, self._progress))
        return self._printout(chain(sheets, self._seating_pages()))

    def split_files(self, stem: str) -> Iterator[PdfOutput]:
        """Yield a file for each pupil, all in one folder.

        The folder is handed out, so what is the teacher's goes beside it.
        """
        seats = [(table, pupil) for table in self._tables for pupil in table.seated]
        width = max(2, len(str(len(seats))))
        for number, (table, pupil) in enumerate(seats, 1):
            pupil_name = file_stem(pupil.name) if pupil.named else ""
            name = f"{number:0{width}}-{pupil_name}".rstrip("-")
            lay_out = partial(self._lay_out_for_pupil, table, pupil, number, len(seats))
            yield PdfOutput(stem, f"/{name}.pdf", lay_out)
        if self._tables[0].named or not self._style.printing.duplex:
            yield PdfOutput(stem, "-teacher.pdf", self._lay_out_for_teacher)

    def _lay_out_for_pupil(
        self, table: GameTable, pupil: Classmate, number: int, total: int
    ) -> Printout:
        front, *back = self._pages.pupil_pages(table, pupil, number)
        if self._progress:
            self._progress(number, total)
        return self._printout([front._replace(bookmarks=((0, self._title),)), *back])

    def _lay_out_for_teacher(self) -> Printout:
        return self._printout(chain(self._pages.rule_pages(self._tables), self._seating_pages()))

    def _seating_pages(self) -> Iterator[Page]:
        if self._tables[0].named:
            yield from seating_pages(self._style, self._game, self._tables)

    def _printout(self, pages: Iterable[Page]) -> Printout:
        return Printout(self._style, self._title, pages)
