"""`classic-referee` asks for the replies to some shots at a classic board."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Self

from worksheets.basics.dice import Dice
from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import SECOND_GENERATOR, Draw, QuestionSpec
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.responses import find_names
from worksheets.exercises.type_helpers.sea import (
    SEA,
    are_touching,
    draw_fleet_off_diagonal,
    format_squares,
    parse_square,
    square_names,
)
from worksheets.exercises.views import Blank, SeaBoard, View
from worksheets.games.classic.referee import Reply, reply_to_shot
from worksheets.games.classic.ships import SeaShip, board_of, ships_on
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording
from worksheets.wording.vocabulary import input_words

_SQUARES = [Square(row, column) for row in range(SEA.rows) for column in range(SEA.columns)]
_SHOT_COUNTS = {1: 6, 2: 8, 3: 10}  # by step
_REPLY_ROOM = 10  # characters


class ClassicReferee(Question[tuple[Reply, ...]]):
    """The board has a cruiser, a destroyer and a submarine. The first two touch at step 3."""

    skill = Skill.COORDINATES
    usual = (1, 1, 1)
    form = AnswerForm.WORDS
    assessment_items = 1
    game = "classic"

    board: Board
    shots: tuple[str, ...]

    @cached_property
    def answer(self) -> tuple[Reply, ...]:
        ships = ships_on(self.board)
        shots = [parse_square(name) for name in self.shots]
        return tuple(reply_to_shot(ships, shots[:index], shot) for index, shot in enumerate(shots))

    @mistake
    def merges_touching_ships(self) -> tuple[Reply, ...] | None:
        """The third hit on two ships that touch seems to sink a cruiser."""
        cruiser, destroyer, _ = ships_on(self.board)
        if not are_touching(cruiser, destroyer):
            return None
        merged = cruiser + destroyer
        hits = [index for index, shot in enumerate(self.shots) if parse_square(shot) in merged]
        third_hit = hits[2]
        replies = list(self.answer)
        replies[third_hit] = Reply.SUNK
        return tuple(replies)

    @property
    def identity(self) -> Hashable:
        return self.board

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        step = draw.spec.step
        ships = draw_fleet_off_diagonal(draw.dice, lengths=(3, 2, 1))
        cruiser, destroyer, submarine = ships
        should_touch = step == 3
        if are_touching(cruiser, destroyer) != should_touch:
            return None
        if are_touching(submarine, cruiser + destroyer):
            return None
        shots = _draw_shots(draw.dice, ships, step)
        return cls(draw.spec, board_of(ships, SEA), square_names(shots))

    @classmethod
    def instructions(cls, spec: QuestionSpec, words: Wording) -> list[str]:
        lines = super().instructions(spec, words)
        if spec.generator > SECOND_GENERATOR:  # earlier sheets have no room for the replies
            names = {str(reply): _reply_name(reply, words) for reply in Reply}
            lines.append(words("exercises.classic-referee.rules", **names))
        return lines

    def meanings(self, text: str, words: Wording) -> list[tuple[str, ...]]:
        """Read the replies, as the sheet, the JSON or a user may name them."""
        replies_by_name: dict[str, str] = {}
        for response in Reply:
            replies_by_name[response] = str(response)
            replies_by_name[_reply_name(response, words)] = str(response)
        replies_by_name |= dict.fromkeys(input_words("sunk"), Reply.SUNK)
        replies_by_name |= dict.fromkeys(input_words("miss"), Reply.MISS)
        return [tuple(find_names(text, replies_by_name))]

    def show(self, words: Wording) -> View:
        lines = []
        for number, (shot, response) in enumerate(zip(self.shots, self.answer, strict=True), 1):
            label = f"{number}. {format_squares([shot], words)}"
            lines.append((label, Blank(_reply_name(response, words), _REPLY_ROOM)))
        return View([[SeaBoard(ships_on(self.board), numbered=False, lines=lines)]])

    def format_wrong_answer(self, wrong: tuple[Reply, ...], words: Wording) -> str:
        return ", ".join(
            f"{format_squares([shot], words)} → {_reply_name(response, words)}"
            for shot, response, right in zip(self.shots, wrong, self.answer, strict=True)
            if response != right
        )


def _reply_name(response: Reply, words: Wording) -> str:
    return words(f"exercises.{response}")


def _draw_shots(dice: Dice, ships: Sequence[SeaShip], step: int) -> list[Square]:
    """Draw hits on the two long ships, and put among them the submarine and some misses."""
    cruiser, destroyer, submarine = ships
    long = dice.shuffled(cruiser)
    short = dice.shuffled(destroyer)
    shots = [long[0], *short] if step == 1 else [long[0], short[0], long[1], short[1], long[2]]
    occupied = cruiser + destroyer + submarine
    water = dice.shuffled(square for square in _SQUARES if square not in occupied)
    near_miss = next(square for square in water if are_touching([square], cruiser))
    water.remove(near_miss)
    other_shots = [*submarine, near_miss, *water]
    for shot in other_shots[: _SHOT_COUNTS[step] - len(shots)]:
        shots.insert(dice.below(len(shots) + 1), shot)
    return shots
