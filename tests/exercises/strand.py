"""Solvers and mistaken methods for whole numbers and decimals, in fractions and plain text.

Each works from an item's `given` alone, with nothing from the generators.
"""

import re
from fractions import Fraction
from math import ceil, floor

from num2words import num2words

from tests import oracles

PARTS = {
    "en": {"tenth": 10, "hundredth": 100, "thousandth": 1000},
    "fr": {"dixième": 10, "centième": 100, "millième": 1000},
    "el": {"δέκατ": 10, "εκατοστ": 100, "χιλιοστ": 1000},
}


def value(written):
    if isinstance(written, list):
        return list(map(value, written))
    return written if written in ("<", ">", "=") else Fraction(written)


def unit(place):
    return Fraction(10) ** place


def in_words(number, lang):
    if lang == "fr":
        return num2words(number, lang="fr").replace(" ", "-")
    return num2words(number, lang={"en": "en_GB"}.get(lang, lang)).replace(",", "")


def means(words, number, lang):
    """A decimal's two halves are each checked as whole numbers."""
    whole, rest = divmod(value(number), 1)
    if not rest:
        return (
            oracles.greek_value(words) == whole if lang == "el" else in_words(whole, lang) == words
        )
    breaks = " wholes? and |(?<=un)e unités? et |(?: d’| )unités? et |(?: μονάδ(?:α|ες))? και "
    *first, part = re.split(breaks, words)
    count, name = part.rsplit(" ", 1)
    (size,) = (size for stem, size in PARTS[lang].items() if name.startswith(stem))
    is_plural = name.endswith(("s", "α", "ά"))
    return (
        rest * size % 1 == 0
        and is_plural == (rest * size > 1)
        and means(count, int(rest * size), lang)
        and (means(first[0], whole, lang) if first else whole == 0)
    )


def total(parts):
    return sum(count * unit(place) for count, place in parts)


def tick(g, at):
    return value(g["start"]) + (value(g["end"]) - value(g["start"])) * at / g["intervals"]


def share(g):
    return (value(g["number"]) - value(g["start"])) / (value(g["end"]) - value(g["start"]))


def below(number, place):
    return floor(value(number) / unit(place)) * unit(place)


def terms(number):
    digits = ((floor(number / unit(p)) % 10, p) for p in range(12, -4, -1))
    return [digit * unit(place) for digit, place in digits if digit]


def expanded(g):
    if "terms" in g:
        return sum(value(g["terms"]))
    return (
        sum(n * value(u) for n, u in g["products"])
        if "products" in g
        else terms(value(g["number"]))
    )


def problem(g):
    number, size = value(g["number"]), g["size"]
    loose = g.get("loose", 0)
    return {
        "total": number * size + loose,
        "more": number + loose * size,
        "less": number - loose * size,
        "mixed": (10 * number + loose) * Fraction(size, 10),
        "joined": number + Fraction(loose, size),
        "remains": loose - size * number,
        "full": floor(number / size),
        "left": number - size * floor(number / size),
        "needed": ceil(number / size),
        "missing": size * ceil(number / size) - number,
        "many": number * size,
        "shared": number / size,
    }[g["story"]]


def ports(g):
    """Exactly one port has each boat's number."""
    totals = [total(port) for port in g["ports"]]
    assert sorted(set(totals)) == sorted(totals) == sorted(value(g["numbers"]))
    return [1 + totals.index(number) for number in value(g["numbers"])]


def amount(g):
    if "shaded" in g:
        wholes = Fraction(g["shaded"], g["parts"])
    else:
        wholes = Fraction(sum(g["coins"]) if "coins" in g else g["centimetres"], 100)
    return wholes * g["parts"] if g["ask"] == "count" else wholes


def following(g):
    first, second, third = value(g["numbers"])
    assert third - second == second - first
    return 2 * third - second


def sign(left, right):
    if left == right:
        return "="
    return ">" if left > right else "<"


def count(g):
    return floor(value(g["number"]) / unit(g["place"]))


SOLVERS = {
    "digit-value": lambda g: count(g) % 10 * unit(g["place"]),
    "expanded-form": expanded,
    "compare": lambda g: sign(*value(g["numbers"])),
    "order": lambda g: sorted(set(value(g["numbers"])), reverse=g.get("falling", False)),
    "line-read": lambda g: tick(g, g["at"]),
    "line-place": lambda g: share(g) * g["intervals"],
    "line-estimate": lambda g: share(g) * 100,
    "round": lambda g: below(value(g["number"]) + unit(g["place"]) / 2, g["place"]),
    "neighbours": lambda g: [g["number"] - 1, g["number"] + 1],
    "count-on": following,
    "bracket": lambda g: [below(g["number"], g["place"]) + n * unit(g["place"]) for n in (0, 1)],
    "count-of": lambda g: count(g) % 10 if g["ask"] == "digit" else count(g),
    **dict.fromkeys(("regroup", "blocks", "abacus", "riddle"), lambda g: total(g["parts"])),
    "times-ten": lambda g: value(g["number"]) * unit(g["power"]),
    "fleet-problem": problem,
    "decimal-fraction": lambda g: Fraction(g["numerator"], g["denominator"]),
    "match": ports,
    **dict.fromkeys(("decimal-picture", "decimal-measure"), amount),
    "decimal-shade": lambda g: value(g["number"]) * g["parts"],
}


def is_right(kind, given, answer):
    if "between" in given:
        low, high = value(given["between"])
        return low < value(answer) < high
    if kind == "bracket" and value(given["number"]) in value(answer):
        return False
    return SOLVERS[kind](given) == value(answer)
