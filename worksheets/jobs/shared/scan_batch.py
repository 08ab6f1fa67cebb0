"""This module reads each page of some scans and photos, and finds whose it is."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError, Message, blame_option
from worksheets.basics.picture import Picture
from worksheets.basics.printing import PAPERS
from worksheets.basics.source import Source
from worksheets.basics.text import tidy
from worksheets.classroom.records import PupilRecord
from worksheets.formats.page_code import PageCode
from worksheets.games.catalogue import VARIANTS
from worksheets.jobs import Progress, run
from worksheets.jobs.bundle import Bundle, PdfOutput
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.jobs.shared.known_pupils import KnownPupils
from worksheets.scans.pages import load_pages
from worksheets.scans.reader import PageReading, read_picture
from worksheets.scans.scanned_page import ScannedPage
from worksheets.scans.writing import SlotReading
from worksheets.wording import Wording

# Before the `=` of a typed code stands a file, a page, or both with a colon between them.
_FILE_AND_PAGE = re.compile(r"(?P<file>.*?):?(?P<page>(?<![^:])[0-9]{1,4})?", re.DOTALL)

# These options move a page's slots, and a typed code does not say which of them were used.
_PRINT_LAYOUTS: list[dict[str, Any]] = [{}, {"large": True}, {"per_page": 2}]
_CLEARLY_BETTER = 1.05  # how many times the quality of another picture of the same page


def page_error(file: str, number: int, phrase: str, **values: object) -> InputError:
    """Return an error that points to one page of a file."""
    return InputError(phrase, file=file, at_page=number, line=None, **values)


class BatchPage(NamedTuple):
    """This is a page that was read, with where it came from and whose it is."""

    file: str
    number: int
    reading: PageReading
    owner: PupilRecord | None
    pupil: str | None  # the owner's name
    is_one_bit: bool  # it was scanned in black and white, with no grey

    @property
    def identity(self) -> Hashable | None:
        """Return what two pictures of this page share. Copies of a master share nothing."""
        code = self.reading.code
        return (code.tag, code.content, code.page) if code.tag else None

    @property
    def quality(self) -> float:
        return self.reading.quality / 2 if self.is_one_bit else self.reading.quality

    def place(self, words: Wording) -> str:
        """Return its file and its page number, as the user is told them."""
        return f"{tidy(Path(self.file).name)}, {words('play.page', n=self.number)}"

    def error(self, phrase: str, **values: object) -> InputError:
        return page_error(self.file, self.number, phrase, **values)

    @property
    def name_picture(self) -> Picture:
        """This is the picture of the name line, which is the first slot of every page."""
        return self.reading.slots[0].image.picture

    @property
    def answer_slots(self) -> Sequence[SlotReading]:
        """These are all the slots after the name line."""
        return self.reading.slots[1:]


class _TypedCode(NamedTuple):
    """The user types a code for pages whose printed one cannot be read."""

    file: str | None  # None stands for any file
    page: int | None  # None stands for any page
    page_codes: list[PageCode]  # of all the pages that it may mean

    def applies_to(self, file: str, page: int) -> bool:
        return self.page in (None, page) and self.file in (None, file, Path(file).name)


class _Picture(NamedTuple):
    """This is what is kept of the best picture of a page so far."""

    file: str
    number: int
    place: str
    quality: float
    messages: list[InputError]  # which a better picture takes back


class ScanBatch:
    """A batch reads the scans of one job. A page that cannot be read stops no other."""

    def __init__(
        self,
        known: KnownPupils,
        typed: Sequence[str],
        words: Wording,
        progress: Progress | None,
    ) -> None:
        self.unread: list[InputError] = []
        self.warnings: list[Message] = []
        self._known = known
        self._words = words
        self._progress = progress
        self._best: dict[Hashable, _Picture] = {}
        self._taken_back: list[InputError] = []
        with blame_option("code"):
            self._typed_codes = [_parse_typed_code(text, words) for text in typed]

    def pages(self, source: Source, of_exercises: bool) -> Iterator[BatchPage]:
        """Yield a file's pages of exercises or of games, and note what is wrong with the rest.

        A page comes a second time only in a better picture, which replaces the first.
        """
        file = source.name
        unread: list[InputError] = []
        page_count = 0
        has_one_bit_page = False
        for number, page_count, scan in load_pages(source):
            for page in self._read_pages(file, number, scan):
                if isinstance(page, InputError):
                    page.values["at_page"] = number
                    unread.append(page.with_location(file))
                elif page.reading.code.places and self._admit_page(page, of_exercises, unread):
                    has_one_bit_page |= page.is_one_bit
                    yield page
            if self._progress:
                self._progress(number, page_count)
        if _is_foreign_file(unread, page_count):
            self.unread.append(InputError("error.no_fields", file=file))
        else:
            self.unread += unread
        if has_one_bit_page:
            self.warnings.append(Message("error.one_bit", file=file))

    def move_messages_to(self, errors: list[InputError], warnings: list[Message]) -> None:
        """Move what went wrong so far into a job's own lists, to keep the order of its files."""
        errors[:] = [error for error in errors + self.unread if error not in self._taken_back]
        warnings[:] = [each for each in warnings + self.warnings if each not in self._taken_back]
        self.unread = []
        self.warnings = []

    def warn(self, page: BatchPage, phrase: str) -> None:
        self.warnings.append(self._about(page, phrase))

    def _about(self, page: BatchPage, phrase: str) -> InputError:
        """Return a message about a page, which holds until a better picture of it comes."""
        message = page.error(phrase)
        if page.identity:
            self._best[page.identity].messages.append(message)
        return message

    def _read_pages(
        self, file: str, number: int, scan: ScannedPage | InputError
    ) -> Iterator[BatchPage | InputError]:
        if isinstance(scan, InputError):
            yield scan
            return
        for reading in read_picture(scan, self._typed_codes_for(file, number)):
            if isinstance(reading, InputError):
                yield reading
                continue
            owner = self._known.identify_page(reading.code.content, reading.code.tag)
            pupil = self._known.name_of(owner) if owner else None
            yield BatchPage(file, number, reading, owner, pupil, scan.is_one_bit)

    def _admit_page(self, page: BatchPage, of_exercises: bool, unread: list[InputError]) -> bool:
        """Return whether a page is to be used, and add any error about it to `unread`."""
        code = page.reading.code
        if code.is_exercises != of_exercises:
            phrase = "error.page_of_game" if of_exercises else "error.page_of_exercises"
            unread.append(page.error(phrase))
            return False
        if not self._is_best_picture(page, unread):
            return False
        if page.reading.is_cut_off:
            unread.append(self._about(page, "error.page_partly"))
        if code.tag and self._known.is_closed and page.pupil is None:
            self.warn(page, "error.page_stranger")
        return True

    def _is_best_picture(self, page: BatchPage, unread: list[InputError]) -> bool:
        """Of two pictures of a page the better counts, or else the first. Say which that is."""
        if page.identity is None:
            return True
        place = page.place(self._words)
        if earlier := self._best.get(page.identity):
            if earlier.quality > _CLEARLY_BETTER * page.quality:
                self.warnings.append(page.error("error.page_poorer", better=earlier.place))
                return False
            if page.quality <= _CLEARLY_BETTER * earlier.quality:
                unread.append(page.error("error.page_twice", first=earlier.place))
                return False
            self._taken_back += earlier.messages
            poorer = page_error(earlier.file, earlier.number, "error.page_poorer", better=place)
            self.warnings.append(poorer)
        self._best[page.identity] = _Picture(page.file, page.number, place, page.quality, [])
        return True

    def _typed_codes_for(self, file: str, number: int) -> Iterator[PageCode]:
        for typed_code in self._typed_codes:
            if typed_code.applies_to(file, number):
                yield from typed_code.page_codes


