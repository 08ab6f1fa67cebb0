import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracles
from worksheets.basics.dice import Dice
from worksheets.games.classic import referee as classic_referee
from worksheets.games.classic import ships as classic
from worksheets.games.facts import Square
from worksheets.games.numbers.deal import random_ship
from worksheets.games.numbers.game import NumbersGame
from worksheets.games.numbers.referee import referee, workable_order

BANS = {"repeated_digit", "too_many_nines", "leading_zero"}


def random_board(level, chance):
    rows = []
    for length in level.fleet:
        ship = random_ship(Dice(chance.random()), length)
        start = level.digits - length if level.aligned else chance.randint(0, level.digits - length)
        rows.append(("." * start + ship).ljust(level.digits, "."))
    if not level.aligned:
        rows.append("." * level.digits)
        chance.shuffle(rows)
    return tuple(rows)


def play(boards, chance):
    """A legal game as pupils would play it: its moves, its rewrites and its last boards."""
    rows = [[list(line) for line in board] for board in boards]
    left = [
        {Square(r, c) for r, line in enumerate(board) for c, d in enumerate(line) if d != "."}
        for board in boards
    ]
    moves, ties, seat = [], {}, 0
    while left[0] or left[1]:
        seat = seat if left[seat] else 1 - seat
        moves.append(square := chance.choice(sorted(left[seat])))
        row, column = square
        tried = set()
        while rows[0][row][column] == rows[1][row][column] and len(ties.get(square, ())) < 2:
            tried.add(rows[0][row][column])
            for line in (rows[0][row], rows[1][row]):
                allowed = [
                    digit
                    for digit in sorted(set("0123456789") - tried)
                    for changed in ["".join([*line[:column], digit, *line[column + 1 :]])]
                    if not BANS & set(oracles.broken(changed.strip(".")))
                ]
                line[column] = chance.choice(allowed[:3])  # few choices, so that ties repeat
            ties.setdefault(square, []).append((rows[0][row][column], rows[1][row][column]))
        left = [squares - {square} for squares in left]
        seat = 1 - seat
    return moves, ties, tuple(tuple(map("".join, board)) for board in rows)


@given(st.sampled_from(NumbersGame.variants()), st.randoms(use_true_random=False))
def test_any_legal_order_ends_and_scores_as_no_moves_do(level, chance):
    boards = random_board(level, chance), random_board(level, chance)
    moves, ties, last = play(boards, chance)
    followed, settled = referee(boards, ties, moves), referee(boards, ties)
    assert followed.finished
    assert len(moves) <= level.longest_game
    assert (followed.marks, followed.winner) == (settled.marks, settled.winner)
    for seat in (0, 1):
        for (row, column), won in settled.marks[seat].items():
            mine, theirs = last[seat][row][column], last[1 - seat][row][column]
            assert won == (theirs != "." and mine >= theirs)
    unordered = dict(sorted(ties.items()))
    assert referee(boards, workable_order(boards, unordered)).marks == settled.marks


BOARDS = ("5102", ".910"), ("5410", "180.")
TIE = Square(0, 0)


@pytest.mark.parametrize(
    ("ties", "moves", "rule", "seat", "move"),
    [
        ({}, [Square(1, 0)], "no_digit_there", 0, 1),
        ({}, [Square(0, 1), Square(0, 1)], "already_marked", 1, 2),
        ({}, [Square(0, 1), None], "needless_pass", 1, 2),
        ({TIE: [("5", "3")]}, [TIE], "digit_tried", 0, 1),
        ({TIE: [("3", "3"), ("4", "3")]}, [], "digit_tried", 1, None),
        ({TIE: [("3", "0")]}, [TIE], "leading_zero", 1, 1),
        ({TIE: [("3", "4"), ("6", "7")]}, [], "needless_rewrite", None, None),
        ({TIE: [("3", "3"), ("6", "6"), ("7", "8")]}, [], "too_many_rewrites", None, None),
    ],
)
def test_the_first_illegal_move_is_named(ties, moves, rule, seat, move):
    (foul,) = (outcome := referee(BOARDS, ties, moves)).fouls
    assert (foul.fault.rule, foul.seat, foul.move) == (rule, seat, move)
    assert outcome.winner is None


def test_a_third_tie_gives_both_the_square():
    assert referee(BOARDS, {TIE: [("3", "3"), ("6", "6")]}, [TIE]).results == ("both",)


def test_an_open_tie_leaves_the_rest_decided():
    outcome = referee(BOARDS)
    assert (outcome.open_squares, outcome.finished, outcome.ships_lost) == ((TIE,), False, (0, 1))


@given(st.randoms(use_true_random=False))
def test_a_classic_game_ends_when_one_fleet_is_all_hit(chance):
    sea = classic.Sea()
    fleets = [classic.random_fleet(Dice(chance.random()), sea) for _ in "12"]
    squares = [Square(row, column) for row in range(7) for column in range(7)]
    shots = [chance.sample(squares, 49) for _ in "12"]
    needs = [1 + max(shots[s].index(q) for ship in fleets[1 - s] for q in ship) for s in (0, 1)]
    winner = int(needs[1] < needs[0])
    moves = [move for pair in zip(*shots, strict=True) for move in pair] + squares[:1]
    length = 2 * needs[winner] - 1 + winner
    boards = tuple(classic.board_of(fleet, sea) for fleet in fleets)
    assert not classic_referee.referee(boards, moves[: length - 1]).finished
    assert classic_referee.referee(boards, moves[:length]).winner == winner
    assert classic_referee.referee(boards, moves).fouls[0].move == length + 1
