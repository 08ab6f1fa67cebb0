"""Carry marks, checked fleets and class books between the page and their jobs."""

from base64 import b64encode
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.text import tidy
from worksheets.classroom.pupils import Enrolled
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.sheets import Sheet
from worksheets.games.catalogue import VARIANTS
from worksheets.jobs.check.findings import CheckResult, WrittenFleet, WrittenShip
from worksheets.marking.marks import MarkedSheet, Response
from worksheets.marking.summary import most_missed
from worksheets.web.messages import explain_all
from worksheets.web.payload import Payload, as_bytes, as_pupil, as_type
from worksheets.web.results import pupil_row
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.marking.book import BookState
    from worksheets.jobs.marking.mark import MarkResult


def read_responses(payload: Payload) -> Iterator[Response]:
    """Yield the answers on each row of the page's table of marks."""
    for row in map(Payload, payload.get("rows", list)):
        cells = [
            None if cell is None else tidy(as_type(cell, str)) for cell in row.get("cells", list)
        ]
        pupil = tidy(row.get("pupil", str)) or None
        code = row.get("code", str)
        pictures = _read_pictures(row)
        yield Response(
            pupil, code, cells, row.get("isMarked", bool), pictures=pictures, has_shown_name=True
        )


def _read_pictures(row: Payload) -> dict[int | None, Picture]:
    """Return a row's pictures, by the index of their item. That of the name is under None."""
    encoded = [(None, row.get("name", str)), *enumerate(row.get("pictures", list))]
    return {index: picture for index, png in encoded if (picture := _decode_picture(png))}


def read_written_fleets(payload: Payload) -> Iterator[WrittenFleet]:
    """Yield the scanned fleets that the page sends back, as the teacher has settled them."""
    for fleet in map(Payload, payload.get("scanned", list)):
        game = VARIANTS.get(fleet.get("level", str))
        if game is None:
            raise InputError("error.bad_call")
        ships = [
            WrittenShip(
                tidy(ship.get("text", str)),
                ship.get("isDoubtful", bool),
                _decode_picture(ship.get("picture", str)),
            )
            for ship in map(Payload, fleet.get("ships", list))
        ]
        pupil = tidy(fleet.get("pupil", str)) or None
        place = tidy(fleet.get("place", str))
        name_picture = None if pupil else _decode_picture(fleet.get("name", str))
        yield WrittenFleet(pupil, place, game, ships, name_picture)


def read_book_edits(payload: Payload) -> Iterator[tuple[int | None, Enrolled | None, bool]]:
    """Yield each edit of a class book: a pupil's id, their details, and whether they have left."""
    for edit in map(Payload, payload.get("edits", list)):
        row = edit.get("pupil", list)
        pupil_id = edit.get("id", int) or None
        pupil = as_pupil(row) if row else None
        yield pupil_id, pupil, edit.get("left", bool)


def marks_json(result: "MarkResult", words: Wording) -> dict[str, Any]:
    waiting = [MarkedSheet(pupil, sheet, []) for pupil, sheet in result.waiting]
    sheets = {marked.sheet for marked in result.sheets} | {marked.sheet for marked in waiting}
    # The page gathers the pages of a sheet from one file after another.
    errors = [error for error in result.unread if error.phrase != "error.page_missing"]
    return {
        "rows": [_marked_sheet_json(marked, words) for marked in (*result.sheets, *waiting)],
        "keys": {sheet.code: _key_json(sheet, words) for sheet in sheets},
        "missed": most_missed(result.sheets, words),
        "missing": list(result.missing),
        "errors": explain_all(errors, words),
    }


def _marked_sheet_json(marked: MarkedSheet, words: Wording) -> dict[str, Any]:
    items = marked.items
    return {
        "pupil": marked.pupil or "",
        "code": marked.sheet.code,
        "isMarked": bool(items),
        "cells": [item.cell if item.is_seen else None for item in items],
        "marks": [item.mark for item in items],
        "causes": [
            item.question.cause(item.misconception, words) if item.misconception else ""
            for item in items
        ],
        "pictures": [_encode_picture(marked.pictures.get(index)) for index in range(len(items))],
        "name": _encode_picture(marked.pictures.get(None)),
    }


def _key_json(sheet: Sheet, words: Wording) -> list[dict[str, Any]]:
    """Return each item's answer and known mistakes. Answers are in the sheet's own language."""
    language = sheet.recipe.language
    sheet_words = words if words.language == language else Wording(language)
    return [
        {
            "label": label,
            "title": words(f"exercises.{item.name}.name"),
            "answer": answer_text(item, sheet_words),
            "slips": [
                [item.format_wrong_answer(wrong_answer, sheet_words), item.cause(mistake, words)]
                for mistake, wrong_answer in item.mistakes.items()
            ],
        }
        for label, item in zip(item_labels(sheet, sheet_words), sheet.items, strict=True)
    ]


def check_json(result: CheckResult, words: Wording) -> dict[str, Any]:
    works = [
        {
            "row": work.row(words),
            "ok": work.ok,
            "advice": work.advice(words),
            "faulty": [entry.typed for entry in work.entries if not entry.ok],
            "rules": [fault.rule for entry in work.entries for fault in entry.faults],
        }
        for work in result.works
    ]
    return {
        "works": works,
        "summary": result.summary(words),
        "common": result.most_broken(words),
        "errors": explain_all(result.errors, words),
        "scanned": [_written_fleet_json(fleet) for fleet in result.scanned],
    }


def _written_fleet_json(fleet: WrittenFleet) -> dict[str, Any]:
    return {
        "pupil": fleet.pupil or "",
        "place": fleet.place,
        "level": fleet.game.variant,
        "name": _encode_picture(fleet.name_picture),
        "ships": [
            {"text": text, "isDoubtful": is_doubtful, "picture": _encode_picture(picture)}
            for text, is_doubtful, picture in fleet.ships
        ],
    }


def book_json(book: "BookState", words: Wording) -> dict[str, Any]:
    pupils = [
        {
            "id": member.id,
            "pupil": pupil_row(Enrolled(member.pupil, member.level)),
            "left": member.has_left,
        }
        for member in book.pupils
    ]
    return {"pupils": pupils}


def _encode_picture(picture: Picture | None) -> str:
    return b64encode(picture.png).decode() if picture else ""


def _decode_picture(png: object) -> Picture | None:
    return Picture.from_png(as_bytes(png or ""))
