"""`decimal-measure` asks for the euros that some coins make, or for the metres on a ruler."""

from collections.abc import Hashable, Sequence
from typing import Self

from worksheets.basics.numbers import Number
from worksheets.basics.text import fold
from worksheets.exercises.draw import Draw, Q, QuestionSpec
from worksheets.exercises.grammar.lexicon import own_words
from worksheets.exercises.question import mistake
from worksheets.exercises.type_helpers.tenths import (
    HUNDREDTHS,
    PLACES,
    TENTHS,
    AmountQuestion,
    Asked,
    choose_parts,
    draw_part_count,
)
from worksheets.exercises.views import Coins, Ruler, Text, View
from worksheets.wording import Wording

_PLACE_VALUE_COINS = (100, 10, 1)  # in cents
_ALL_COINS = (200, 100, 50, 20, 10, 5, 2, 1)
_MOST_COINS = 12
_MOST_WHOLES = 2
_RULER_INTERVALS = 30


class DecimalMeasure(AmountQuestion):
    """Either `coins` are given, in cents, or the `centimetres` at which a ribbon ends."""

    usual = (3, 4, 4)

    coins: tuple[int, ...] | None = None
    centimetres: int | None = None

    @property
    def _hundredths(self) -> int:
        return sum(self.coins) if self.coins else self.centimetres or 0

    @property
    def _unit(self) -> str:
        return "euro" if self.coins else "metre"

    @property
    def part_count(self) -> int:
        return self._hundredths * self.parts // HUNDREDTHS

    @mistake
    def keeps_small_unit(self) -> int:
        return self._hundredths

    @mistake
    def counts_coins(self) -> Number | None:
        return self.as_asked(len(self.coins)) if self.coins else None

    @property
    def identity(self) -> Hashable:
        return self._unit, self._hundredths

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 asks for a count of parts, and step 2 for a decimal. Step 3 has every coin."""
        spec = draw.spec
        parts = choose_parts(draw) if draw.index % 2 else 10**spec.decimals  # prices have cents
        hundredths = draw_part_count(draw, parts, _MOST_WHOLES) * HUNDREDTHS // parts
        if draw.index % 2:
            return cls(spec, cls.asked_at(spec), parts, centimetres=hundredths)
        coins = _pay(draw, hundredths)
        return cls(spec, cls.asked_at(spec), parts, coins) if len(coins) <= _MOST_COINS else None

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        task = "count" if cls.asked_at(spec) == Asked.COUNT else "task"
        return [
            words(f"exercises.decimal-measure.{task}"),
            words("exercises.decimal-measure.parts", decimals=cls.adapt_spec(spec).decimals),
        ]

    def takes_label(self, label: Sequence[str], words: Wording) -> bool:
        printed = fold(self._unit_text(words)).split()
        return set(label) <= {*printed, *own_words(self.spec.language, f"{self._unit}s")}

    def _unit_text(self, words: Wording) -> str:
        if self.ask == Asked.DECIMAL:
            return words(f"exercises.decimal-measure.{self._unit}s")
        many = words.place_name(PLACES[self.parts])
        return words(f"exercises.decimal-measure.of_{self._unit}", many=many)

    def _ruler(self, words: Wording) -> Ruler:
        """Return three metres in tenths, or the thirty centimetres around the ribbon's end."""
        tick = HUNDREDTHS // self.parts  # in centimetres
        start = 0 if self.parts == TENTHS else max(0, self._hundredths // 10 * 10 - 10)
        labels = [
            _length_text(start + tick * at, words) for at in range(0, _RULER_INTERVALS + 1, 10)
        ]
        return Ruler(labels, reach=(self._hundredths - start) // tick, is_cut=start > 0)

    def show(self, words: Wording) -> View:
        picture = Coins(self.coins) if self.coins else self._ruler(words)
        blank = self.answer_blank(words)
        return View([[picture], [blank, Text(self._unit_text(words))]])


def _pay(draw: Draw[Q], cents: int) -> tuple[int, ...]:
    """Return the fewest coins that make an amount. At step 3 they are of all kinds, and mixed."""
    coins = []
    for coin in _ALL_COINS if draw.spec.step == 3 else _PLACE_VALUE_COINS:
        count, cents = divmod(cents, coin)
        coins += [coin] * count
    return tuple(draw.dice.shuffled(coins) if draw.spec.step == 3 else coins)


def _length_text(centimetres: int, words: Wording) -> str:
    """Return a label like `1 m 20 cm`."""
    metres, rest = divmod(centimetres, HUNDREDTHS)
    counts = ((metres, "metres"), (rest, "centimetres"))
    texts = [f"{n}\u00a0{words(f'exercises.decimal-measure.{unit}')}" for n, unit in counts if n]
    return "\u00a0".join(texts) or "0"
