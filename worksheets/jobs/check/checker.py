"""Checking pupils' numbers: typed, in a list, or on filled sheets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics.errors import File, InputError, Message, Option
from worksheets.basics.source import Found, Piped, Source
from worksheets.basics.text import fold, tidy
from worksheets.games.facts import Attempt, Rule, Verdict
from worksheets.games.game import Game
from worksheets.games.numbers.fleet import judge, judge_fleet
from worksheets.games.numbers.game import NumbersGame
from worksheets.games.numbers.ships import FLEETS
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Output, PdfOutput
from worksheets.jobs.check.findings import (
    CheckResult,
    Entry,
    Finding,
    Work,
    WrittenFleet,
    entry_of,
    told_once,
)
from worksheets.jobs.check.report import is_our_own, report_csv, report_printout, report_table
from worksheets.jobs.requests.check import CheckRequest
from worksheets.reading.numerals import read_number

if TYPE_CHECKING:
    from worksheets.jobs.shared.scan_batch import ScanBatch
    from worksheets.reading.answers import Answers
    from worksheets.reading.answers.answer import Answer


def run(request: CheckRequest, progress: Progress | None = None) -> CheckResult:
    checked = findings_of(request, progress)
    if not (checked.works or checked.errors or any(warning.page for warning in checked.warnings)):
        raise InputError("error.nothing_to_check")
    return checked


def findings_of(request: CheckRequest, progress: Progress | None = None) -> CheckResult:
    checker = _Checker(request, progress)
    for given in request.inputs:
        if isinstance(given, Source):
            checker.add_source(given)
        elif isinstance(given, WrittenFleet):
            checker.add_fleet(given)
        else:
            checker.add_typed([given] if isinstance(given, str) else given)
    words = request.words
    pdf = PdfOutput("report", ".pdf", lambda: report_printout(checked, words, request.printing()))
    csv = Output("report", ".csv", lambda: report_csv(checked, words))
    table = Output("report", ".xlsx", lambda: report_table(checked, words))
    checked: CheckResult = CheckResult(
        stem="report",
        files=[pdf, csv, table] if checker.works else [],
        scanned=checker.scanned,
        either=True,
        warnings=checker.warnings,
        sources=checker.sources,
        works=checker.works,
        entries=checker.entries,
        errors=checker.errors,
    )
    return checked


class _Checker:
    """Gathers the verdicts on one input after another."""

    def __init__(self, request: CheckRequest, progress: Progress | None) -> None:
        self.scanned: list[WrittenFleet] = []
        self._progress = progress
        self.works: list[Work] = []
        self.entries: list[Entry] = []
        self.warnings: list[Message] = []
        self.errors: list[InputError] = []
        self.sources: list[Path | None] = []
        self._request, self._words, self._fleet = request, request.words, request.fleet
        self._level = None if request.digits is None else NumbersGame(request.digits)

    def add_typed(self, numbers: Sequence[str]) -> None:
        level = self._level or NumbersGame()
        verdicts = _judge_all(list(map(read_number, numbers)), level.fleet if self._fleet else None)
        self.entries += self._add_work(None, None, verdicts, level, self._fleet)

    def add_source(self, source: Source) -> None:
        """One that cannot be read stops no other."""
        from worksheets.reading.answers import read_answers
        from worksheets.reading.kinds import FileKind, kind_of

        # It goes over the numbers that carry no pupil's name.
        label = None if isinstance(source, Piped) else tidy(Path(source.name).name)
        try:
            if isinstance(source, Found) and is_our_own(source, self._words):
                self.warnings.append(Message("error.own_file", file=source.name))
                return
            self.sources.append(source.path)
            if (kind := kind_of(source)) == FileKind.SCAN:
                self._add_scan(source)
            elif kind == FileKind.FORM:
                self._add_forms(source)
            else:
                hints = self._request.hints(self._words.language)
                self._add_answers(read_answers(source, hints), source.name, label)
        except InputError as error:
            if error.values.get("option") == Option("code"):
                raise
            self.errors.append(error.at(source.name))

    def _add_scan(self, source: Source) -> None:
        pile = self._pile
        from worksheets.jobs.check.scanned_fleets import scanned_fleets

        for fleet in scanned_fleets(pile, source, self._words):
            self.add_fleet(fleet)
        pile.hand_over(self.errors, self.warnings)

    @cached_property
    def _pile(self) -> "ScanBatch":
        from worksheets.jobs.shared.known_pupils import KnownPupils

        known = KnownPupils(self._request, self._words, may_create=False)
        self.sources += known.sources
        return known.pile(self._progress)

    def add_fleet(self, fleet: WrittenFleet) -> None:
        words, lengths = self._words, fleet.game.fleet
        ships = [
            (s, n) for s, n in zip(fleet.ships, lengths, strict=False) if s.text or s.is_doubtful
        ]
        verdicts = judge_fleet([read_number(ship.text, n) for ship, n in ships], lengths)
        entries = [entry_of(verdict, fleet.pupil, fleet.game, words) for verdict in verdicts]
        for at, (ship, length) in enumerate(ships):
            if ship.is_doubtful:
                doubt = Finding(Rule.UNCLEAR, words("check.in_doubt", length=length))
                entries[at] = entries[at]._replace(faults=(doubt,), repair=None)
            entries[at] = entries[at]._replace(picture=ship.picture)
        self.works.append(Work(fleet.pupil or fleet.place, entries, len(lengths), fleet.name))
        self.entries += entries
        self.scanned.append(fleet)

    def _add_forms(self, source: Source) -> None:
        from worksheets.reading.forms import read_forms

        sheets, file = read_forms(source), source.name
        if sheets and all(sheet.filled.is_blank and not sheet.pupil for sheet in sheets):
            raise InputError("error.blank_form", file=file)
        for sheet in sheets:
            if sheet.filled.is_blank and not sheet.pupil:
                self.warnings.append(Message("error.blank_page", file=file, n=sheet.page))
                continue
            place = f"{tidy(Path(file).name)}, {self._words('play.page', n=sheet.page)}"
            entries = self._add_work(sheet.pupil, place, sheet.filled.verdicts, sheet.game, True)
            self.entries += entries

    def _add_answers(self, answers: "Answers", file: File, label: str | None) -> None:
        self.warnings += answers.warnings
        level = self._level or _level_of(answers.lengths) or NumbersGame()
        rows = answers.rows
        by_row: list[Sequence[Entry]] = [()] * len(rows)
        shapes: Counter[tuple[int, ...]] = Counter()
        for own in _rows_by_owner(rows):
            first = rows[own[0]]
            attempts = [attempt for index in own for attempt in rows[index].attempts]
            is_fleet = self._fleet or bool(first.pupil) or first.whole
            verdicts = _judge_all(attempts, level.fleet if is_fleet else None)
            entries = self._add_work(first.pupil, label, verdicts, level, is_fleet)
            # Each entry goes back to its row, and a missing ship to its pupil's last.
            for index in own[:-1]:
                count = len(rows[index].attempts)
                by_row[index], entries = entries[:count], entries[count:]
            by_row[own[-1]] = entries
            if is_fleet:
                shapes[_shape_of([len(attempt.digits or "") for attempt in attempts])] += 1
        self.entries += chain.from_iterable(by_row)
        for shape, count in shapes.most_common(1):
            if (likely := _level_of(shape)) and likely != level and 2 * count > shapes.total():
                warning = Message("error.other_level", file=file, digits=likely.digits)
                self.warnings.append(warning)

    def _add_work(
        self,
        pupil: str | None,
        label: str | None,
        verdicts: Sequence[Verdict],
        game: Game,
        is_fleet: bool,
    ) -> list[Entry]:
        entries = [entry_of(verdict, pupil, game, self._words) for verdict in verdicts]
        told = told_once(verdicts, entries, self._words) if is_fleet else entries
        self.works.append(Work(pupil or label, told, len(game.fleet) * is_fleet))
        return entries


def _judge_all(attempts: Sequence[Attempt], fleet: Sequence[int] | None) -> list[Verdict]:
    return judge_fleet(attempts, fleet) if fleet else list(map(judge, attempts))


def _rows_by_owner(rows: "Sequence[Answer]") -> Iterator[list[int]]:
    """The rows of each fleet, in the order of their first."""
    firsts: dict[object, int] = {}
    spread: dict[int, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        if not row.whole:
            owner = row.pupil and (row.group, fold(row.pupil) or row.pupil)
            spread[firsts.setdefault(owner, index)].append(index)
    for index, row in enumerate(rows):
        if row.whole or index in spread:
            yield spread.get(index, [index])


def _shape_of(lengths: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(lengths, reverse=True))


def _level_of(lengths: Iterable[int]) -> NumbersGame | None:
    fleet = _shape_of(lengths)
    return NumbersGame(fleet[0]) if fleet in FLEETS.values() else None
