"""Each format number of `plan.toml` stands for a behaviour. No other module knows the numbers."""

from worksheets.year.plan import PlanBehaviour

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


def format_number(behaviour: PlanBehaviour) -> int:
    return next(number for number, known in BEHAVIOURS.items() if known == behaviour)
