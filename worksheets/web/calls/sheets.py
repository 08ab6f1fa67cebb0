"""The screens for games and exercises say more of whom a job is for than its options can."""

from worksheets.web.call import Call, FieldReader
from worksheets.web.payload import as_type


def _read_audience(call: Call) -> dict[str, object]:
    """A grade that she picks on the screen holds for every pupil, whatever their own."""
    return {"has_one_grade": bool(call.payload.get("options", dict).get("grade"))}


def _read_exercises_audience(call: Call) -> dict[str, object]:
    only = [as_type(pupil_id, int) for pupil_id in call.payload.get("only", list)]
    return {**_read_audience(call), "only": only}


JOB_FIELDS: dict[str, FieldReader] = {
    "sheets": _read_audience,
    "exercises": _read_exercises_audience,
}
