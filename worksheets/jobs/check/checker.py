"""This job checks pupils' ships: typed, in a list, or on filled or scanned sheets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics.errors import File, InputError, Message, Option
from worksheets.basics.source import FoundSource, PipedSource, Source
from worksheets.basics.text import fold, tidy
from worksheets.games.facts import Attempt, Rule, Verdict
from worksheets.games.game import Game
from worksheets.games.numbers.fleet import judge_fleet, judge_number
from worksheets.games.numbers.game import NumbersGame
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Output, PdfOutput
from worksheets.jobs.check.findings import (
    CheckResult,
    Entry,
    Finding,
    TypedFleets,
    Work,
    WrittenFleet,
    entry_of,
    merge_length_faults,
)
from worksheets.jobs.check.report import is_our_output, report_csv, report_printout, report_workbook
from worksheets.jobs.requests.check import CheckRequest
from worksheets.reading.numerals import read_cell, read_number

if TYPE_CHECKING:
    from worksheets.jobs.shared.scan_batch import ScanBatch
    from worksheets.reading.answers import Answers
    from worksheets.reading.answers.answer import Answer


def run(request: CheckRequest, progress: Progress | None = None) -> CheckResult:
    result = check_inputs(request, progress)
    if not (result.works or result.errors or any(warning.page for warning in result.warnings)):
        raise InputError("error.nothing_to_check")
    return result


def check_inputs(request: CheckRequest, progress: Progress | None = None) -> CheckResult:
    """Check all of a request's inputs. Unlike `run`, it accepts that there is nothing to check."""
    checker = _Checker(request, progress)
    for item in request.inputs:
        if isinstance(item, Source):
            checker.add_source(item)
        elif isinstance(item, WrittenFleet):
            checker.add_fleet(item)
        elif isinstance(item, TypedFleets):
            checker.add_table(item)
        elif isinstance(item, str):
            checker.add_typed([item])
        else:
            checker.add_typed(item)
    words = request.words
    reports = [
        PdfOutput("report", ".pdf", lambda: report_printout(result, words, request.printing())),
        Output("report", ".csv", lambda: report_csv(result, words)),
        Output("report", ".xlsx", lambda: report_workbook(result, words)),
    ]
    result: CheckResult = CheckResult(
        stem="report",
        files=reports if checker.works else [],
        scanned=checker.scanned,
        is_choice_of_formats=True,
        warnings=checker.warnings,
        sources=checker.sources,
        works=checker.works,
        entries=checker.entries,
        errors=checker.errors,
    )
    return result


