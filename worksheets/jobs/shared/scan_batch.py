"""A pile of scans and photos: each page read, and given to its pupil."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError, Message, blaming
from worksheets.basics.picture import Picture
from worksheets.basics.printing import PAPERS
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.classroom.pupil_group import Classmate
from worksheets.formats.page_code import PageCode, Tag
from worksheets.games.catalogue import VARIANTS
from worksheets.jobs import Progress, run
from worksheets.jobs.bundle import Bundle, PdfOutput
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.jobs.shared.name_index import Register
from worksheets.scans.pages import pages_of
from worksheets.scans.reader import ReadPage, read_picture
from worksheets.wording import Wording


def at_page(file: str, number: int, phrase: str, **values: object) -> InputError:
    return InputError(phrase, file=file, at_page=number, line=None, **values)


class BatchPage(NamedTuple):
    file: str
    number: int
    read: ReadPage
    pupil: str | None
    is_one_bit: bool

    def place(self, words: Wording) -> str:
        return f"{tidy(Path(self.file).name)}, {words('play.page', n=self.number)}"

    def error(self, phrase: str, **values: object) -> InputError:
        return at_page(self.file, self.number, phrase, **values)

    @property
    def name_picture(self) -> Picture:
        return self.read.slots[0].cut.picture


class ScanBatch:
    """A page that cannot be read stops no other."""

    def __init__(
        self,
        register: Register,
        names: Mapping[Classmate | None, str],
        typed: Sequence[str],
        words: Wording,
        progress: Progress | None,
    ) -> None:
        self.unread: list[InputError] = []
        self.warnings: list[Message] = []
        self._register, self._names, self._words, self._progress = register, names, words, progress
        self._seen: dict[object, str] = {}
        with blaming("code"):
            self._typed = [
                (*_where(text), list(_pages_for(text.rpartition("=")[2], words))) for text in typed
            ]

    def pages(self, source: Source, of_exercises: bool) -> Iterator[BatchPage]:
        unread: list[InputError] = []
        file, count, is_one_bit = source.name, 0, False
        for number, count, scanned in pages_of(source):
            try:
                if isinstance(scanned, InputError):
                    raise scanned
                for read in read_picture(scanned.grey, self._typed_for(file, number)):
                    page = BatchPage(
                        file, number, read, self._whose(read.code.tag), scanned.is_one_bit
                    )
                    if read.code.places and self._is_wanted(page, of_exercises, unread):
                        is_one_bit |= page.is_one_bit
                        yield page
            except InputError as error:
                error.values["at_page"] = number
                unread.append(error.at(file))
            if self._progress:
                self._progress(number, count)
        foreign = sum(error.phrase == "error.page_foreign" for error in unread)
        if 1 < count == len(unread) < 2 * foreign:
            unread = [InputError("error.no_fields", file=file)]
        self.unread += unread
        self.warnings += [Message("error.one_bit", file=file)] * is_one_bit

    def hand_over(self, errors: list[InputError], warnings: list[Message]) -> None:
        """Move what went wrong so far into a job's own lists, to keep the order of its files."""
        errors += self.unread
        warnings += self.warnings
        self.unread, self.warnings = [], []

    def _is_wanted(self, page: BatchPage, of_exercises: bool, unread: list[InputError]) -> bool:
        code = page.read.code
        key = code.tag, code.content, code.page
        if code.is_exercises != of_exercises:
            unread.append(
                page.error("error.page_of_game" if of_exercises else "error.page_of_exercises")
            )
            return False
        if code.tag and key in self._seen:
            unread.append(page.error("error.page_twice", first=self._seen[key]))
            return False
        if page.read.is_cut_off:  # so another picture of it is welcome
            unread.append(page.error("error.page_partly"))
        else:
            self._seen[key] = page.place(self._words)
        if code.tag and self._register.members and page.pupil is None:
            self.warnings.append(page.error("error.page_stranger"))
        return True

    def _whose(self, tag: Tag | None) -> str | None:
        """Only if just one pupil fits."""
        fitting = {m for m, name in self._register.names if tag and tag.fits(name, m.level.grade)}
        return self._names[fitting.pop()] if len(fitting) == 1 else None

    def _typed_for(self, file: str, number: int) -> Iterator[PageCode]:
        for name, page, codes in self._typed:
            if page in (None, number) and name in (None, file, Path(file).name):
                yield from codes


def _where(typed: str) -> tuple[str | None, int | None]:
    """From `scan.pdf:3=CODE`, `photo.jpg=CODE`, `3=CODE` or a bare code."""
    found = re.fullmatch(r"(.*?):?((?<![^:])[0-9]{1,4})?", typed.rpartition("=")[0], re.DOTALL)
    return (found[1] or None, int(found[2]) if found[2] else None) if found else (None, None)


def _pages_for(typed: str, words: Wording) -> Iterator[PageCode]:
    """The pages of a sheet's code or a game's level, however they may have been printed."""
    game = VARIANTS.get(tidy(typed).lower())
    ways: list[dict[str, Any]] = [{}, {"large": True}, {"per_page": 2}]
    for paper, way in product(PAPERS, ways):
        options: dict[str, Any] = {"paper": paper, "scannable": True, **way}
        requests: list[Request[Bundle]] = [KeyRequest(code=typed, sheet=True, **options)]
        if game:
            options |= {"lang": words.language, "game": game.name, **game.choices}
            requests = [SheetsRequest(pairs=pairs, **options) for pairs in (False, True)]
        for file in (run(request).files[0] for request in requests):
            codes = (
                [page.code for page in file.lay_out().pages] if isinstance(file, PdfOutput) else []
            )
            yield from {code.page: code for code in codes if code and code.places}.values()
