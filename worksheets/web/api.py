"""The one function that the page calls, whether through a server or inside the browser."""

import json
import traceback
from collections.abc import Callable
from typing import Any

from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.jobs import Progress, run, validate_options
from worksheets.jobs.bundle import Bundle
from worksheets.jobs.requests.year import YearRequest
from worksheets.web import downloads, marking, results
from worksheets.web.jobs import request_of
from worksheets.web.messages import control_of, told
from worksheets.web.payload import Payload
from worksheets.wording import Wording

_RESULTS: dict[str, Callable[[Any, Wording], dict[str, Any]]] = {
    "roster": results.class_list,
    "check": lambda checked, words: (
        results.findings(checked, words) | {"scanned": marking.scanned_fleets(checked)}
    ),
    "mark": marking.marks,
    "book": marking.book_pupils,
    "score": results.ruling,
    "match": lambda played, _words: played.as_json(),
}
# These say what is wanted of a bundle, and not which bundle.
_OF_THE_VIEW = ("call", "ending", "side", "page", "width", "detail", "speak")


class Api:
    """It keeps the last bundle, so that turning a page or downloading draws nothing again."""

    def __init__(self) -> None:
        self._last: tuple[object, Bundle, dict[str, str]] | None = None
        self._progress: Progress | None = None

    def answer(self, text: str | bytes, progress: Progress | None = None) -> str:
        """JSON in and out. An error comes as its sentence and the control that caused it."""
        self._progress = progress
        words, asked = Wording(), Payload({})
        try:
            asked = Payload(_parsed(text))
            if (language := asked.get("speak", str)) in LANGUAGES:
                words = Wording(language)
            return json.dumps(self._answer(asked, words))
        except InputError as error:
            problem = {"message": told(error, words), "control": control_of(error, asked.origins)}
        except Exception:
            traceback.print_exc()
            problem = {"message": words("app.broken"), "control": None}
        except BaseException:  # cancelled
            self._last = None
            raise
        self._last = None  # it may be half made
        return json.dumps({"error": problem})

    def _answer(self, asked: Payload, words: Wording) -> dict[str, Any]:
        call, job = asked.get("call", str), asked.get("job", str)
        if call == "forget":
            self._last = None
            return {}
        if call == "calendar" and isinstance(request := request_of(asked), YearRequest):
            from worksheets.jobs.year.inputs import read_inputs
            from worksheets.jobs.year.planning import planned_for

            validate_options(request)
            return results.calendar(planned_for(read_inputs(request)), words)
        bundle = self._bundle(asked)
        if call == "preview":
            return downloads.preview(asked, bundle) | results.remarks(bundle, words)
        if call == "count":
            return downloads.count(asked, bundle)
        if call == "download":
            return downloads.download(asked, bundle, words)
        if call == "result" and job in _RESULTS:
            return _RESULTS[job](bundle, words) | results.remarks(bundle, words)
        raise InputError("error.bad_call")

    def _bundle(self, asked: Payload) -> Bundle:
        wanted = {key: value for key, value in asked.body.items() if key not in _OF_THE_VIEW}
        if self._last and self._last[0] == wanted:
            asked.origins |= self._last[2]
            return self._last[1]
        bundle: Bundle = run(request_of(asked), self._report)
        if not asked.get("detail", bool):
            self._last = wanted, bundle, asked.origins
        return bundle

    def _report(self, done: int, total: int) -> None:
        if self._progress:
            self._progress(done, total)


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("error.bad_call") from None
