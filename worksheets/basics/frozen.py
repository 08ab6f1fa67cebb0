"""Released codes are read by these tables. Nothing here may ever change.

They repeat today's languages, limits, games and types on purpose: those may grow or be
reordered, and a printed code must not notice.
"""

from collections.abc import Iterable

LANGUAGES = ("el", "fr", "en")
LANGUAGE_ROOM = 5

# Kind 1, a dealt battle. A variant's position also names its dice.
VARIANTS = (
    *(f"{placing} {digits}" for digits in range(4, 10) for placing in ("free", "aligned")),
    "classic",  # 7x7
    *(
        f"classic {rows}x{columns}"
        for rows in range(7, 11)
        for columns in range(7, 11)
        if (rows, columns) != (7, 7)
    ),
)
DEALS = 7_000_000  # as many as keep a code to twelve digits

# Kind 2, an exercise sheet. Each type has the count of items that costs a code nothing, by step.
TYPES = {
    "digit-value": (4, 6, 6),
    "place-in-grid": (3, 4, 4),
    "expanded-form": (4, 4, 4),
    "words-to-digits": (3, 4, 4),
    "digits-to-words": (2, 2, 2),
    "compare": (6, 6, 6),
    "order": (2, 2, 2),
    "legal-or-not": (6, 6, 6),
    "repair": (2, 2, 2),
    "extreme-ship": (2, 2, 2),
    "mystery-ship": (2, 2, 2),
    "referee": (1, 1, 1),
    "coordinates": (1, 1, 1),
    "classic-referee": (1, 1, 1),
}
TYPE_ROOM = 24
USUAL_MIX = ("digit-value", "words-to-digits", "compare", "legal-or-not")
DIGITS = range(3, 10)
STEPS = 3
FEW_ITEMS = 8
MANY_ITEMS = 100
VERSION_PAIRS = 5_000
SEEDS = 100_000

# Kind 3 has a second usual mix, and these types after those of kind 2.
MIX_WITHOUT_SHIPS = ("digit-value", "words-to-digits", "compare", "line-read")
LATER_TYPES = {
    "solitaire": (1, 2, 2),
    "line-read": (3, 3, 3),
    "line-place": (3, 3, 3),
    "line-estimate": (3, 3, 3),
    "round": (4, 6, 6),
    "neighbours": (4, 6, 6),
    "count-on": (4, 4, 4),
    "bracket": (3, 4, 4),
    "count-of": (4, 4, 4),
    "regroup": (4, 4, 4),
    "blocks": (2, 2, 2),
    "abacus": (2, 3, 3),
    "dictation": (6, 6, 6),
    "times-ten": (6, 6, 6),
    "fleet-problem": (2, 3, 3),
    "riddle": (3, 4, 4),
    "decimal-fraction": (5, 6, 6),
}

# Kind 4, the rounds of a duel.
DUEL_DIGITS = range(2, 10)
DUEL_DECIMALS_ROOM = 4
DUEL_ROUNDS = 12
DUEL_DRAWS = 500_000  # as many as keep a code to twelve digits

# Kind 5 adds the sheet's grade.
GRADES = ("Β΄", "Γ΄", "Δ΄", "Ε΄", "ΣΤ΄", "CE1", "CE2", "CM1", "CM2", "6e")
GRADE_ROOM = 14


def released_first(released: Iterable[str], current: Iterable[str]) -> list[str]:
    """Return the released entries in their places, then any that have been added since."""
    return list(dict.fromkeys((*released, *current)))
