"""A booklet holds a pupil's lessons of one period, double-sided. The assessment stays out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from worksheets.classroom.pupil_group import Classmate
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.flow import add_bookmark
from worksheets.layout.frame import display_name, join_labels, make_frame
from worksheets.layout.style import Style
from worksheets.layout.year.voyage import MOST_STOPS, MOST_STOPS_IN_LARGE_PRINT, Stop, draw_voyage
from worksheets.layout.year.weeks import WeekPages
from worksheets.wording import Wording
from worksheets.year.lesson_text import lesson_title
from worksheets.year.plan import Lesson, LessonKind, Plan
from worksheets.year.schedule import Week

_PLAIN_FROM_AGE = 10  # at which the islands have nobody on them


class Booklets:
    """This makes the booklets of a plan, one period at a time."""

    def __init__(self, style: Style, plan: Plan) -> None:
        # Lessons follow each other with no blank backs, though the whole is printed in duplex.
        printing = replace(style.printing, per_page=1, duplex=False)
        self._style = Style(style.words, printing)
        self._plan = plan
        self._week_pages = WeekPages(self._style, plan.pairs)
        self._voyages: dict[object, Drawing] = {}
        self.duplex_style = Style(style.words, replace(printing, duplex=True))

    def title(self, period: int) -> str:
        words = self._style.words
        return join_labels(words("year.booklet"), self._plan.name, words("year.period", n=period))

    def pages(self, weeks: Sequence[Week]) -> Iterator[Page]:
        """Yield each pupil's booklet of one period's weeks.

        Without a class, each grade gets a master.
        """
        weeks = [week for week in weeks if week.lesson.kind != LessonKind.ASSESSMENT]
        attendance = [(week, set(self._plan.participants(week.lesson))) for week in weeks]
        # Pupils whose grades are unknown play together, but have no sheets of their own.
        at_sheets = [pupils for week, pupils in attendance if not week.lesson.game]
        if any(at_sheets or [pupils for _, pupils in attendance]):
            for pupil in self._plan.pupil_group.members:
                pupil_weeks = [week for week, pupils in attendance if pupil in pupils]
                yield from self._make_booklet(pupil_weeks, pupil)
        else:
            for index, grade in enumerate(self._plan.grades):
                grade_weeks = [
                    _master_week(week, index)
                    for week in weeks
                    if week.lesson.grade in (None, grade.name)
                ]
                yield from self._make_booklet(grade_weeks, pupil=None)

    def _make_booklet(self, weeks: Sequence[Week], pupil: Classmate | None) -> list[Page]:
        """Return a cover and the lessons on an even number of pages, under a single bookmark."""
        if not weeks:
            return []
        lessons = [page for week in weeks for page in self._week_pages.pupil_pages(week, pupil)]
        pages = [*self._cover_pages(weeks, pupil), *lessons]
        if len(pages) % 2 == 1:
            pages.append(self._spare_page(weeks, pupil))
        name = display_name(self._style.words, pupil) if pupil else self._plan.grade
        return add_bookmark([page._replace(bookmarks=()) for page in pages], name)

    def _spare_page(self, weeks: Sequence[Week], pupil: Classmate | None) -> Page:
        """Return the rules of the last game if they take one page, or else a blank page."""
        for week in reversed(weeks):
            rules = self._week_pages.rule_pages(week, pupil)
            if len(rules) == 1:
                return rules[0]
            if rules:
                break
        return Page(self._style.page())

    def _cover_pages(self, weeks: Sequence[Week], pupil: Classmate | None) -> Iterator[Page]:
        """Yield the cover, whose voyage goes on overleaf if one page cannot hold it."""
        grade_names = (week.lesson.grade for week in weeks if week.lesson.grade)
        grade = self._plan.nearest_grade(next(grade_names, None))
        style = self._style.in_large_print() if pupil and pupil.level.large else self._style
        style = Style(style.words, replace(style.printing, scannable=False)).for_age(grade.age)
        words = style.words
        lessons = [week.lesson for week in weeks]
        stops = [
            Stop(lesson.week, words.day(lesson.day), _stop_title(words, lesson))
            for lesson in lessons
        ]
        subtitle = join_labels(self._plan.school_year, words("year.period", n=lessons[0].period))
        name = display_name(words, pupil) if pupil and pupil.named else None
        page_count = ceil(len(stops) / (MOST_STOPS_IN_LARGE_PRINT if style.large else MOST_STOPS))
        per_page = ceil(len(stops) / page_count)
        for first in range(0, len(stops), per_page):
            frame = make_frame(style, words("year.booklet"), subtitle, ["name"], footer=False)
            page = frame.make_page(style, {"name": name})
            body = frame.body
            top = page.paragraph(style.body, 0, body.y, body.width, words("year.voyage"))
            top += style.gap
            leg = tuple(stops[first : first + per_page])
            page.place(self._voyage(style, leg, body.bottom - top, grade.age), 0, top)
            yield Page(page, leaf=style.leaf)

    def _voyage(self, style: Style, stops: tuple[Stop, ...], height: float, age: int) -> Drawing:
        """Return a voyage, which is drawn and stored once for all who make it."""
        key = (stops, style.large, age)
        if key not in self._voyages:
            self._voyages[key] = draw_voyage(style, stops, height, has_crew=age < _PLAIN_FROM_AGE)
        return self._voyages[key]


def _stop_title(words: Wording, lesson: Lesson) -> str:
    """Name a stop after its game, or as its sheet is headed."""
    if lesson.topics and not lesson.is_diagnostic:
        return words(f"skills.{lesson.skills[0]}.title")
    return words("year.diagnostic") if lesson.is_diagnostic else lesson_title(words, lesson)


def _master_week(week: Week, grade_index: int) -> Week:
    """Return a week with the game as one of the class's grades plays it."""
    return replace(week, lesson=replace(week.lesson, game=week.lesson.game_of(grade_index)))
