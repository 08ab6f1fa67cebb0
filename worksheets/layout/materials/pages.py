"""Put sets of materials on pages, under a few lines on how to print, cut and use them."""

from collections.abc import Iterator
from math import ceil

from worksheets.basics.text import tidy
from worksheets.classroom.materials import MaterialKind
from worksheets.layout.drawing import Drawing, Leaf, Page
from worksheets.layout.frame import join_labels
from worksheets.layout.materials import blocks, cards, chart
from worksheets.layout.materials.scale import Places, choose_card_size
from worksheets.layout.materials.strips import MaterialSet, count_fitting
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_MARGIN = 11.0
_RULER = 30  # mm, which `materials.actual_size` names
_BETWEEN_SETS_WEIGHT = 2.5


class MaterialPages:
    """These are the pages of one kind of material. They lie sideways, for the widest charts.

    No set begins in the middle of a page and ends on another, so pages can be handed out uncut.
    With no number of `sets`, there are as many as fit the pages of one.
    """

    def __init__(self, style: Style, places: Places, kind: MaterialKind, sets: int | None) -> None:
        self.kind = kind
        self._style = style
        self._places = places
        short, long = sorted(style.leaf.size)
        self._leaf = Leaf((long, short), (_MARGIN, _MARGIN), per_page=1)
        self._room = Box(0, 0, long - 2 * _MARGIN, short - 2 * _MARGIN)
        # The heading is as tall in every language and on every page, since the scale follows.
        top = style.bold.line_height + (3 if style.large else 2) * style.small.line_height + 1
        self._body = self._room._replace(y=top, height=self._room.height - top)

        self.card_size = choose_card_size(style, places, self._body)
        self.one_set = self._make_set()
        first = self.one_set.parts[0]
        self._across = count_fitting(first.width, self._body.width)
        self._sets_per_page = self._across * count_fitting(first.height, self._body.height)
        self.sets = sets or self._sets_per_page

    def _make_set(self) -> MaterialSet:
        style, places, size, body = self._style, self._places, self.card_size, self._body
        match self.kind:
            case MaterialKind.DIGITS:
                return cards.make_digit_cards(style, places, size, body)
            case MaterialKind.ARROWS:
                return cards.make_arrow_cards(style, places, size, body)
            case MaterialKind.CHART:
                return chart.make_chart(style, places, size, body)
            case MaterialKind.BLOCKS:
                return blocks.make_blocks(style, places, body)

    @property
    def page_count(self) -> int:
        return ceil(self.sets / self._sets_per_page) * len(self.one_set.parts)

    @property
    def paper_used(self) -> float:
        """Return the share of the paper inside the margins that ends up as pieces."""
        paper = self.page_count * self._room.width * self._room.height
        return self.sets * self.one_set.area / paper

    @property
    def _name(self) -> str:
        name = self._style.words(f"materials.names.{self.kind}")
        return name[:1].upper() + name[1:]

    def pages(self) -> Iterator[Page]:
        """Yield the pages set by set. Those that repeat are drawn once."""
        drawings: dict[tuple[int, int], Drawing] = {}
        bookmarks: tuple[tuple[int, str], ...] = ((0, self._name),)
        for done in range(0, self.sets, self._sets_per_page):
            sets = min(self._sets_per_page, self.sets - done)
            for part in range(len(self.one_set.parts)):
                if (part, sets) not in drawings:
                    drawings[part, sets] = self._draw_page(part, sets)
                yield Page(drawings[part, sets], bookmarks, leaf=self._leaf)
                bookmarks = ()

    def _draw_page(self, part_index: int, sets: int) -> Drawing:
        """Draw one part of so many sets, with a line where two sets meet."""
        page = Drawing(self._room.width, self._room.height, shared=True)
        self._draw_heading(page, part_index, sets)
        part = self.one_set.parts[part_index]
        cuts = Drawing()
        for index in range(sets):
            row, column = divmod(index, self._across)
            x, y = column * part.width, self._body.y + row * part.height
            page.place(part, x, y)
            if column:
                cuts.dashes(x, y, x, y + part.height)
            elif row:
                cuts.line(0, y, part.width, y, _BETWEEN_SETS_WEIGHT)
        page.place(cuts)
        return page

    def _draw_heading(self, page: Drawing, part_index: int, sets: int) -> None:
        style, words = self._style, self._style.words
        line = Box(0, 0, page.width, style.bold.line_height)
        ruler = Box(page.width - _RULER - 0.5, line.middle - 1, _RULER, 2)
        page.line(ruler.x, ruler.middle, ruler.right, ruler.middle, weight=0.8)
        for x in (ruler.x, ruler.right):
            page.line(x, ruler.y, x, ruler.bottom, weight=0.8)
        actual_size = words("materials.actual_size")
        width = min(style.small_bold.width(actual_size) + 0.1, 0.45 * page.width)
        size_box = line._replace(x=ruler.x - 2 - width, width=width)
        page.fit(style.small_bold, size_box, actual_size, "right")

        parts = len(self.one_set.parts)
        contents = words("materials.sets", n=sets)
        if parts > 1:
            contents = words("materials.part", n=part_index + 1, count=parts)
        title = join_labels(tidy(style.printing.title or self._name), contents)
        page.squeeze(style.bold, line._replace(x=0.3, width=size_box.x - 4), title)

        advice = Box(0.3, line.bottom, page.width - 0.6, self._body.y - line.bottom - 1)
        page.fit(style.small, advice, self._advice())

    def _advice(self) -> str:
        words = self._style.words
        advice = words(f"materials.advice.{self.kind}")
        if self.kind == MaterialKind.BLOCKS:
            more = blocks.describe_values(words, self._places)
        elif self.kind == MaterialKind.ARROWS and self._places.decimals:
            more = words("materials.decimals_below")
        else:
            return advice
        return f"{advice} {more}"
