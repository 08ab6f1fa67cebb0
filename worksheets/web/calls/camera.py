"""These calls serve the camera, and the page where it must decode pictures for Python."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from worksheets.basics import clock, limits
from worksheets.basics.errors import InputError
from worksheets.basics.picture import Picture
from worksheets.basics.source import Source
from worksheets.exercises.responses import Mark
from worksheets.formats.page_code import read_page_code
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.marking.marks import mark_item
from worksheets.web.call import Call, Handler
from worksheets.web.calls.marking.sheets import draw_sheets, words_of
from worksheets.web.messages import explain_all
from worksheets.web.payload import Payload, as_bytes, as_texts, as_type


class Glance(TypedDict):
    codes: list[tuple[str, list[list[float]]]]  # the text and the corners of each


class Owners(TypedDict):
    names: list[str]
    isMaster: bool  # or else the codes tell these pages from all others


class Twin(TypedDict):
    twin: int | None  # the position of an earlier reading of the same piece of paper
    isBetter: bool  # the new reading is to be kept


class Upload(TypedDict):
    name: str
    data: str


class Unzipped(TypedDict):
    files: list[Upload]
    problems: list[str]


class _Sighting(NamedTuple):
    """This is one reading of a page that does not say whose it is."""

    name_line: str  # a PNG in base 64
    answers: dict[int, str | None]  # None where the reader was not sure
    is_reviewed: bool = False

    @property
    def doubt_count(self) -> int:
        return sum(answer is None for answer in self.answers.values())

    def is_of_same_page(self, other: "_Sighting") -> bool:
        """Two readings of one page differ only in their doubts, and show the same name line."""
        from worksheets.scans.name_lines import is_same_writing

        if self.answers.keys() != other.answers.keys():
            return False
        pairs = ((answer, other.answers[index]) for index, answer in self.answers.items())
        if any(None not in pair and pair[0] != pair[1] for pair in pairs):
            return False
        ours, theirs = (Picture.from_png(as_bytes(each.name_line)) for each in (self, other))
        return bool(ours and theirs and is_same_writing(ours, theirs))


def glance(call: Call) -> Glance:
    """Find the square codes in the camera's view. Without a server, the page does that itself."""
    from worksheets.scans.pages import load_pages
    from worksheets.scans.squares import find_square_codes

    _, _, view = next(load_pages(_file_of(call)))
    if isinstance(view, InputError):
        raise view
    return {"codes": [(code.text, code.corners.tolist()) for code in find_square_codes(view.grey)]}


def name_owners(call: Call) -> Owners:
    """Say whose pages some square codes are on, long before those have been read."""
    from worksheets.jobs.shared.known_pupils import KnownPupils

    payload = call.payload
    codes = list(filter(None, map(read_page_code, as_texts(payload.get("codes", list)))))
    names = []
    if payload.get("usesBook", bool):
        request = MarkRequest(book=call.book.source, class_name=call.class_name)
        known = KnownPupils(request, call.words, may_create=False)
        owners = (known.identify_page(code.content, code.tag) for code in codes)
        names = [known.name_of(owner) for owner in owners if owner]
    return {"names": names, "isMaster": not codes or any(code.tag is None for code in codes)}


def find_twin_sheet(call: Call) -> Twin:
    """Find the loose sheet that a new one shows again. Copies of a master all have one code."""
    new = Payload(call.payload.get("sheet", dict))
    code = new.get("code", str)
    sheet = draw_sheets([code])[code]

    def sighting_of(loose: Payload) -> _Sighting | None:
        if loose.get("code", str) != code:
            return None
        cells = [None if cell is None else as_type(cell, str) for cell in loose.get("cells", list)]
        items = [
            mark_item(question, cell, words_of(sheet))
            for question, cell in zip(sheet.items, cells, strict=False)
        ]
        answers = {
            index: None if item.mark == Mark.DOUBT or item.source.is_teachers else item.cell
            for index, item in enumerate(items)
            if item.is_seen
        }
        is_reviewed = any(item.is_seen and item.source.is_teachers for item in items)
        return _Sighting(loose.get("namePicture", str), answers, is_reviewed)

    earlier = [sighting_of(Payload(loose)) for loose in call.payload.get("loose", list)]
    return _find_twin(sighting_of(new), earlier)


def find_twin_fleet(call: Call) -> Twin:
    """Find the row of today that a fleet without a name shows again."""

    def sighting_of(fleet: Payload) -> _Sighting:
        scan = Payload(fleet.get("scan", dict))
        ships = zip(as_texts(fleet.get("ships", list)), scan.get("doubts", list), strict=False)
        answers = [None if is_doubtful else text for text, is_doubtful in ships]
        return _Sighting(scan.get("namePicture", str), dict(enumerate(answers)))

    today = clock.today().isoformat()
    rows = map(Payload, call.payload.get("rows", list))
    earlier = [sighting_of(row) if row.get("day", str) == today else None for row in rows]
    return _find_twin(sighting_of(Payload(call.payload.get("fleet", dict))), earlier)


def _find_twin(new: _Sighting | None, earlier: Sequence[_Sighting | None]) -> Twin:
    for index, old in enumerate(earlier):
        if new and old and new.is_of_same_page(old):
            is_better = new.doubt_count < old.doubt_count and not old.is_reviewed
            return {"twin": index, "isBetter": is_better}
    return {"twin": None, "isBetter": True}


def unzip(call: Call) -> Unzipped:
    """Hand back the files of an archive, since only the page can decode their pictures."""
    from worksheets.reading.archives import is_archive, unpack_archive

    archive = _file_of(call)
    files: list[Upload] = []
    errors = []
    room = limits.APP_SCAN_BYTES
    try:
        for member in unpack_archive(archive) if is_archive(archive) else [archive]:
            try:
                data = _read_member(member)
            except InputError as error:
                errors.append(error.with_location(member.name))
                continue
            room -= len(data)
            if room < 0:
                megabytes = limits.APP_SCAN_BYTES // limits.MEGABYTE
                raise InputError("error.too_big_unpacked", megabytes=megabytes)
            files.append({"name": member.name, "data": b64encode(data).decode()})
    except InputError as error:
        raise error.with_location(archive.name) from None
    return {"files": files, "problems": explain_all(errors, call.words)}


def _read_member(member: Source) -> bytes:
    from worksheets.reading.archives import is_archive

    if is_archive(member):
        raise InputError("error.archive_nested")
    return member.read_up_to(limits.SCAN_BYTES)


def _file_of(call: Call) -> Source:
    return call.payload.read_source(call.payload.body.get("file"), "files")


CALLS: dict[str, Handler] = {
    "glance": glance,
    "owners": name_owners,
    "twin_sheet": find_twin_sheet,
    "twin_fleet": find_twin_fleet,
    "unzip": unzip,
}
