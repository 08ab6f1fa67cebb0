"""The calls of the Check screens: a number, a class's fleets, the referee and a sheet's code."""

from worksheets.web.call import FieldReader, Handler
from worksheets.web.calls.check.fleets import check_fleets, check_number, read_check_fields
from worksheets.web.calls.check.key import read_code, read_key_fields
from worksheets.web.calls.check.paste import read_paste
from worksheets.web.calls.check.referee import read_score_fields, referee_game
from worksheets.web.calls.check.scans import read_scan

CALLS: dict[str, Handler] = {
    "number": check_number,
    "fleets": check_fleets,
    "paste": read_paste,
    "scan": read_scan,
    "referee": referee_game,
    "code": read_code,
}
JOB_FIELDS: dict[str, FieldReader] = {
    "check": read_check_fields,
    "score": read_score_fields,
    "key": read_key_fields,
}
