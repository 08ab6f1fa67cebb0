"""Who plays whom and who supervises, over all the games of a year."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date
from itertools import combinations, groupby

from worksheets.basics.dice import Dice
from worksheets.classroom.pupil_group import PupilId
from worksheets.classroom.seating import Seating, Table, supervisor_count
from worksheets.year.plan import Lesson, Plan

# In a small class an early choice can leave no fresh opponents later. A dead end is retried
# this often, from a few games back, before a repeat is accepted as unavoidable.
_RETRIES = 60


def rota(plan: Plan) -> dict[int, list[Table]]:
    """The tables of each game, by week.

    The year is planned for the class as it starts, and again from each day on which it changes,
    so a newcomer never alters a game that was already played.
    """
    games = [lesson for lesson in plan.lessons if lesson.game]
    tables: dict[int, list[Table]] = {game.week: [] for game in games}
    attending = {game.week: {own.id for own in plan.present(game.day)} for game in games}
    for group, members in plan.pupil_group.classes().items():

        def turnout(game: Lesson, members: Sequence[PupilId] = members) -> _Turnout:
            present = tuple(m for m in members if m in attending[game.week])
            return present, _apart(plan, game.day, present)

        history, done = _History(plan.pupil_group.ranks), 0
        for (present, apart), run in groupby(games, turnout):
            ahead = games[done:]
            supervised = [bool(n.game and n.game.supervised) and not plan.pairs for n in ahead]
            history.welcome(present)
            dice = Dice("rota", plan.seed, group or "", done)
            rounds = _plan_rounds(present, apart, supervised, history, dice)
            for game, seated in zip(run, rounds, strict=False):
                tables[game.week] += seated
                history.note(seated, 1)
                done += 1
    return tables


def reseated(
    plan: Plan, lesson: Lesson, tables: Sequence[Table], here: Set[PupilId]
) -> list[Table]:
    """A game's tables without those who are away. Whole tables stay together where they can."""
    supervised = bool(lesson.game and lesson.game.supervised) and not plan.pairs
    apart = _apart(plan, lesson.day, here)
    seats = [(*table.players, *table.supervisors) for table in tables]
    seats.sort(key=lambda own: len(own) != 2 + supervised or not here >= set(own))
    found: list[Table] = []
    for group, members in plan.pupil_group.classes().items():
        staying = here & set(members)
        seating = Seating(
            [one for own in seats for one in own if one in staying],
            supervised,
            apart,
            ranks=plan.pupil_group.ranks,
        )
        seating.keep_apart(Dice("reseating", plan.seed, group or "", lesson.week))
        found += seating.tables
    return found


def _apart(
    plan: Plan, day: date, present: Iterable[PupilId]
) -> tuple[tuple[PupilId, PupilId], ...]:
    here = {plan.pupil_group.by_id[member].person: member for member in present}
    pairs = (own.members for own in plan.apart if not own.since or own.since <= day)
    return tuple((here[one], here[other]) for one, other in pairs if one in here and other in here)


_Turnout = tuple[tuple[PupilId, ...], tuple[tuple[PupilId, PupilId], ...]]


class _History:
    def __init__(self, ranks: Mapping[PupilId, int]) -> None:
        self.ranks = ranks
        self.met: Counter[tuple[PupilId, PupilId]] = Counter()
        self.supervised: dict[PupilId, int] = {}
        self._before: dict[PupilId, int] = {}

    def welcome(self, present: Sequence[PupilId]) -> None:
        """Newcomers count as having had their turns, or they would supervise week after week."""
        most = max((self.supervised[p] for p in present if p in self.supervised), default=0)
        self.supervised = {pupil: self.supervised.get(pupil, most) for pupil in present}
        self._before = dict(self.supervised)

    def turns(self, pupil: PupilId) -> tuple[int, int]:
        """How often a pupil has supervised: in all, and since the class last changed."""
        return self.supervised[pupil], self.supervised[pupil] - self._before[pupil]

    def note(self, tables: Sequence[Table], change: int) -> None:
        for players, supervisors in tables:
            for one, other in combinations(players, 2):
                self.met[one, other] += change
                self.met[other, one] += change
            for pupil in supervisors:
                self.supervised[pupil] += change


def _plan_rounds(
    present: Sequence[PupilId],
    apart: Sequence[tuple[PupilId, PupilId]],
    supervised: Sequence[bool],
    history: _History,
    dice: Dice,
) -> list[list[Table]]:
    rounds: list[list[Table]] = []
    settled = 0  # rounds that are no longer taken back
    best: tuple[int, int, list[list[Table]]] = (0, 0, [])  # the furthest dead end, and its cost
    retries = _RETRIES
    while len(rounds) < len(supervised):
        tables, cost = _one_round(present, apart, supervised[len(rounds)], history, dice)
        keep = [*rounds, tables]
        if cost:
            if (len(keep), -cost) > best[:2]:
                best = (len(keep), -cost, keep)
            retries -= 1
            if retries:
                keep = rounds[: max(settled, len(rounds) - dice.below(6))]
            else:
                keep, settled, retries = best[2], best[0], _RETRIES
        for seated in rounds:
            history.note(seated, -1)
        for seated in (rounds := keep):
            history.note(seated, 1)
    for seated in rounds:
        history.note(seated, -1)
    return rounds


def _one_round(
    present: Sequence[PupilId],
    apart: Sequence[tuple[PupilId, PupilId]],
    supervised: bool,
    history: _History,
    dice: Dice,
) -> tuple[list[Table], int]:
    """The best tables found, and by how much they break the rota's promises."""
    queue = sorted(dice.shuffled(present), key=history.turns)
    count = supervisor_count(len(queue), supervised)
    supervisors, players = queue[:count], dice.shuffled(queue[count:])
    order = []
    while players:
        order += [*players[:2], *supervisors[: int(supervised)]]
        del players[:2], supervisors[: int(supervised)]

    barred = {pair for one, other in apart for pair in ((one, other), (other, one))}
    fewest: dict[PupilId, int] = {}

    def least_met(pupil: PupilId) -> int:
        if pupil not in fewest:
            like = (p for p in present if history.ranks.get(p) == history.ranks.get(pupil))
            others = (p for p in like if p != pupil and (pupil, p) not in barred)
            fewest[pupil] = min((history.met[pupil, other] for other in others), default=0)
        return fewest[pupil]

    def too_soon(one: PupilId, other: PupilId) -> int:
        """Whether either still has an opponent whom they have met less often."""
        met = history.met[one, other] * (history.ranks.get(one) == history.ranks.get(other))
        return met and max(0, 2 * met - least_met(one) - least_met(other))

    seating = Seating([*order, *supervisors], supervised, apart, too_soon, history.ranks)
    seating.improve(dice, lambda one, other: history.turns(one) == history.turns(other))
    seating.keep_apart(dice)
    tables = seating.tables
    turns = sum(history.supervised[pupil] for table in tables for pupil in table.supervisors)
    unfair = turns - sum(history.supervised[pupil] for pupil in queue[:count])
    return tables, seating.cost + 10 * unfair
