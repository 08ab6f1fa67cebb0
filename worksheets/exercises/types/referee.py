"""`referee`: marking a small numbers battle."""

from collections.abc import Mapping

from worksheets.exercises.model import Ask, Draw, ExerciseType, Item
from worksheets.exercises.views import NumbersBoard, Text, Tick, View
from worksheets.games.facts import EMPTY, Board
from worksheets.games.numbers import deal as numbers_deal
from worksheets.games.numbers.deal import Berths
from worksheets.games.numbers.referee import referee
from worksheets.wording import Wording


def _berths(draw: Draw) -> list[Berths]:
    """Wherever the length allows it, one ship has an even number of digits."""
    length = draw.ask.digits
    if draw.ask.step == 1:
        even = max(3, length - length % 2)
        return numbers_deal.aligned_berths([even], even)
    fleet = [max(3, length - shorter) for shorter in range(draw.turn((2, 3)))]
    if draw.ask.step == 2:
        return numbers_deal.aligned_berths(fleet, length)
    sides = (numbers_deal.random_berths(draw.dice, fleet[:2], 3, length) for _ in "12")
    return list(zip(*sides, strict=True))


def _marked(board: Board, marks: Mapping[tuple[int, int], bool]) -> list[str]:
    signs = {True: "✓", False: "✗", None: EMPTY}
    return [
        "".join(signs[marks.get((row, column))] for column in range(len(line)))
        for row, line in enumerate(board)
    ]


def draw_referee(draw: Draw) -> Item | None:
    berths = _berths(draw)
    columns = max(berth.stop for pair in berths for berth in pair)
    columns = draw.ask.digits if draw.ask.step == 3 else columns
    boards = numbers_deal.boards_of([numbers_deal.deal_row(draw.dice, b, columns) for b in berths])
    outcome = referee(boards)
    fates = [(seat, fate) for seat in (0, 1) for fate in outcome.fates[seat]]
    halves = [[seat + 1, fate.ship.row] for seat, fate in fates if fate.won == fate.lost]
    # With one ship each, an even split is always a draw; every other battle goes without.
    wants_half = columns > 3 and (draw.ask.step > 1 or draw.index % 2 == 0)
    if bool(halves) != wants_half:
        return None
    # Of two aligned ships, one splits evenly and the other decides: a draw takes three rows.
    wants_draw = len(berths) == 3 and draw.shape.below(2) == 0
    if draw.ask.step > 1 and columns > 3 and (outcome.winner is None) != wants_draw:
        return None
    if draw.ask.step == 3 and outcome.marks[0].keys() == outcome.marks[1].keys():
        return None
    answer = {
        "marks": [_marked(*side) for side in zip(boards, outcome.marks, strict=True)],
        "sunk": [[fate.ship.row for fate in side if fate.sunk] for side in outcome.fates],
        "winner": None if outcome.winner is None else outcome.winner + 1,
    }
    ships = tuple(fate.ship.digits for _, fate in fates)
    given = {"boards": [list(board) for board in boards]}
    return Item(given, answer, halves or None, (min(ships),), str(sorted(boards)))


def show_referee(item: Item, ask: Ask, words: Wording) -> View:
    boards = tuple(item.given["boards"][0]), tuple(item.given["boards"][1])
    marks = referee(boards).marks
    players = [words("play.player", n=seat) for seat in (1, 2)]
    sides = [NumbersBoard(players[s], boards[s], marks[s], item.answer["sunk"][s]) for s in (0, 1)]
    choices = zip((1, 2, None), (*players, words("key.draw")), strict=True)
    ticks = [Tick(item.answer["winner"] == winner, label) for winner, label in choices]
    halves = [f"{words.row(row)} ({players[seat - 1]})" for seat, row in item.wrong or ()]
    wrong = words("exercises.sinks_too", ships=", ".join(halves)) if halves else None
    return View([sides, [Text(words("exercises.winner")), *ticks]], wrong)


REFEREE = ExerciseType("referee", draw_referee, show_referee, (1, 1, 1), in_check=1)
