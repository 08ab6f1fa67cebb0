"""Show a round of the duel on the projector, as it stands after the turns so far."""

from typing import TYPE_CHECKING, TypedDict

from worksheets.basics.errors import InputError
from worksheets.games.duel.rules import GOALS, Fleet
from worksheets.games.facts import EMPTY
from worksheets.jobs.games.duel_match import DuelMatch
from worksheets.jobs.requests.games import DuelTurn
from worksheets.web.call import Call, FieldReader, Handler
from worksheets.wording import Wording
from worksheets.wording.duel import fleet_text, place_label, round_result_text

if TYPE_CHECKING:
    from worksheets.jobs.games.class_set import ClassSet

_MAX_TURNS = 100


class DuelShip(TypedDict):
    goal: str  # "largest" or "smallest"
    flag: str  # the same in words
    digits: list[str]  # empty for a free square
    sign: str  # how it compares with the ship that it faces, on the class's fleet at the end
    isSunk: bool


class DuelFleet(TypedDict):
    name: str
    ships: list[DuelShip]


class DuelPlace(TypedDict):
    short: str
    name: str
    before: str  # the mark at its left: "decimal", "class", or empty


class DuelPosition(TypedDict):
    title: str
    rounds: int
    places: list[DuelPlace]
    decimalMark: str
    called: list[int]  # never one that is still to come
    callCount: int
    fleets: list[DuelFleet]  # none while pupils fill their own sheets
    isOver: bool
    said: list[str]
    result: str | None  # of the class against the computer


class DuelSheetCode(TypedDict):
    code: str


def play_round(call: Call) -> DuelPosition:
    match: DuelMatch = call.run_job("duel")
    words = call.words
    game = match.game
    names = (words("lesson.class"), words("lesson.computer"))
    return {
        "title": words("duel.round", n=call.payload.get("round", int)),
        "rounds": match.round_count,
        "places": [_place(words, place, place == game.places[0]) for place in game.places],
        "decimalMark": words("board.decimal_mark"),
        "called": list(match.called),
        "callCount": len(GOALS) * game.length,
        "fleets": _fleets(words, match, names),
        "isOver": match.best is not None,
        "said": _said(words, match),
        "result": round_result_text(words, names, match.result) if match.result else None,
    }


def _place(words: Wording, place: int, is_first: bool) -> DuelPlace:
    before = ""
    if place == -1:
        before = "decimal"
    elif place > 0 and place % 3 == 2 and not is_first:
        before = "class"
    return {"short": place_label(words, place), "name": words.place_name(place), "before": before}


def _fleets(words: Wording, match: DuelMatch, names: tuple[str, str]) -> list[DuelFleet]:
    """Return the fleets on show. Pupils with sheets see none that they could copy."""
    computer = _fleet(words, names[1], match.computer_fleet)
    if match.class_fleet is None:
        return [computer, _fleet(words, words("duel.best"), match.best)] if match.best else []
    ours = _fleet(words, names[0], match.class_fleet)
    comparisons = match.result.comparisons if match.result else ()
    for index, comparison in enumerate(comparisons):
        ours["ships"][index]["sign"] = comparison.sign
        ours["ships"][index]["isSunk"] = comparison.winner == 1
        computer["ships"][index]["isSunk"] = comparison.winner == 0
    return [ours, computer]


def _fleet(words: Wording, name: str, fleet: Fleet) -> DuelFleet:
    ships: list[DuelShip] = [
        {
            "goal": goal.value,
            "flag": words(f"duel.{goal}"),
            "digits": [cell.replace(EMPTY, "") for cell in ship],
            "sign": "",
            "isSunk": False,
        }
        for goal, ship in zip(GOALS, fleet, strict=True)
    ]
    return {"name": name, "ships": ships}


def _said(words: Wording, match: DuelMatch) -> list[str]:
    if match.best is None:
        digit = match.called[-1]
        if match.class_fleet is None:
            return [words("app_duel.write", digit=digit)]
        return [words("app_duel.choose", digit=digit), words("app_duel.fair")]
    if (result := match.result) is None:
        return [words("app_duel.compare"), words("app_duel.beat_computer")]
    best = fleet_text(words, match.game, match.best)
    return [
        words("app_duel.ships_left", ours=result.ships_left(0), theirs=result.ships_left(1)),
        words("key.labelled", label=words("duel.best"), text=best),
    ]


def find_sheet_code(call: Call) -> DuelSheetCode:
    """Return the code of the duel that the screen for games shows."""
    from worksheets.jobs.games.duel import DuelSet

    sheets: ClassSet = call.run_job("sheets")
    if not isinstance(sheets, DuelSet):
        raise InputError("error.bad_call")
    return {"code": sheets.code}


def _read_turn(value: object) -> DuelTurn:
    match value:
        case None:
            return None
        case [int(ship), int(column)]:
            return ship, column
    raise InputError("error.bad_call")


def read_duel_fields(call: Call) -> dict[str, object]:
    payload = call.payload
    return {
        "round": payload.get("round", int),
        "class_plays": payload.get("classPlays", bool),
        "turns": [_read_turn(turn) for turn in payload.get("turns", list)[:_MAX_TURNS]],
    }


CALLS: dict[str, Handler] = {"play": play_round, "code": find_sheet_code}
JOB_FIELDS: dict[str, FieldReader] = {"duel": read_duel_fields}
