"""French: the 1990 spelling joins every word with a hyphen, the traditional one only some."""

_SMALL = (
    *("", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"),
    *("dix", "onze", "douze", "treize", "quatorze"),
    *("quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"),
)
_TENS = {2: "vingt", 3: "trente", 4: "quarante", 5: "cinquante", 6: "soixante", 8: "quatre-vingt"}


def spell(classes: tuple[int, int, int], traditional: bool) -> str:
    millions, thousands, ones = classes
    words = []
    if millions:
        words += [*_group(millions), "million" if millions == 1 else "millions"]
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


def also_accepted(classes: tuple[int, int, int], traditional: bool) -> str:
    return spell(classes, not traditional)


def hard_to_hear(classes: tuple[int, int, int]) -> bool:
    """From 70 to 99, the first word is not the tens digit."""
    return any(group % 100 >= 70 for group in classes)


def hard_to_spell(classes: tuple[int, int, int]) -> bool:
    return any(map(_ends_multiplied, classes))
