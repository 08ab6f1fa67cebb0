"""Say what each slot of a page may hold."""

from collections.abc import Sequence
from math import prod
from statistics import median
from typing import NamedTuple

from worksheets.marking.doubt import EMPTY, STRUCK, Choices
from worksheets.scans import strokes
from worksheets.scans.beside import with_writing_beside
from worksheets.scans.handwriting import WrittenBox, darkness_of, find_pencil, read_boxes
from worksheets.scans.ink import Ink
from worksheets.scans.network import INSIDE
from worksheets.scans.placing import CutPage
from worksheets.scans.scanned_page import ScannedPage
from worksheets.scans.slots import Box, SlotImage

_UNREAD: Sequence[Choices] = [[(STRUCK, 1)]]
_MANY_SLOTS = 8
_MOST_BLURRED = 0.5  # the least share of a stroke's darkness that a blur is taken to leave
_SHARP_LINE = 0.3  # how dark a printed line is in a picture that is sharp enough


class SlotReading(NamedTuple):
    """A slot's reading is its image, and what each of its cells may hold."""

    image: SlotImage
    cells: Sequence[Choices]  # none for what is only shown to the teacher
    is_written: bool  # surely, and by the pupil

    @property
    def quality(self) -> float:
        """Say how much was seen of an answer, from 0 to 1, to choose between two pictures."""
        if not self.image.is_found:
            return 0
        lines = [box.line_ink for box in self.image.boxes]
        sharpness = min(1, median(lines) / _SHARP_LINE) if lines else 1
        certainty = prod(1 / sum(odds for _, odds in choices) for choices in self.cells)
        return sharpness * (0.5 + 0.5 * certainty if self.is_written else 0.1)


def read_writing(page: ScannedPage, cut: CutPage) -> list[SlotReading]:
    """Read every slot of a page, leaving out what a teacher has added in red or green."""
    readings, pencil = _read_slots(cut.images)
    for index, reading in enumerate(readings):
        is_blank = reading.image.place.kind == "digit" and _is_empty(reading.cells)
        if is_blank and (widened := with_writing_beside(page, cut, reading.image, pencil)):
            readings[index] = SlotReading(widened, _UNREAD, is_written=False)
    if _is_clearly_answered(readings):
        return readings
    # What is on it may be dirt, or the pupil may have written it all beside the boxes, or in red.
    is_beside = [reading.image.is_found and reading.cells is _UNREAD for reading in readings[1:]]
    is_marked = any(reading.is_written for reading in readings) or 2 * sum(is_beside) > len(
        is_beside
    )
    if is_marked or _has_coloured_writing(cut.images):
        return [SlotReading(reading.image, _UNREAD, is_written=True) for reading in readings]
    return readings


def _is_clearly_answered(readings: Sequence[SlotReading]) -> bool:
    """Tell whether a page's empty boxes are blanks, and not those of a pupil who was away.

    Dirt passes for a tick or a stroke far more easily than for clear digits.
    """
    of_characters = [each for each in readings if each.image.place.kind in ("digit", "sign")]
    if 3 * len(of_characters) < len(readings) - 1:
        return any(reading.is_written for reading in readings)
    clear = [each for each in of_characters if any(map(_is_clear_character, each.cells))]
    return len(clear) >= (2 if len(of_characters) >= _MANY_SLOTS else 1)


def _is_clear_character(choices: Choices) -> bool:
    (character, _), *rivals = choices
    return character not in (EMPTY, STRUCK, ",") and sum(odds for _, odds in rivals) < 0.2


def _has_coloured_writing(images: Sequence[SlotImage]) -> bool:
    in_colour = [
        image._replace(ink=image.ink._replace(uncorrected=image.ink.whole))
        for image in images
        if image.ink.uncorrected is not image.ink.whole
    ]
    return any(reading.is_written for reading in _read_slots(in_colour)[0])


def _is_mostly_colour(ink: Ink, box: Box) -> bool:
    if ink.uncorrected is ink.whole:
        return False
    whole, left_over = (box.cut_from(each)[INSIDE, INSIDE] for each in ink)
    is_stroke = whole > 0.3 * whole.max()
    return bool(left_over[is_stroke].sum() < 0.5 * whole[is_stroke].sum())


def _is_empty(cells: Sequence[Choices]) -> bool:
    return all(choices[0][0] == EMPTY for choices in cells)


def _is_surely_written(cells: Sequence[Choices]) -> bool:
    """A lone comma is more likely a speck."""
    return any(choices[0][0] != "," and dict(choices).get(EMPTY, 0) < 0.1 for choices in cells)


def _read_slots(images: Sequence[SlotImage]) -> tuple[list[SlotReading], float]:
    """Return the readings of some slots, and how dark the pencil in them is."""
    found = [image for image in images if image.is_found and image.boxes]
    usual_line = median([box.line_ink for image in found for box in image.boxes] or [1])
    written_boxes = []
    tick_darknesses = []
    for image in found:
        for box in image.boxes:
            picture = box.cut_from(image.ink.uncorrected)
            if image.place.kind == "tick":
                tick_darknesses.append(darkness_of(strokes.inside_of_tick(picture)))
            else:
                sharpness = min(max(box.line_ink / usual_line, _MOST_BLURRED), 1)
                is_sign = image.place.kind == "sign"
                written_boxes.append(
                    WrittenBox(picture, is_sign, sharpness, _is_mostly_colour(image.ink, box))
                )
    pencil = find_pencil([*(box.darkness for box in written_boxes), *tick_darknesses])
    box_readings = iter(read_boxes(written_boxes, pencil))

    readings = []
    for image in images:
        kind = image.place.kind
        cells: Sequence[Choices] = []
        if not image.is_found:
            readings.append(SlotReading(image, _UNREAD, is_written=False))
            continue
        if kind == "tick":
            ticks = (box.cut_from(image.ink.uncorrected) for box in image.boxes)
            cells = [strokes.read_tick(tick, pencil) for tick in ticks]
        elif kind == "line":
            cells = [strokes.read_line_mark(image)]
        elif image.boxes:
            cells = [next(box_readings) for _ in image.boxes]
        has_no_mark = kind == "line" and cells[0][0][0] == STRUCK
        is_written = image.is_written_on or (_is_surely_written(cells) and not has_no_mark)
        readings.append(SlotReading(image, cells, is_written))
    return readings, pencil
