"""Check one number, or the fleets of a class: typed, scanned, and in files."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypedDict

from worksheets.basics.source import Source
from worksheets.games.numbers.fleet import judge_number
from worksheets.games.numbers.game import NumbersGame
from worksheets.jobs.check.checker import check_inputs
from worksheets.jobs.check.findings import CheckResult, TypedFleets, Work, entry_of
from worksheets.jobs.requests.check import CheckRequest
from worksheets.reading.numerals import read_cell, read_number
from worksheets.web.call import Call
from worksheets.web.calls.check.rows import Row, RowFinder, read_rows
from worksheets.web.calls.check.scans import written_fleet
from worksheets.web.messages import explain_all
from worksheets.wording import Wording


class NumberVerdict(TypedDict):
    ok: bool
    broken: list[str]  # the ids of the rules
    advice: list[str]


class FleetVerdict(TypedDict):
    row: int | None  # None for a fleet in a file
    name: str
    score: str
    ok: bool
    isBlank: bool
    advice: list[str]
    faulty: list[int]  # the positions of the row's faulty ships


class Findings(TypedDict):
    fleets: list[FleetVerdict]
    summary: str
    common: list[tuple[str, int]]  # the rules broken most, with their counts
    errors: list[str]
    warnings: list[str]


class _Given(NamedTuple):
    """All that is to be checked. Rows go by their positions on the screen."""

    typed: dict[int, Row]
    scanned: dict[int, Row]
    files: list[Source]

    def inputs(self, words: Wording) -> list[object]:
        """Return a request's inputs. They give one result for each row, before any file's."""
        fleets = [(row.name or f"№ {index + 1}", row.ships) for index, row in self.typed.items()]
        scans = [written_fleet(row) for row in self.scanned.values()]
        return [TypedFleets(words("app.grid"), fleets), *scans, *self.files]


def check_number(call: Call) -> NumberVerdict:
    words = call.words
    number = call.payload.get("number", str)
    entry = entry_of(judge_number(read_number(number)), None, NumbersGame(), words)
    return {
        "ok": entry.ok,
        "broken": [fault.rule for fault in entry.faults],
        "advice": [words("check.legal", number=number)] if entry.ok else entry.advice(words),
    }


def check_fleets(call: Call) -> Findings:
    words = call.words
    given = _read_given(call)
    result = _check(call, given.inputs(words))
    rows = [*given.typed.items(), *given.scanned.items()]
    fleets = [
        _row_verdict(index, row, fleet, words)
        for (index, row), fleet in zip(rows, result.works, strict=False)
    ]
    fleets += [_verdict(fleet, words) for fleet in result.works[len(rows) :]]
    # Fleets that are yet to be typed would make a missing ship the commonest fault.
    begun = [work for work, fleet in zip(result.works, fleets, strict=True) if not fleet["isBlank"]]
    return {
        "fleets": fleets,
        "summary": result.summary(words),
        "common": replace(result, works=begun).most_broken(words),
        "errors": explain_all(result.errors, words),
        "warnings": explain_all(result.warnings, words),
    }


def read_check_fields(call: Call) -> dict[str, object]:
    return {"inputs": _read_given(call).inputs(call.words)}


def _check(call: Call, inputs: Sequence[object]) -> CheckResult:
    return check_inputs(call.payload.make_request(CheckRequest, inputs=inputs), call.progress)


def _read_given(call: Call) -> _Given:
    """A pupil with no ships is checked too, unless they are away or a file has their fleet."""
    rows = read_rows(call.payload)
    files = call.payload.read_sources("files")
    blank = {
        index for index, row in enumerate(rows) if row.name and not (row.has_ships or row.is_away)
    }
    if blank and files:
        finder = RowFinder(call, rows)
        for fleet in _check(call, files).works:
            blank.difference_update(finder.find_all(fleet.label or ""))
    checked = {index: row for index, row in enumerate(rows) if row.has_ships or index in blank}
    return _Given(
        typed={index: row for index, row in checked.items() if not row.scan},
        scanned={index: row for index, row in checked.items() if row.scan},
        files=files,
    )


def _verdict(fleet: Work, words: Wording) -> FleetVerdict:
    name, score, _ = fleet.row(words)
    return {
        "row": None,
        "name": name,
        "score": score,
        "ok": fleet.ok,
        "isBlank": False,
        "advice": fleet.advice(words),
        "faulty": [],
    }


def _row_verdict(index: int, row: Row, fleet: Work, words: Wording) -> FleetVerdict:
    faulty_texts = {entry.typed for entry in fleet.entries if not entry.ok}
    verdict = _verdict(fleet, words)
    verdict["row"] = index
    verdict["isBlank"] = not row.has_ships
    verdict["faulty"] = [
        position
        for position, ship in enumerate(row.ships)
        if ship in faulty_texts or read_cell(ship).typed in faulty_texts
    ]
    return verdict
