"""The one function that the page calls, whether through a server or inside the browser."""

import json
import traceback
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from worksheets.basics import clock
from worksheets.basics.errors import InputError
from worksheets.basics.resources import LANGUAGES
from worksheets.jobs import Progress, run
from worksheets.jobs.bundle import Bundle
from worksheets.web.books import BookFile, WorkingBook, unpack_book
from worksheets.web.call import Call, Handler
from worksheets.web.jobs import make_request
from worksheets.web.messages import explain, find_control
from worksheets.web.payload import Payload, as_day
from worksheets.wording import Wording

# These are imported when they are first called, so that the first sheet waits for no other.
_MODULES = (
    "files",
    "book",
    "pupils",
    "year",
    "marking",
    "progress",
    "notes",
    "check",
    "projector",
    "duel",
    "camera",
    "slides",
)
_READER_MODULES = ("worksheets.scans", "numpy")
# These keys say what is wanted of a bundle, and not which bundle.
_VIEW_KEYS = ("call", "ending", "side", "page", "width", "detail", "speak", "book")


class _CachedBundle(NamedTuple):
    """A bundle, with the parts of the call that it was made from."""

    inputs: object
    bundle: Bundle
    control_by_file: dict[str, str]


class Api:
    """It answers the page's calls.

    It keeps the last bundle, so that turning a page or downloading draws nothing again.
    """

    def __init__(self, book_file: BookFile | None = None) -> None:
        self._book_file = book_file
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
            today = payload.get("today", str)
            with clock.on_day(as_day(today) if today else None):
                return json.dumps(self._dispatch(payload, words))
        except InputError as error:
            message = explain(error, words)
            control = find_control(error, payload.control_by_file)
        except Exception as error:
            # The browser's Python gets the reader of scans only once it is needed.
            if isinstance(error, ModuleNotFoundError) and error.name in _READER_MODULES:
                return json.dumps({"lacksReader": True})
            traceback.print_exc()
            message = words("app.broken")
            control = None
        except BaseException:  # cancelled
            self._cached = None
            raise
        self._cached = None  # it may be half made
        return json.dumps({"error": {"message": message, "control": control}})

    def _dispatch(self, payload: Payload, words: Wording) -> Mapping[str, object]:
        name = payload.get("call", str)
        if name == "forget":
            self._cached = None
            return {}
        handler = _find_handler(name)
        wanted = Payload(payload.get("book", dict))
        file = self._book_file if wanted.get("inFile", bool) else None

        def make_call() -> Call:
            data = file.read() if file else unpack_book(wanted.body.get("packed"))
            book = WorkingBook(data, self._book_file)
            return Call(payload, words, book, self._report_progress, self._run_job)

        if not wanted.get("mayChange", bool):
            return handler(make_call())
        if file is None:
            call = make_call()
            return {**handler(call), "book": call.book.as_json()}
        # The file is read and written under one lock, so what the command did meanwhile stays.
        with file.locked():
            call = make_call()
            answer = handler(call)
            return {**answer, **_save(call, file)}

    def _run_job(self, call: Call, job: str) -> Bundle:
        """Run a call's job, unless it is the same as the last."""
        payload = call.payload
        asked = {key: value for key, value in payload.body.items() if key not in _VIEW_KEYS}
        inputs = (job, asked, call.book.revision)
        if self._cached and self._cached.inputs == inputs:
            payload.control_by_file |= self._cached.control_by_file
            return self._cached.bundle
        bundle: Bundle = run(make_request(call, job), self._report_progress)
        if not payload.get("detail", bool):
            self._cached = _CachedBundle(inputs, bundle, payload.control_by_file)
        return bundle

    def _report_progress(self, done: int, total: int) -> None:
        """Tell the current call, which may not be the one that made the bundle."""
        if self._progress:
            self._progress(done, total)


def _find_handler(name: str) -> Handler:
    module, _, call = name.partition("/")
    if module in _MODULES:
        handlers: dict[str, Handler] = import_module(f"worksheets.web.calls.{module}").CALLS
        if call in handlers:
            return handlers[call]
    raise InputError("error.bad_call")


def _save(call: Call, file: BookFile) -> dict[str, Any]:
    """Write a call's book to its file. Sheets still print from a book that cannot be written."""
    book = call.book
    try:
        if book.has_changed:
            file.write(book.data)
    except InputError as error:
        if not book.is_change_optional:
            raise
        book.data = book.original
        return {"book": book.as_json(), "report": [explain(error, call.words)]}
    return {"book": book.as_json()}


def _parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("error.bad_call") from None
