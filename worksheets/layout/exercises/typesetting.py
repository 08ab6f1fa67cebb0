"""A sheet is set in the richest look that keeps it on one page."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.exercises.sheets import Sheet
from worksheets.layout.drawing import Drawing
from worksheets.layout.exercises.blocks import ExerciseLayout
from worksheets.layout.exercises.sheet_frame import (
    SheetHead,
    draw_code,
    draw_foot,
    make_sheet_frame,
)
from worksheets.layout.flow import Block, balance_pages, paginate, place_blocks
from worksheets.layout.frame import Frame
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


class Look:
    """A look is one way to set a sheet. A plain one has no pictures, work or room to work."""

    def __init__(self, style: Style, decorated: bool, with_ending: bool = False) -> None:
        self.style = style
        self.decorated = decorated
        self.with_ending = with_ending
        self.layout = ExerciseLayout(style, key=False, decorated=decorated, with_ending=with_ending)
        self.frame = lru_cache(maxsize=32)(self._make_frame)
        self._foot = lru_cache(maxsize=2)(self._draw_foot)

    def foot(self, sheet: Sheet) -> Drawing:
        return self._foot(self.decorated and not sheet.recipe.is_assessment)

    def room(self, sheet: Sheet, head: SheetHead) -> Box:
        """Return the room that each page of a sheet has for its blocks."""
        top = self.frame(head, "").body.y
        return Box(0, top, self.style.width, self.style.height - top - self.foot(sheet).height)

    def _make_frame(self, head: SheetHead, subtitle: str) -> Frame:
        return make_sheet_frame(self.style, head, subtitle, self.decorated)

    def _draw_foot(self, with_faces: bool) -> Drawing:
        return draw_foot(self.style, with_faces)


class SetSheet(NamedTuple):
    """This is a sheet that has been set: the look that it got, and the body of each page."""

    look: Look
    bodies: Sequence[Drawing]


class Typesetter:
    """A typesetter sets pupils' sheets in one style of printing, for any age."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._looks = lru_cache(maxsize=16)(self._make_looks)
        self.set = lru_cache(maxsize=32)(self._set)

    def _make_looks(self, age: int | None, is_released: bool) -> list[Look]:
        """Return the looks for pupils of an age, from the richest to the plainest."""
        roomy = self._style.for_age(age)
        looks = [Look(roomy, decorated=True, with_ending=True)]
        if roomy.large and not is_released:  # room to write matters more than paper
            return [*looks, Look(roomy, decorated=True)]
        plain = self._style if is_released else roomy
        return [
            *looks,
            Look(_closer(roomy), decorated=True, with_ending=True),
            Look(_closer(roomy), decorated=True),
            Look(plain, decorated=False),
            Look(_closer(plain), decorated=False),
        ]

    def _set(self, sheet: Sheet, head: SheetHead) -> SetSheet:
        look, pages = self._paginate(sheet, head)
        style = look.style
        foot = look.foot(sheet)
        bodies = []
        for number, blocks in enumerate(pages, 1):
            body = style.page(shared=True)
            place_blocks(body, blocks, look.room(sheet, head))
            if number == len(pages):
                body.place(foot, 0, style.height - foot.height)
            draw_code(body, style, foot, sheet.code, f"{number}/{len(pages)}" if pages[1:] else "")
            bodies.append(body)
        return SetSheet(look, bodies)

    def _paginate(self, sheet: Sheet, head: SheetHead) -> tuple[Look, list[list[Block]]]:
        """Return the first look that takes one page, or else the richest that takes the fewest."""
        grade = sheet.recipe.grade
        attempts: list[tuple[Look, list[list[Block]]]] = []
        for look in self._looks(grade.age if grade else None, sheet.recipe.has_released_counts):
            if look.with_ending and not sheet.recipe.has_ending and attempts:
                continue  # it is the same as the next
            height = look.room(sheet, head).height
            pages = list(paginate(look.layout.sheet_blocks(sheet), height))
            if len(pages) == 1:
                return look, pages
            # Decoration is given up for a single page, or for those that a release printed.
            if look.decorated or sheet.recipe.has_released_counts:
                attempts.append((look, pages))
        look, pages = min(attempts, key=lambda attempt: len(attempt[1]))
        return look, balance_pages(pages, look.room(sheet, head).height)


def _closer(style: Style) -> Style:
    """Return a style that saves some room. Half pages are there to save paper."""
    return style.with_tight_spacing() if style.is_half_page else style.with_closer_lines()
