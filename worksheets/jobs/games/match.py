"""In this job the class plays the computer.

A request holds every turn so far, so undo is a request with one turn less.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError
from worksheets.games.facts import EMPTY, Board, Square
from worksheets.games.match import Match
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.games import MatchRequest, Turn
from worksheets.wording.commentary import commentary, spoken_square
from worksheets.wording.results import result_text

# These are the seats of the two players.
CLASS = 0
COMPUTER = 1


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class MatchResult(Bundle):
    """This bundle holds a match as it stands, and has no files."""

    match: Match
    names: Sequence[str]
    commentary: Sequence[str]  # on the last turn
    choices: dict[Square, str]  # what the class may call now, and how each is said

    def as_json(self) -> dict[str, Any]:
        """Return no more than the class may know."""
        match = self.match
        outcome = match.outcome
        return {
            "level": match.game.variant,
            "names": list(self.names),
            "boards": [list(outcome.boards[CLASS]), list(self.visible_board())],
            "marks": [
                [[row, column, is_won] for (row, column), is_won in marks.items()]
                for marks in outcome.marks
            ],
            "ships_lost": list(outcome.ships_lost),
            "last": list(match.shots[-1].square) if match.shots else None,
            "said": list(self.commentary),
            "choices": [[*square, spoken] for square, spoken in self.choices.items()],
            "digits": match.new_digits(CLASS),
            "finished": outcome.finished,
        }

    def sunk_squares(self, seat: int) -> list[Square]:
        """Return the squares of a player's sunk ships, but none that the class has yet to see."""
        outcome = self.match.outcome
        board = outcome.boards[seat]
        marks = outcome.marks[seat]
        sunk_rows = outcome.sunk_rows(seat)
        cells = {
            Square(row, column): cell
            for row, line in enumerate(board)
            for column, cell in enumerate(line)
            if cell != EMPTY
        }
        # A ship of digits is known by its row, and any other by its letter.
        afloat = {cell for square, cell in cells.items() if square not in marks}
        return [
            square
            for square, cell in cells.items()
            if (cell not in afloat if cell.isalpha() else square.row in sunk_rows)
            and (seat == CLASS or square in marks)
        ]

    def visible_board(self) -> Board:
        """Return the computer's board as far as it was called."""
        outcome = self.match.outcome
        board = outcome.boards[COMPUTER]
        if outcome.finished:
            return board
        called = {*outcome.marks[COMPUTER], *outcome.open_squares}

        def visible_cell(row: int, column: int) -> str:
            if (row, column) not in called:
                return EMPTY
            cell = board[row][column]
            # A letter would say which ship was hit.
            return "#" if cell.isalpha() else cell

        return tuple(
            "".join(visible_cell(row, column) for column in range(len(line)))
            for row, line in enumerate(board)
        )


def run(request: MatchRequest, progress: Progress | None = None) -> MatchResult:
    game = request.chosen_game()
    words = request.words
    seed = seed_or_fresh(request.seed)
    match = Match(game, game.deal_for_practice(Dice("match", seed)))
    previous = match
    for number, turn in enumerate(request.turns, 1):
        after_turn = _play_turn(match, turn, Dice("match", seed, number))
        if not after_turn:
            raise InputError("error.bad_turn", n=number)
        previous, match = match, after_turn
    names = (words("lesson.class"), words("lesson.computer"))
    lines = commentary(words, names, previous, match) if match.shots else []
    if match.outcome.finished:
        lines.append(result_text(words, names, match.outcome))
    squares = match.choices if match.seat == CLASS else []
    choices = {square: spoken_square(words, game, square) for square in squares}
    return MatchResult(seed=seed, match=match, names=names, commentary=lines, choices=choices)


def _play_turn(match: Match, turn: Turn, dice: Dice) -> Match | None:
    """Return the match after a turn, or None if the rules do not allow that turn now."""
    if isinstance(turn, str):
        if turn not in match.new_digits(CLASS):
            return None
        return match.rewrite(turn, match.computers_digit(COMPUTER, dice))
    seat = COMPUTER if turn is None else CLASS
    if not match.choices or match.seat != seat:
        return None
    square = match.computers_call(dice) if turn is None else Square(*turn)
    return match.call(square) if square in match.choices else None
