"""Make the request that a call of the page stands for, by the name of its job."""

from collections.abc import Iterator, Sequence
from typing import Any

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import PipedSource, Source
from worksheets.basics.text import shorten, tidy
from worksheets.classroom.pupils import Enrolled
from worksheets.games.catalogue import VARIANTS
from worksheets.games.facts import Square
from worksheets.games.game import Game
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

_REQUEST_CLASSES: tuple[type[Request[Any]], ...] = (
    SheetsRequest,
    ExercisesRequest,
    YearRequest,
    KeyRequest,
    CheckRequest,
    ScoreRequest,
    RecordRequest,
    RosterRequest,
    WordingRequest,
    MatchRequest,
    MarkRequest,
    ProgressRequest,
    BookRequest,
)
REQUEST_CLASS_BY_JOB = {request_class.job: request_class for request_class in _REQUEST_CLASSES}
_MAX_MOVES = 1000


def make_request(payload: Payload) -> Request[Any]:
    job = payload.get("job", str)
    if job not in REQUEST_CLASS_BY_JOB:
        raise InputError("error.bad_call")
    return payload.make_request(REQUEST_CLASS_BY_JOB[job], **_read_other_fields(job, payload))


def _read_other_fields(job: str, payload: Payload) -> dict[str, object]:
    """Return the fields of a request that are not options, and so come from the job's screen."""
    match job:
        case "key":
            return {"code": payload.get("code", str)}
        case "roster":
            return {"roster": payload.read_source(payload.body.get("file"), "roster")}
        case "check":
            answers = [*_read_answers(payload), *marking.read_written_fleets(payload)]
            return {"inputs": answers, "pupils": _read_known_pupils(payload)}
        case "mark":
            sheets = [*payload.read_sources("files"), *marking.read_responses(payload)]
            return {"inputs": sheets, "pupils": _read_known_pupils(payload)}
        case "progress":
            return {"book": payload.read_source(payload.body.get("book"), "book")}
        case "book":
            book = payload.read_source(payload.body.get("book"), "book")
            return {"book": book, "edits": list(marking.read_book_edits(payload))}
        case "score":
            return {"files": payload.read_sources("files"), "entered": _read_typed_game(payload)}
        case "match":
            return {"turns": [_read_turn(turn) for turn in payload.get("turns", list)[:_MAX_MOVES]]}
        case "year":
            changes = payload.get("changes", list)
            return {"changes": [_read_lesson_change(change) for change in changes]}
    return {}


def _read_known_pupils(payload: Payload) -> list[Enrolled] | None:
    options = Payload(payload.get("options", dict))
    return as_pupils(options.get("pupils", list)) or None


def _read_answers(payload: Payload) -> Iterator[Source | Sequence[str]]:
    """Yield what there is to check: typed numbers, the grid of a class, and files."""
    if numbers := as_texts(payload.get("numbers", list)):
        yield numbers
    if rows := [as_texts(row) for row in payload.get("grid", list)]:
        name = payload.get("gridName", str)
        payload.control_by_file[name] = "grid"
        yield PipedSource(name, _grid_as_table(rows).encode())
    yield from payload.read_sources("files")


def _grid_as_table(rows: Sequence[Sequence[str]]) -> str:
    """Write the grid as a text file. It is read like one, since a paste may bring its oddities."""
    ship_count = max(map(len, rows)) - 1
    lines = ["sep=\t", "Name" + "\tShip" * ship_count]
    for row in rows:
        lines.append("\t".join(tidy(cell).replace('"', "") for cell in row))
    return "\n".join(lines)


def _read_typed_game(payload: Payload) -> object:
    """Return the game that was typed in for scoring, or None."""
    from worksheets.reading.form_pair import TypedGame

    boards = payload.get("boards", list)
    if not boards:
        return None
    game = VARIANTS.get(payload.get("level", str))
    names = as_texts(payload.get("names", list))
    moves = as_texts(payload.get("moves", list))
    if game is None or len(boards) != 2 or len(names) != 2 or len(moves) > _MAX_MOVES:
        raise InputError("error.bad_call")
    first_board, second_board = (_read_board(board, game) for board in boards)
    first_name, second_name = (shorten(tidy(name), limits.NAME_LENGTH) or None for name in names)
    return TypedGame(game, (first_name, second_name), (first_board, second_board), moves)


def _read_board(board: object, game: Game) -> dict[Square, str]:
    """Return the text in each square that has any."""
    return {
        Square(row, column): typed
        for row, cells in enumerate(as_type(board, list)[: game.rows])
        for column, cell in enumerate(as_texts(cells)[: game.columns])
        if (typed := tidy(cell).replace(" ", "").strip("."))
    }


def _read_turn(value: object) -> Turn:
    match value:
        case None | str():
            return value
        case [int(row), int(column)]:
            return row, column
    raise InputError("error.bad_call")


def _read_lesson_change(value: object) -> object:
    from worksheets.year.lesson_changes import LessonChange

    change: dict[str, Any] = as_type(value, dict)
    return LessonChange(
        was=as_day(change.get("was")),
        day=as_day(change["day"]) if change.get("day") else None,
        topics=as_texts(change["topics"]) if "topics" in change else None,
        level=as_type(change.get("level", ""), str) or None,
        dropped=as_type(change.get("dropped", False), bool),
        postponed=as_type(change.get("postponed", False), bool),
        grade=as_type(change.get("grade") or "", str) or None,
    )
