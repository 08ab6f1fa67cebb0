"""These calls mark a handout: in the grid, from dropped files, or from a sheet's code."""

from worksheets.web.call import FieldReader, Handler
from worksheets.web.calls.marking import codes, edits, grid, loose_review, piles, printing, sheets

CALLS: dict[str, Handler] = {
    "grid": grid.show_grid,
    "keys": sheets.describe_keys,
    "edit": edits.apply_edits,
    "move": edits.move_marks,
    "unmark": edits.unmark_handout,
    "find_code": codes.find_code,
    "hand_out": codes.hand_out,
    "pile": piles.mark_pile,
    "name_sheet": piles.name_sheet,
    "loose": piles.report_loose_sheets,
    "review_loose": loose_review.review_loose_sheets,
    "key": printing.make_key,
    "sheet": printing.make_pupil_sheet,
    "report": printing.make_report,
    "scores": printing.make_scores,
    "send": printing.make_table_to_send,
}
JOB_FIELDS: dict[str, FieldReader] = {"mark": piles.read_inputs}
