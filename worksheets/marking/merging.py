"""This is the one rule for two readings of the same sheet, in one run or weeks apart."""

from dataclasses import replace

from worksheets.exercises.responses import Mark
from worksheets.marking.marks import MarkedItem, MarkedSheet, MarkSource

# A mark is replaced only from a source that ranks as high. The same marks may be sent from a phone
# again and again, so they must not undo what the teacher has corrected here meanwhile.
_RANKS = {MarkSource.SCAN: 0, MarkSource.FORM: 0, MarkSource.PHONE: 1, MarkSource.TEACHER: 2}


def merge_readings(earlier: MarkedSheet, later: MarkedSheet) -> MarkedSheet:
    """Return the later reading of a sheet, but for the answers in which the earlier one counts."""
    items = []
    pictures = {**earlier.pictures, **later.pictures}
    for index, (old, new) in enumerate(zip(earlier.items, later.items, strict=True)):
        if _replaces(new, old):
            items.append(new)
            continue
        items.append(old)
        pictures.pop(index, None)
        if index in earlier.pictures:
            pictures[index] = earlier.pictures[index]
    return replace(later, items=items, pictures=pictures)


def count_differences(first: MarkedSheet, second: MarkedSheet) -> int:
    """Count the answers that have a mark in both readings, and not the same one."""
    return sum(
        Mark.DOUBT not in (old.mark, new.mark) and old.mark != new.mark
        for old, new in zip(first.items, second.items, strict=True)
    )


def overruled_items(sent: MarkedSheet, merged: MarkedSheet) -> list[int]:
    """Return the indexes of the marks that the teacher gave on her phone, and that do not count."""
    return [
        index
        for index, (new, kept) in enumerate(zip(sent.items, merged.items, strict=True))
        if new.source == MarkSource.PHONE and new.mark not in (Mark.DOUBT, kept.mark)
    ]


def _replaces(new: MarkedItem, old: MarkedItem) -> bool:
    if not (new.is_seen and old.is_seen):
        return new.is_seen
    if new.mark == Mark.DOUBT:
        # A doubt never replaces a mark. The teacher's `?` leaves a doubt what was read of it.
        return old.mark == Mark.DOUBT and not new.source.is_teachers
    if old.mark == Mark.DOUBT:
        return True
    if new.source == old.source == MarkSource.SCAN and new.mark == Mark.BLANK:
        return False  # a poorer picture loses writing more often than a pupil rubs it out
    return _RANKS[new.source] >= _RANKS[old.source]
