"""All that the page needs before any job runs: its words, and a control for each field."""

from collections.abc import Iterable, Mapping
from typing import Any

from worksheets.basics import limits
from worksheets.basics.printing import DEFAULT_PRINTING
from worksheets.basics.resources import LANGUAGES
from worksheets.basics.version import __version__
from worksheets.classroom.grades import GRADES
from worksheets.classroom.levels import STEPS
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import TYPES, USUAL_MIX, types_of
from worksheets.exercises.recipe import USUAL_DIGITS
from worksheets.games.catalogue import GAMES, VARIANTS
from worksheets.games.game import Game
from worksheets.games.numbers.legality import LONGEST, RULES
from worksheets.jobs.requests.fields import Field, options_of
from worksheets.jobs.year.planning import USUAL_WEEKDAY
from worksheets.web.jobs import REQUESTS
from worksheets.web.messages import label_of
from worksheets.wording import Wording
from worksheets.wording.catalogue import section
from worksheets.wording.faults import column_names
from worksheets.year.countries import ZONES
from worksheets.year.curriculum import periods_of
from worksheets.year.describe import game_text

_SECTIONS = ("app", "play", "year", "check", "cli", "key", "exercises", "skills", "mark")
_MOST_CHOICES = 15  # a longer range is typed


def app_manifest() -> dict[str, Any]:
    usual_game = next(iter(GAMES.values())).chosen({})
    return {
        "version": __version__,
        "fileBytes": limits.FILE_BYTES,
        "scanBytes": limits.APP_SCAN_BYTES,
        "nameLength": limits.NAME_LENGTH,
        "longestShip": LONGEST,
        "usualShip": usual_game.fleet[0],
        "rules": list(RULES),
        "types": list(TYPES),
        "usualTypes": list(USUAL_MIX),
        "steps": STEPS,
        "games": {name: list(kind.options) for name, kind in GAMES.items()},
        "grades": {grade.name: grade.language for grade in GRADES},
        "periods": {grade.name: len(periods_of(grade)) for grade in GRADES},
        "skills": {skill: types_of(skill) for skill in Skill},
        "languages": {code: _in_language(Wording(code)) for code in LANGUAGES},
    }


def _in_language(words: Wording) -> dict[str, Any]:
    return {
        "words": {
            key: text for name in _SECTIONS for key, text in section(words.language, name).items()
        },
        "controls": {
            job: [_control(job, field, words) for field in options_of(kind)]
            for job, kind in REQUESTS.items()
        },
        "levels": [_level(game, words) for game in VARIANTS.values()],
    }


def _control(job: str, field: Field, words: Wording) -> dict[str, object]:
    name = field.name
    own = f"{job}_{name}" if words.has(f"app.option.{job}_{name}") else name
    hint = f"app.hint.{own}"
    usual = _usual(job, field)
    unset = [("", words(f"app.unset.{own}"))] if words.has(f"app.unset.{own}") else []
    return {
        "name": name,
        "kind": field.kind,
        "label": label_of(words, own),
        "hint": words(hint) if words.has(hint) else "",
        "usual": _as_setting(usual),
        "choices": [*unset, *_choices(field, words).items()],
    }


def _as_setting(value: object) -> str:
    return "1" if value is True else str(value or "")


def _usual(job: str, field: Field) -> object:
    """What a field that is left open comes to."""
    if (job, field.name) == ("exercises", "digits"):
        return USUAL_DIGITS
    if field.name in ("game", "step"):
        return next(iter(GAMES)) if field.name == "game" else 1
    for kind in GAMES.values():
        if field.name in kind.options:
            return kind.chosen({}).choices.get(field.name)
    if field.name == "weekday":
        return Wording()(f"year.weekdays.{USUAL_WEEKDAY}")
    return getattr(DEFAULT_PRINTING, field.name, field.default)


def _choices(field: Field, words: Wording) -> Mapping[str, str]:
    def labelled(values: Iterable[object]) -> dict[str, str]:
        keys = {str(v): (field.printed or f"app.value.{field.name}_{{}}").format(v) for v in values}
        return {value: words(key) if words.has(key) else value for value, key in keys.items()}

    if field.name == "weekday":
        return {Wording()(key): words(key) for key in map("year.weekdays.{}".format, range(5))}
    if field.name == "grade":
        return labelled(grade.name for grade in GRADES)
    if field.name == "calendar":
        return labelled(("gr", *ZONES))
    if field.between and field.choices:  # a count, or a word for it
        return labelled((*range(field.between.low, 7), *field.choices))
    if field.between and field.between.high - field.between.low < _MOST_CHOICES:
        return labelled(range(field.between.low, field.between.high + 1))
    of_levels = (game.choices.get(field.name) for game in VARIANTS.values())
    return labelled(field.choices or dict.fromkeys(v for v in of_levels if isinstance(v, str)))


def _heading(words: Wording, game: Game, column: int) -> list[str]:
    """A column's full name and its value, or just its number."""
    place = game.place_at(column)
    return (
        [str(column + 1)] if place is None else [words.place_name(place), words.grouped(10**place)]
    )


def _level(game: Game, words: Wording) -> dict[str, object]:
    return {
        "level": game.variant,
        "game": game.name,
        "label": game_text(words, game),
        "choices": {name: _as_setting(value) for name, value in game.choices.items()},
        "fleet": list(game.fleet),
        "rows": list(map(words.row, range(game.rows))),
        "columns": column_names(words, game),
        "headings": [_heading(words, game, column) for column in range(game.columns)],
        "hasTies": game.has_ties,
    }
