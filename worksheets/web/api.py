"""The one function that the page calls, whether through a server or inside the browser."""

import json
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.jobs import Progress, run, validate_options
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.year import YearRequest
from worksheets.web import downloads, marking, results
from worksheets.web.jobs import make_request
from worksheets.web.messages import explain, find_control
from worksheets.web.payload import Payload
from worksheets.wording import Wording

# What the page is told of a bundle, by the name of its job.
_RESULT_JSON: dict[str, Callable[[Any, Wording], dict[str, Any]]] = {
    "roster": results.roster_json,
    "check": marking.check_json,
    "mark": marking.marks_json,
    "book": marking.book_json,
    "score": results.score_json,
    "match": lambda match, _words: match.as_json(),
}
# These keys say what is wanted of a bundle, and not which bundle.
_VIEW_KEYS = ("call", "ending", "side", "page", "width", "detail", "speak")


class _CachedBundle(NamedTuple):
    """A bundle, with the parts of the call that it was made from."""

    inputs: dict[str, Any]
    bundle: Bundle
    control_by_file: dict[str, str]


class Api:
    """It answers the page's calls.

    It keeps the last bundle, so that turning a page or downloading draws nothing again.
    """

    def __init__(self) -> None:
        self._cached: _CachedBundle | None = None
        self._progress: Progress | None = None

    def answer(self, text: str | bytes, progress: Progress | None = None) -> str:
        """Answer JSON with JSON. An error comes as its sentence and the control that caused it."""
        self._progress = progress
        words = Wording()
        payload = Payload({})
        try:
            payload = Payload(_parse_json(text))
            language = payload.get("speak", str)
            if language in LANGUAGES:
                words = Wording(language)
            return json.dumps(self._dispatch(payload, words))
        except InputError as error:
            message = explain(error, words)
            control = find_control(error, payload.control_by_file)
        except Exception:
            traceback.print_exc()
            message = words("app.broken")
            control = None
        except BaseException:  # cancelled
            self._cached = None
            raise
        self._cached = None  # it may be half made
        return json.dumps({"error": {"message": message, "control": control}})

    def _dispatch(self, payload: Payload, words: Wording) -> dict[str, Any]:
        call = payload.get("call", str)
        job = payload.get("job", str)
        if call == "forget":
            self._cached = None
            return {}
        if call == "calendar":
            request = make_request(payload)
            if isinstance(request, YearRequest):
                return _plan_calendar(request, words)
        bundle = self._get_bundle(payload)
        if call == "preview":
            return downloads.preview_page(payload, bundle) | results.remarks_json(bundle, words)
        if call == "count":
            return downloads.count_pages(payload, bundle)
        if call == "download":
            return downloads.download_file(payload, bundle, words)
        if call == "result" and job in _RESULT_JSON:
            return _RESULT_JSON[job](bundle, words) | results.remarks_json(bundle, words)
        raise InputError("error.bad_call")

    def _get_bundle(self, payload: Payload) -> Bundle:
        """Run a call's job, unless it is the same as the last."""
        inputs = {key: value for key, value in payload.body.items() if key not in _VIEW_KEYS}
        if self._cached and self._cached.inputs == inputs:
            payload.control_by_file |= self._cached.control_by_file
            return self._cached.bundle
        bundle: Bundle = run(make_request(payload), self._report_progress)
        if not payload.get("detail", bool):
            self._cached = _CachedBundle(inputs, bundle, payload.control_by_file)
        return bundle

    def _report_progress(self, done: int, total: int) -> None:
        """Tell the current call, which may not be the one that made the bundle."""
        if self._progress:
            self._progress(done, total)


def _plan_calendar(request: YearRequest, words: Wording) -> dict[str, Any]:
    """Plan a year for the page's calendar, without making its files."""
    from worksheets.jobs.year.inputs import read_inputs
    from worksheets.jobs.year.planning import make_plan

    validate_options(request)
    return results.calendar_json(make_plan(read_inputs(request)), words)


def _parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("error.bad_call") from None
