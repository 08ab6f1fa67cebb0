"""Whose work comes back, and the sheets that it answers."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics.codes import CodeKind, Unpacker
from worksheets.basics.errors import InputError, Message
from worksheets.classroom.pupil_group import make_pupil_group
from worksheets.classroom.pupils import Enrolled
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.exercises.sheets import Sheet, VersionCache
from worksheets.jobs import Progress
from worksheets.jobs.requests.common import TableOptions
from worksheets.jobs.requests.marking import SubmissionOptions
from worksheets.jobs.shared.name_index import Register
from worksheets.jobs.shared.tables import names_in_tables
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.shared.scan_batch import ScanBatch


class KnownPupils:
    """The pupils of a list or a book. With both, the list's newcomers join the book."""

    def __init__(self, request: SubmissionOptions, words: Wording, may_create: bool) -> None:
        self.notes: Sequence[Message] = ()
        self.warnings: Sequence[Message] = ()
        self.sources: list[Path | None] = [
            own.path for own in (request.roster, request.book) if own
        ]
        listed = make_pupil_group(request.pupils, levels=True)
        if request.roster:
            from worksheets.jobs.roster import load_class_list

            read = load_class_list(request.roster, TableOptions(), request.class_name, words)
            self.notes, self.warnings = read.notes, read.warnings
            listed = make_pupil_group(read.roster, levels=True)
        self.listed = [Enrolled(member.pupil, member.level) for member in listed.members]
        self.register, self.expected = Register(listed), listed.members
        self.is_closed = bool(listed)  # whether a name that it lacks is a mistake
        if request.book and not (request.book.is_missing and may_create):
            from worksheets.formats.book import opened_book
            from worksheets.jobs.marking.book import enrol, register_of

            with opened_book(request.book) as book:
                ids = enrol(book, self.listed) or {m.number for m in book.pupil_group().members}
                self.register, self.is_closed = register_of(book), True
            self.expected = [member for member in self.register.members if member.number in ids]
        self.names = names_in_tables(self.register.members)
        self._typed, self._words = request.code, words

    def pile(self, progress: Progress | None) -> "ScanBatch":
        try:
            from worksheets.jobs.shared.scan_batch import ScanBatch
        except ModuleNotFoundError:  # the app as a single file
            raise InputError("error.no_scans_here") from None
        return ScanBatch(self.register, self.names, self._typed, self._words, progress)


class Sheets:
    """The sheet of any code, and its own words."""

    def __init__(self, asked: Wording) -> None:
        self._drawn, self._asked = VersionCache(), asked
        self.of, self._words = cache(self._sheet), cache(Wording)

    def _sheet(self, code: str) -> Sheet:
        unpacker = Unpacker(code)
        if unpacker.kind == CodeKind.BATTLE:
            raise InputError("error.code_of_game", code=unpacker.code)
        recipe = decode_recipe(unpacker)
        return self._drawn.sheet(recipe, recipe.version)

    def words(self, sheet: Sheet) -> Wording:
        language = sheet.recipe.language
        return self._asked if language == self._asked.language else self._words(language)
