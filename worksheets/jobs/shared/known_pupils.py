"""Work that comes back finds its pupil here: by its id, or else by its name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Message
from worksheets.basics.text import fold, shorten
from worksheets.classroom.name_finder import Circle, NameFinder
from worksheets.classroom.paper_names import PaperName
from worksheets.classroom.pupil_group import PupilGroup, as_one_class, make_pupil_group, tidy_pupil
from worksheets.classroom.pupils import Enrolled, Pupil
from worksheets.classroom.records import PupilRecord
from worksheets.formats.book import ClassBook, open_book
from worksheets.jobs import Progress
from worksheets.jobs.requests.common import TableOptions
from worksheets.jobs.requests.marking import SubmissionOptions
from worksheets.jobs.shared.enrolment import ListReport, ListUpdate, new_record, read_list_for_book
from worksheets.jobs.shared.tables import names_in_tables
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.formats.page_code import PupilTag
    from worksheets.jobs.shared.scan_batch import ScanBatch

# What tells namesakes apart after a name: `Dan (2)`, `Emma (Δ1)`, `Léa #7`.
_AFTER_THE_NAME = re.compile(r"( \([^()]*\)| #[0-9]+)+$")


class KnownPupils:
    """The pupils of a book, a list or both, held as a book in memory in every case.

    With neither, the class is open, and each name on a table or a form is taken for a pupil.
    """

    def __init__(self, request: SubmissionOptions, words: Wording, may_create: bool) -> None:
        self.notes: Sequence[Message] = ()
        self.warnings: Sequence[Message] = ()
        self.sources: list[Path | None] = [
            source.path for source in (request.roster, request.book) if source
        ]
        self._request = request
        self._words = words
        self._lines = [new_record(enrolled) for enrolled in self._read_list()]

        source = None if may_create and request.book and request.book.is_missing else request.book
        with open_book(source) as book:
            self._listed = self._list_update().add_newcomers(book).records
            self.records = book.pupils.all()
            self._holders = {
                _digits(code): holders for code, holders in book.handouts.holders().items()
            }
        self.is_closed = bool(source or self._lines)  # so a name that it lacks is a mistake
        self._by_id = {record.id: record for record in self.records}
        self._by_paper_id = {
            paper_id: record for record in self.records for paper_id in record.paper_ids
        }
        self._names = _shown_names(self.records)
        self._by_shown_name = {name: self._by_id[key] for key, name in self._names.items()}
        self._finders: dict[str, NameFinder] = {}
        self._met: dict[object, PupilRecord] = {}  # in an open class

    @property
    def expected(self) -> list[PupilRecord]:
        """The present pupils of the list, or else of the class."""
        records = [record for record in self._listed if record] or self.records
        class_name = self._request.class_name
        return [
            record
            for record in records
            if not record.has_left and (not class_name or record.may_be_in_class(class_name))
        ]

    def name_of(self, record: PupilRecord) -> str:
        """Return the name by which reports show a pupil, which no other has."""
        return self._names[record.id]

    def enrol(self, book: ClassBook) -> tuple[dict[int | None, int], ListReport]:
        """Let the newcomers join the book as it is now, and map our ids to those that it has."""
        report = self._list_update().add_newcomers(book)
        ids = book.pupils.current_ids(self.records)
        for ours, theirs in zip(self._listed, report.records, strict=True):
            if ours and theirs and theirs.id:
                ids.setdefault(ours.id, theirs.id)
        return ids, report

    def knows_id(self, paper_id: str | None) -> bool:
        return paper_id in self._by_paper_id

    def has_present_namesake(self, record: PupilRecord) -> bool:
        """Say whether this is a leaver whose first name a classmate now has."""
        return record.has_left and any(
            not other.has_left
            and other.pupil.group == record.pupil.group
            and fold(other.pupil.first) == fold(record.pupil.first)
            for other in self.records
        )

    def shown_as(self, name: str) -> PupilRecord | None:
        return self._by_shown_name.get(name) if self.is_closed else None

    def identify(self, code: str, name: str | None, paper: PaperName) -> PupilRecord | None:
        """Return the pupil of a row or a form, or None if it does not say."""
        if record := self._by_paper_id.get(paper.paper_id or ""):
            if name and not _is_name_of(name, record):
                owner = record.pupil.full_name
                raise InputError("error.id_of_another", name=shorten(name), owner=owner)
            return record
        if not name:
            return None
        # The full name stands far to the right, where one who corrects a name may not look.
        pupil = paper.pupil
        if pupil and not _is_name_of(name, PupilRecord(pupil)):
            pupil = None
        if not self.is_closed:
            return self._meet(name, pupil, paper)

        finder = self._finder_for(code)
        class_label = paper.class_label or self._request.class_name
        if pupil:
            by_full_name = finder.candidates(pupil.full_name, class_label)
            if len(by_full_name) == 1:
                return self._by_id[by_full_name[0].record.id]
            # Otherwise the short name may still do, for namesakes or where no surname is known.
            by_short_name = finder.candidates(name, class_label)
            if not by_full_name and all(
                member.pupil.last or member.record.has_left for member in by_short_name
            ):
                name = pupil.full_name
        return self._by_id[finder.find(name, class_label).record.id]

    def identify_page(self, code: str, tag: "PupilTag | None") -> PupilRecord | None:
        """Return the pupil of a scanned page, if just one fits."""
        if tag is None:
            return None
        if record := self._by_paper_id.get(tag.paper_id or ""):
            return record
        member = self._finder_for(code).find_by_test(tag.fits)
        return self._by_id[member.record.id] if member else None

    def scan_batch(self, progress: Progress | None) -> "ScanBatch":
        from worksheets.jobs.shared.scan_batch import ScanBatch

        return ScanBatch(self, self._request.code, self._words, progress)

    def _read_list(self) -> list[Enrolled]:
        request = self._request
        if request.roster is None:
            members = make_pupil_group(request.pupils, levels=True).members
            return [Enrolled(member.pupil, member.level) for member in members]
        class_list = read_list_for_book(
            request.roster, TableOptions(), request.class_name, self._words
        )
        self.notes = class_list.notes
        self.warnings = class_list.warnings
        return class_list.roster.enrolled

    def _list_update(self) -> ListUpdate:
        return ListUpdate(self._lines, self._request.class_name, self._request.renamed)

    def _finder_for(self, code: str) -> NameFinder:
        """Look first among those who got this sheet: as it names them, then as they are now."""
        digits = _digits(code)
        if digits not in self._finders:
            holders = self._holders.get(digits, {})
            as_printed = [
                self._by_id[pupil_id]._replace(pupil=name, former_names=())
                for pupil_id, name in holders.items()
                if name
            ]
            as_now = [self._by_id[pupil_id] for pupil_id in holders]
            self._finders[digits] = NameFinder(
                _circle(as_printed), _circle(as_now), *self._wider_circles
            )
        return self._finders[digits]

    @cached_property
    def _wider_circles(self) -> list[Circle]:
        as_listed = [
            record._replace(pupil=line.pupil._replace(group=record.pupil.group))
            for line, record in zip(self._lines, self._listed, strict=True)
            if record
        ]
        present = [record for record in self.records if not record.has_left]
        return [_circle(as_listed), _circle(present), _circle(self.records)]

    def _meet(self, name: str, pupil: Pupil | None, paper: PaperName) -> PupilRecord:
        """Return the pupil of an open class whom a paper names, who may be new."""
        name = shorten(name, limits.NAME_LENGTH)
        ending = _AFTER_THE_NAME.search(name)
        whole_name = pupil.full_name + (ending[0] if ending else "") if pupil else name
        key = (whole_name.casefold(), paper.class_label)
        if key not in self._met:
            (enrolled,) = as_one_class([tidy_pupil(pupil or Pupil(name, None, paper.class_label))])
            record = new_record(enrolled)._replace(id=len(self.records) + 1)
            self._met[key] = record
            self.records.append(record)
            self._lines.append(record)
            self._listed.append(record)
            shown = next(
                candidate
                for candidate in (
                    name,
                    whole_name,
                    f"{name} ({paper.class_label})",
                    f"{name} #{record.id}",
                )
                if candidate not in self._by_shown_name
            )
            self._names[record.id] = shown
            self._by_shown_name[shown] = record
            # A table that holds no more than the short name means the same child.
            self._met.setdefault((name.casefold(), None), record)
        return self._met[key]


def _digits(code: str) -> str:
    return re.sub("[^0-9]", "", code)


def _circle(records: Sequence[PupilRecord]) -> Circle:
    return Circle(PupilGroup(records).members)


def _is_name_of(name: str, record: PupilRecord) -> bool:
    finder = NameFinder(_circle([record]))
    return bool(finder.candidates(name) or finder.candidates(_AFTER_THE_NAME.sub("", name)))


def _shown_names(records: Sequence[PupilRecord]) -> dict[int | None, str]:
    """Name present pupils as their sheets do, and leavers so that nobody is taken for them."""
    present = PupilGroup([record for record in records if not record.has_left]).members
    names = {member.record.id: name for member, name in names_in_tables(present).items()}
    first_names = Counter(record.pupil.first for record in records)
    taken = set(names.values())
    for record in records:
        if record.has_left:
            pupil = record.pupil
            name = pupil.first if first_names[pupil.first] == 1 else pupil.full_name
            names[record.id] = f"{name} #{record.id}" if name in taken else name
            taken.add(names[record.id])
    return names
