"""Tell a whole code from one that is still being typed."""

from typing import TypedDict

from worksheets.basics.codes import CodeKind, Unpacker
from worksheets.basics.errors import InputError
from worksheets.exercises.recipe_code import decode_recipe
from worksheets.games.battle import Battle
from worksheets.games.duel.rounds import DuelRounds
from worksheets.web.call import Call


class SheetCode(TypedDict):
    code: str | None  # as it is printed, once it is whole
    isDuel: bool  # so the projector can call its digits
    hasQuestions: bool  # so it has slides


def read_code(call: Call) -> SheetCode:
    """Codes differ in length, so only the teacher can say that a wrong one `isFinished`."""
    try:
        unpacker = Unpacker(call.payload.get("code", str))
        if unpacker.kind == CodeKind.BATTLE:
            Battle.from_code(unpacker)
        elif unpacker.kind == CodeKind.DUEL:
            DuelRounds.from_code(unpacker)
        else:
            decode_recipe(unpacker)
    except InputError:
        if call.payload.get("isFinished", bool):
            raise
        return {"code": None, "isDuel": False, "hasQuestions": False}
    is_duel = unpacker.kind == CodeKind.DUEL
    return {"code": unpacker.code, "isDuel": is_duel, "hasQuestions": not unpacker.kind.is_of_game}


def read_key_fields(call: Call) -> dict[str, object]:
    return {"code": call.payload.get("code", str)}
