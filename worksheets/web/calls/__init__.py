"""Each module answers the calls of one part of the app, which are named `module/call`.

A module lists its calls in `CALLS`. Where a job takes more than options, `JOB_FIELDS` has a
function that reads those fields. `static/backend/types/` has the page's side of the same types.
"""
