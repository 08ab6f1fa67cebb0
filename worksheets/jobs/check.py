"""Checking pupils' numbers: typed, in a list, or on filled sheets."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from worksheets.basics.decoding import read_bytes, read_stream
from worksheets.basics.errors import File, InputError, Message
from worksheets.basics.text import fold, tidy
from worksheets.games.catalogue import Setup
from worksheets.games.numbers.fleet import Attempt, Verdict, judge, judge_fleet
from worksheets.games.numbers.ships import FLEETS, USUAL_DIGITS, Level
from worksheets.jobs.findings import Checked, Entry, Work, entry_of
from worksheets.reading.numerals import read_number
from worksheets.reading.table import NO_HINTS, Hints, is_pdf
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.reading.answers import Answers

_CLUTTER = ("thumbs.db", "desktop.ini")


def check_number(number: str | int, *, lang: str = "en") -> Entry:
    """One number, as a pupil wrote it."""
    return entry_of(judge(read_number(str(number))), None, Level(), Wording(lang))


def check_fleet(
    numbers: Iterable[str | int], *, digits: int = USUAL_DIGITS, lang: str = "en"
) -> Checked:
    """Numbers that have to be exactly the ships of one level."""
    checker = Checker(Wording(lang), digits, fleet=True)
    checker.add_typed([str(number) for number in numbers])
    return checker.checked


def check_files(paths: Iterable[File], *, digits: int | None = None, lang: str = "en") -> Checked:
    """Lists of answers, filled sheets, or folders of them. A bad file stops no other."""
    checker = Checker(Wording(lang), digits)
    for path in paths:
        checker.add_path(path)
    return checker.checked


class Checker:
    """Gathers the verdicts on one source after another."""

    def __init__(
        self, words: Wording, digits: int | None, fleet: bool = False, hints: Hints = NO_HINTS
    ) -> None:
        self.checked = Checked()
        self._words, self._fleet, self._hints = words, fleet, hints
        self._level = None if digits is None else Level(digits)

    def add_typed(self, numbers: Sequence[str]) -> None:
        level = self._level or Level()
        verdicts = _judge_all(list(map(read_number, numbers)), level.fleet if self._fleet else None)
        self.checked.entries += self._add_work(None, None, verdicts, level, self._fleet)

    def add_path(self, path: File) -> None:
        with self._noting_errors():
            for file in _files_in(Path(path)):
                self.checked.sources.append(file)
                with self._noting_errors():
                    self._add_data(read_bytes(file), file, tidy(file.name))

    def add_stream(self, stream: BinaryIO, name: str) -> None:
        with self._noting_errors():
            self._add_data(read_stream(stream, name), name, None)

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        """A source that cannot be read stops no other."""
        try:
            yield
        except InputError as error:
            self.checked.errors.append(error)

    def _add_data(self, data: bytes, file: File, label: str | None) -> None:
        """`label` goes over the numbers that carry no pupil's name."""
        if is_pdf(data):
            self._add_forms(data, file)
        else:
            from worksheets.reading.answers import read_answers

            self._add_answers(read_answers(data, file, self._hints), file, label)

    def _add_forms(self, data: bytes, file: File) -> None:
        from worksheets.reading.forms import read_forms

        sheets = read_forms(data, file)
        if sheets and all(sheet.is_blank and not sheet.pupil for sheet in sheets):
            raise InputError("error.blank_form", file=file)
        for sheet in sheets:
            if sheet.is_blank and not sheet.pupil:
                self.checked.warnings.append(Message("error.blank_page", file=file, n=sheet.page))
                continue
            place = f"{tidy(Path(file).name)}, {self._words('play.page', n=sheet.page)}"
            entries = self._add_work(sheet.pupil, place, sheet.verdicts(), sheet.setup, True)
            self.checked.entries += entries

    def _add_answers(self, answers: "Answers", file: File, label: str | None) -> None:
        self.checked.warnings += answers.warnings
        level = self._level or _level_of(answers.lengths) or Level()
        rows = answers.rows
        owners: dict[object, list[int]] = defaultdict(list)  # the rows of each fleet
        for index, row in enumerate(rows):
            owner = index if row.whole else row.pupil and (row.group, fold(row.pupil) or row.pupil)
            owners[owner].append(index)
        placed: list[tuple[int, Entry]] = []
        shapes: Counter[Level | None] = Counter()
        for own in owners.values():
            first = rows[own[0]]
            attempts = [attempt for index in own for attempt in rows[index].attempts]
            is_fleet = self._fleet or bool(first.pupil) or first.whole
            verdicts = _judge_all(attempts, level.fleet if is_fleet else None)
            entries = self._add_work(first.pupil, label, verdicts, level, is_fleet)
            # Each entry goes back to its row, and a missing ship to its pupil's last.
            origins = (index for index in own for _ in rows[index].attempts)
            placed += [(next(origins, own[-1]), entry) for entry in entries]
            if is_fleet:
                shapes[_level_of(len(attempt.digits or "") for attempt in attempts)] += 1
        self.checked.entries += [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]
        for likely, count in shapes.most_common(1):
            if likely and likely != level and 2 * count > shapes.total():
                warning = Message("error.other_level", file=file, digits=likely.digits)
                self.checked.warnings.append(warning)

    def _add_work(
        self,
        pupil: str | None,
        label: str | None,
        verdicts: Iterable[Verdict],
        setup: Setup,
        is_fleet: bool,
    ) -> list[Entry]:
        entries = [entry_of(verdict, pupil, setup, self._words) for verdict in verdicts]
        self.checked.works.append(Work(pupil or label, entries, is_fleet))
        return entries


def _judge_all(attempts: Sequence[Attempt], fleet: Sequence[int] | None) -> list[Verdict]:
    return judge_fleet(attempts, fleet) if fleet else list(map(judge, attempts))


def _level_of(lengths: Iterable[int]) -> Level | None:
    fleet = tuple(sorted(lengths, reverse=True))
    return Level(fleet[0]) if fleet in FLEETS.values() else None


def _files_in(path: Path) -> Iterator[Path]:
    """The file itself, or those in a folder and its subfolders, as Moodle hands them over."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        yield path
        return
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.is_file()
        and file.name.lower() not in _CLUTTER
        and not any(
            part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts
        )
    ]
    if not files:
        raise InputError("error.empty_folder", file=path)
    yield from files
