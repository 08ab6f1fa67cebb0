"""What a job prints becomes a handout here, and a handout becomes sheets and tables again."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from worksheets.basics.codes import CodeKind, Unpacker
from worksheets.basics.errors import InputError, Message, Option
from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import Classmate, PupilGroup
from worksheets.classroom.records import NOBODY, PupilRecord
from worksheets.exercises.points import has_points
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import Copy
from worksheets.formats.book import ClassBook
from worksheets.games.battle import Battle
from worksheets.games.catalogue import VARIANTS
from worksheets.games.table import GameTable
from worksheets.jobs.shared.book_change import BookChange
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.marking.handouts import Handout, HandoutSheet, Seat
from worksheets.wording import Wording

# A book holds two players for a table, and every release calls one with more damaged.
# So a duel's third player is kept in a supervisor's seat.
_PLAYERS_SEATS = 2


class RecordedHandout(NamedTuple):
    """The outcome of printing from a book."""

    id: int | None  # None if only masters were printed
    report: Sequence[Message]


def sheets_of(
    copies: Iterable[Copy], absent: Container[int | None], words: Wording
) -> list[HandoutSheet]:
    """Return each pupil's copy as a sheet of a handout. One who is away keeps their code."""
    sheets = []
    for copy in copies:
        if copy.owner and (pupil_id := copy.owner.record.id):
            is_absent = pupil_id in absent
            sheet = HandoutSheet(
                pupil_id,
                copy.sheet.code,
                len(copy.sheet.items),
                copy.owner.pupil,
                is_printed=not is_absent,
                is_absent=is_absent,
                why=copy.remarks_text(words),
            )
            sheets.append(sheet)
    return sheets


def seats_of(tables: Iterable[GameTable], absent: Iterable[int | None]) -> list[Seat]:
    seats = []
    for table in tables:
        variant = table.game.variant if table.game else None
        for member in table.seated:
            is_player = member in table.playing[:_PLAYERS_SEATS]
            seats.append(Seat(member.record.id, table.label, is_player, variant, table.code))
    return seats + [Seat(pupil_id) for pupil_id in sorted(filter(None, absent))]


def copies_of(
    sheets: Iterable[HandoutSheet], members: Mapping[int | None, Classmate], cache: SheetCache
) -> list[Copy]:
    copies = []
    for sheet in sheets:
        remarks = (Message("cli.quoted", text=sheet.why),) if sheet.why else ()
        copies.append(Copy(cache.sheet(sheet.code), members[sheet.pupil], remarks))
    return copies


def tables_of(seats: Iterable[Seat], members: Mapping[int | None, Classmate]) -> list[GameTable]:
    (nobody,) = PupilGroup([PupilRecord(NOBODY)]).members
    tables = []
    for label, group in groupby(seats, key=lambda seat: seat.table):
        at_table = list(group)
        if label is None:
            continue
        playing = tuple(members.get(seat.pupil, nobody) for seat in at_table if seat.is_player)
        supervising = tuple(
            members[seat.pupil] for seat in at_table if seat.pupil and not seat.is_player
        )
        variant, code = at_table[0].variant, at_table[0].code
        if not playing or (variant and variant not in VARIANTS):
            raise InputError("error.book_damaged")
        if code and Unpacker(code).kind == CodeKind.DUEL:
            tables.append(GameTable(label, playing + supervising, (), code=code))
            continue
        battle = Battle.from_code(Unpacker(code)) if code else None
        game = VARIANTS[variant] if variant else None
        tables.append(GameTable(label, playing, supervising, battle, code, game))
    return tables


def record_handout(
    book: ClassBook, handout: Handout, records: Sequence[PupilRecord], words: Wording
) -> RecordedHandout:
    """Record a handout, which was made for the pupils as `records` has them."""
    latest = book.handouts.latest_id()
    handout = handout.with_ids(book.pupils.current_ids(records))
    handout_id = book.handouts.record_printing(handout)
    phrase = "mark.handout_new" if handout_id > latest else "mark.handout_again"
    report = [Message(phrase, n=handout_id, title=handout_title(handout, words))]
    away = set(handout.left_out)
    if names := [record.pupil.full_name for record in book.pupils.all() if record.id in away]:
        report.append(Message("mark.absent", names=", ".join(names)))
    return RecordedHandout(handout_id, report)


def handout_change(
    book: Source, handout: Handout, records: Sequence[PupilRecord], words: Wording
) -> BookChange[RecordedHandout]:
    """Return the change that records a handout. A book that cannot take it stops no printing."""
    return BookChange(
        book, lambda opened: record_handout(opened, handout, records, words), is_optional=True
    )


def find_handout(book: ClassBook, typed: int | str, field: str) -> Handout:
    """Return the handout whose id a request's field gives."""
    text = str(typed).strip().removeprefix("#")
    is_number = text.isascii() and text.isdigit() and len(text) < 10
    handout = book.handouts.get(int(text)) if is_number else None
    if handout is None:
        raise InputError("error.no_handout", option=Option(field), value=text[:40])
    return handout


def handout_title(handout: Handout, words: Wording) -> str:
    """Return a handout's own title, or else "Check", or else the names of its exercises."""
    if handout.title or not handout.sheets:
        return handout.title or ""
    codes = {sheet.code for sheet in handout.sheets}
    recipes = [decode_recipe(Unpacker(code)) for code in sorted(codes)[:3]]
    exercises = {tuple(task.type for task in recipe.tasks) for recipe in recipes}
    if all(map(has_points, recipes)):
        return words("year.check")
    if len(exercises) > 1:
        return words("exercises.title")
    return ", ".join(words(f"exercises.{name}.name") for name in dict.fromkeys(exercises.pop()))
