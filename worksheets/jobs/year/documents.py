"""A year's sheets and keys make a document for each week, and one for the whole year."""

from collections.abc import Sequence
from functools import cached_property

from worksheets.basics import limits
from worksheets.jobs import Progress
from worksheets.jobs.bundle import FileContent, Printout
from worksheets.layout.drawing import Page
from worksheets.layout.frame import join_labels
from worksheets.layout.style import Style
from worksheets.layout.year.booklets import Booklets
from worksheets.layout.year.weeks import WeekPages
from worksheets.pdf.document import Document
from worksheets.year.lesson_text import period_text
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import Week


class YearDocuments:
    """This lays out the documents of a year, and counts their pages.

    When the weeks are asked for in order, each is drawn once, for its own file and the year's.
    """

    def __init__(
        self, plan: Plan, style: Style, weeks: Sequence[Week], progress: Progress | None
    ) -> None:
        self._plan = plan
        self._style = style
        self._weeks = weeks
        self._progress = progress
        self._pages = WeekPages(style, plan.pairs)
        self._year_document: _WeeklyDocument | None = None
        self._weeks_added = 0  # to the year's document
        self._page_counts: dict[int, int] = {}  # by the index of the week
        self._key_page_count: int | None = None

    def lay_out_week(self, index: int) -> Printout:
        week = self._weeks[index]
        pages = self._pages.class_pages(week)
        title = f"{self._plan.grade} · {self._pages.title(week.lesson)}"
        printout = Printout(self._style, title, pages)
        self._page_counts[index] = len(list(printout.sides()))
        return printout

    def lay_out_key(self, index: int) -> Printout:
        week = self._weeks[index]
        title = join_labels(
            self._plan.grade, self._pages.title(week.lesson), self._style.words("key.title")
        )
        return Printout(self._pages.teacher_style, title, self._pages.key_pages(week))

    def lay_out_booklets(self, period: int) -> Printout:
        booklets = self._booklets
        pages = booklets.pages([week for week in self._weeks if week.lesson.period == period])
        return Printout(booklets.duplex_style, booklets.title(period), pages)

    def make_week_file(self, index: int) -> FileContent:
        """Make one week's PDF, and add its pages to the year's if they come next there."""
        printout = self.lay_out_week(index)
        if index == self._weeks_added:
            self._add_to_year(printout)
        return printout.to_pdf()

    def make_year_file(self) -> FileContent:
        """Make the PDF of all weeks."""
        while self._weeks_added < len(self._weeks):
            self._add_to_year(self.lay_out_week(self._weeks_added))
        document = self._open_year_document()
        self._year_document = None
        self._weeks_added = 0
        return FileContent(*document.finish())

    def make_keys_file(self) -> FileContent:
        """Make the PDF of all keys."""
        title = f"{self._plan.name} · {self._style.words('key.title')}"
        document = _WeeklyDocument(self._pages.teacher_style, title)
        for keys_done, week in enumerate(self._weeks, 1):
            week_title = self._pages.title(week.lesson)
            document.add_week(week.lesson, week_title, self._pages.key_pages(week))
            self._report_progress(len(self._weeks) + keys_done)
        content = FileContent(*document.finish())
        self._key_page_count = content.pages
        return content

    @property
    def booklet_periods(self) -> list[int]:
        """These are the periods that hold more than an assessment."""
        lessons = (week.lesson for week in self._weeks)
        return sorted({lesson.period for lesson in lessons if lesson.kind != LessonKind.ASSESSMENT})

    def count_pages(self) -> int:
        """Count the pupils' pages, and refuse more than the limit."""
        for index in range(len(self._weeks)):
            if index not in self._page_counts:
                self.lay_out_week(index)  # which counts them
        return limits.validate_page_count(sum(self._page_counts.values()))

    def count_key_pages(self) -> int:
        """Count the pages of the keys, and refuse more than the limit."""
        if self._key_page_count is None:
            self._key_page_count = sum(len(self._pages.key_pages(week)) for week in self._weeks)
        return limits.validate_page_count(self._key_page_count)

    @cached_property
    def _booklets(self) -> Booklets:
        return Booklets(self._style, self._plan)

    def _open_year_document(self) -> "_WeeklyDocument":
        if self._year_document is None:
            self._year_document = _WeeklyDocument(self._style, self._plan.name)
        return self._year_document

    def _add_to_year(self, printout: Printout) -> None:
        """Add the next week's pages to the year's document."""
        lesson = self._weeks[self._weeks_added].lesson
        self._open_year_document().add_week(lesson, self._pages.title(lesson), list(printout.pages))
        self._weeks_added += 1
        self._report_progress(self._weeks_added)

    def _report_progress(self, done: int) -> None:
        """Report progress, in which each week counts twice: for its sheets and for its key."""
        if self._progress:
            self._progress(done, 2 * len(self._weeks))


class _WeeklyDocument(Document):
    """This document is bookmarked by period and week alone."""

    def __init__(self, style: Style, title: str) -> None:
        super().__init__(style, title)
        self._last_period: str | None = None

    def add_week(self, lesson: Lesson, title: str, pages: Sequence[Page]) -> None:
        if not pages:
            return
        period = period_text(self._style.words, lesson)
        bookmarks = []  # each is a depth and a title
        if period != self._last_period:
            self._last_period = period
            bookmarks.append((0, period))
        bookmarks.append((1, title))
        first, *others = pages
        first = first._replace(bookmarks=tuple(bookmarks))
        self.add([first, *(page._replace(bookmarks=()) for page in others)])
