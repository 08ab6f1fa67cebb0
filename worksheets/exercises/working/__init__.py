"""The working of a question is the reasoning that a teacher would write beside its answer."""

from collections.abc import Callable
from typing import Any

from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.working import ordering, pictures, place_value, ships
from worksheets.wording import Wording

_WORKINGS: dict[str, Callable[[Any, Wording], list[str]]] = {
    "abacus": place_value.add_counts,
    "blocks": place_value.add_counts,
    "bracket": ordering.bracket,
    "classic-referee": ships.reply_to_shots,
    "compare": ordering.compare,
    "coordinates": ships.name_square,
    "count-of": place_value.count_of,
    "count-on": ordering.count_on,
    "decimal-fraction": place_value.decimal_fraction,
    "decimal-measure": pictures.read_amount,
    "decimal-picture": pictures.read_amount,
    "decimal-shade": pictures.shade,
    "dictation": place_value.write_digits,
    "digit-value": place_value.digit_value,
    "digits-to-words": place_value.write_words,
    "expanded-form": place_value.expanded_form,
    "extreme-ship": ships.extreme_ship,
    "fleet-problem": lambda question, words: question.working(words),
    "legal-or-not": ships.legal_or_not,
    "line-estimate": ordering.estimate_on_line,
    "line-place": ordering.place_on_line,
    "line-read": ordering.read_line,
    "match": pictures.match,
    "mystery-ship": ships.mystery_ship,
    "neighbours": ordering.neighbours,
    "order": ordering.order,
    "place-in-grid": place_value.place_in_grid,
    "referee": ships.referee,
    "regroup": place_value.add_counts,
    "repair": ships.repair,
    "riddle": place_value.add_counts,
    "round": ordering.round_number,
    "solitaire": ships.solitaire,
    "times-ten": place_value.times_ten,
    "words-to-digits": place_value.write_digits,
}


def work_lines(question: AnyQuestion, words: Wording) -> list[str]:
    """Return the one or two lines of reasoning that lead to this question's answer."""
    working = _WORKINGS.get(question.name)
    return working(question, words) if working else []
