"""Numbers in French words.

The 1990 spelling joins every word with a hyphen, the traditional one only some.
"""

from worksheets.wording.spellers import Groups

_BELOW_TWENTY = (
    *("", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"),
    *("dix", "onze", "douze", "treize", "quatorze"),
    *("quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"),
)
_TENS = {2: "vingt", 3: "trente", 4: "quarante", 5: "cinquante", 6: "soixante", 8: "quatre-vingt"}
_NOUNS = ("milliard", "million")
_DECIMAL_PLACES = ("dixième", "centième", "millième")
POINT = "virgule"
UNIFORM = ((r"\bune (?=unite)", "un "), (r"\b(d )?unites?\b( et\b)?|\bet (?!un|onze)", ""))


def spell(classes: Groups, traditional: bool) -> str:
    *large_groups, thousands, ones = classes
    words = []
    for count, name in zip(large_groups, _NOUNS, strict=True):
        if count:
            words += [*_spell_group(count), _plural(name, count)]
    if thousands == 1:
        words.append("mille")
    elif thousands:
        words += [*_spell_group(thousands, plural=False), "mille"]
    separator = " " if traditional else "-"
    return separator.join(words + _spell_group(ones)) or "zéro"


def _plural(noun: str, count: int) -> str:
    return f"{noun}s" if count > 1 else noun


def _spell_group(number: int, plural: bool = True) -> list[str]:
    """Return the words for a number below a thousand, and none for 0.

    Multiplied cent and vingt take an s when they end the group, but never before mille.
    """
    hundreds, rest = divmod(number, 100)
    words = [_BELOW_TWENTY[hundreds]] if hundreds > 1 else []
    if hundreds:
        words.append("cent")
    words += _spell_below_hundred(rest)
    if plural and _ends_multiplied(number):
        words[-1] += "s"
    return words


def _spell_below_hundred(number: int) -> list[str]:
    if number < 20:
        return [_BELOW_TWENTY[number]] if number else []
    tens = number // 10
    if tens not in _TENS:  # the seventies count on from sixty, and the nineties from eighty
        tens -= 1
    rest = number - 10 * tens
    if rest in (1, 11) and tens != 8:
        return [_TENS[tens], "et", _BELOW_TWENTY[rest]]
    return [f"{_TENS[tens]}-{_BELOW_TWENTY[rest]}" if rest else _TENS[tens]]


def _ends_multiplied(number: int) -> bool:
    """Tell whether a group ends in a multiplied vingt or cent, as 80 and 200 do."""
    return number % 100 == 80 or (number % 100 == 0 and number >= 200)


def spell_wholes(classes: Groups, traditional: bool) -> str:
    """They need no name here, since `with_decimals` always gives them one."""
    return spell(classes, traditional)


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    decimals = f"{part} {_plural(_DECIMAL_PLACES[places - 1], count)}"
    if not whole:
        return decimals
    unit = "unité" if whole == "un" else "unités"
    if whole.endswith("un"):  # unité is feminine
        return f"{whole}e {unit} et {decimals}"
    if whole.rstrip("s").endswith(_NOUNS):  # the nouns million and milliard take de
        return f"{whole} d’{unit} et {decimals}"
    return f"{whole} {unit} et {decimals}"


def other_spelling(words: str) -> str:
    return words


def hard_to_hear(classes: Groups) -> bool:
    """Tell whether a group ends in 70 to 99, whose first word is not the tens digit."""
    return any(group % 100 >= 70 for group in classes)


def hard_to_spell(classes: Groups) -> bool:
    return any(map(_ends_multiplied, classes))
