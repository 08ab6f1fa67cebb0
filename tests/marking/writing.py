"""The ways in which people write an answer, with nothing from the grammar that reads them."""

from decimal import Decimal

from worksheets import spell
from worksheets.wording import Wording

GROUP = {"el": ".", "fr": " ", "en": ","}
POINT = {"el": ",", "fr": ",", "en": "."}
CLASSES = {
    "el": ["δισεκατομμύρια", "εκατομμύρια", "χιλιάδες", ""],
    "fr": ["milliards", "millions", "mille", ""],
    "en": ["billion", "million", "thousand", ""],
}
WORDS = {lang: Wording(lang) for lang in GROUP}


def halves(number):
    whole, _, decimals = f"{Decimal(number).normalize():f}".partition(".")
    return whole, decimals


def placed_digits(number):
    whole, decimals = halves(number)
    digits = enumerate(whole + decimals)
    return [(int(digit), len(whole) - 1 - at) for at, digit in digits if digit != "0"]


def figures(number, lang):
    whole, decimals = halves(number)
    return f"{int(whole):,}".replace(",", GROUP[lang]) + (decimals and POINT[lang] + decimals)


def bare(number, lang):
    return POINT[lang].join(filter(None, halves(number)))


def loose(number, lang):
    return bare(number, lang).replace(POINT[lang], f" {POINT[lang]} ")


def full_width(number, lang):
    return "".join(chr(ord(character) + 0xFEE0) for character in bare(number, lang))


def in_words(number, lang):
    return spell(number, lang) if number == int(number) < 10**12 else None


def as_said(number, lang):
    if number != int(number) or not 0 < number < 10**12:
        return None
    groups = [int(number) // 1000**power % 1000 for power in (3, 2, 1, 0)]
    said = zip(groups, CLASSES[lang], strict=True)
    return " ".join(f"{group} {name}" for group, name in said if group).strip()


def _counts(number, count_text, joint):
    digits = placed_digits(number)
    if not digits or not all(-3 <= place < 12 for _, place in digits):
        return None
    return joint.join(count_text(digit, place) for digit, place in digits)


def units(number, lang):
    return _counts(number, WORDS[lang].count_of_place, ", ")


def short_units(number, lang):
    return _counts(number, lambda digit, place: f"{digit}{WORDS[lang].place(place)}", " ")


def fraction(number, lang):
    whole, decimals = halves(number)
    return decimals and f"{int(whole + decimals)}/{10 ** len(decimals)}"


def times(number, lang):
    ((digit, place),) = placed_digits(number)
    return f"{digit} × {figures(Decimal(10) ** place, lang)}"


def sentence(number, lang):
    texts = {"el": "Είναι το {}.", "fr": "Réponse : {}", "en": "It is {}."}
    return texts[lang].format(figures(number, lang))


def counted(number, lang):
    texts = {"el": "Θέλουμε {} κουτιά.", "fr": "Il faut {} boîtes", "en": "We need {} boxes."}
    return texts[lang].format(figures(number, lang))


FIGURES = [figures, bare, loose, full_width, sentence]
SPOKEN = [*FIGURES, in_words, as_said]
PLAIN = [*SPOKEN, units, short_units]
NUMBER_FORMS = {
    "digit-value": [*PLAIN, fraction],
    "count-of": SPOKEN,
    "fleet-problem": [*PLAIN, counted],
    **dict.fromkeys(("round", "count-on", "line-read", "bracket"), (*PLAIN, fraction)),
    **dict.fromkeys(("line-place", "line-estimate"), (*PLAIN, fraction)),
    **dict.fromkeys(
        ("times-ten", "expanded-form", "regroup", "riddle", "blocks", "abacus"), SPOKEN
    ),
    **dict.fromkeys(("words-to-digits", "dictation", "decimal-fraction", "place-in-grid"), FIGURES),
    **dict.fromkeys(("repair", "extreme-ship", "mystery-ship"), FIGURES),
    **dict.fromkeys(("decimal-picture", "decimal-measure"), FIGURES),
}
LIST_JOINTS = ["; ", ", ", "-", " - ", "/", " ", "\n", " → "]


def whole_lines(item, number, lang):
    """Yield a number with the question copied out beside it."""
    given = item.given
    answer = figures(number, lang)

    def shown(key):
        return figures(Decimal(given[key]), lang)

    match item.name:
        case "times-ten":
            sign = "×" if item.power > 0 else ":"
            working = f"{shown('number')} {sign} {figures(10 ** abs(item.power), lang)}"
            yield from (f"{working} = {answer}", f"{answer} = {working}")
        case "decimal-fraction":
            yield f"{item.numerator}/{item.denominator} = {answer}"
        case "count-on":
            for joint in (" → ", "; ", " - "):
                yield joint.join([*(figures(term, lang) for term in item.numbers), answer])
        case "round":
            yield from (f"≈ {answer}", f"{shown('number')} ≈ {answer}")
            yield f"{shown('number')} → {answer}"
        case "digit-value" if len(placed_digits(number)) == 1:
            yield from (times(number, lang), f"{times(number, lang)} = {answer}")
        case "count-of":
            yield WORDS[lang].count_of_place(number, item.place)
        case "fleet-problem":
            yield f"3 × 100 = 300 + 7 = {answer}"
        case "decimal-picture" | "decimal-measure" if item.ask == "count" and number == int(number):
            yield WORDS[lang].count_of_place(int(number), 1 - len(str(item.parts)))
            yield from (f"{int(number)}/{item.parts}", spell(int(number), lang))
        case "decimal-picture" | "decimal-measure" if item.ask == "decimal":
            yield f"{item.part_count}/{item.parts} = {answer}"
        case "regroup":
            yield f"{item.describe_parts(WORDS[lang])} = {answer}"
        case "expanded-form" if item.terms:
            yield f"{' + '.join(figures(term, lang) for term in item.terms)} = {answer}"
        case "words-to-digits" if not item.spec.decimals:
            yield f"{spell(item.number, lang)} = {answer}"
        case "bracket":
            low, high = (figures(bound, lang) for bound in item.between)
            yield f"{low} < {answer} < {high}"


def decompositions(terms, total, lang):
    for write in (figures, bare, as_said, units, short_units, fraction, times):
        texts = [write(term, lang) or figures(term, lang) for term in terms]
        for ordered in (texts, texts[::-1]):
            yield " + ".join(ordered)
        yield f"{'+'.join(texts)} = {figures(total, lang)}"
        yield f"{figures(total, lang)} = {' + '.join(texts)}"
    yield " + ".join(f"({times(term, lang)})" for term in terms)
    yield "; ".join(figures(term, lang) for term in terms)


def lists(numbers, sign, lang):
    for joint in (*LIST_JOINTS, sign, f" {sign} "):
        for write in (figures, bare):
            yield joint.join(write(number, lang) for number in numbers)
