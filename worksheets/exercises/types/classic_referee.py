"""`classic-referee`: replying to shots at a classic board."""

from collections.abc import Hashable
from functools import cached_property
from typing import Self

from worksheets.classroom.skills import Skill
from worksheets.exercises.draw import Draw
from worksheets.exercises.question import AnswerForm, Question, mistake
from worksheets.exercises.responses import named_in
from worksheets.exercises.type_helpers.sea import (
    SEA,
    fleet_off_diagonal,
    printed,
    square_names,
    square_of,
    touch,
)
from worksheets.exercises.views import Blank, SeaBoard, View
from worksheets.games.classic.referee import Reply, reply
from worksheets.games.classic.ships import board_of, ships_on
from worksheets.games.facts import Board, Square
from worksheets.wording import Wording
from worksheets.wording.vocabulary import input_words

_SQUARES = [Square(row, column) for row in range(SEA.rows) for column in range(SEA.columns)]


class ClassicReferee(Question[tuple[Reply, ...]]):
    skill = Skill.COORDINATES
    usual = (1, 1, 1)
    form = AnswerForm.WORDS
    in_assessment = 1
    game = "classic"

    board: Board
    shots: tuple[str, ...]

    @cached_property
    def answer(self) -> tuple[Reply, ...]:
        ships, shots = ships_on(self.board), list(map(square_of, self.shots))
        return tuple(reply(ships, shots[:index], shot) for index, shot in enumerate(shots))

    @mistake
    def merges_touching_ships(self) -> tuple[Reply, ...] | None:
        """The third hit on two ships that touch seems to sink a cruiser."""
        cruiser, destroyer, _ = ships_on(self.board)
        if not touch(cruiser, destroyer):
            return None
        hits = [i for i, shot in enumerate(self.shots) if square_of(shot) in cruiser + destroyer]
        return (*self.answer[: hits[2]], Reply.SUNK, *self.answer[hits[2] + 1 :])

    @property
    def identity(self) -> Hashable:
        return self.board

    @classmethod
    def draw(cls, draw: Draw[Self]) -> Self | None:
        step, dice = draw.spec.step, draw.dice
        cruiser, destroyer, submarine = ships = fleet_off_diagonal(dice, (3, 2, 1))
        if touch(cruiser, destroyer) != (step == 3) or touch(submarine, cruiser + destroyer):
            return None
        long, short = dice.shuffled(cruiser), dice.shuffled(destroyer)
        shots = [long[0], *short] if step == 1 else [long[0], short[0], long[1], short[1], long[2]]
        water = dice.shuffled(square for square in _SQUARES if all(square not in s for s in ships))
        near = next(square for square in water if touch([square], cruiser))
        water.remove(near)
        for shot in [submarine[0], near, *water][: 4 + 2 * step - len(shots)]:
            shots.insert(dice.below(len(shots) + 1), shot)
        return cls(draw.spec, board_of(ships, SEA), square_names(shots))

    def meanings(self, text: str, words: Wording) -> list[tuple[str, ...]]:
        names = {name: str(said) for said in Reply for name in (said, words(f"exercises.{said}"))}
        names |= dict.fromkeys(input_words("sunk"), Reply.SUNK)
        names |= dict.fromkeys(input_words("miss"), Reply.MISS)
        return [tuple(named_in(text, names))]

    def show(self, words: Wording) -> View:
        shots = [printed([name], words) for name in self.shots]
        lines = [
            (f"{number}. {shot}", Blank(words(f"exercises.{said}"), 10))
            for number, (shot, said) in enumerate(zip(shots, self.answer, strict=True), 1)
        ]
        return View([[SeaBoard(ships_on(self.board), False, lines)]])

    def slip(self, wrong: tuple[Reply, ...], words: Wording) -> str:
        return ", ".join(
            f"{printed([shot], words)} → {words(f'exercises.{said}')}"
            for shot, said, right in zip(self.shots, wrong, self.answer, strict=True)
            if said != right
        )
