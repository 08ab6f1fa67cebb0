"""The request that a call of the page stands for, by the name of its job."""

from collections.abc import Iterator, Sequence
from typing import Any

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Piped, Source
from worksheets.basics.text import shorten, tidy
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Square
from worksheets.jobs.requests.check import CheckRequest
from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.games import (
    MatchRequest,
    RecordRequest,
    ScoreRequest,
    SheetsRequest,
    Turn,
)
from worksheets.jobs.requests.handouts import ExercisesRequest, KeyRequest
from worksheets.jobs.requests.listings import RosterRequest, WordingRequest
from worksheets.jobs.requests.marking import BookRequest, MarkRequest, ProgressRequest
from worksheets.jobs.requests.year import YearRequest
from worksheets.web import marking
from worksheets.web.payload import Payload, as_day, as_pupils, as_texts, as_type

_KINDS: tuple[type[Request[Any]], ...] = (
    *(SheetsRequest, ExercisesRequest, YearRequest, KeyRequest, CheckRequest),
    *(ScoreRequest, RecordRequest, RosterRequest, WordingRequest, MatchRequest),
    *(MarkRequest, ProgressRequest, BookRequest),
)
REQUESTS = {kind.job: kind for kind in _KINDS}
_MOST_MOVES = 1000


def request_of(asked: Payload) -> Request[Any]:
    job = asked.get("job", str)
    if job not in REQUESTS:
        raise InputError("error.bad_call")
    return asked.request(REQUESTS[job], **_from_the_screen(job, asked))


def _from_the_screen(job: str, asked: Payload) -> dict[str, object]:
    match job:
        case "key":
            return {"code": asked.get("code", str)}
        case "roster":
            return {"roster": asked.source(asked.body.get("file"), "roster")}
        case "check":
            inputs = [*_answers(asked), *marking.written_fleets(asked)]
            return {"inputs": inputs, "pupils": _known(asked)}
        case "mark":
            sheets = [*asked.sources("files"), *marking.responses(asked)]
            return {"inputs": sheets, "pupils": _known(asked)}
        case "progress":
            return {"book": asked.source(asked.body.get("book"), "book")}
        case "book":
            book = asked.source(asked.body.get("book"), "book")
            return {"book": book, "edits": list(marking.edits(asked))}
        case "score":
            return {"files": asked.sources("files"), "entered": _entered(asked)}
        case "match":
            return {"turns": list(map(_turn, asked.get("turns", list)[:_MOST_MOVES]))}
        case "year":
            return {"changes": list(map(_change, asked.get("changes", list)))}
    return {}


def _known(asked: Payload) -> object:
    return as_pupils(Payload(asked.get("options", dict)).get("pupils", list)) or None


def _answers(asked: Payload) -> Iterator[Source | Sequence[str]]:
    if numbers := as_texts(asked.get("numbers", list)):
        yield numbers
    if rows := list(map(as_texts, asked.get("grid", list))):
        # The grid is read as a table would be, so that a paste may bring its own oddities.
        width = max(map(len, rows))
        lines = ["\t".join(("Name", *["Ship"] * (width - 1)))]
        lines += ("\t".join(tidy(cell).replace('"', "") for cell in row) for row in rows)
        name = asked.get("gridName", str)
        asked.origins[name] = "grid"
        yield Piped(name, "\n".join(("sep=\t", *lines)).encode())
    yield from asked.sources("files")


def _entered(asked: Payload) -> object:
    from worksheets.reading.form_pair import Entered

    if not (boards := asked.get("boards", list)):
        return None
    game = VARIANTS.get(asked.get("level", str))
    names, moves = as_texts(asked.get("names", list)), as_texts(asked.get("moves", list))
    if game is None or len(boards) != 2 or len(names) != 2 or len(moves) > _MOST_MOVES:
        raise InputError("error.bad_call")
    first, second = (
        {
            Square(row, column): typed
            for row, line in enumerate(as_type(board, list)[: game.rows])
            for column, text in enumerate(as_texts(line)[: game.columns])
            if (typed := tidy(text).replace(" ", "").strip("."))
        }
        for board in boards
    )
    one, other = (shorten(tidy(name), limits.NAME_LENGTH) or None for name in names)
    return Entered(game, (one, other), (first, second), moves)


def _turn(given: object) -> Turn:
    match given:
        case None | str():
            return given
        case [int(row), int(column)]:
            return row, column
    raise InputError("error.bad_call")


def _change(given: object) -> object:
    from worksheets.year.lesson_changes import LessonChange

    parts: dict[str, Any] = as_type(given, dict)
    return LessonChange(
        as_day(parts.get("was")),
        as_day(parts["day"]) if parts.get("day") else None,
        as_texts(parts["topics"]) if "topics" in parts else None,
        as_type(parts.get("level", ""), str) or None,
        as_type(parts.get("dropped", False), bool),
        as_type(parts.get("postponed", False), bool),
        as_type(parts.get("grade") or "", str) or None,
    )
