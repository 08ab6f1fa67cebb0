"""This module turns tables into the files of a bundle."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from worksheets.basics.errors import InputError, Option
from worksheets.classroom.paper_names import NO_PAPER_NAME, PaperName
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.pupils import unambiguous_names
from worksheets.exercises.sheets import Copy
from worksheets.formats.entry_table import EntryRow, entry_table, ships_table
from worksheets.formats.spreadsheet import TextRows, csv_bytes, xlsx_bytes
from worksheets.games.catalogue import GAMES
from worksheets.games.game import Game
from worksheets.games.table import GameTable
from worksheets.jobs.bundle import FileContent, Output
from worksheets.wording import Wording

_SUFFIXES = (".xlsx", ".csv")

# This makes the rows of each tab of a workbook, by the tab's name.
MakeTabs = Callable[[], Mapping[str, TextRows]]


def table_files(stem: str, make_tabs: MakeTabs, name: str = "") -> list[Output]:
    """Return a table as a workbook, and as CSV, which holds the first tab alone."""

    def make_workbook() -> FileContent:
        return FileContent(xlsx_bytes(make_tabs()))

    def make_csv() -> FileContent:
        first_tab = next(iter(make_tabs().values()))
        return FileContent(csv_bytes(first_tab))

    return [Output(stem, f"{name}.xlsx", make_workbook), Output(stem, f"{name}.csv", make_csv)]


def _entry_file(stem: str, requested: str, make_tabs: MakeTabs, label: str = "") -> Output:
    """Return an entry table in the place and the format that the request names.

    `label` tells several apart.
    """
    path = Path(requested)
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise InputError(
            "error.file_kind", file=requested, kinds=list(_SUFFIXES), option=Option("entry")
        )
    workbook, csv = table_files(stem, make_tabs, f"-entry{label}")
    file = csv if suffix == ".csv" else workbook
    file.place = path.with_stem(path.stem + label)
    return file


def names_in_tables(members: Sequence[Classmate]) -> dict[Classmate, str]:
    """Return each pupil's name as on their sheets, unless another class has that name too."""
    if len({member.pupil.group for member in members}) < 2:
        return {member: member.name for member in members}
    return dict(zip(members, unambiguous_names([member.pupil for member in members]), strict=True))


def exercise_entry_file(
    stem: str, requested: str, copies: Sequence[Copy], words: Wording
) -> Output:
    """Return the table in which a teacher enters the answers on these copies."""
    names = names_in_tables([copy.owner for copy in copies if copy.owner])
    rows = []
    for copy in copies:
        paper_name = PaperName.of(copy.owner.record) if copy.owner else NO_PAPER_NAME
        rows.append(
            EntryRow(names[copy.owner] if copy.owner else "", copy.sheet, paper_name=paper_name)
        )
    return _entry_file(stem, requested, lambda: tabs_with_help(entry_table(rows, words), words))


def tabs_with_help(table: TextRows, words: Wording) -> dict[str, TextRows]:
    """Return the tabs of an entry table: the table itself, and how to fill it in."""
    lines = words("mark.entry_help").split("\n")
    return {words("mark.title"): table, words("mark.help"): [[line] for line in lines]}


def game_entry_files(
    stem: str, requested: str, tables: Sequence[GameTable], usual: Game, words: Wording
) -> Iterator[Output]:
    """Yield an entry table for each fleet that is played, since `check` reads one at a time."""
    if usual.place_at(0) is None:  # its ships are no numbers
        raise InputError("error.other_game", option=Option("entry"), game=next(iter(GAMES)))
    names = names_in_tables([pupil for table in tables if table.label for pupil in table.seated])
    pupils_by_fleet: dict[tuple[int, ...], list[Classmate]] = {}
    for table in tables:
        pupils = pupils_by_fleet.setdefault((table.game or usual).fleet, [])
        if table.label:  # a master has no label, and no real pupils
            pupils.extend(table.seated)
    for index, (fleet, pupils) in enumerate(pupils_by_fleet.items()):
        row_names = [names[pupil] for pupil in sorted(pupils, key=lambda pupil: pupil.number)]
        tabs = {words("mark.title"): ships_table(row_names, fleet, words)}
        longest_ship = fleet[0]
        label = f"-{longest_ship}" if index > 0 else ""
        yield _entry_file(stem, requested, tabs.copy, label)
