"""British English, with its "and"."""

_SMALL = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def spell(classes: tuple[int, int, int], traditional: bool) -> str:
    millions, thousands, ones = classes
    words = [*_group(millions), "million"] if millions else []
    if thousands:
        words += [*_group(thousands), "thousand"]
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


def also_accepted(classes: tuple[int, int, int], traditional: bool) -> str:
    return spell(classes, traditional)


def hard_to_hear(classes: tuple[int, int, int]) -> bool:
    """The teens say their units first."""
    return any(13 <= group % 100 <= 19 for group in classes)


def hard_to_spell(classes: tuple[int, int, int]) -> bool:
    """Forty has no u."""
    return any(group // 10 % 10 == 4 for group in classes)
