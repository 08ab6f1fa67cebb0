"""A timeline shows how much of each sheet a pupil got right."""

from itertools import pairwise

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import BLACK
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.marking.pupil_progress import PupilProgress


def draw_timeline(style: Style, pupil: PupilProgress) -> Drawing:
    """Draw a chart with a point for each sheet, as high as the share that was right."""
    words = style.words
    face = style.small
    timeline = pupil.timeline
    chart = style.block(3.8 * style.box_side + face.line_height + 2)
    left = face.width("100 %") + 3
    box = Box(left, 2, style.width - left, 3.6 * style.box_side)
    for share in (0, 0.5, 1):
        y = box.bottom - share * box.height
        if share == 0:
            chart.line(box.x, y, box.right, y)
        else:
            chart.dashes(box.x, y, box.right, y)
        chart.text(face, left - 2, y, words("mark.per_cent", n=round(100 * share)), "right")

    inner = box.inset(3)
    intervals = max(1, len(timeline) - 1)
    points = [
        (inner.x + inner.width * index / intervals, box.bottom - share * box.height)
        for index, (_, share) in enumerate(timeline)
    ]
    for start, end in pairwise(points):
        chart.line(*start, *end, weight=1.2)
    for x, y in points:
        chart.rounded_box(Box(x, y, 0, 0).square(2), radius=1, weight=0, fill=BLACK)

    days = [day for day, _ in timeline]
    y = chart.height - face.line_height / 2
    chart.text(face, box.x, y, words.day(days[0]))
    if len(days) > 1:
        chart.text(face, box.right, y, words.day(days[-1]), "right")
    return chart
