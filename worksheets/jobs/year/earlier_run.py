"""Following on from the year that a folder holds already, which may be printed and in use."""

import re
from contextlib import suppress
from dataclasses import replace

from worksheets.basics.decoding import decode
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import label_key
from worksheets.formats.plan.parse import plan_seed, read_plan
from worksheets.jobs.year.inputs import YearInputs
from worksheets.year.plan import Edition, Plan


def following_on(plan: Plan, inputs: YearInputs, earlier: Source | None) -> tuple[Plan, bool]:
    """The plan with the earlier one's seed and ids, and whether that holds what this one lacks."""
    if stored := inputs.stored_plan:
        return _as_next_edition(plan, stored), False
    before = None
    if earlier:
        with suppress(InputError):
            if inputs.request.seed is None and (seed := plan_seed(earlier)) is not None:
                plan = replace(plan, seed=seed)
            before = read_plan(earlier)
    if before and (before.grade, before.year, before.seed) == (plan.grade, plan.year, plan.seed):
        plan = _as_next_edition(plan, before)
    else:
        grade = label_key(plan.grade).encode().hex()  # ids are plain ASCII
        plan = replace(plan, edition=Edition(f"{plan.year}-{plan.seed}-{grade}"))
    return plan, before is not None and _holds_more(before, plan)


def _as_next_edition(plan: Plan, before: Plan) -> Plan:
    edition = before.edition
    if edition and plan.fingerprint != before.fingerprint:
        edition = edition._replace(revision=edition.revision + 1)
    return replace(plan, edition=edition)


def _holds_more(before: Plan, plan: Plan) -> bool:
    """Who joined or left, or lessons that no option explains."""

    def options(of: Plan) -> object:
        return of.grade, of.calendar.closures(), of.weekday

    has_history = any(member.joined or member.left for member in before.members)
    return (
        has_history
        or before.behaviour != plan.behaviour
        or (before.lessons != plan.lessons and options(before) == options(plan))
    )


def has_own_comments(earlier: Source | None, text: str) -> bool:
    """Whether the earlier plan has a comment that this text of a plan lacks."""
    with suppress(InputError):
        if earlier:
            comments = re.findall("#.*[^\\s]", decode(earlier.data, earlier.name).text)
            return any(comment not in text for comment in comments)
    return False
