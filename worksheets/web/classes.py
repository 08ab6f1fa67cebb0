"""The app shows one class of a book at a time. This module says which classes there are."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from worksheets.basics.text import label_key
from worksheets.classroom.records import PupilRecord


class AppClass(NamedTuple):
    name: str  # which a request takes as its class, or empty where there is just this class
    label: str
    records: Sequence[PupilRecord]  # leavers too

    @property
    def present(self) -> list[PupilRecord]:
        return [record for record in self.records if not record.has_left]


def list_classes(records: Sequence[PupilRecord], year_keys: Container[str]) -> list[AppClass]:
    """Return a book's classes. Grades part the pupils only if each was given a year of its own."""
    present = [record for record in records if not record.has_left]
    if not present:
        return []
    grades = list(dict.fromkeys(record.level.grade for record in present if record.level.grade))
    has_names = any(record.pupil.group for record in present)
    if not has_names and not any(label_key(grade) in year_keys for grade in grades):
        return [AppClass("", "-".join(grades), records)]
    labels: dict[str, str] = {}
    for record in present:
        if record.class_label:
            labels.setdefault(label_key(record.class_label), record.class_label)
    return [
        AppClass(label, label, [record for record in records if record.is_in_class(label)])
        for label in labels.values()
    ]


def choose_class(classes: Sequence[AppClass], name: str | None) -> AppClass | None:
    """Return the class of this name or, if it is gone, the first."""
    named = (choice for choice in classes if label_key(choice.name) == label_key(name or ""))
    return next(named, classes[0] if classes else None)
