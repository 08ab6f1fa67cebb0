"""Greek: neuter, but feminine before χιλιάδες."""

from worksheets.wording.spellers import Groups

_SMALL = (
    *("", "ένα", "δύο", "τρία", "τέσσερα", "πέντε", "έξι", "επτά", "οκτώ", "εννέα"),
    *("δέκα", "έντεκα", "δώδεκα", "δεκατρία", "δεκατέσσερα"),
    *("δεκαπέντε", "δεκαέξι", "δεκαεπτά", "δεκαοκτώ", "δεκαεννέα"),
)
_FEMININE = {1: "μία", 3: "τρεις", 4: "τέσσερις", 13: "δεκατρείς", 14: "δεκατέσσερις"}
_TENS = (
    *("", "", "είκοσι", "τριάντα", "σαράντα"),
    *("πενήντα", "εξήντα", "εβδομήντα", "ογδόντα", "ενενήντα"),
)
_HUNDRED_STEMS = (
    *("", "", "διακόσι", "τριακόσι", "τετρακόσι"),
    *("πεντακόσι", "εξακόσι", "επτακόσι", "οκτακόσι", "εννιακόσι"),
)
_PARTS = (("δέκατο", "δέκατα"), ("εκατοστό", "εκατοστά"), ("χιλιοστό", "χιλιοστά"))
_SPOKEN = {"επτ": "εφτ", "οκτ": "οχτ", "εννέα": "εννιά"}
POINT = "κόμμα"
UNIFORM = (
    *(("εφτ", "επτ"), ("οχτ", "οκτ"), ("εννια", "εννεα"), ("ενδεκα", "εντεκα")),
    *(("δεκαξι", "δεκαεξι"), (r"εκατον\b", "εκατο"), ("υποδιαστολη", "κομμα")),
    # Before μονάδες a whole part is feminine, as before χιλιάδες.
    (r"(?<=σι)εσ(?=( (?!χιλιαδ)\w+){0,2} μοναδ)|(?<=χιλι)εσ(?=.* μοναδ)", "α"),
    *(("μια (?=μοναδ)", "ενα "), ("τρεισ (?=μοναδ)", "τρια "), ("τεσσερισ (?=μοναδ)", "τεσσερα ")),
    (r"\b(μοναδεσ|μοναδα|ακεραι\w+)\b", ""),
)


def spell(classes: Groups, traditional: bool) -> str:
    *large, thousands, ones = classes
    words = []
    for count, stem in zip(large, ("δισεκατομμύρι", "εκατομμύρι"), strict=True):
        if count:
            words += [*_group(count), stem + ("ο" if count == 1 else "α")]
    if thousands:
        words += ["χίλια"] if thousands == 1 else [*_group(thousands, feminine=True), "χιλιάδες"]
    return " ".join(words + _group(ones)) or "μηδέν"


def _group(number: int, feminine: bool = False) -> list[str]:
    hundreds, rest = divmod(number, 100)
    words = []
    if hundreds == 1:
        words.append("εκατόν" if rest else "εκατό")
    elif hundreds:
        words.append(_HUNDRED_STEMS[hundreds] + ("ες" if feminine else "α"))
    if rest >= 20:
        words.append(_TENS[rest // 10])
        rest %= 10
    if rest:
        words.append(_FEMININE.get(rest, _SMALL[rest]) if feminine else _SMALL[rest])
    return words


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    decimals = f"{part} {_PARTS[places - 1][count > 1]}"
    return f"{whole} και {decimals}" if whole else decimals


def other_spelling(words: str) -> str:
    for formal, spoken in _SPOKEN.items():
        words = words.replace(formal, spoken)
    return words


def hard_to_hear(classes: Groups) -> bool:
    """Greek names its digits plainly: only the silent zeros are hard."""
    return False


def hard_to_spell(classes: Groups) -> bool:
    """Thousands that change their form in the feminine."""
    thousands = classes[-2]
    return thousands > 1 and _group(thousands) != _group(thousands, feminine=True)
