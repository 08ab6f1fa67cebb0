"""Marks, scanned fleets and class books, between the page and their jobs."""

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
from worksheets.web.messages import all_told
from worksheets.web.payload import Payload, as_bytes, as_pupil, as_type
from worksheets.web.results import row_of
from worksheets.wording import Wording

if TYPE_CHECKING:
    from worksheets.jobs.marking.book import BookState
    from worksheets.jobs.marking.mark import MarkResult


def responses(asked: Payload) -> Iterator[Response]:
    for row in map(Payload, asked.get("rows", list)):
        cells = [own if own is None else tidy(as_type(own, str)) for own in row.get("cells", list)]
        pupil, code = tidy(row.get("pupil", str)) or None, row.get("code", str)
        shown = [(None, row.get("name", str)), *enumerate(row.get("pictures", list))]
        pictures = {at: picture for at, png in shown if (picture := _picture(png))}
        yield Response(pupil, code, cells, row.get("isMarked", bool), pictures=pictures)


def written_fleets(asked: Payload) -> Iterator[WrittenFleet]:
    for fleet in map(Payload, asked.get("scanned", list)):
        if (game := VARIANTS.get(fleet.get("level", str))) is None:
            raise InputError("error.bad_call")
        ships = [
            WrittenShip(
                tidy(ship.get("text", str)),
                ship.get("isDoubtful", bool),
                _picture(ship.get("picture", str)),
            )
            for ship in map(Payload, fleet.get("ships", list))
        ]
        pupil, place = (tidy(fleet.get(key, str)) for key in ("pupil", "place"))
        name = None if pupil else _picture(fleet.get("name", str))
        yield WrittenFleet(pupil or None, place, game, ships, name)


def edits(asked: Payload) -> Iterator[tuple[int | None, Enrolled | None, bool]]:
    for edit in map(Payload, asked.get("edits", list)):
        row = edit.get("pupil", list)
        yield edit.get("id", int) or None, as_pupil(row) if row else None, edit.get("left", bool)


def marks(marked: "MarkResult", words: Wording) -> dict[str, Any]:
    sheets = {own.sheet for own in marked.sheets} | {sheet for _, sheet in marked.waiting}
    waiting = [MarkedSheet(name, sheet, []) for name, sheet in marked.waiting]
    # The page gathers the pages of a sheet from one file after another.
    unread = [error for error in marked.unread if error.phrase != "error.page_missing"]
    return {
        "rows": [_row(sheet, words) for sheet in (*marked.sheets, *waiting)],
        "keys": {sheet.code: _key(sheet, words) for sheet in sheets},
        "missed": most_missed(marked.sheets, words),
        "missing": [*marked.missing],
        "errors": all_told(unread, words),
    }


def _row(sheet: MarkedSheet, words: Wording) -> dict[str, Any]:
    return {
        "pupil": sheet.pupil or "",
        "code": sheet.sheet.code,
        "isMarked": bool(sheet.items),
        "cells": [item.cell if item.is_seen else None for item in sheet.items],
        "marks": [item.mark for item in sheet.items],
        "causes": [
            item.question.cause(item.misconception, words) if item.misconception else ""
            for item in sheet.items
        ],
        "pictures": [_png(sheet.pictures.get(index)) for index in range(len(sheet.items))],
        "name": _png(sheet.pictures.get(None)),
    }


def _key(sheet: Sheet, words: Wording) -> list[dict[str, Any]]:
    own = words if words.language == sheet.recipe.language else Wording(sheet.recipe.language)
    return [
        {
            "label": label,
            "title": words(f"exercises.{item.name}.name"),
            "answer": answer_text(item, own),
            "slips": [
                [item.slip(wrong, own), item.cause(name, words)]
                for name, wrong in item.mistakes.items()
            ],
        }
        for label, item in zip(item_labels(sheet, own), sheet.items, strict=True)
    ]


def scanned_fleets(checked: CheckResult) -> list[dict[str, Any]]:
    return [
        {
            "pupil": fleet.pupil or "",
            "place": fleet.place,
            "level": fleet.game.variant,
            "name": _png(fleet.name),
            "ships": [
                {"text": text, "isDoubtful": is_doubtful, "picture": _png(picture)}
                for text, is_doubtful, picture in fleet.ships
            ],
        }
        for fleet in checked.scanned
    ]


def book_pupils(book: "BookState", words: Wording) -> dict[str, Any]:
    return {
        "pupils": [
            {"id": one.id, "pupil": row_of(Enrolled(one.pupil, one.level)), "left": one.has_left}
            for one in book.pupils
        ]
    }


def _png(picture: Picture | None) -> str:
    return b64encode(picture.png).decode() if picture else ""


def _picture(png: object) -> Picture | None:
    return Picture.from_png(as_bytes(png or ""))