class _Checker:
    """A checker gathers the verdicts on one input after another."""

    def __init__(self, request: CheckRequest, progress: Progress | None) -> None:
        self.scanned: list[WrittenFleet] = []
        self.works: list[Work] = []
        self.entries: list[Entry] = []
        self.warnings: list[Message] = []
        self.errors: list[InputError] = []
        self.sources: list[Path | None] = []
        self._work_by_page: dict[object, tuple[WrittenFleet, Work]] = {}
        self._request = request
        self._progress = progress
        self._words = request.words
        self._variant = None if request.digits is None else NumbersGame(request.digits)

    def add_typed(self, numbers: Sequence[str]) -> None:
        """Check numbers that were typed together."""
        variant = self._variant or NumbersGame()
        is_fleet = self._request.fleet
        verdicts = _judge_attempts([read_number(number) for number in numbers], variant, is_fleet)
        self.entries += self._add_work(verdicts, variant, is_fleet=is_fleet)

    def add_table(self, table: TypedFleets) -> None:
        """Check each row of a table as a whole fleet, even one without a ship."""
        from worksheets.reading.answers import Answers
        from worksheets.reading.answers.answer import Answer

        rows = [
            Answer(pupil, [read_cell(cell) for cell in cells if cell], is_whole_fleet=True)
            for pupil, cells in table.fleets
        ]
        self._add_answers(Answers(rows, lengths=[], warnings=[]), table.title, label=None)

    def add_source(self, source: Source) -> None:
        """Check a file of any kind. One that cannot be read stops no other."""
        from worksheets.reading.answers import read_answers
        from worksheets.reading.archives import unpack_archive
        from worksheets.reading.file_kinds import FileKind, detect_file_kind

        # The label is shown over the numbers that carry no pupil's name.
        label = None if isinstance(source, PipedSource) else tidy(Path(source.name).name)
        try:
            if isinstance(source, FoundSource) and is_our_output(source, self._words):
                self.warnings.append(Message("error.own_file", file=source.name))
                return
            self.sources.append(source.path)
            file_kind = detect_file_kind(source)
            if file_kind == FileKind.ARCHIVE:
                for member in unpack_archive(source):
                    self.add_source(member)
            elif file_kind == FileKind.SCAN:
                self._add_scan(source)
            elif file_kind == FileKind.FORM:
                self._add_forms(source)
            else:
                hints = self._request.hints(self._words.language)
                self._add_answers(read_answers(source, hints), source.name, label)
        except InputError as error:
            if error.values.get("option") == Option("code"):  # which is no fault of this file
                raise
            self.errors.append(error.with_location(source.name))

    def add_fleet(self, fleet: WrittenFleet) -> None:
        """Check the ship boxes of a play sheet. A ship in doubt gets no other fault."""
        lengths = fleet.game.fleet
        ships = [
            (ship, length)
            for ship, length in zip(fleet.ships, lengths, strict=False)
            if ship.text or ship.is_doubtful
        ]
        verdicts = judge_fleet([read_number(ship.text, length) for ship, length in ships], lengths)
        entries = [entry_of(verdict, fleet.pupil, fleet.game, self._words) for verdict in verdicts]
        for index, (ship, length) in enumerate(ships):
            entry = entries[index]._replace(picture=ship.picture)
            if ship.is_doubtful:
                doubt = Finding(Rule.UNCLEAR, self._words("check.in_doubt", length=length))
                entry = entry._replace(faults=(doubt,), repair=None)
            entries[index] = entry
        self.works.append(
            Work(fleet.pupil or fleet.place, entries, len(lengths), fleet.name_picture)
        )
        self.entries += entries
        self.scanned.append(fleet)

    def _add_scan(self, source: Source) -> None:
        # The batch comes before the import, since it explains when scans cannot be read here.
        batch = self._scan_batch
        from worksheets.jobs.check.scanned_fleets import read_fleets

        for page, fleet in read_fleets(batch, source, self._words):
            if page.identity in self._work_by_page:
                self._take_back(*self._work_by_page[page.identity])
            self.add_fleet(fleet)
            if page.identity:
                self._work_by_page[page.identity] = fleet, self.works[-1]
        batch.move_messages_to(self.errors, self.warnings)

    def _take_back(self, fleet: WrittenFleet, work: Work) -> None:
        """Drop what was read from a page, of which a better picture has come."""
        dropped = {id(part) for part in (fleet, work, *work.entries)}
        self.scanned = [other for other in self.scanned if id(other) not in dropped]
        self.works = [other for other in self.works if id(other) not in dropped]
        self.entries = [other for other in self.entries if id(other) not in dropped]

    @cached_property
    def _scan_batch(self) -> "ScanBatch":
        from worksheets.jobs.shared.known_pupils import KnownPupils

        known_pupils = KnownPupils(self._request, self._words, may_create=False)
        self.sources += known_pupils.sources
        return known_pupils.scan_batch(self._progress)

    def _add_forms(self, source: Source) -> None:
        from worksheets.reading.forms import read_play_forms

        file = source.name
        sheets = read_play_forms(source)
        if sheets and all(sheet.filled.is_blank and not sheet.pupil for sheet in sheets):
            raise InputError("error.blank_form", file=file)
        for sheet in sheets:
            if sheet.filled.is_blank and not sheet.pupil:
                self.warnings.append(Message("error.blank_page", file=file, n=sheet.page))
                continue
            place = f"{tidy(Path(file).name)}, {self._words('play.page', n=sheet.page)}"
            self.entries += self._add_work(
                sheet.filled.verdicts, sheet.game, is_fleet=True, pupil=sheet.pupil, label=place
            )

    def _add_answers(self, answers: "Answers", file: File, label: str | None) -> None:
        """Check a list of answers pupil by pupil, and keep the entries in the order of its rows."""
        self.warnings += answers.warnings
        variant = self._variant or _variant_of(answers.lengths) or NumbersGame()
        rows = answers.rows
        entries_by_row: list[Sequence[Entry]] = [()] * len(rows)
        shapes: Counter[tuple[int, ...]] = Counter()
        for indexes in _rows_by_owner(rows):
            first_row = rows[indexes[0]]
            attempts = [attempt for index in indexes for attempt in rows[index].attempts]
            is_fleet = self._request.fleet or bool(first_row.pupil) or first_row.is_whole_fleet
            verdicts = _judge_attempts(attempts, variant, is_fleet)
            entries = self._add_work(
                verdicts, variant, is_fleet=is_fleet, pupil=first_row.pupil, label=label
            )
            # Each entry goes back to its row, and a missing ship to its pupil's last.
            for index in indexes[:-1]:
                count = len(rows[index].attempts)
                entries_by_row[index] = entries[:count]
                entries = entries[count:]
            entries_by_row[indexes[-1]] = entries
            if is_fleet:
                shapes[_shape_of([len(attempt.digits or "") for attempt in attempts])] += 1
        self.entries += chain.from_iterable(entries_by_row)
        played = _majority_variant(shapes)
        if played and played != variant:
            self.warnings.append(Message("error.other_level", file=file, digits=played.digits))

    def _add_work(
        self,
        verdicts: Sequence[Verdict],
        game: Game,
        *,
        is_fleet: bool,
        pupil: str | None = None,
        label: str | None = None,
    ) -> list[Entry]:
        """Add one fleet or one set of loose numbers, and return an entry for each verdict."""
        entries = [entry_of(verdict, pupil, game, self._words) for verdict in verdicts]
        if is_fleet:
            merged = merge_length_faults(verdicts, entries, self._words)
            self.works.append(Work(pupil or label, merged, fleet_size=len(game.fleet)))
        else:
            self.works.append(Work(pupil or label, entries, fleet_size=0))
        return entries


