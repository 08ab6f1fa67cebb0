"""A year follows on from the one that its folder holds, which may be printed and in use."""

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


def follow_earlier_plan(
    plan: Plan, inputs: YearInputs, earlier_file: Source | None
) -> tuple[Plan, bool]:
    """Return the plan with the earlier one's seed and ids, and whether that one holds more."""
    if inputs.stored_plan:
        return _as_next_edition(plan, inputs.stored_plan), False
    earlier = None
    if earlier_file:
        with suppress(InputError):
            # The seed is read on its own, so that it survives a mistake elsewhere in the file.
            seed = plan_seed(earlier_file) if inputs.request.seed is None else None
            if seed is not None:
                plan = replace(plan, seed=seed)
            earlier = read_plan(earlier_file)
    plan = with_edition(plan, earlier)
    return plan, earlier is not None and _holds_more(earlier, plan)


def with_edition(plan: Plan, earlier: Plan | None) -> Plan:
    """Return the plan as the next edition of the earlier one, or else as a first edition."""
    if earlier and is_same_year(earlier, plan):
        return _as_next_edition(plan, earlier)
    grade = label_key(plan.grade).encode().hex()  # ids are plain ASCII
    return replace(plan, edition=Edition(f"{plan.year}-{plan.seed}-{grade}"))


def is_same_year(earlier: Plan, plan: Plan) -> bool:
    return (earlier.grade, earlier.year, earlier.seed) == (plan.grade, plan.year, plan.seed)


def _as_next_edition(plan: Plan, earlier: Plan) -> Plan:
    """Return the plan with the earlier one's edition, and a new revision if it has changed."""
    edition = earlier.edition
    if edition and plan.fingerprint != earlier.fingerprint:
        edition = edition._replace(revision=edition.revision + 1)
    return replace(plan, edition=edition)


def _holds_more(earlier: Plan, plan: Plan) -> bool:
    """Return whether the earlier plan holds what the new one lacks.

    That is who joined or left, the behaviour of another format, or lessons that no option explains.
    """
    if any(member.joined or member.left for member in earlier.members):
        return True
    if earlier.behaviour != plan.behaviour:
        return True
    return earlier.lessons != plan.lessons and _lesson_options(earlier) == _lesson_options(plan)


def _lesson_options(plan: Plan) -> object:
    """Return the options that a plan's lessons follow from."""
    return plan.grade, plan.calendar.closures(), plan.weekday


def has_extra_comments(earlier_file: Source | None, text: str) -> bool:
    """Return whether the earlier plan has a comment that this text of a plan lacks."""
    if not earlier_file:
        return False
    try:
        earlier_text = decode(earlier_file.data, earlier_file.name).text
    except InputError:
        return False
    return any(comment not in text for comment in re.findall(r"#.*\S", earlier_text))
