"""Each format number of `plan.toml` stands for a behaviour. No other module knows the numbers."""

from worksheets.games.game import Game
from worksheets.year.plan import Lesson, Plan, PlanBehaviour

BEHAVIOURS = {
    1: PlanBehaviour(
        generator=1,
        allows_levels=False,
        has_objectives=False,
        teaches_games=False,
        postpones_closed_weeks=False,
        has_stable_versions=False,
    ),
    2: PlanBehaviour(generator=2),
    3: PlanBehaviour(generator=3),
}
NEWEST_FORMAT = max(BEHAVIOURS)


def written_format(plan: Plan) -> int:
    """Return the plan's own format, unless a lesson holds what only the newest one can say."""
    if any(map(_needs_newest_format, plan.lessons)):
        return NEWEST_FORMAT
    return format_number(plan.behaviour)


def _needs_newest_format(lesson: Lesson) -> bool:
    if lesson.game:
        return not isinstance(lesson.game, Game)
    return lesson.needs_newest_generator or bool(lesson.wanted_skill or lesson.skipped_game)


def format_number(behaviour: PlanBehaviour) -> int:
    return next(number for number, known in BEHAVIOURS.items() if known == behaviour)
