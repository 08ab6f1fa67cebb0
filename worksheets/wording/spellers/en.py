"""British English, with its "and"."""

from worksheets.wording.spellers import Groups

_SMALL = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
POINT = "point"
UNIFORM = (
    (r"^a\b", "one"),
    (r"\b(nought|oh)\b", "zero"),
    (r"\b(wholes?|ones|units?)\b", ""),
    (r"\band\b", ""),
)


def spell(classes: Groups, traditional: bool) -> str:
    *large, ones = classes
    words = []
    for count, name in zip(large, ("billion", "million", "thousand"), strict=True):
        if count:
            words += [*_group(count), name]
    if words and 0 < ones < 100:
        words.append("and")
    return " ".join(words + _group(ones)) or "zero"


def _group(number: int) -> list[str]:
    hundreds, rest = divmod(number, 100)
    words = [_SMALL[hundreds], "hundred"] if hundreds else []
    if hundreds and rest:
        words.append("and")
    if rest >= 20:
        words.append(_TENS[rest // 10] + (f"-{_SMALL[rest % 10]}" if rest % 10 else ""))
    elif rest:
        words.append(_SMALL[rest])
    return words


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    """Without "wholes", three hundred and five thousandths could be 300.005 or 0.305."""
    decimals = f"{part} {('tenth', 'hundredth', 'thousandth')[places - 1]}{'s' * (count > 1)}"
    return f"{whole} whole{'s' * (whole != 'one')} and {decimals}" if whole else decimals


def other_spelling(words: str) -> str:
    return words


def hard_to_hear(classes: Groups) -> bool:
    """The teens say their units first."""
    return any(13 <= group % 100 <= 19 for group in classes)


def hard_to_spell(classes: Groups) -> bool:
    """Forty has no u."""
    return any(group // 10 % 10 == 4 for group in classes)
