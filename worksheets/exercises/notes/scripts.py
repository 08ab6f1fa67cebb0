"""A script says how one skill is taught. Its words are the skill's table in `notes.toml`."""

from collections.abc import Callable
from typing import NamedTuple

from worksheets.classroom.materials import MaterialKind
from worksheets.classroom.skills import Skill
from worksheets.exercises.notes import of_order, of_place_value
from worksheets.exercises.notes.facts import Facts
from worksheets.exercises.question import AnyQuestion
from worksheets.wording import Wording

_CARDS = (MaterialKind.DIGITS, MaterialKind.CHART)
_ARROWS = (MaterialKind.ARROWS, MaterialKind.CHART)


class Script(NamedTuple):
    """A script knows where its numbers come from, and what the class holds."""

    find_facts: Callable[[AnyQuestion, Wording], Facts | None]
    spare_type: str  # draws questions of the sheet's size, if too few of its own suit
    materials: tuple[MaterialKind, ...] = ()
    counts_pieces: bool = False  # blocks, or counters where the numbers are too long for them
    mistakes: tuple[str, ...] = ()  # to expect, where the usual ones of its types miss its point


SCRIPTS = {
    Skill.REPRESENT: Script(of_place_value.represent, "abacus", _CARDS, counts_pieces=True),
    Skill.READ_WRITE: Script(of_place_value.read_write, "words-to-digits", _ARROWS),
    Skill.DIGIT_VALUE: Script(of_place_value.digit_value, "digit-value", _ARROWS),
    Skill.DECOMPOSE: Script(of_place_value.decompose, "expanded-form", (MaterialKind.ARROWS,)),
    Skill.REGROUP: Script(
        of_place_value.regroup, "regroup", (MaterialKind.CHART,), counts_pieces=True
    ),
    Skill.COUNT_OF: Script(of_place_value.count_of, "count-of", _CARDS, counts_pieces=True),
    Skill.COMPARE: Script(of_order.compare, "compare", _CARDS),
    Skill.ORDER: Script(of_order.order, "order", (MaterialKind.CHART,)),
    Skill.NEIGHBOURS: Script(
        of_order.neighbours, "count-on", (MaterialKind.CHART,), counts_pieces=True
    ),
    Skill.BRACKET: Script(of_order.round_numbers, "bracket", (MaterialKind.ARROWS,)),
    Skill.NUMBER_LINE: Script(of_order.number_line, "line-read"),
    Skill.ROUND: Script(of_order.round_numbers, "round", (MaterialKind.ARROWS,)),
    Skill.TIMES_TEN: Script(of_place_value.times_ten, "times-ten", _CARDS),
    Skill.PROBLEMS: Script(of_place_value.problems, "fleet-problem", (MaterialKind.CHART,)),
    Skill.LARGE_NUMBERS: Script(of_place_value.read_write, "words-to-digits", _CARDS),
    Skill.DECIMALS_FRACTIONS: Script(
        of_place_value.decimal_fractions, "decimal-fraction", (*_CARDS, MaterialKind.BLOCKS)
    ),
    Skill.DECIMALS_READ_WRITE: Script(
        of_place_value.decimals_read_write,
        "words-to-digits",
        _ARROWS,
        mistakes=("omits_zero", "mirrors_place"),
    ),
    Skill.DECIMALS_COMPARE: Script(of_order.compare, "compare", _CARDS),
    Skill.DECIMALS_LINE: Script(of_order.number_line, "line-read"),
    Skill.COORDINATES: Script(of_order.coordinates, "coordinates"),
}
