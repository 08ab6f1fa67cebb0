"""Read the fleets in a scan once. The page keeps them, and sends them back as they are settled."""

from typing import TypedDict

from worksheets.basics import clock
from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.text import tidy
from worksheets.games.catalogue import VARIANTS
from worksheets.games.numbers.fleet import judge_number
from worksheets.jobs.check.checker import check_inputs
from worksheets.jobs.check.findings import Work, WrittenFleet, WrittenShip
from worksheets.jobs.requests.check import CheckRequest
from worksheets.reading.numerals import read_number
from worksheets.web.call import Call
from worksheets.web.calls.check.rows import Row, RowFinder, read_rows
from worksheets.web.calls.files import encode_picture
from worksheets.web.messages import explain_all
from worksheets.web.payload import as_bytes, as_texts, as_type


class Scan(TypedDict):
    level: str
    place: str  # the file and the page
    namePicture: str  # where nothing else says whose the page is
    pictures: list[str]  # of each ship that is faulty or in doubt, and empty for the others
    doubts: list[bool]


class ScannedFleet(TypedDict):
    row: int | None  # of its pupil
    name: str
    ships: list[str]
    scan: Scan


class ScanReading(TypedDict):
    isForm: bool  # and so no scan
    fleets: list[ScannedFleet]
    errors: list[str]
    warnings: list[str]


def read_scan(call: Call) -> ScanReading:
    """Read one file. Its pages find their pupils in the book, or else among the typed names."""
    payload, words = call.payload, call.words
    rows = read_rows(payload)
    known_pupils: dict[str, object]
    if payload.get("usesBook", bool):
        known_pupils = {"book": call.book.source, "class_name": call.class_name}
    else:
        known_pupils = {"pupils": [row.name for row in rows if row.name] or None}
    source = payload.read_source(payload.body.get("file"), "files")
    request = payload.make_request(CheckRequest, inputs=[source], **known_pupils)
    result = check_inputs(request, call.progress)
    if len(result.works) > len(result.scanned):
        return {"isForm": True, "fleets": [], "errors": [], "warnings": []}

    row_by_id = {row.pupil: index for index, row in enumerate(rows) if row.pupil}
    finder = RowFinder(call, rows)

    def find_row(fleet: WrittenFleet) -> int | None:
        if not fleet.pupil:
            return None
        if request.book:
            return row_by_id.get(fleet.pupil_id or 0)
        namesakes = finder.find_all(fleet.pupil)
        return namesakes[0] if len(namesakes) == 1 else None

    fleets: list[ScannedFleet] = []
    for fleet, work in zip(result.scanned, result.works, strict=True):
        index = find_row(fleet)
        scanned: ScannedFleet = {
            "row": index,
            "name": fleet.pupil or "",
            "ships": [ship.text for ship in fleet.ships],
            "scan": _scan_json(fleet, work),
        }
        if index is not None and _is_same_fleet(rows[index], fleet):
            _keep_settled_ships(scanned, rows[index], fleet)
        fleets.append(scanned)
    return {
        "isForm": False,
        "fleets": fleets,
        "errors": explain_all(result.errors, words),
        "warnings": explain_all(result.warnings, words),
    }


def _is_same_fleet(row: Row, fleet: WrittenFleet) -> bool:
    """Tell another picture of today's sheet from the sheet of another game, by its digits."""
    if row.day != clock.today().isoformat() or len(row.ships) != len(fleet.ships):
        return False
    pairs = [
        pair
        for text, ship in zip(row.ships, fleet.ships, strict=True)
        for pair in zip(text, ship.text, strict=False)
    ]
    return 2 * sum(old == new for old, new in pairs) > len(pairs)


def _keep_settled_ships(scanned: ScannedFleet, row: Row, fleet: WrittenFleet) -> None:
    """Put back what was sure, or what the teacher settled. A faulty ship may have been mended."""
    earlier = written_fleet(row).ships if row.scan else []
    scan = scanned["scan"]
    ships = zip(earlier, fleet.ships, fleet.game.fleet, strict=False)
    for position, (old, new, length) in enumerate(ships):
        if old.is_doubtful:
            continue
        is_sound = bool(old.text) and not judge_number(read_number(old.text, length)).faults
        was_reviewed = old.picture is not None
        if old.text == new.text or (is_sound and (new.is_doubtful or was_reviewed)):
            scanned["ships"][position] = old.text
            scan["doubts"][position] = False
            scan["pictures"][position] = encode_picture(old.picture)


def _scan_json(fleet: WrittenFleet, work: Work) -> Scan:
    """Leave out the pictures that nobody is shown, since the browser's store is small."""
    faulty = [entry.picture for entry in work.entries if not entry.ok]
    return {
        "level": fleet.game.variant,
        "place": fleet.place,
        "namePicture": encode_picture(fleet.name_picture),
        "pictures": [
            encode_picture(ship.picture) if ship.picture in faulty else "" for ship in fleet.ships
        ],
        "doubts": [ship.is_doubtful for ship in fleet.ships],
    }


def written_fleet(row: Row) -> WrittenFleet:
    """Return the fleet of a row that was scanned."""
    scan = row.scan
    game = VARIANTS.get(scan.get("level", str)) if scan else None
    if scan is None or game is None:
        raise InputError("error.bad_call")
    pictures = as_texts(scan.get("pictures", list))
    doubts = [as_type(doubt, bool) for doubt in scan.get("doubts", list)]
    ships = [
        WrittenShip(text, is_doubtful, _decode(png))
        for text, is_doubtful, png in zip(row.ships, doubts, pictures, strict=False)
    ]
    name_picture = None if row.name else _decode(scan.get("namePicture", str))
    return WrittenFleet(row.name or None, tidy(scan.get("place", str)), game, ships, name_picture)


def _decode(png: str) -> Picture | None:
    return Picture.from_png(as_bytes(png))
