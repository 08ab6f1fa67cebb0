"""Make the request that a call of the page stands for, by the name of its job."""

from importlib import import_module
from typing import Any

from worksheets.basics.errors import InputError
from worksheets.jobs.requests.check import CheckRequest
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.games import (
    DuelRequest,
    MatchRequest,
    RecordRequest,
    ScoreRequest,
    SheetsRequest,
)
from worksheets.jobs.requests.handouts import ExercisesRequest, KeyRequest
from worksheets.jobs.requests.listings import RosterRequest, WordingRequest
from worksheets.jobs.requests.marking import BookRequest, MarkRequest, ProgressRequest
from worksheets.jobs.requests.materials import MaterialsRequest
from worksheets.jobs.requests.year import WeekRequest, YearRequest
from worksheets.web.call import Call, FieldReader

_REQUEST_CLASSES: tuple[type[Request[Any]], ...] = (
    SheetsRequest,
    ExercisesRequest,
    YearRequest,
    WeekRequest,
    KeyRequest,
    CheckRequest,
    ScoreRequest,
    RecordRequest,
    RosterRequest,
    WordingRequest,
    MatchRequest,
    DuelRequest,
    MarkRequest,
    ProgressRequest,
    BookRequest,
    MaterialsRequest,
)
REQUEST_CLASS_BY_JOB = {request_class.job: request_class for request_class in _REQUEST_CLASSES}
# The module in `calls` that reads those fields of a job's request that are not options.
_MODULE_BY_JOB = {
    "key": "check",
    "check": "check",
    "score": "check",
    "match": "projector",
    "duel": "duel",
    "mark": "marking",
    "sheets": "sheets",
    "exercises": "sheets",
}
_JOBS_OF_A_BOOK = ("week", "progress", "book")
_JOBS_WITH_A_BOOK = (*_JOBS_OF_A_BOOK, "sheets", "exercises", "year", "check", "mark")


def make_request(call: Call, job: str) -> Request[Any]:
    if job not in REQUEST_CLASS_BY_JOB or job == "roster":  # a list is read by its own calls
        raise InputError("error.bad_call")
    fields: dict[str, object] = {}
    if job in _JOBS_OF_A_BOOK or (job in _JOBS_WITH_A_BOOK and call.payload.get("usesBook", bool)):
        fields |= {"book": call.book.source, "class_name": call.class_name}
    if job in _MODULE_BY_JOB:
        module = import_module(f"worksheets.web.calls.{_MODULE_BY_JOB[job]}")
        readers: dict[str, FieldReader] = module.JOB_FIELDS
        fields |= readers[job](call)
    return call.payload.make_request(REQUEST_CLASS_BY_JOB[job], **fields)
