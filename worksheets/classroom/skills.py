"""Skills are what a pupil learns. Every question practises one of them."""

from enum import StrEnum


class Skill(StrEnum):
    """A skill is one thing to learn. Each is listed after those that it needs."""

    REPRESENT = "represent"
    READ_WRITE = "read-write"
    DIGIT_VALUE = "digit-value"
    DECOMPOSE = "decompose"
    REGROUP = "regroup"
    COUNT_OF = "count-of"
    COMPARE = "compare"
    ORDER = "order"
    NEIGHBOURS = "neighbours"
    BRACKET = "bracket"
    NUMBER_LINE = "number-line"
    ROUND = "round"
    TIMES_TEN = "times-ten"
    PROBLEMS = "problems"
    LARGE_NUMBERS = "large-numbers"
    DECIMALS_FRACTIONS = "decimals-fractions"
    DECIMALS_READ_WRITE = "decimals-read-write"
    DECIMALS_COMPARE = "decimals-compare"
    DECIMALS_LINE = "decimals-line"
    COORDINATES = "coordinates"

    @property
    def needs(self) -> tuple["Skill", ...]:
        """Return the skills that this one builds on directly."""
        return _NEEDS.get(self, ())

    @property
    def is_of_decimals(self) -> bool:
        return self.startswith("decimals-")


LARGE_DIGITS = 7  # from which reading and writing a number is a skill of its own

_NEEDS = {
    Skill.READ_WRITE: (Skill.REPRESENT,),
    Skill.DIGIT_VALUE: (Skill.REPRESENT,),
    Skill.DECOMPOSE: (Skill.DIGIT_VALUE,),
    Skill.REGROUP: (Skill.DECOMPOSE,),
    Skill.COUNT_OF: (Skill.REGROUP,),
    Skill.COMPARE: (Skill.DIGIT_VALUE,),
    Skill.ORDER: (Skill.COMPARE,),
    Skill.NEIGHBOURS: (Skill.READ_WRITE,),
    Skill.BRACKET: (Skill.ORDER,),
    Skill.NUMBER_LINE: (Skill.ORDER,),
    Skill.ROUND: (Skill.BRACKET,),
    Skill.TIMES_TEN: (Skill.REGROUP,),
    Skill.PROBLEMS: (Skill.DECOMPOSE,),
    Skill.LARGE_NUMBERS: (Skill.READ_WRITE,),
    Skill.DECIMALS_FRACTIONS: (Skill.REGROUP,),
    Skill.DECIMALS_READ_WRITE: (Skill.DECIMALS_FRACTIONS,),
    Skill.DECIMALS_COMPARE: (Skill.DECIMALS_READ_WRITE, Skill.COMPARE),
    Skill.DECIMALS_LINE: (Skill.DECIMALS_READ_WRITE, Skill.NUMBER_LINE),
}
