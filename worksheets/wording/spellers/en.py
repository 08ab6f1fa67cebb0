"""Numbers in words of British English, with its "and"."""

from worksheets.wording.spellers import Groups

_BELOW_TWENTY = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_DECIMAL_PLACES = ("tenth", "hundredth", "thousandth")
POINT = "point"
UNIFORM = (
    (r"^a\b", "one"),
    (r"\b(nought|oh)\b", "zero"),
    (r"\b(wholes?|ones|units?)\b", ""),
    (r"\band\b", ""),
)


def spell(classes: Groups, traditional: bool) -> str:
    *large_groups, ones = classes
    words = []
    for count, name in zip(large_groups, ("billion", "million", "thousand"), strict=True):
        if count:
            words += [*_spell_group(count), name]
    if words and 0 < ones < 100:
        words.append("and")
    return " ".join(words + _spell_group(ones)) or "zero"


def _spell_group(number: int) -> list[str]:
    """Return the words for a number below a thousand, and none for 0."""
    hundreds, rest = divmod(number, 100)
    words = [_BELOW_TWENTY[hundreds], "hundred"] if hundreds else []
    if hundreds and rest:
        words.append("and")
    if rest >= 20:
        tens, ones = divmod(rest, 10)
        words.append(f"{_TENS[tens]}-{_BELOW_TWENTY[ones]}" if ones else _TENS[tens])
    elif rest:
        words.append(_BELOW_TWENTY[rest])
    return words


def spell_wholes(classes: Groups, traditional: bool) -> str:
    """They need no name here, since `with_decimals` always gives them one."""
    return spell(classes, traditional)


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    decimals = f"{part} {_DECIMAL_PLACES[places - 1]}"
    if count > 1:
        decimals += "s"
    if not whole:
        return decimals
    # Without "wholes", three hundred and five thousandths could be 300.005 or 0.305.
    unit = "whole" if whole == "one" else "wholes"
    return f"{whole} {unit} and {decimals}"


def other_spelling(words: str) -> str:
    return words


def hard_to_hear(classes: Groups) -> bool:
    """Tell whether there is a teen, which says its units first."""
    return any(13 <= group % 100 <= 19 for group in classes)


def hard_to_spell(classes: Groups) -> bool:
    """Tell whether there is a forty, which has no u."""
    return any(group // 10 % 10 == 4 for group in classes)
