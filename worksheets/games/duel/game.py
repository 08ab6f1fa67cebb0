"""The duel's variants, which differ in the length of their ships."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from worksheets.basics.errors import Message
from worksheets.basics.numbers import MOST_DECIMALS
from worksheets.games.game import AnyGame

DIGITS = range(2, 10)
USUAL_DIGITS = 3


@dataclass(frozen=True)
class DuelGame(AnyGame):
    """Each of a player's three ships has `digits` whole places, and then `decimals` more."""

    digits: int = USUAL_DIGITS
    decimals: int = 0

    name = "duel"
    options = ("digits", "decimals")
    supervised = False
    # Its ships start empty and any digits are allowed, so there is nothing to deal or to check.
    refused_options = ("dealt", "entry", "fillable", "scannable")

    @classmethod
    def variants(cls) -> list[Self]:
        return [cls(digits, decimals) for decimals in range(MOST_DECIMALS + 1) for digits in DIGITS]

    @classmethod
    def from_options(cls, options: Mapping[str, object]) -> Self:
        digits = options.get("digits") or USUAL_DIGITS
        return cls(int(str(digits)), int(str(options.get("decimals") or 0)))

    @classmethod
    def nearest(cls, digits: int) -> Self:
        """Return the variant for a class whose numbers have so many digits."""
        return cls(min(max(digits, DIGITS[0]), DIGITS[-1]))

    @property
    def option_values(self) -> Mapping[str, object]:
        return {"digits": self.digits, "decimals": self.decimals or None}

    @property
    def variant(self) -> str:
        return f"duel {self.digits}+{self.decimals}" if self.decimals else f"duel {self.digits}"

    @property
    def length(self) -> int:
        """Return how many squares a ship has."""
        return self.digits + self.decimals

    @property
    def places(self) -> range:
        """Return the place of each square from the left: 0 is the ones, and -1 the tenths."""
        return range(self.digits - 1, -self.decimals - 1, -1)

    def number(self, ship: str) -> str:
        """Return a full ship's number, with a dot before any decimals. All its zeros stay."""
        return f"{ship[: self.digits]}.{ship[self.digits :]}" if self.decimals else ship

    def details(self) -> list[Message]:
        if self.decimals:
            return [Message("duel.with_decimals", n=self.digits, decimals=self.decimals)]
        return [Message("play.digits", n=self.digits)]
