"""A reminder is what to remember of a skill: a few lines and a picture, of the sheet's size."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from worksheets.basics.numbers import Number
from worksheets.classroom.skills import Skill
from worksheets.exercises.reminders import of_decimals, of_order, of_place_value
from worksheets.exercises.reminders.example import OPENINGS, Example, Setting
from worksheets.exercises.reminders.pictures import Picture
from worksheets.exercises.sheets import Exercise
from worksheets.exercises.skill_label import skill_label
from worksheets.wording import Wording

_EXAMPLES: dict[Skill, Callable[[Setting, Wording], Example]] = {
    Skill.REPRESENT: of_place_value.represent,
    Skill.READ_WRITE: of_place_value.read_write,
    Skill.DIGIT_VALUE: of_place_value.digit_value,
    Skill.DECOMPOSE: of_place_value.decompose,
    Skill.REGROUP: of_place_value.regroup,
    Skill.COUNT_OF: of_place_value.count_of,
    Skill.COMPARE: of_order.compare,
    Skill.ORDER: of_order.order,
    Skill.NEIGHBOURS: of_order.neighbours,
    Skill.BRACKET: of_order.bracket,
    Skill.NUMBER_LINE: of_order.number_line,
    Skill.ROUND: of_order.round_number,
    Skill.TIMES_TEN: of_place_value.times_ten,
    Skill.PROBLEMS: of_place_value.problems,
    Skill.LARGE_NUMBERS: of_place_value.large_numbers,
    Skill.DECIMALS_FRACTIONS: of_decimals.fractions,
    Skill.DECIMALS_READ_WRITE: of_decimals.read_write,
    Skill.DECIMALS_COMPARE: of_decimals.compare,
    Skill.DECIMALS_LINE: of_decimals.number_line,
    Skill.COORDINATES: of_order.coordinates,
}
_TENS = 1


class Reminder(NamedTuple):
    """A reminder's text and picture show the same numbers."""

    names: tuple[str, ...]  # of its skill; the first that fits a line heads the box
    text: str
    key_numbers: frozenset[str]  # as the text writes them
    picture: Picture
    numbers: frozenset[Number]  # that could give away an answer


def choose_reminder(
    exercise: Exercise, words: Wording, others: Iterable[Exercise] = ()
) -> Reminder:
    """Return the reminder of an exercise's skill, on numbers that no exercise uses, if possible."""
    taken = {number for source in (exercise, *others) for number in _numbers_in(source)}
    setting = _setting_of(exercise, words)
    for opening in OPENINGS:
        reminder = _make_reminder(exercise.skill, setting._replace(opening=opening), words)
        if taken.isdisjoint(reminder.numbers):
            return reminder
    return _make_reminder(exercise.skill, setting, words)


def _numbers_in(exercise: Exercise) -> Iterator[Number]:
    """Yield the numbers that an exercise's questions give or ask for."""
    for question in filter(None, (*exercise.items, exercise.example)):
        for value in (question.answer, *vars(question).values()):
            parts = value if type(value) is tuple else (value,)
            yield from (part for part in parts if isinstance(part, int | Decimal))


def _setting_of(exercise: Exercise, words: Wording) -> Setting:
    spec, skill = exercise.spec, exercise.skill
    if not words.is_reworded(f"skills.{skill}.remember"):
        place = vars(exercise.items[0]).get("place")
        is_rounding = skill in (Skill.BRACKET, Skill.ROUND)
        return Setting(spec, exercise.exercise_type.name, place if is_rounding else None)
    if skill.is_of_decimals or skill == Skill.LARGE_NUMBERS:
        return Setting(spec)
    # A teacher's phrase may name the tens outright, so it gets an example about the tens.
    digits = min(spec.digits, 2 if skill == Skill.PROBLEMS else 3)
    ceiling = spec.ceiling if digits == spec.digits else None
    plain = spec._replace(digits=digits, ceiling=ceiling, decimals=0, step=1, falling=False)
    return Setting(plain, place=_TENS)


@lru_cache(maxsize=256)
def _make_reminder(skill: Skill, setting: Setting, words: Wording) -> Reminder:
    example = _EXAMPLES[skill](setting, words)
    facts = {
        name: value if isinstance(value, str) else words.format_number(value)
        for name, value in example.facts.items()
    }
    key = f"skills.{skill}.{example.phrase}"
    text = words(key, **facts)
    if not words.is_reworded(key):
        text = "\n".join([text, *(words(f"skills.box.{line}") for line in example.more)])
        text = _with_every_place_named(text, setting.spec.decimals, words)
    return Reminder(
        names=(skill_label(skill, words), words(f"skills.{skill}.title")),
        text=text,
        key_numbers=frozenset(facts[name] for name in example.key_facts),
        picture=example.picture,
        numbers=frozenset(example.numbers),
    )


def _with_every_place_named(text: str, decimals: int, words: Wording) -> str:
    places = range(-1, -decimals - 1, -1)
    if all(words.place_name(place) in text for place in places):
        return text
    return f"{text}\n{words(f'skills.box.places.{decimals - 1}')}"
