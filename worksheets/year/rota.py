"""Decide who plays whom and who supervises, over all the games of a year.

A plan stores no tables, so the draws here may never change.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date
from functools import partial
from itertools import combinations, groupby
from typing import NamedTuple

from worksheets.basics.dice import Dice
from worksheets.classroom.pupil_group import PupilId
from worksheets.classroom.seating import (
    PLAYERS,
    Pair,
    Seating,
    Table,
    both_ways,
    supervisor_count,
    usual_table_size,
)
from worksheets.year.plan import Lesson, Plan

# In a small class an early choice can leave no fresh opponents later. A dead end is retried
# this often, from a few games back, before a repeat is accepted as unavoidable.
_RETRIES = 60
_MOST_GAMES_BACK = 5
_UNFAIR_TURN_COST = 10


class _Turnout(NamedTuple):
    """A turnout is the pupils of one class at a game, and the pairs of them to keep apart."""

    present: tuple[PupilId, ...]
    apart: tuple[Pair, ...]


def rota(plan: Plan) -> dict[int, list[Table]]:
    """Return the tables of each game, by week.

    The year is planned for the class as it starts, and again from each day on which it changes,
    so a newcomer never alters a game that was already played.
    """
    games = list({lesson.week: lesson for lesson in plan.lessons if lesson.game_in_rota}.values())
    tables: dict[int, list[Table]] = {game.week: [] for game in games}
    attending = {game.week: {pupil.id for pupil in plan.present(game.day)} for game in games}

    def turnout_of(members: Sequence[PupilId], game: Lesson) -> _Turnout:
        present = tuple(member for member in members if member in attending[game.week])
        return _Turnout(present, _pairs_apart(plan, game.day, present))

    for class_name, members in plan.pupil_group.classes().items():
        history = _History(plan.pupil_group.ranks)
        played = 0
        for turnout, same_turnout in groupby(games, key=partial(turnout_of, members)):
            supervised = [_is_supervised(plan, game) for game in games[played:]]
            history.start_turnout(turnout.present)
            dice = Dice("rota", plan.seed, class_name or "", played)
            rounds = _plan_rounds(turnout, supervised, history, dice)
            for game, round_tables in zip(same_turnout, rounds, strict=False):
                tables[game.week] += round_tables
                history.add(round_tables)
                played += 1
    return tables


def reseat(
    plan: Plan, lesson: Lesson, tables: Sequence[Table], present: Set[PupilId]
) -> list[Table]:
    """Return a game's tables without those who are away.

    Whole tables stay together where they can.
    """
    supervised = _is_supervised(plan, lesson)
    apart = _pairs_apart(plan, lesson.day, present)
    from_whole_tables: list[PupilId] = []
    from_other_tables: list[PupilId] = []
    for table in tables:
        pupils = (*table.players, *table.supervisors)
        if len(pupils) == usual_table_size(supervised) and set(pupils) <= present:
            from_whole_tables += pupils
        else:
            from_other_tables += pupils

    new_tables = []
    for class_name, members in plan.pupil_group.classes().items():
        staying = present & set(members)
        order = [pupil for pupil in from_whole_tables + from_other_tables if pupil in staying]
        seating = Seating(order, supervised, apart, ranks=plan.pupil_group.ranks)
        seating.keep_apart(Dice("reseating", plan.seed, class_name or "", lesson.week))
        new_tables += seating.tables
    return new_tables


def _is_supervised(plan: Plan, lesson: Lesson) -> bool:
    game = lesson.game_in_rota
    return game is not None and game.supervised and not plan.pairs


def _pairs_apart(plan: Plan, day: date, present: Iterable[PupilId]) -> tuple[Pair, ...]:
    """Return the pairs of those present who must be kept apart on a day."""
    # The plan names people, and one who left and came back is present under another id.
    present_as = {plan.pupil_group.by_id[member].person: member for member in present}
    pairs = [apart.members for apart in plan.apart if not apart.since or apart.since <= day]
    return tuple(
        (present_as[first], present_as[second])
        for first, second in pairs
        if first in present_as and second in present_as
    )


class _History:
    """A history counts how often the pupils of a class have met, and have supervised."""

    def __init__(self, ranks: Mapping[PupilId, int]) -> None:
        self.ranks = ranks
        self.meetings: Counter[Pair] = Counter()
        self.supervised: dict[PupilId, int] = {}
        self._supervised_before: dict[PupilId, int] = {}  # when the class last changed

    def start_turnout(self, present: Sequence[PupilId]) -> None:
        """Go on with these pupils.

        Newcomers count as having had their turns, or they would supervise week after week.
        """
        most = max((self.supervised.get(pupil, 0) for pupil in present), default=0)
        self.supervised = {pupil: self.supervised.get(pupil, most) for pupil in present}
        self._supervised_before = dict(self.supervised)

    def turns(self, pupil: PupilId) -> tuple[int, int]:
        """Return how often a pupil has supervised: in all, and since the class last changed."""
        return self.supervised[pupil], self.supervised[pupil] - self._supervised_before[pupil]

    def add(self, tables: Sequence[Table]) -> None:
        self._count(tables, change=1)

    def remove(self, tables: Sequence[Table]) -> None:
        self._count(tables, change=-1)

    def _count(self, tables: Sequence[Table], change: int) -> None:
        for players, supervisors in tables:
            for first, second in combinations(players, 2):
                self.meetings[first, second] += change
                self.meetings[second, first] += change
            for pupil in supervisors:
                self.supervised[pupil] += change


class _DeadEnd(NamedTuple):
    """A dead end is some rounds of which the last breaks the rota's promises, at this cost."""

    rounds: list[list[Table]]
    cost: int

    def is_better_than(self, other: "_DeadEnd") -> bool:
        """Say whether this one gets further, or as far at less cost."""
        if len(self.rounds) != len(other.rounds):
            return len(self.rounds) > len(other.rounds)
        return self.cost < other.cost