def _is_foreign_file(errors: Sequence[InputError], page_count: int) -> bool:
    """Return whether a file of several pages has an error for each, and most are not ours."""
    foreign_count = sum(error.phrase == "error.page_foreign" for error in errors)
    return page_count > 1 and len(errors) == page_count and 2 * foreign_count > page_count


def _parse_typed_code(typed: str, words: Wording) -> _TypedCode:
    """Read `scan.pdf:3=CODE`, `photo.jpg=CODE`, `3=CODE` or a bare code."""
    place, _, code = typed.rpartition("=")
    match = _FILE_AND_PAGE.fullmatch(place)
    file = match["file"] if match else None
    page = int(match["page"]) if match and match["page"] else None
    return _TypedCode(file or None, page, list(_possible_pages(code, words)))


def _possible_pages(typed: str, words: Wording) -> Iterator[PageCode]:
    """Yield the pages of a sheet's code or a game's variant, however they may have been printed."""
    for request in _possible_requests(typed, words):
        file = run(request).files[0]
        if not isinstance(file, PdfOutput):
            continue
        codes = [page.code for page in file.lay_out().pages]
        by_page_number = {code.page: code for code in codes if code and code.places}
        yield from by_page_number.values()


def _possible_requests(typed: str, words: Wording) -> Iterator[Request[Bundle]]:
    """Yield every request that may have printed a sheet's code or a game's variant."""
    game = VARIANTS.get(tidy(typed).lower())
    for paper, layout in product(PAPERS, _PRINT_LAYOUTS):
        options: dict[str, Any] = {"paper": paper, "scannable": True, **layout}
        if game:
            options |= {"lang": words.language, "game": game.name, **game.option_values}
            yield SheetsRequest(pairs=False, **options)
            yield SheetsRequest(pairs=True, **options)
        else:
            yield KeyRequest(code=typed, sheet=True, **options)
