"""This is the working of the types that are about ships and boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worksheets.exercises.type_helpers.sea import format_squares, parse_square
from worksheets.exercises.type_helpers.ship_search import ClueKind
from worksheets.exercises.working.phrasing import on_fewest_lines, say
from worksheets.games.classic.referee import Reply
from worksheets.games.numbers import legality
from worksheets.games.numbers.referee import referee as judge_battle
from worksheets.wording import Wording

if TYPE_CHECKING:  # a sheet loads only its own types
    from worksheets.exercises.types.classic_referee import ClassicReferee
    from worksheets.exercises.types.coordinates import Coordinates
    from worksheets.exercises.types.extreme_ship import ExtremeShip
    from worksheets.exercises.types.legal_or_not import LegalOrNot
    from worksheets.exercises.types.mystery_ship import MysteryShip
    from worksheets.exercises.types.referee import Referee
    from worksheets.exercises.types.repair import Repair
    from worksheets.exercises.types.solitaire import Solitaire

_OPEN_SQUARE = "□"


def legal_or_not(question: LegalOrNot, words: Wording) -> list[str]:
    return [_name_faults(question.number, words) or say(words, "legal")]


def repair(question: Repair, words: Wording) -> list[str]:
    old, new = next(
        pair for pair in zip(question.number, question.answer, strict=True) if pair[0] != pair[1]
    )
    change = say(words, "best_change", old=old, new=new)
    return on_fewest_lines(words, _name_faults(question.number, words), change)


def extreme_ship(question: ExtremeShip, words: Wording) -> list[str]:
    digits = " → ".join(question.answer)
    return [say(words, f"{question.goal}_digits"), say(words, "keep_room", digits=digits)]


def mystery_ship(question: MysteryShip, words: Wording) -> list[str]:
    ship = question.answer
    values = [clue.value for clue in question.clues if clue.kind == ClueKind.VALUE]
    known = {len(ship) - len(str(value)) for value in values}
    squares = [digit if index in known else _OPEN_SQUARE for index, digit in enumerate(ship)]
    missing = [digit for index, digit in enumerate(ship) if index not in known]
    steps = [say(words, "values_give", squares=" ".join(squares))] if known else []
    if missing:
        key = "rules_give" if len(values) == len(question.clues) else "clues_give"
        steps.append(say(words, key, digits=words.join_list(missing)))
    return on_fewest_lines(words, *steps) if len(steps) > 1 else steps


def referee(question: Referee, words: Wording) -> list[str]:
    """Follow one ship, a sunk one if there is any, and then count the losses."""
    fates = [
        (player, fate)
        for player, fleet in enumerate(judge_battle(question.boards).fates, 1)
        for fate in fleet
    ]
    player, fate = max(fates, key=lambda pair: pair[1].sunk)
    first, second = (len(rows) for rows in question.answer.sunk)
    ship = say(
        words,
        "ship_sinks" if fate.sunk else "ship_floats",
        player=player,
        row=words.row(fate.ship.row),
        won=fate.won,
        lost=fate.lost,
    )
    return [ship, say(words, "losses", first=first, second=second)]


def name_square(question: Coordinates, words: Wording) -> list[str]:
    name = question.answer[0][0]
    row, column = parse_square(name)
    square = format_squares([name], words)
    return [say(words, "square", row=words.row(row), column=column + 1, square=square)]


def reply_to_shots(question: ClassicReferee, words: Wording) -> list[str]:
    """Explain the first hit and the first shot that sinks a ship."""
    shots = dict(reversed(list(zip(question.answer, question.shots, strict=True))))
    return [
        say(words, f"shot_{reply}", square=format_squares([shots[reply]], words))
        for reply in (Reply.HIT, Reply.SUNK)
        if reply in shots
    ]


def solitaire(question: Solitaire, words: Wording) -> list[str]:
    """Show what the counts of the emptiest row and of the fullest one say."""
    counts = question.rows
    lines = []
    if 0 in counts:
        lines.append(say(words, "empty_row", row=words.row(counts.index(0))))
    row = counts.index(max(counts))
    columns = [column + 1 for column, sign in enumerate(question.answer[row]) if sign == "#"]
    full_row = say(
        words, "full_row", row=words.row(row), n=counts[row], columns=words.join_list(columns)
    )
    return [*lines, full_row]


def _name_faults(number: str, words: Wording) -> str:
    """Say which rules a number breaks, or return "" if it is a ship."""
    faults = [
        words(f"working.fault_{fault.rule}", digit=fault.digit, n=fault.digit_count)
        for fault in legality.faults(number)
    ]
    return words.join_list(faults) if faults else ""
