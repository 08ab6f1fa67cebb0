"""These helpers serve the types that show tenths and hundredths as parts of a whole."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator
from enum import StrEnum, auto
from typing import ClassVar

from worksheets.basics.numbers import Number, worth
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw, Q, QuestionSpec
from worksheets.exercises.grammar.forms import PLAIN_FORMS, Form, Quantity
from worksheets.exercises.question import Question, mistake
from worksheets.exercises.type_helpers.numerals import parse_dotted
from worksheets.exercises.views import Blank
from worksheets.wording import Wording

TENTHS = 10
HUNDREDTHS = 100
PLACES = {TENTHS: -1, HUNDREDTHS: -2}  # by the parts of a whole

_LONGEST_COUNT = 3  # characters
_LONGEST_DECIMAL = 4


class Asked(StrEnum):
    """This says how an amount is to be written."""

    COUNT = auto()  # 13 tenths, which needs no decimal mark
    DECIMAL = auto()  # 1.3


def spec_for_pictures(spec: QuestionSpec) -> QuestionSpec:
    """Return a spec with tenths or hundredths. A picture has few wholes, and no thousandths."""
    return spec._replace(digits=2, ceiling=None, decimals=min(spec.decimals or 2, 2))


def choose_parts(draw: Draw[Q]) -> int:
    """Choose the parts of a whole. Where hundredths are known, one item in three has tenths."""
    return TENTHS if draw.spec.decimals == 1 or draw.index % 3 == 1 else HUNDREDTHS


def draw_part_count(draw: Draw[Q], parts: int, most_wholes: int) -> int:
    """Draw a count of parts that is never 1 and never ends in 0.

    The first item stays below a whole, but at step 3. From step 2 on, hundredths often have no
    tenths.
    """
    step = draw.spec.step
    if step < 3 and draw.index == 0:
        wholes = 0
    else:
        wholes = draw.shape_dice.between(0 if step < 3 or draw.index % 2 else 1, most_wholes)
    has_tenths = parts == HUNDREDTHS and draw.shape_dice.below(3) >= step - 1
    tenths = draw.dice.between(1, 9) if has_tenths else 0
    return wholes * parts + 10 * tenths + draw.dice.between(1 if wholes or tenths else 2, 9)


class AmountQuestion(Question[Number]):
    """The pupil reads an amount from a picture, as a count of parts or as a decimal."""

    skill = Skill.DECIMALS_FRACTIONS
    lengths: ClassVar[range] = range(2, 3)
    shown_by = PLAIN_FORMS | {Form.FRACTION}
    takes_decimals = True

    ask: Asked
    parts: int  # of one whole

    @property
    @abstractmethod
    def part_count(self) -> int:
        """Return how many parts the picture shows, with those of its wholes."""

    @property
    def answer(self) -> Number:
        return self.as_asked(self.part_count)

    def as_asked(self, count: int) -> Number:
        return count if self.ask == Asked.COUNT else worth(count, PLACES[self.parts])

    @mistake
    def omits_zero(self) -> Number | None:
        """Return 2.5 for 2 wholes and 5 hundredths."""
        wholes, rest = divmod(self.part_count, self.parts)
        return parse_dotted(f"{wholes}.{rest}") if self.ask == Asked.DECIMAL else None

    @mistake
    def ignores_wholes(self) -> Number:
        return self.as_asked(self.part_count % self.parts)

    @property
    def identity(self) -> Hashable:
        return self.part_count, self.parts

    @classmethod
    def adapt_spec(cls, spec: QuestionSpec) -> QuestionSpec:
        return spec_for_pictures(spec)

    @staticmethod
    def asked_at(spec: QuestionSpec) -> Asked:
        return Asked.COUNT if spec.step == 1 else Asked.DECIMAL

    def read_quantity(self, quantity: Quantity) -> Iterator[Number]:
        """A count may come with its unit, as `7 tenths` or `7/10`. A decimal must be in figures."""
        is_bare = quantity.form == Form.FIGURES
        if self.ask == Asked.DECIMAL:
            if is_bare:
                yield quantity.value
            return
        is_spelt = quantity.form == Form.SPOKEN and quantity.place is None
        if is_bare or (is_spelt and isinstance(quantity.value, int)):
            yield quantity.value
        else:
            yield quantity.value * self.parts

    def answer_blank(self, words: Wording) -> Blank:
        room = _LONGEST_DECIMAL if self.ask == Asked.DECIMAL else _LONGEST_COUNT
        return Blank(words.format_number(self.answer), room, boxes=room + 1)
