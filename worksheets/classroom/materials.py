"""The things that a class can cut out and hold."""

from enum import StrEnum


class MaterialKind(StrEnum):
    DIGITS = "digits"
    ARROWS = "arrows"
    CHART = "chart"
    BLOCKS = "blocks"
