"""One page lists a week's starters with their answers, for a room with no projector."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.exercises.answers import answer_text
from worksheets.exercises.slides import SlideQuestion
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.exercises.lone_question import LoneQuestions
from worksheets.layout.flow import Block, heading_block, place_blocks, total_height
from worksheets.layout.frame import draw_legend, join_labels, make_frame
from worksheets.layout.scaling import scale_drawing
from worksheets.layout.style import Style
from worksheets.year.starters import Starter

_COLUMNS = 2
_GUTTER = 6  # mm
_INDENT = 5  # mm, for a question's number
_LEGIBLE = 0.7  # of its size. The answer of a smaller picture is repeated after the task.
_TALLEST = range(44, 7, -2)  # mm, to which questions shrink in turn until the page holds them


def list_style(style: Style) -> Style:
    """Return the style of the page, which is the teacher's and has to stay one page."""
    return Style(style.words, replace(style.printing, large=False)).for_teacher()


def starters_page(style: Style, starters: Sequence[Starter]) -> Page:
    """Return the page of one grade's week."""
    words = style.words
    first, last = (words.day(starter.day) for starter in (starters[0], starters[-1]))
    subtitle = join_labels(starters[0].grade, first if first == last else f"{first} – {last}")
    frame = make_frame(style, words("slides.starters"), subtitle)
    body = draw_legend(frame, style, words("slides.starters_legend"))
    drawer = LoneQuestions(style)
    room = (style.width - _GUTTER) / _COLUMNS - _INDENT
    answered = [
        [drawer.draw_answered(SlideQuestion(question, ""), room) for question in starter.questions]
        for starter in starters
    ]
    for tallest in _TALLEST:
        blocks = [
            block
            for starter, drawings in zip(starters, answered, strict=True)
            for block in _day_blocks(style, starter, drawings, room, tallest)
        ]
        if total_height(blocks) <= body.height:
            break
    page = frame.make_page(style, names={})
    place_blocks(page, blocks, body)
    return Page(page, ((0, subtitle),))


def _day_blocks(
    style: Style, starter: Starter, drawings: Sequence[Drawing], room: float, tallest: float
) -> Iterator[Block]:
    words = style.words
    aside = ""
    if starter.about_number:
        number = words.format_number(
            str(starter.questions[starter.about_number[0]].given["number"])
        )
        aside = words("key.labelled", label=words("slides.number_of_day"), text=number)
    yield heading_block(style, starter.day_text(words), aside)._replace(gap=2, stretch=4)
    for start in range(0, len(drawings), _COLUMNS):
        row = style.block()
        for column, drawing in enumerate(drawings[start : start + _COLUMNS]):
            question = starter.questions[start + column]
            left = column * (_INDENT + room + _GUTTER)
            x = left + _INDENT
            row.text(style.bold, left, style.small.line_height / 2, str(start + column + 1))
            task, *_ = question.instructions(question.spec, words)
            if question.is_heard:
                task = words("slides.read_out")
            factor = min(1, room / drawing.width, tallest / drawing.height)
            if factor < _LEGIBLE:
                task += f" →\u00a0{answer_text(question, words)}"
            top = row.paragraph(style.small, x, 0, room, task) + 0.5
            row.place(scale_drawing(drawing, factor), x, top)
            row.height = max(row.height, top + factor * drawing.height)
        yield Block(row, gap=1.2, stretch=3)
