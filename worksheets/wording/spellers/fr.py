"""French: the 1990 spelling joins every word with a hyphen, the traditional one only some."""

from worksheets.wording.spellers import Groups

_SMALL = (
    *("", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"),
    *("dix", "onze", "douze", "treize", "quatorze"),
    *("quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"),
)
_TENS = {2: "vingt", 3: "trente", 4: "quarante", 5: "cinquante", 6: "soixante", 8: "quatre-vingt"}
_NOUNS = ("milliard", "million")
POINT = "virgule"
UNIFORM = ((r"\bune (?=unite)", "un "), (r"\b(d )?unites?\b( et\b)?|\bet (?!un|onze)", ""))


def spell(classes: Groups, traditional: bool) -> str:
    *large, thousands, ones = classes
    words = []
    for count, name in zip(large, _NOUNS, strict=True):
        if count:
            words += [*_group(count), name + "s" * (count > 1)]
    if thousands:
        words += ["mille"] if thousands == 1 else [*_group(thousands, plural=False), "mille"]
    return (" " if traditional else "-").join(words + _group(ones)) or "zéro"


def _group(number: int, plural: bool = True) -> list[str]:
    """Multiplied cent and vingt take an s when they end the group, but never before mille."""
    hundreds, rest = divmod(number, 100)
    words = [_SMALL[hundreds]] if hundreds > 1 else []
    if hundreds:
        words.append("cent")
    words += _below_hundred(rest)
    if plural and _ends_multiplied(number):
        words[-1] += "s"
    return words


def _below_hundred(number: int) -> list[str]:
    if number < 20:
        return [_SMALL[number]] if number else []
    tens = number // 10 if number // 10 in _TENS else number // 10 - 1
    rest = number - 10 * tens
    if rest in (1, 11) and tens != 8:
        return [_TENS[tens], "et", _SMALL[rest]]
    return [f"{_TENS[tens]}-{_SMALL[rest]}" if rest else _TENS[tens]]


def _ends_multiplied(number: int) -> bool:
    return number % 100 == 80 or (number % 100 == 0 and number >= 200)


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    """Unité is feminine, and takes de after the nouns million and milliard."""
    decimals = f"{part} {('dixième', 'centième', 'millième')[places - 1]}{'s' * (count > 1)}"
    if not whole:
        return decimals
    link = "e " if whole.endswith("un") else " d’" if whole.rstrip("s").endswith(_NOUNS) else " "
    return f"{whole}{link}unité{'s' * (whole != 'un')} et {decimals}"


def other_spelling(words: str) -> str:
    return words


def hard_to_hear(classes: Groups) -> bool:
    """From 70 to 99, the first word is not the tens digit."""
    return any(group % 100 >= 70 for group in classes)


def hard_to_spell(classes: Groups) -> bool:
    return any(map(_ends_multiplied, classes))
