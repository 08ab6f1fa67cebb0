"""Numbers in Greek words, which are neuter, but feminine before χιλιάδες and μονάδες."""

from worksheets.wording.spellers import Groups

_BELOW_TWENTY = (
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
_DECIMAL_PLACES = (("δέκατο", "δέκατα"), ("εκατοστό", "εκατοστά"), ("χιλιοστό", "χιλιοστά"))
_SPOKEN = {"επτ": "εφτ", "οκτ": "οχτ", "εννέα": "εννιά"}
POINT = "κόμμα"
UNIFORM = (
    ("εφτ", "επτ"),
    ("οχτ", "οκτ"),
    ("εννια", "εννεα"),
    ("ενδεκα", "εντεκα"),
    ("τεσσερεισ", "τεσσερισ"),
    (r"\bκι\b", "και"),
    (r"\bακεραι\w+ (?=μοναδ)", ""),
    ("δεκαξι", "δεκαεξι"),
    (r"εκατον\b", "εκατο"),
    ("υποδιαστολη", "κομμα"),
    # Before μονάδες a whole part is feminine, as before χιλιάδες.
    (r"(?<=σι)εσ(?=( (?!χιλιαδ)\w+){0,2} μοναδ)|(?<=χιλι)εσ(?=.* μοναδ)", "α"),
    ("μια (?=μοναδ)", "ενα "),
    ("τρεισ (?=μοναδ)", "τρια "),
    ("τεσσερισ (?=μοναδ)", "τεσσερα "),
    (r"\b(μοναδεσ|μοναδα|ακεραι\w+)\b", ""),
)


def spell(classes: Groups, traditional: bool) -> str:
    return _spell_classes(classes, feminine=False)


def spell_wholes(classes: Groups, traditional: bool) -> str:
    """Name the ones, since «ογδόντα και πέντε χιλιοστά» is heard as 85 thousandths."""
    noun = "μονάδα" if classes == (0, 0, 0, 1) else "μονάδες"
    return f"{_spell_classes(classes, feminine=True)} {noun}"


def _spell_classes(classes: Groups, feminine: bool) -> str:
    *large_groups, thousands, ones = classes
    words = []
    for count, stem in zip(large_groups, ("δισεκατομμύρι", "εκατομμύρι"), strict=True):
        if count:
            words += [*_spell_group(count), stem + ("ο" if count == 1 else "α")]
    if thousands == 1:
        words.append("χίλιες" if feminine else "χίλια")
    elif thousands:
        words += [*_spell_group(thousands, feminine=True), "χιλιάδες"]
    return " ".join(words + _spell_group(ones, feminine)) or "μηδέν"


def _spell_group(number: int, feminine: bool = False) -> list[str]:
    """Return the words for a number below a thousand, and none for 0."""
    hundreds, rest = divmod(number, 100)
    words = []
    if hundreds == 1:
        words.append("εκατόν" if rest else "εκατό")
    elif hundreds:
        words.append(_HUNDRED_STEMS[hundreds] + ("ες" if feminine else "α"))
    if rest >= 20:
        words.append(_TENS[rest // 10])
        rest %= 10
    if feminine and rest in _FEMININE:
        words.append(_FEMININE[rest])
    elif rest:
        words.append(_BELOW_TWENTY[rest])
    return words


def with_decimals(whole: str | None, part: str, count: int, places: int) -> str:
    singular, plural = _DECIMAL_PLACES[places - 1]
    decimals = f"{part} {plural if count > 1 else singular}"
    return f"{whole} και {decimals}" if whole else decimals


def other_spelling(words: str) -> str:
    for formal, spoken in _SPOKEN.items():
        words = words.replace(formal, spoken)
    return words


def hard_to_hear(classes: Groups) -> bool:
    """Greek names its digits plainly: only the silent zeros are hard."""
    return False


def hard_to_spell(classes: Groups) -> bool:
    """Tell whether the thousands change their form in the feminine."""
    *_, thousands, _ = classes
    return thousands > 1 and _spell_group(thousands) != _spell_group(thousands, feminine=True)
