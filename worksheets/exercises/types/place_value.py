"""What a digit is worth: `digit-value`, `place-in-grid` and `expanded-form`."""

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item, unless_right
from worksheets.exercises.views import Blank, Chart, ChartHead, Part, Text, View
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording


def terms_of(number: str) -> list[int]:
    """60814 is 60000, 800, 10 and 4."""
    worths = (int(digit) * 10**place for place, digit in enumerate(reversed(number)))
    return [worth for worth in worths if worth][::-1]


def room_for(digits: int) -> int:
    """The characters of a handwritten number, with its separators."""
    return digits + (digits - 1) // 3


def _digit_item(number: str, place: int) -> Item:
    digit = int(number[-1 - place])
    worth = digit * 10**place
    given = {"number": int(number), "place": place}
    return Item(given, worth, unless_right(digit, worth), (number,), str(place))


def draw_digit_value(draw: Draw) -> Item | None:
    length = draw.ask.digits
    if draw.ask.step == 3 and draw.index % 6 < 4:
        return _repeated_digit(draw)
    place = draw.turn(range(length))
    zero_is_due = draw.index > 0 and all(item.answer for item in draw.earlier)
    if zero_is_due and (place < length - 1 or draw.ask.step == 3):
        place = min(place, length - 2)
        zeros = [place]
    else:
        zeros = [place - 1] if place and draw.shape.below(3) else []
    number = draw.number(length, zeros)
    return _digit_item(number, place) if draw.wants(number) else None


def _repeated_digit(draw: Draw) -> Item | None:
    """Two items about one number, whose digit stands in two places."""
    length = draw.ask.digits
    if draw.index % 2:
        number, asked = draw.earlier[-1].numbers[0], draw.earlier[-1].given["place"]
        twins = (p for p in range(length) if p != asked and number[-1 - p] == number[-1 - asked])
        return _digit_item(number, next(twins))
    first, second = draw.turn(range(length), every=2), draw.shape.below(length - 1)
    second += second >= first
    free = [place for place in range(length - 1) if place not in (first, second)]
    digits = list(draw.number(length, draw.shape.shuffled(free)[: length > 3]))
    digits[-1 - min(first, second)] = digit = digits[-1 - max(first, second)]
    number = "".join(digits)
    return _digit_item(number, first) if number.count(digit) == 2 and draw.wants(number) else None


def show_digit_value(item: Item, ask: Ask, words: Wording) -> View:
    digits, place = item.numbers[0], item.given["place"]
    blank = Blank(words.grouped(item.answer), room_for(ask.digits))
    wrong = None if item.wrong is None else str(item.wrong)
    if ask.step == 1:
        chart = Chart(digits, underline=len(digits) - 1 - place)
        return View([[chart, blank]], wrong, head=[ChartHead(len(digits)), Text("")])
    shown = words.grouped(digits)
    position = [index for index, character in enumerate(shown) if character.isdigit()][-1 - place]
    return View([[Text(shown, figures=True, underline=position), blank]], wrong)


def draw_place_in_grid(draw: Draw) -> Item | None:
    columns = draw.ask.digits
    length = draw.turn(range(max(2, columns - 2), columns + 1))
    zero = 0 if draw.index % 2 or length == 2 else draw.shape.between(1, length - 2)
    more = draw.some_places(length, length // 3) if length > 4 else []
    number = draw.number(length, [zero, *more])
    if not draw.wants(number):
        return None
    given: dict[str, object] = {"number": int(number), "columns": columns}
    numbers = [number]
    if draw.ask.step == 3:
        places = [[int(d), place] for place, d in enumerate(reversed(number)) if d != "0"]
        mixed = draw.dice.shuffled(places)
        given["places"] = places if mixed == places[::-1] else mixed
    elif draw.ask.step == 1 and draw.index == 0:
        # No item of the same length is without a zero, so the example answers none.
        numbers.append(draw.number(columns - 1))
        given["example"] = int(numbers[-1])
    answer = number.rjust(columns, EMPTY)
    return Item(given, answer, unless_right(number.ljust(columns, EMPTY), answer), tuple(numbers))


def show_place_in_grid(item: Item, ask: Ask, words: Wording) -> View:
    label = Text(words.grouped(item.given["number"]), figures=True)
    if "places" in item.given:
        terms = (f"{n} {words(f'board.terms.{place}')}" for n, place in item.given["places"])
        label = Text(", ".join(term.replace(" ", "\u00a0") for term in terms))
    example: list[Part] = []
    if done := item.given.get("example"):
        example = [
            Text(words.grouped(done), figures=True),
            Chart(str(done).rjust(ask.digits, EMPTY)),
        ]
    return View(
        [[label, Chart(item.answer, secret=True)]],
        item.wrong and item.wrong.replace(EMPTY, "□"),
        head=[Text(""), ChartHead(ask.digits)],
        example=example,
    )


def draw_expanded_form(draw: Draw) -> Item | None:
    length = draw.ask.digits
    zeros = []
    if draw.index % 4 != 3:
        # Long numbers get more zeros, or their sums would take two lines.
        zeros = [draw.turn(range(1, length - 1)), *draw.some_places(length, max(0, length - 5))]
    elif length > 5:
        zeros = list(range(length - 5))
    number = draw.number(length, zeros)
    if not draw.wants(number):
        return None
    terms, squashed = terms_of(number), number.replace("0", "")
    if draw.ask.step == 1:
        wrong = unless_right(terms_of(squashed), terms)
        return Item({"number": int(number)}, terms, wrong, (number,))
    given: dict[str, object] = {"terms": terms}
    if draw.ask.step == 3:
        mixed = draw.dice.shuffled(terms)
        mixed = terms[::-1] if mixed == terms else mixed
        given = {"products": [[int(str(t)[0]), 10 ** (len(str(t)) - 1)] for t in mixed]}
    return Item(given, int(number), unless_right(int(squashed), int(number)), (number,))


def show_expanded_form(item: Item, ask: Ask, words: Wording) -> View:
    if "number" in item.given:
        row: list[Part] = [Text(f"{words.grouped(item.given['number'])} =", figures=True)]
        for index, term in enumerate(item.answer):
            # Each blank would hold any term that could come there, so its size is no hint.
            blank = Blank(words.grouped(term), room_for(ask.digits - index))
            row += [Text("+", figures=True), blank] if index else [blank]
        return View([row], item.wrong and " + ".join(map(words.grouped, item.wrong)))
    shown = [words.grouped(term) for term in item.given.get("terms", ())] or [
        f"({digit}\u00a0×\u00a0{words.grouped(unit)})" for digit, unit in item.given["products"]
    ]
    blank = Blank(words.grouped(item.answer), room_for(ask.digits))
    sum_text = Text(" +\u00a0".join(shown) + "\u00a0=", figures=True)
    return View([[sum_text, blank]], item.wrong and words.grouped(item.wrong))


DIGIT_VALUE = ExerciseType("digit-value", draw_digit_value, show_digit_value, (4, 6, 6))
PLACE_IN_GRID = ExerciseType(
    "place-in-grid", draw_place_in_grid, show_place_in_grid, (3, 4, 4), share=(0, 4)
)
EXPANDED_FORM = ExerciseType(
    "expanded-form", draw_expanded_form, show_expanded_form, (4, 4, 4), share=(1, 4)
)
