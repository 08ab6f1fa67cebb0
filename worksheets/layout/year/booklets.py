"""A period's lessons as one double-sided booklet for each pupil. The check stays out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.classroom.pupil_group import Classmate
from worksheets.layout import figures
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, paginate, pour, table_blocks
from worksheets.layout.frame import frame, joined, shown_name
from worksheets.layout.style import Style
from worksheets.layout.year.weeks import WeekPages
from worksheets.year.describe import objective_text
from worksheets.year.plan import LessonKind, Plan
from worksheets.year.schedule import Week

_FLEET = (5, 4, 3)  # on the cover


class Booklets:
    def __init__(self, style: Style, plan: Plan) -> None:
        printing = replace(style.printing, per_page=1, duplex=False)
        self._style, self._plan = Style(style.words, printing), plan
        self._pages = WeekPages(self._style, plan.pairs)
        self.on_paper = Style(style.words, replace(printing, duplex=True))

    def title(self, period: int) -> str:
        words = self._style.words
        return joined(words("year.booklet"), self._plan.name, words("year.period", n=period))

    def pages(self, weeks: Sequence[Week]) -> Iterator[Page]:
        """`weeks` are one period's. Without a class, each grade gets a master."""
        weeks = [week for week in weeks if week.lesson.kind != LessonKind.ASSESSMENT]
        takers = [(week, set(self._plan.taking(week.lesson))) for week in weeks]
        if any(takers for week, takers in takers if not week.lesson.game):
            for pupil in self._plan.pupil_group.members:
                yield from self._booklet([week for week, own in takers if pupil in own], pupil)
            return
        for grade in self._plan.grades:
            yield from self._booklet(
                [w for w in weeks if w.lesson.grade in (None, grade.name)], None
            )

    def _booklet(self, weeks: Sequence[Week], pupil: Classmate | None) -> list[Page]:
        if not weeks:
            return []
        pages = [page for week in weeks for page in self._pages.for_one(week, pupil)]
        pages = [*self._cover(weeks, pupil), *pages]
        if len(pages) % 2:  # a side is spare, which the rules put to use
            rules = next(filter(None, (self._pages.rules_for(w, pupil) for w in weeks[::-1])), [])
            pages += rules if len(rules) == 1 else [Page(self._style.page())]
        name = shown_name(self._style.words, pupil) if pupil else self._plan.grade
        return [page._replace(bookmarks=() if n else ((0, name),)) for n, page in enumerate(pages)]

    def _cover(self, weeks: Sequence[Week], pupil: Classmate | None) -> Iterator[Page]:
        style = self._style.enlarged() if pupil and pupil.level.large else self._style
        words = style.words
        subtitle = joined(self._plan.school_year, words("year.period", n=weeks[0].lesson.period))
        blank = frame(style, words("year.booklet"), subtitle, ["name"], footer=False)
        side = 1.3 * style.box
        fleet = style.block(len(_FLEET) * 1.6 * side + side)
        for row, length in enumerate(_FLEET):
            x = (style.width - figures.ship_width(length, side)) / 2 + (row - 1) * 2.5 * side
            figures.ship(fleet, style, x, (0.7 + 1.6 * row) * side, length, side)
        rows = [(words.day(w.lesson.day), objective_text(words, w.lesson)) for w in weeks]
        headings = [words("play.date"), words("year.column_objective")]
        blocks = [Block(fleet)] * (not style.large)
        blocks += table_blocks(style, headings, (1, 4.5), rows)
        name = shown_name(words, pupil) if pupil and pupil.named else None
        for held in paginate(blocks, blank.body.height):
            pour(page := blank.filled(style, {"name": name}), held, blank.body)
            yield Page(page)
