"""A written answer is read into its values, and the forms in which they were written."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from worksheets.basics.numbers import Number

ARROW = "→"


class Form(Enum):
    """A form is one way to write a value."""

    FIGURES = auto()  # 80 500
    SPOKEN = auto()  # as the number is said: eighty thousand, or 80 thousand 500
    UNITS = auto()  # 8 ten thousands and 5 hundreds, or 8TTh 5H
    FRACTION = auto()  # 3/100
    PERCENTAGE = auto()  # 17%
    SUM = auto()
    PRODUCT = auto()
    QUOTIENT = auto()


class Quantity(NamedTuple):
    """A quantity is one value as it was written."""

    form: Form
    value: Number
    terms: tuple[Number, ...] = ()  # of a sum, or what each count of units is worth
    place: int | None = None  # of its unit, if it counts just one
    is_in_sentence: bool = False  # such as `we need 24 boats`
    label: tuple[str, ...] = ()  # the folded words that follow it there


class Series(NamedTuple):
    """A series is one quantity or several, with the signs that stand among them."""

    quantities: tuple[Quantity, ...]
    signs: frozenset[str] = frozenset()

    @property
    def values(self) -> tuple[Number, ...]:
        return tuple(quantity.value for quantity in self.quantities)

    @property
    def has_sentence(self) -> bool:
        return any(quantity.is_in_sentence for quantity in self.quantities)

    @property
    def forms(self) -> set[Form]:
        return {quantity.form for quantity in self.quantities}


# All that one side of an equation may mean. It is empty if the side cannot be read.
Side = list[Series]

# The forms in which a pupil simply gives a number.
PLAIN_FORMS = frozenset((Form.FIGURES, Form.SPOKEN, Form.UNITS))


def is_one_of(side: Side, numbers: Collection[Number]) -> bool:
    """Return whether a side may be just one of some numbers, in figures."""
    return any(
        series.forms == {Form.FIGURES} and len(series.values) == 1 and series.values[0] in numbers
        for series in side
    )


def are_equal(sides: Sequence[Side]) -> bool:
    """Return whether an equation is true, in some reading of each of its sides."""
    values = [{series.values[0] for series in side if len(series.values) == 1} for side in sides]
    return len(sides) == 1 or bool(set.intersection(*values))