def _judge_attempts(attempts: Sequence[Attempt], game: Game, is_fleet: bool) -> list[Verdict]:
    """Judge numbers as the game's whole fleet, or else each on its own."""
    return judge_fleet(attempts, game.fleet) if is_fleet else list(map(judge_number, attempts))


def _rows_by_owner(rows: "Sequence[Answer]") -> Iterator[list[int]]:
    """Yield the indexes of each fleet's rows, with the fleets in the order of their first row."""
    first_row_by_owner: dict[object, int] = {}
    rows_by_first: dict[int, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        if not row.is_whole_fleet:
            owner = (row.group, fold(row.pupil) or row.pupil) if row.pupil else row.pupil
            first = first_row_by_owner.setdefault(owner, index)
            rows_by_first[first].append(index)
    for index, row in enumerate(rows):
        if row.is_whole_fleet:
            yield [index]
        elif index in rows_by_first:
            yield rows_by_first[index]


def _shape_of(lengths: Iterable[int]) -> tuple[int, ...]:
    """Return the lengths of a fleet's ships, the longest first."""
    return tuple(sorted(lengths, reverse=True))


def _variant_of(lengths: Iterable[int]) -> NumbersGame | None:
    """Return the variant whose ships have these lengths, if there is one."""
    shape = _shape_of(lengths)
    return NumbersGame(max(shape)) if shape in FLEETS.values() else None


def _majority_variant(shapes: Counter[tuple[int, ...]]) -> NumbersGame | None:
    """Return the variant that more than half of the fleets have the shape of, if there is one."""
    if not shapes:
        return None
    shape, count = shapes.most_common(1)[0]
    return _variant_of(shape) if 2 * count > shapes.total() else None
