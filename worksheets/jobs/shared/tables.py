"""Tables as the files of a bundle."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from worksheets.basics.errors import InputError, Option
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.pupils import telling_names
from worksheets.exercises.sheets import Copy
from worksheets.formats.entry_table import entry_table, ships_table
from worksheets.formats.spreadsheet import TextRows, csv_bytes, xlsx_bytes
from worksheets.games.catalogue import GAMES
from worksheets.games.game import Game
from worksheets.games.table import GameTable
from worksheets.jobs.bundle import Made, Output
from worksheets.wording import Wording

KINDS = (".xlsx", ".csv")
Tabs = Callable[[], Mapping[str, TextRows]]


def table_files(stem: str, tabs: Tabs, name: str = "") -> list[Output]:
    """As a workbook, and as CSV, which holds the first tab alone."""
    return [
        Output(stem, name + KINDS[0], lambda: Made(xlsx_bytes(tabs()))),
        Output(stem, name + KINDS[1], lambda: Made(csv_bytes(next(iter(tabs().values()))))),
    ]


def entry_file(stem: str, wanted: str, tabs: Tabs, mark: str = "") -> Output:
    """In the place and of the kind that the request names. `mark` tells several apart."""
    path = Path(wanted)
    if path.suffix.lower() not in KINDS:
        raise InputError("error.file_kind", file=wanted, kinds=list(KINDS), option=Option("entry"))
    file = table_files(stem, tabs, f"-entry{mark}")[KINDS.index(path.suffix.lower())]
    file.place = path.with_stem(path.stem + mark)
    return file


def names_in_tables(members: Sequence[Classmate]) -> dict[Classmate | None, str]:
    """As on their sheets, unless another class has a pupil of that name too."""
    if len({member.pupil.group for member in members}) < 2:
        return {member: member.name for member in members}
    return dict(zip(members, telling_names([member.pupil for member in members]), strict=True))


def exercise_entry(stem: str, wanted: str, copies: Sequence[Copy], words: Wording) -> Output:
    names = names_in_tables([copy.owner for copy in copies if copy.owner])
    rows = [(names.get(copy.owner, ""), copy.sheet, None) for copy in copies]
    return entry_file(stem, wanted, lambda: with_help(entry_table(rows, words), words))


def with_help(table: TextRows, words: Wording) -> dict[str, TextRows]:
    lines = words("mark.entry_help").split("\n")
    return {words("mark.title"): table, words("mark.help"): [[line] for line in lines]}


def game_entries(
    stem: str, wanted: str, tables: Sequence[GameTable], usual: Game, words: Wording
) -> Iterator[Output]:
    """One table for each fleet that is played, since `check` reads one at a time."""
    if usual.place_at(0) is None:
        raise InputError("error.other_game", option=Option("entry"), game=next(iter(GAMES)))
    names = names_in_tables([pupil for table in tables if table.label for pupil in table.seated])
    fleets: dict[tuple[int, ...], list[Classmate]] = {}
    for table in tables:
        fleets.setdefault((table.game or usual).fleet, []).extend(table.seated * bool(table.label))
    for index, (fleet, pupils) in enumerate(fleets.items()):
        listed = [names[pupil] for pupil in sorted(pupils, key=lambda pupil: pupil.number)]
        tabs = {words("mark.title"): ships_table(listed, fleet, words)}
        yield entry_file(stem, wanted, tabs.copy, f"-{fleet[0]}" * bool(index))
