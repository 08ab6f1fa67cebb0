"""Which is larger: `compare` and `order`."""

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item, unless_right
from worksheets.exercises.types.place_value import room_for, terms_of
from worksheets.exercises.views import Blank, Part, Sign, Text, View
from worksheets.wording import Wording

# Of six pairs: two with a shorter number that starts higher, three of one length, one equal.
_PAIRS = ("shorter<", "alike>", "alike<", "shorter>", "equal=", "alike?")


def _sign(less: bool, equal: bool) -> str:
    return "=" if equal else "<" if less else ">"


def draw_compare(draw: Draw) -> Item | None:
    length, step = draw.ask.digits, draw.ask.step
    kind, sign = _PAIRS[draw.index % 6][:-1], _PAIRS[draw.index % 6][-1]
    # A sum of more than three terms would crowd its line.
    zeros = draw.some_places(length, max(length - 3, 1) if step == 3 else (length - 1) // 3)
    first = second = draw.number(length, zeros)
    if kind == "shorter":
        second = draw.number(length - 1, [place - 1 for place in zeros if place])
        if second[0] <= first[0]:
            return None
    elif kind == "alike" and step == 1:
        second = draw.number(length, zeros)
        if second == first or (second[0] == first[0] and draw.ask.top_digit > 1):
            return None
    elif kind == "alike":
        places = [p for p in range(1, length - 1) if not {p, p - 1} <= set(zeros)] or [1]
        at = length - 1 - draw.shape.pick(places)
        second = first[:at] + first[at + 1] + first[at] + first[at + 2 :]
        if second == first:
            return None
    if not draw.wants(first):
        return None
    pair = sorted((int(first), int(second)))
    if sign == ">" or (sign == "?" and draw.shape.below(2)):
        pair.reverse()
    given: dict[str, object] = {"numbers": pair}
    if step == 3:
        given["as_sum"] = draw.shape.below(2)
    answer = _sign(pair[0] < pair[1], first == second)
    wrong = unless_right(_sign(str(pair[0]) < str(pair[1]), first == second), answer)
    return Item(given, answer, wrong, tuple(sorted((first, second), key=int, reverse=True)))


def show_compare(item: Item, ask: Ask, words: Wording) -> View:
    sides = [words.grouped(number) for number in item.given["numbers"]]
    if (side := item.given.get("as_sum")) is not None:
        terms = terms_of(str(item.given["numbers"][side]))
        sides[side] = " +\u00a0".join(map(words.grouped, terms))
    return View([[Text(sides[0], True), Sign(item.answer), Text(sides[1], True)]], item.wrong)


def draw_order(draw: Draw) -> Item | None:
    """The same digits rearranged, and one shorter number that starts higher than all."""
    length, step, dice = draw.ask.digits, draw.ask.step, draw.dice
    base = draw.number(length, draw.some_places(length, int(length > 3 or step < 3)))
    head, tail = base[:-2], base[-2:]
    others = ["".join(dice.shuffled(base)), base[0] + "".join(dice.shuffled(base[1:]))]
    if step == 3 and length > 3:
        numbers = [base, head + tail[::-1], *others]
        if others[1][1] == base[1] or (others[0][0] == base[0] and draw.ask.top_digit > 1):
            return None
    else:
        numbers = [base, *others[::-1], "".join(dice.shuffled(base))][: step + 1]
    highest = max(int(number[0]) for number in numbers)
    usable = all(number[0] != "0" and draw.ask.allows(number) for number in numbers)
    if not usable or highest == 9 or len(set(numbers)) < len(numbers):
        return None
    if not draw.wants(min(numbers)):
        return None
    shorter = str(dice.between(max(7, highest + 1), 9)) + draw.number(length - 1)[1:]
    shown = dice.shuffled(map(int, [*numbers, shorter]))
    answer = sorted(shown)
    if shown in (answer, answer[::-1]):
        return None
    return Item({"numbers": shown}, answer, sorted(shown, key=str), tuple(sorted(numbers)), shorter)


def show_order(item: Item, ask: Ask, words: Wording) -> View:
    blanks: list[Part] = []
    for number in item.answer:
        blanks += [Text("<", figures=True), Blank(words.grouped(number), room_for(ask.digits))]
    shown = Text(words.series(map(words.grouped, item.given["numbers"])), figures=True)
    return View([[shown], blanks[1:]], " < ".join(map(words.grouped, item.wrong)))


COMPARE = ExerciseType("compare", draw_compare, show_compare, (6, 6, 6), shuffled=True)
ORDER = ExerciseType("order", draw_order, show_order, (2, 2, 2))
