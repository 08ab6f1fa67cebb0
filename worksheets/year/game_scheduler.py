"""Choose the game that a class plays next, in each of its grades' variants."""

from collections.abc import Sequence

from worksheets.classroom.skills import Skill
from worksheets.games.catalogue import ALL_GAMES, VARIANTS
from worksheets.games.classic.game import ClassicGame
from worksheets.games.duel.game import DuelGame
from worksheets.games.game import AnyGame
from worksheets.games.numbers.game import NumbersGame
from worksheets.year.topic_scheduler import TopicScheduler

_MOST_IN_A_ROW = 3  # times that one game is played
_LONGEST_DUEL = 6  # digits. Longer ships add calls, but nothing to think about


class GameScheduler:
    """Takes a class through the games of its youngest grade."""

    def __init__(self, schedulers: Sequence[TopicScheduler]) -> None:
        self._schedulers = schedulers
        self.played: list[str] = []  # the name of each game so far
        self._listed: list[str] = []  # the period's games that are yet to be played

    def begin_period(self) -> None:
        self._listed = list(self._schedulers[0].period.games)

    def choose(self, is_last: bool) -> list[AnyGame]:
        """Return the next game, in each grade's variant. `is_last` says that it ends the year."""
        has_finale = any(scheduler.period.finale for scheduler in self._schedulers)
        is_finale = is_last and has_finale and NumbersGame.name in self.played
        name = NumbersGame.name if is_finale else self._next_name()
        games = [self._variant(name, scheduler, is_finale) for scheduler in self._schedulers]
        self.played.append(name)
        return games

    def _next_name(self) -> str:
        """Return the period's next game. One that the class has never played goes first."""
        youngest = self._schedulers[0]
        names = self._listed or list(youngest.period.games)
        if youngest.awaits(Skill.COORDINATES):
            names = [name for name in names if name != ClassicGame.name] or [DuelGame.name]
        name = min(names, key=lambda name: name in self.played)
        if name in self._listed:
            self._listed.remove(name)
        if self.played[-_MOST_IN_A_ROW:] == [name] * _MOST_IN_A_ROW:
            return next(other for other in (*names, *reversed(ALL_GAMES)) if other != name)
        return name

    def _variant(self, name: str, scheduler: TopicScheduler, is_finale: bool) -> AnyGame:
        period = scheduler.taught_so_far
        if name == DuelGame.name:
            if scheduler.knows(Skill.DECIMALS_COMPARE):
                numbers = period.with_decimals
                return DuelGame(numbers.digits, numbers.decimals)
            return DuelGame.nearest(min(period.digits, _LONGEST_DUEL))
        if is_finale and period.finale:
            return VARIANTS[period.finale]
        game = period.game(name)
        return game if name in self.played else game.for_beginners()
