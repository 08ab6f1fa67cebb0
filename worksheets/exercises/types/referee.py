"""`referee` asks for a small numbers battle to be marked."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import FIRST_GENERATOR, SECOND_GENERATOR, Draw, Q, QuestionSpec
from worksheets.exercises.question import AnswerForm, Question, mistake, to_json_value
from worksheets.exercises.type_helpers.illegal_ships import SHIP_LENGTHS
from worksheets.exercises.views import NumbersBoard, Part, Text, Tick, View
from worksheets.games.facts import EMPTY, Board, Boards, winner_of
from worksheets.games.numbers.deal import Berths, aligned_berths, boards_of, deal_row, random_berths
from worksheets.games.numbers.referee import Fate, NumbersOutcome, referee
from worksheets.wording import Wording

_SIGNS = {True: "✓", False: "✗", None: EMPTY}


class Ruling(NamedTuple):
    """A ruling is all that a referee decides about a battle."""

    marks: tuple[Board, ...]
    sunk: tuple[tuple[int, ...], ...]  # each player's rows
    winner: int | None  # 1 or 2


class Referee(Question[Ruling]):
    """The pupil marks the digits of both boards, finds the sunk ships, and ticks the winner."""

    skill = Skill.DIGIT_VALUE
    usual = (1, 1, 1)
    form = AnswerForm.DRAWN
    game = "numbers"
    lengths = SHIP_LENGTHS
    assessment_items = 1

    boards: Boards

    @cached_property
    def _outcome(self) -> NumbersOutcome:
        return referee(self.boards)

    @property
    def _half_lost_ships(self) -> list[tuple[int, int]]:
        """Return the player and the row of each ship that lost exactly half of its digits."""
        return [
            (player, fate.ship.row)
            for player, fates in enumerate(self._outcome.fates, 1)
            for fate in fates
            if fate.won == fate.lost
        ]

    def _make_ruling(self, sinks: Callable[[Fate], bool]) -> Ruling:
        """Rule on the battle as a referee would who sinks ships by this test."""
        first_sunk, second_sunk = (
            tuple(fate.ship.row for fate in fates if sinks(fate)) for fates in self._outcome.fates
        )
        seat = winner_of((len(first_sunk), len(second_sunk)))
        return Ruling(
            marks=tuple(map(_board_of_signs, self.boards, self._outcome.marks)),
            sunk=(first_sunk, second_sunk),
            winner=None if seat is None else seat + 1,
        )

    @cached_property
    def answer(self) -> Ruling:
        return self._make_ruling(sinks=lambda fate: fate.sunk)

    @mistake
    def sinks_at_half(self) -> Ruling:
        return self._make_ruling(sinks=lambda fate: fate.lost >= fate.won)

    def as_json(self) -> dict[str, object]:
        """Give as `wrong` just the ships that the mistake sinks too."""
        return super().as_json() | {"wrong": to_json_value(self._half_lost_ships) or None}

    @property
    def used_numbers(self) -> tuple[str, ...]:
        return (min(fate.ship.digits for fates in self._outcome.fates for fate in fates),)

    @property
    def identity(self) -> Hashable:
        return frozenset(self.boards)

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        """Step 1 has one ship each, step 2 several aligned ones, and step 3 two that lie freely."""
        spec = draw.spec
        berths = _draw_berths(draw)
        if spec.step == 3:
            columns = spec.digits
        else:
            columns = max(berth.stop for pair in berths for berth in pair)
        question = cls(spec, boards_of([deal_row(draw.dice, pair, columns) for pair in berths]))
        # A draw that was decided by the shape would be the answer on every version.
        is_own_outcome = spec.generator > SECOND_GENERATOR
        if is_own_outcome and spec.step == 1:
            is_tie = question._outcome.winner is None
            return None if is_tie and draw.dice.below(3) else question  # or most would be ties
        should_split = columns > 3 and _even_split_is_due(draw)
        if bool(question._half_lost_ships) != should_split:
            return None
        # Of two aligned ships, one splits evenly and the other decides: a tie takes three rows.
        tie_dice = draw.dice if is_own_outcome else draw.shape_dice
        should_tie = len(berths) == 3 and tie_dice.below(2) == 0
        is_tie = question._outcome.winner is None
        if spec.step > 1 and columns > 3 and is_tie != should_tie:
            return None
        first_marks, second_marks = question._outcome.marks
        if spec.step == 3 and first_marks.keys() == second_marks.keys():
            return None
        return question

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        lines = super().instructions(spec, words)
        if spec.generator > SECOND_GENERATOR:  # earlier sheets have no room for the rules
            rules = [words("exercises.referee.rules")]
            if spec.step == 3:  # aligned ships never face an empty square
                rules.append(words("exercises.referee.rule_of_empty"))
            lines.append("\n".join([*rules, words("exercises.referee.rule_of_winning")]))
        return lines

    def show(self, words: Wording) -> View:
        ruling = self.answer
        boards: list[Part] = []
        choices: list[Part] = [Text(words("exercises.winner"))]
        for seat, board in enumerate(self.boards):
            player = words("play.player", n=seat + 1)
            boards.append(NumbersBoard(player, board, self._outcome.marks[seat], ruling.sunk[seat]))
            choices.append(Tick(ruling.winner == seat + 1, player))
        choices.append(Tick(ruling.winner is None, words("key.draw")))
        return View([boards, choices])

    def format_wrong_answer(self, wrong: Ruling, words: Wording) -> str:
        ships = [
            f"{words.row(row)} ({words('play.player', n=player)})"
            for player, row in self._half_lost_ships
        ]
        return words("exercises.sinks_too", ships=", ".join(ships))


def _draw_berths(draw: Draw[Q]) -> list[Berths]:
    """Draw where the ships of each row lie. Where the length allows it, one has an even length."""
    spec = draw.spec
    if spec.step == 1:
        even_length = max(3, spec.digits - spec.digits % 2)
        return aligned_berths([even_length], even_length)
    ship_count = draw.in_turn((2, 3)) if spec.step == 2 else 2
    fleet = [max(3, spec.digits - shorter_by) for shorter_by in range(ship_count)]
    if spec.step == 2:
        return aligned_berths(fleet, spec.digits)
    rows = 3
    first_side = random_berths(draw.dice, fleet, rows, spec.digits)
    second_side = random_berths(draw.dice, fleet, rows, spec.digits)
    return list(zip(first_side, second_side, strict=True))


def _even_split_is_due(draw: Draw[Q]) -> bool:
    """Return whether a ship should lose exactly half of its digits."""
    if draw.spec.step > 1:
        return True
    # With one ship each, an even split is always a tie; most battles go without.
    if draw.spec.generator == FIRST_GENERATOR:
        return draw.index % 2 == 0
    return draw.in_turn(range(3)) == 0


def _board_of_signs(board: Board, marks: Mapping[tuple[int, int], bool]) -> Board:
    """Return a board with a tick or a cross in each square that is marked."""
    return tuple(
        "".join(_SIGNS[marks.get((row, column))] for column in range(len(line)))
        for row, line in enumerate(board)
    )
