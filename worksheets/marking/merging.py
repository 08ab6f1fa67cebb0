"""This is the one rule for two readings of the same sheet, in one run or weeks apart."""

from dataclasses import replace

from worksheets.exercises.responses import Mark
from worksheets.marking.marks import MarkedItem, MarkedSheet, MarkSource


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


def _replaces(new: MarkedItem, old: MarkedItem) -> bool:
    if not (new.is_seen and old.is_seen):
        return new.is_seen
    if new.mark == Mark.DOUBT:
        # A doubt never replaces a mark. The teacher's `?` leaves a doubt what was read of it.
        return old.mark == Mark.DOUBT and new.source != MarkSource.TEACHER
    if old.mark == Mark.DOUBT:
        return True
    return new.source == MarkSource.TEACHER or old.source != MarkSource.TEACHER
