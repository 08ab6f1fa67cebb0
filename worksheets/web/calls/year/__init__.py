"""These calls show a school year, plan it and change it."""

from worksheets.web.call import FieldReader, Handler
from worksheets.web.calls.year import changes
from worksheets.web.calls.year.planning import plan_chosen_class, plan_year

__all__ = ["CALLS", "JOB_FIELDS", "plan_year"]

CALLS: dict[str, Handler] = {"plan": plan_chosen_class, "postpone": changes.postpone}
JOB_FIELDS: dict[str, FieldReader] = {"year": lambda call: {}}
