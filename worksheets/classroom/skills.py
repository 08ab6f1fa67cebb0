"""What a pupil learns. Every question practises one of these."""

from enum import StrEnum


class Skill(StrEnum):
    READ_WRITE = "read-write"
    DIGIT_VALUE = "digit-value"
    DECOMPOSE = "decompose"
    COMPARE = "compare"
    ORDER = "order"
    PROBLEMS = "problems"
    COORDINATES = "coordinates"
