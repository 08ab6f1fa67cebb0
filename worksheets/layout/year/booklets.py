"""A booklet holds a pupil's lessons of one period, double-sided. The assessment stays out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.classroom.pupil_group import Classmate
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.flow import Block, add_bookmark, paginate, place_blocks, table_blocks
from worksheets.layout.frame import display_name, join_labels, make_frame
from worksheets.layout.style import Style
from worksheets.layout.year.weeks import WeekPages
from worksheets.year.lesson_text import objective_text
from worksheets.year.plan import LessonKind, Plan
from worksheets.year.schedule import Week

_COVER_FLEET = (5, 4, 3)


class Booklets:
    """This makes the booklets of a plan, one period at a time."""

    def __init__(self, style: Style, plan: Plan) -> None:
        # Lessons follow each other with no blank backs, though the whole is printed in duplex.
        printing = replace(style.printing, per_page=1, duplex=False)
        self._style = Style(style.words, printing)
        self._plan = plan
        self._week_pages = WeekPages(self._style, plan.pairs)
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
        has_class = any(pupils for week, pupils in attendance if not week.lesson.game)
        if has_class:
            for pupil in self._plan.pupil_group.members:
                pupil_weeks = [week for week, pupils in attendance if pupil in pupils]
                yield from self._make_booklet(pupil_weeks, pupil)
        else:
            for grade in self._plan.grades:
                grade_weeks = [week for week in weeks if week.lesson.grade in (None, grade.name)]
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
        """Yield the cover, with the date and the objective of each lesson."""
        style = self._style.in_large_print() if pupil and pupil.level.large else self._style
        words = style.words
        lessons = [week.lesson for week in weeks]
        subtitle = join_labels(self._plan.school_year, words("year.period", n=lessons[0].period))
        frame = make_frame(style, words("year.booklet"), subtitle, ["name"], footer=False)
        rows = [(words.day(lesson.day), objective_text(words, lesson)) for lesson in lessons]
        headings = [words("play.date"), words("year.column_objective")]
        blocks = [] if style.large else [Block(_draw_cover_fleet(style))]
        blocks += table_blocks(style, headings, (1, 4.5), rows)
        name = display_name(words, pupil) if pupil and pupil.named else None
        for page_blocks in paginate(blocks, frame.body.height):
            page = frame.make_page(style, {"name": name})
            place_blocks(page, page_blocks, frame.body)
            yield Page(page)


def _draw_cover_fleet(style: Style) -> Drawing:
    side = 1.3 * style.box_side
    drawing = style.block(len(_COVER_FLEET) * 1.6 * side + side)
    for row, length in enumerate(_COVER_FLEET):
        x = (style.width - figures.ship_width(length, side)) / 2 + (row - 1) * 2.5 * side
        figures.draw_ship(drawing, style, x, (0.7 + 1.6 * row) * side, length, side)
    return drawing
