"""Progress on paper: the class at a glance, groups, and a page for each pupil."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import type_named
from worksheets.layout.drawing import Drawing, Page
from worksheets.layout.faces import BLACK
from worksheets.layout.flow import Block, heading_block, table_blocks, teacher_pages, text_block
from worksheets.layout.frame import joined, printable
from worksheets.layout.shapes import Box
from worksheets.layout.style import WHITE, Style
from worksheets.marking import mastery
from worksheets.marking.pupil_progress import PupilProgress, groups_of, rule_text, scale_text


def progress_pages(style: Style, pupils: Sequence[PupilProgress]) -> Iterator[Page]:
    words, title = style.words, style.words("mark.progress")
    yield from teacher_pages(style, title, words("mark.at_a_glance"), _class_blocks(style, pupils))
    for one in (one for one in pupils if one.results):
        yield from pupil_pages(style, one)


def pupil_pages(style: Style, one: PupilProgress) -> Iterator[Page]:
    blocks = _pupil_blocks(style, one) if one.results else [_no_marks(style)]
    return teacher_pages(style, style.words("mark.progress"), printable(one.name), blocks)


def _no_marks(style: Style) -> Block:
    return text_block(style, style.body, style.words("mark.no_marks"))


def _class_blocks(style: Style, pupils: Sequence[PupilProgress]) -> Iterator[Block]:
    words = style.words
    skills = [skill for skill in Skill if any(skill in one.skills for one in pupils)]
    across = 10 if style.large else len(Skill)
    for start in range(0, len(skills), across):
        yield from _grid(style, pupils, skills[start : start + across], start + 1)
    names = (f"{n}\u00a0{words(f'skills.{skill}.name')}" for n, skill in enumerate(skills, 1))
    yield text_block(style, style.small, joined(*names) or words("mark.no_marks"), 2)
    for scale in dict.fromkeys(one.scale(words) for one in pupils):
        yield text_block(
            style, style.small, f"{scale_text(words, scale)}   {words('mark.too_few')}", 2
        )
    yield text_block(style, style.note, rule_text(words), 2)
    if groups := groups_of(pupils):
        yield heading_block(style, words("mark.groups"))
    for skill, group in groups.items():
        yield text_block(style, style.bold, words(f"skills.{skill}.name"), 2, keep=True)
        for start in range(0, len(group), 30):
            listed = ", ".join(printable(one.name) for one in group[start : start + 30])
            yield text_block(style, style.body, listed)
        habits = Counter((h[0].type, h[1]) for one in group if (h := one.skills[skill].habit))
        for (kind, mistake), _ in habits.most_common(1):
            cause = type_named(kind).cause(mistake, words)
            yield text_block(style, style.small, words("exercises.cause", text=cause))


def _grid(
    style: Style, pupils: Sequence[PupilProgress], skills: Sequence[Skill], first: int
) -> Iterator[Block]:
    """Black squares are the ones to look at: a photocopier keeps them."""
    left, height = 0.2 * style.width, style.body.line + 1
    side = min(20, (style.width - left) / len(skills))
    head = style.block(height)
    for column in range(len(skills)):
        head.text(
            style.small_bold,
            left + (column + 0.5) * side,
            height / 2,
            str(first + column),
            "centre",
        )
    yield Block(head, 2, keep=True)
    for one in pupils:
        row = style.block(height)
        row.name(style.small, Box(0, 0, left - 1, height), printable(one.name))
        row.line(0, height, left, height, 0.4)
        for column, skill in enumerate(skills):
            box, own = Box(left + column * side, 0, side, height), one.skills.get(skill)
            row.rectangle(box, 0.4)
            if own:
                _level(
                    row, style, box.inset(0.5, 0.5), one.rating_text(skill, style.words), own.rating
                )
        yield Block(row, head=head)


def _level(drawing: Drawing, style: Style, box: Box, text: str, level: int | None) -> None:
    face = style.small_bold._replace(ink=WHITE if level == 1 else BLACK)
    if level and level < mastery.SECURE:
        drawing.rectangle(box, 1.4, BLACK if level == 1 else style.shade)
    drawing.name(face if level and level < mastery.SECURE else style.small, box, text, "centre")


def _pupil_blocks(style: Style, one: PupilProgress) -> Iterator[Block]:
    words, scale = style.words, one.scale(style.words)
    yield heading_block(style, words("mark.over_time"))
    yield Block(_chart(style, one), 2)
    yield heading_block(style, words("mark.skills"))
    rows = (
        (
            words(f"skills.{skill}.name"),
            f"{own.right} / {own.of}",
            words(f"mark.{scale}.long.{own.rating - 1}" if own.rating else "mark.too_early"),
        )
        for skill, own in one.skills.items()
    )
    headings = [words(f"mark.column_{key}") for key in ("skill", "right", "level")]
    yield from table_blocks(style, headings, (5, 1.8, 4), rows, style.small)
    habits = [own.habit for own in one.skills.values() if own.habit and own.is_weak]
    if habits:
        yield heading_block(style, words("mark.to_work_on"))
    for result, mistake, _ in sorted(habits, key=lambda habit: -habit[2])[:4]:
        label, tip = words(f"skills.{result.skill}.name"), words(f"mistakes.tip.{mistake}")
        yield text_block(style, style.small, words("key.labelled", label=label, text=tip), 1)
    yield text_block(style, style.note, rule_text(words), 4)


def _chart(style: Style, one: PupilProgress) -> Drawing:
    """A point for each sheet."""
    face, points = style.small, one.timeline
    chart = style.block(3.8 * style.box + face.line + 2)
    left = face.width("100 %") + 3
    box = Box(left, 2, style.width - left, 3.6 * style.box)
    for share in (0, 0.5, 1):
        y = box.bottom - share * box.height
        (chart.dashes if share else chart.line)(box.x, y, box.right, y)
        chart.text(face, left - 2, y, style.words("mark.per_cent", n=round(100 * share)), "right")
    inner = box.inset(3)
    places = [
        (inner.x + inner.width * n / max(1, len(points) - 1), box.bottom - share * box.height)
        for n, (_, share) in enumerate(points)
    ]
    for start, end in pairwise(places):
        chart.line(*start, *end, 1.2)
    for x, y in places:
        chart.rounded(Box(x, y, 0, 0).square(2), 1, 0, BLACK)
    y = chart.height - face.line / 2
    chart.text(face, box.x, y, style.words.day(points[0][0]))
    if points[1:]:
        chart.text(face, box.right, y, style.words.day(points[-1][0]), "right")
    return chart
