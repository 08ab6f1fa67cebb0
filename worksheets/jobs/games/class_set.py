"""Printing any game for a class means seating it, filing its pages and recording a handout."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol

from worksheets.basics import clock
from worksheets.basics.dice import Dice
from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import file_stem
from worksheets.classroom.pupil_group import Classmate, PupilGroup, PupilId
from worksheets.classroom.seating import Seating, Table
from worksheets.games.game import AnyGame
from worksheets.games.table import GameTable
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout, track_progress
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.shared.audience import Audience
from worksheets.layout.drawing import Page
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


class TablePages(Protocol):
    """This makes the pages of a game's tables."""

    def class_set(self, tables: Iterable[GameTable]) -> Iterable[Page]:
        """Return every pupil's sheet, table by table, and then the rules."""

    def master_pages(self, table: GameTable) -> Iterable[Page]:
        """Return one of each sheet and the rules, for the photocopier."""

    def pupil_pages(self, table: GameTable, pupil: Classmate, number: int) -> Sequence[Page]:
        """Return one pupil's pages. `number` counts a set's sheets."""

    def rule_pages(self, tables: Iterable[GameTable]) -> Iterable[Page]:
        """Return the rules, unless they are already on the back of every sheet."""


def validate_split(request: SheetsRequest, pupil_group: PupilGroup, style: Style) -> None:
    if request.split and not pupil_group:
        raise InputError("error.needs_pupils", option=Option("split"))
    if request.split and style.is_half_page:
        raise InputError("error.conflict", option=Option("split"), other=Option("per_page", 2))


def pairs_kept_apart(request: SheetsRequest, audience: Audience) -> list[tuple[PupilId, PupilId]]:
    """Return the pairs that the request or the class book keeps apart."""
    pupil_group = audience.pupil_group
    return [*pupil_group.pairs(request.apart), *pupil_group.pairs_by_book_id(audience.apart)]


def seat_pupils(
    request: SheetsRequest,
    pupil_group: PupilGroup,
    game: AnyGame,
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


def game_handout(
    request: SheetsRequest,
    audience: Audience,
    game: AnyGame,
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


class PupilPages:
    """These are the pupils' pages, as one file or as a file for each pupil."""

    def __init__(
        self,
        style: Style,
        game: AnyGame,
        pages: TablePages,
        tables: Sequence[GameTable],
        list_seating: Callable[[], Iterable[Page]],
        progress: Progress | None,
    ) -> None:
        self._style = style
        self._pages = pages
        self._tables = tables
        self._list_seating = list_seating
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
            yield from self._list_seating()

    def _printout(self, pages: Iterable[Page]) -> Printout:
        return Printout(self._style, self._title, pages)
