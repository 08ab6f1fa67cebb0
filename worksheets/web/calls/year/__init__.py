"""These calls show a school year, plan it and change it."""

from worksheets.web.call import Handler
from worksheets.web.calls.year import changes, link, planning, view
from worksheets.web.calls.year.planning import plan_year

__all__ = ["CALLS", "plan_year"]

CALLS: dict[str, Handler] = {
    "kept": view.show_kept_year,
    "linked": link.show_linked_year,
    "plan": planning.plan_chosen_class,
    "describe": planning.describe_plan,
    "open": planning.open_plan,
    "close": changes.close,
    "reopen": changes.reopen,
    "move": changes.move,
    "postpone": changes.postpone,
    "advance": changes.advance,
    "drop": changes.drop,
    "game": changes.choose_game,
    "skill": changes.choose_skill,
    "exercise": changes.edit_exercise,
    "printing": changes.set_printing,
}
