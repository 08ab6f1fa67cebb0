"""The crab's answer joins an item's view: in a bubble, or as an arrow on a number line."""

from dataclasses import replace

from worksheets.exercises.crab import CrabAnswer
from worksheets.exercises.views import Blank, DigitBoxes, NumberLine, Speech, Text, View
from worksheets.layout.style import Style


def with_crab_answer(style: Style, view: View, answer: CrabAnswer) -> View:
    """Put his answer before the one place to write in, or else after all of them."""
    *rows, last_row = view.rows
    *question, last = last_row
    # A scan's reader would take an arrow for the pupil's stroke.
    if isinstance(last, NumberLine) and last.mark is not None and not style.scannable:
        return replace(view, rows=[*rows, [*question, *_point_at(style, last, answer)]])
    speech = Speech(answer.text(style.words))
    if not speech.text:
        return view
    if view.head:
        return replace(view, rows=[[*last_row, speech]], head=[*view.head, Text("")])
    places = [part for part in last_row if isinstance(part, Blank | DigitBoxes)]
    if len(places) == 1 and places[0] is last:
        return replace(view, rows=[*rows, [*question, speech, last]])
    return replace(view, rows=[*rows, [*last_row, speech]])


def _point_at(style: Style, line: NumberLine, answer: CrabAnswer) -> tuple[NumberLine, Speech]:
    """His answer counts the line's intervals, or hundredths of a line that has none."""
    position = answer.value
    assert isinstance(position, int)
    share = position / (line.intervals if line.intervals > 1 else 100)
    return line._replace(arrow=share), Speech(style.words("sheet.crab_arrow"))
