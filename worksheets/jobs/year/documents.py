"""A year's sheets and keys as files: one for each week, and one of all."""

from collections.abc import Sequence
from functools import cached_property

from worksheets.basics import limits
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Made, Printout
from worksheets.layout.drawing import Page
from worksheets.layout.frame import joined
from worksheets.layout.style import Style
from worksheets.layout.year.booklets import Booklets
from worksheets.layout.year.weeks import WeekPages
from worksheets.pdf.document import Document
from worksheets.year.describe import period_text
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import Week


class YearDocuments:
    """When the weeks are asked for in order, each is drawn once, for its file and the year's."""

    def __init__(
        self, plan: Plan, style: Style, weeks: Sequence[Week], progress: Progress | None
    ) -> None:
        self._plan, self._style, self._weeks = plan, style, weeks
        self._progress = progress or (lambda _done, _total: None)
        self._pages = WeekPages(style, plan.pairs)
        self._year: _Book | None = None
        self._bound = 0  # the weeks that are in `_year`
        self._counts: dict[int, int] = {}
        self._key_count: int | None = None

    def week(self, index: int) -> Printout:
        week = self._weeks[index]
        pages, title = self._pages.for_pupils(week), self._pages.title(week.lesson)
        printout = Printout(self._style, f"{self._plan.grade} · {title}", pages)
        self._counts[index] = len(list(printout.sides()))
        return printout

    def week_key(self, index: int) -> Printout:
        week = self._weeks[index]
        title = joined(
            self._plan.grade, self._pages.title(week.lesson), self._style.words("key.title")
        )
        return Printout(self._pages.teacher, title, self._pages.for_teacher(week))

    def week_file(self, index: int) -> Made:
        printout = self.week(index)
        if index == self._bound:
            self._bind(printout)
        return printout.made()

    def year_file(self) -> Made:
        while self._bound < len(self._weeks):
            self._bind(self.week(self._bound))
        book, self._year, self._bound = self._book(), None, 0
        return Made(*book.finish())

    def keys_file(self) -> Made:
        title = f"{self._plan.name} · {self._style.words('key.title')}"
        book = _Book(self._pages.teacher, title)
        for done, week in enumerate(self._weeks, len(self._weeks) + 1):
            book.add_week(
                week.lesson, self._pages.title(week.lesson), self._pages.for_teacher(week)
            )
            self._progress(done, 2 * len(self._weeks))
        made = Made(*book.finish())
        self._key_count = made.pages
        return made

    @property
    def periods(self) -> list[int]:
        return sorted(
            {w.lesson.period for w in self._weeks if w.lesson.kind != LessonKind.ASSESSMENT}
        )

    def booklets(self, period: int) -> Printout:
        own = self._booklets
        pages = own.pages([week for week in self._weeks if week.lesson.period == period])
        return Printout(own.on_paper, own.title(period), pages)

    @cached_property
    def _booklets(self) -> Booklets:
        return Booklets(self._style, self._plan)

    def pages(self) -> int:
        for index in range(len(self._weeks)):
            if index not in self._counts:
                self.week(index)
        return limits.within_page_limit(sum(self._counts.values()))

    def key_pages(self) -> int:
        if self._key_count is None:
            self._key_count = sum(len(self._pages.for_teacher(week)) for week in self._weeks)
        return limits.within_page_limit(self._key_count)

    def _book(self) -> "_Book":
        self._year = self._year or _Book(self._style, self._plan.name)
        return self._year

    def _bind(self, printout: Printout) -> None:
        lesson = self._weeks[self._bound].lesson
        self._book().add_week(lesson, self._pages.title(lesson), list(printout.pages))
        self._bound += 1
        self._progress(self._bound, 2 * len(self._weeks))


class _Book(Document):
    """A document that is bookmarked by period and week alone."""

    def __init__(self, style: Style, title: str) -> None:
        super().__init__(style, title)
        self._periods: list[str] = []

    def add_week(self, lesson: Lesson, title: str, pages: Sequence[Page]) -> None:
        if not pages:
            return
        period = period_text(self._style.words, lesson)
        marks = [(1, title)]
        if [period] != self._periods[-1:]:
            self._periods.append(period)
            marks.insert(0, (0, period))
        self.add(p._replace(bookmarks=() if n else tuple(marks)) for n, p in enumerate(pages))