def _plan_rounds(
    turnout: _Turnout, supervised: Sequence[bool], history: _History, dice: Dice
) -> list[list[Table]]:
    """Seat a round for each entry of `supervised`, and leave the history as it was."""
    rounds: list[list[Table]] = []
    settled = 0  # rounds that are no longer taken back
    best = _DeadEnd(rounds=[], cost=0)
    retries = _RETRIES
    while len(rounds) < len(supervised):
        tables, cost = _seat_round(turnout, supervised[len(rounds)], history, dice)
        kept = [*rounds, tables]
        if cost:
            dead_end = _DeadEnd(kept, cost)
            if dead_end.is_better_than(best):
                best = dead_end
            retries -= 1
            if retries:
                games_back = dice.between(0, _MOST_GAMES_BACK)
                kept = rounds[: max(settled, len(rounds) - games_back)]
            else:
                kept = best.rounds
                settled = len(kept)
                retries = _RETRIES
        for tables in rounds:
            history.remove(tables)
        for tables in kept:
            history.add(tables)
        rounds = kept
    for tables in rounds:
        history.remove(tables)
    return rounds


def _seat_round(
    turnout: _Turnout, supervised: bool, history: _History, dice: Dice
) -> tuple[list[Table], int]:
    """Return the best tables found, and by how much they break the rota's promises."""
    queue = sorted(dice.shuffled(turnout.present), key=history.turns)
    count = supervisor_count(len(queue), supervised)
    due_to_supervise = queue[:count]
    players = dice.shuffled(queue[count:])

    order = _seating_order(players, due_to_supervise, supervised)
    dislike = _Rematches(turnout, history).cost
    seating = Seating(order, supervised, turnout.apart, dislike, history.ranks)
    seating.improve(dice, lambda first, second: history.turns(first) == history.turns(second))
    seating.keep_apart(dice)

    tables = seating.tables
    turns = sum(history.supervised[pupil] for table in tables for pupil in table.supervisors)
    fewest_turns = sum(history.supervised[pupil] for pupil in due_to_supervise)
    return tables, seating.cost + _UNFAIR_TURN_COST * (turns - fewest_turns)


def _seating_order(
    players: Sequence[PupilId], supervisors: Sequence[PupilId], supervised: bool
) -> list[PupilId]:
    """List the pupils table by table. Any supervisors who are left over come last."""
    waiting = list(supervisors)
    order: list[PupilId] = []
    for start in range(0, len(players), PLAYERS):
        order += players[start : start + PLAYERS]
        if supervised and waiting:
            order.append(waiting.pop(0))
    return order + waiting


class _Rematches:
    """Prices the rematches of one round. Only those between pupils of one rank cost anything."""

    def __init__(self, turnout: _Turnout, history: _History) -> None:
        self._present = turnout.present
        self._apart = both_ways(turnout.apart)
        self._meetings = history.meetings
        self._ranks = history.ranks
        self._fewest: dict[PupilId, int] = {}

    def cost(self, first: PupilId, second: PupilId) -> int:
        """Return more than 0 if either pupil still has an opponent whom they met less often."""
        meetings = self._meetings[first, second]
        if not meetings or self._ranks.get(first) != self._ranks.get(second):
            return 0
        return max(0, 2 * meetings - self._fewest_meetings(first) - self._fewest_meetings(second))

    def _fewest_meetings(self, pupil: PupilId) -> int:
        """Return how often a pupil has met the possible opponent whom they have met least."""
        if pupil not in self._fewest:
            rank = self._ranks.get(pupil)
            meetings = [
                self._meetings[pupil, other]
                for other in self._present
                if other != pupil
                and self._ranks.get(other) == rank
                and (pupil, other) not in self._apart
            ]
            self._fewest[pupil] = min(meetings, default=0)
        return self._fewest[pupil]
