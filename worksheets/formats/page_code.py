"""The square code of a scannable page says what the page is, whose, and where its slots lie.

It carries the places itself, so a page is read the same under any wording and in every later
release. Printed pages depend on all that is here: a change needs a new format.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from worksheets.basics.errors import InputError
from worksheets.basics.text import label_key
from worksheets.classroom.paper_names import PAPER_IDS, paper_id_number, paper_id_of
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.pupils import Pupil

Point = tuple[float, float]

_PREFIX = "774"  # tells our codes from anybody else's
# Format 2 adds the pupil's paper id to a tag. A page without one keeps the shorter format 1.
_WITHOUT_ID, _WITH_ID = 1, 2
_KINDS = ("digit", "sign", "tick", "line", "text", "name")
_DIGITS = "0123456789"
_LETTERS = " -0123456789abcdefghijklmnopqrstuvwxyz"
MARK_SIDE = 5.0  # mm, the side of a corner mark

# The room of a field is how many different values it can hold.
_CODE_LENGTH_ROOM = 512
_VARIANT_LENGTH_ROOM = 32
_FEW_PAGES_ROOM = 2
_MANY_PAGES_ROOM = 512
_SALT_ROOM = 1 << 12
_NAME_ROOM = 1 << 28
_GROUP_ROOM = 1 << 8
_PLACES_ROOM = 512
_X_ROOM = 220
_Y_ROOM = 300

_WIDEST_SLOT = 300  # mm


class Paper(NamedTuple):
    """This is the size of a page's paper, in mm."""

    width: float
    height: float

    @property
    def _is_half_page(self) -> bool:
        return self.width <= 200

    @property
    def marks(self) -> list[Point]:
        """Return the centres of the corner marks, clockwise from the top left.

        They are far enough in for a scan that is 5° askew.
        """
        left, top = (16, 14.5) if self._is_half_page else (19, 15.5)
        right = self.width - left
        bottom = self.height - top
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    @property
    def code_box(self) -> tuple[float, float, float]:
        """Return the left, top and side of the square code, which is beside the top right mark."""
        x, y = self.marks[1]
        side = 24 if self._is_half_page else 26
        return x - 7 - side, y - MARK_SIDE / 2, side

    @property
    def code_corners(self) -> list[Point]:
        x, y, side = self.code_box
        return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


PAPERS = (Paper(210, 297), Paper(215.9, 279.4), Paper(148.5, 210), Paper(139.7, 215.9))


class SlotPlace(NamedTuple):
    """A place locates a slot to the nearest millimetre. Its printed lines then say just where."""

    kind: str
    x: int
    y: int
    width: float  # of one cell, to a tenth
    height: float
    cells: int
    owner: int  # its item or ship; -1 for the name


class PupilTag(NamedTuple):
    """A tag is enough to find a pupil in a class list, and never holds a name."""

    salt: int
    name: int
    group: int  # 0 for none
    paper_id: str | None = None  # if a class book printed the page

    @classmethod
    def for_pupil(cls, pupil: Pupil, grade: str | None, salt: int) -> "PupilTag":
        """Make a pupil's tag. Their grade stands in for a class, if they have none."""
        label = label_key(pupil.group or grade or "")
        group = 1 + _hash(salt, label) % (_GROUP_ROOM - 1) if label else 0
        return cls(salt, _hash(salt, pupil.name_key) % _NAME_ROOM, group)

    @classmethod
    def for_page(cls, owner: Classmate | None, *about: object) -> "PupilTag | None":
        """Make the tag of a page's owner, if they are named. `about` varies the salt.

        A pupil whom only a number tells from a namesake gets none, unless a book gives them an id:
        sorting a list would swap them.
        """
        if owner is None or not owner.named:
            return None
        paper_id = owner.record.paper_id
        if paper_id is None and re.search(r"\([0-9]+\)$", owner.name):
            return None
        salt = _hash(*about, owner.number) % _SALT_ROOM
        return cls.for_pupil(owner.pupil, owner.level.grade, salt)._replace(paper_id=paper_id)

    def fits(self, pupil: Pupil, grade: str | None) -> bool:
        """Say whether the tag may be this pupil's. A list may name no class, but not another."""
        expected = PupilTag.for_pupil(pupil, grade, self.salt)
        if expected.name != self.name:
            return False
        return expected.group == self.group or not expected.group or not self.group


def _hash(*parts: object) -> int:
    return int.from_bytes(sha256("/".join(map(str, parts)).encode()).digest()[:8])


class PageCode(NamedTuple):
    """This is all that the square code of a page says."""

    paper: Paper
    content: str  # a sheet's code or a game's variant; empty for a page with nothing to read
    page: int = 1
    pages: int = 1
    tag: PupilTag | None = None
    places: Sequence[SlotPlace] = ()

    @property
    def is_exercises(self) -> bool:
        return self.content[:1].isdigit()


def page_digits(code: PageCode) -> str:
    """Return the digits that a page's square code holds."""
    writer = _Writer()
    writer.write_page(code)
    format_number = _WITH_ID if code.tag and code.tag.paper_id else _WITHOUT_ID
    return f"{_PREFIX}{format_number}{writer.number}"


def read_page_code(digits: str) -> PageCode | None:
    """Read the digits of a square code. Return None for somebody else's."""
    match = re.fullmatch(f"{_PREFIX}([1-9])([0-9]{{1,3000}})", digits)
    if not match:
        return None
    format_number, packed = map(int, match.groups())
    if format_number > _WITH_ID:
        raise InputError("error.newer_file")
    try:
        code = _Reader(packed).read_page(has_paper_id=format_number == _WITH_ID)
        slots_fit = all(place.width * place.cells <= _WIDEST_SLOT for place in code.places)
        is_sound = code.page <= code.pages and slots_fit
        return code if is_sound and page_digits(code) == digits else None
    except (IndexError, ValueError):
        return None


class _Shape(NamedTuple):
    """A shape is a slot's kind and size, as whole numbers that count from 0."""

    kind: int
    width: int  # in tenths of a mm
    height: int
    more_cells: int  # after the first


class _Move(NamedTuple):
    """A move leads from one place to the next, in all but how far down the page it goes."""

    shape: _Shape
    x: int
    owner_increase: int


class _Memo:
    """A memo lists the values that a field has had, so that a repeat costs only its position."""

    def __init__(self, *rooms: int) -> None:
        self.rooms = rooms  # of each part of a value
        self.values: list[tuple[int, ...]] = []


class _History:
    """This is what the writer and the reader both remember of the places so far.

    The name comes first. A move is usually the one that followed the same move last time.
    """

    def __init__(self) -> None:
        self.shapes = _Memo(len(_KINDS), 2200, 2800, 24)
        self.lefts = _Memo(_X_ROOM)
        self.drops = _Memo(_Y_ROOM)
        self.last_place = SlotPlace("name", x=0, y=0, width=0, height=0, cells=1, owner=-1)
        self._count = 0
        self._last_move: _Move | None = None
        self._move_after: dict[_Move | None, _Move] = {}

    @property
    def expected_move(self) -> _Move | None:
        return self._move_after.get(self._last_move)

    @property
    def owner_room(self) -> int:
        """The slot after the name may be any item's. From there on, owners go up by one at most."""
        return 4096 if self._count == 1 else 2

    def add(self, place: SlotPlace, move: _Move) -> None:
        self._move_after[self._last_move] = move
        self._last_move = move
        self.last_place = place
        self._count += 1


class _Writer:
    """Packs the fields of a page code into one number."""

    def __init__(self) -> None:
        self.number = 0
        self._span = 1
        self._history = _History()

    def write_page(self, code: PageCode) -> None:
        self._put(PAPERS.index(code.paper), len(PAPERS))
        if self._put_flag(code.is_exercises):
            self._write_text(code.content.replace("-", ""), _DIGITS, _CODE_LENGTH_ROOM)
        else:
            self._write_text(code.content, _LETTERS, _VARIANT_LENGTH_ROOM)
        has_many_pages = self._put_flag(code.pages > _FEW_PAGES_ROOM)
        page_room = _MANY_PAGES_ROOM if has_many_pages else _FEW_PAGES_ROOM
        self._put(code.page - 1, page_room)
        self._put(code.pages - 1, page_room)
        self._put_flag(code.tag is not None)
        if code.tag is not None:
            self._put(code.tag.salt, _SALT_ROOM)
            self._put(code.tag.name, _NAME_ROOM)
            self._put(code.tag.group, _GROUP_ROOM)
            if code.tag.paper_id:
                self._put(paper_id_number(code.tag.paper_id), PAPER_IDS)
        self._put(len(code.places), _PLACES_ROOM)
        for place in code.places:
            self._write_place(place)

    def _write_text(self, text: str, alphabet: str, length_room: int) -> None:
        self._put(len(text), length_room)
        for letter in text:
            self._put(alphabet.index(letter), len(alphabet))

    def _write_place(self, place: SlotPlace) -> None:
        history = self._history
        shape = _Shape(
            kind=_KINDS.index(place.kind),
            width=round(10 * place.width),
            height=round(10 * place.height),
            more_cells=place.cells - 1,
        )
        move = _Move(shape, place.x, place.owner - history.last_place.owner)
        expected = history.expected_move
        if expected is not None:
            self._put_flag(move == expected)
        if move != expected:
            self._put_with_memo(move.shape, history.shapes)
            self._put_with_memo((move.x,), history.lefts)
            self._put(move.owner_increase, history.owner_room)
        drop = (place.y - history.last_place.y) % _Y_ROOM
        self._put_with_memo((drop,), history.drops)
        history.add(place, move)

    def _put_with_memo(self, value: tuple[int, ...], memo: _Memo) -> None:
        """Put a value's position in the memo. One past its end says that a new value follows."""
        known = len(memo.values)
        if value in memo.values:
            self._put(memo.values.index(value), known + 1)
            return
        self._put(known, known + 1)
        for part, room in zip(value, memo.rooms, strict=True):
            self._put(part, room)
        memo.values.append(value)

    def _put_flag(self, flag: bool) -> bool:
        self._put(int(flag), 2)
        return flag

    def _put(self, value: int, room: int) -> None:
        if not 0 <= value < room:
            raise ValueError(f"{value} does not fit a field of {room}")
        self.number += value * self._span
        self._span *= room


class _Reader:
    """Takes the fields out of a number, in the order in which `_Writer` put them in."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._history = _History()

    def read_page(self, has_paper_id: bool) -> PageCode:
        paper = PAPERS[self._take(len(PAPERS))]
        is_exercises = self._take_flag()
        if is_exercises:
            content = self._read_text(_DIGITS, _CODE_LENGTH_ROOM)
        else:
            content = self._read_text(_LETTERS, _VARIANT_LENGTH_ROOM)
        has_many_pages = self._take_flag()
        page_room = _MANY_PAGES_ROOM if has_many_pages else _FEW_PAGES_ROOM
        page = self._take(page_room) + 1
        pages = self._take(page_room) + 1
        tag = None
        if self._take_flag():
            tag = PupilTag(self._take(_SALT_ROOM), self._take(_NAME_ROOM), self._take(_GROUP_ROOM))
            if has_paper_id:
                tag = tag._replace(paper_id=paper_id_of(self._take(PAPER_IDS)))
        count = self._take(_PLACES_ROOM)
        places = tuple(self._read_place() for _ in range(count))
        return PageCode(paper, content, page, pages, tag, places)

    def _read_text(self, alphabet: str, length_room: int) -> str:
        length = self._take(length_room)
        return "".join(alphabet[self._take(len(alphabet))] for _ in range(length))

    def _read_place(self) -> SlotPlace:
        history = self._history
        move = self._read_move()
        (drop,) = self._take_with_memo(history.drops)
        place = SlotPlace(
            kind=_KINDS[move.shape.kind],
            x=move.x,
            y=(history.last_place.y + drop) % _Y_ROOM,
            width=move.shape.width / 10,
            height=move.shape.height / 10,
            cells=move.shape.more_cells + 1,
            owner=history.last_place.owner + move.owner_increase,
        )
        history.add(place, move)
        return place

    def _read_move(self) -> _Move:
        history = self._history
        expected = history.expected_move
        if expected is not None and self._take_flag():
            return expected
        shape = _Shape(*self._take_with_memo(history.shapes))
        (x,) = self._take_with_memo(history.lefts)
        return _Move(shape, x, owner_increase=self._take(history.owner_room))

    def _take_with_memo(self, memo: _Memo) -> tuple[int, ...]:
        position = self._take(len(memo.values) + 1)
        if position == len(memo.values):
            memo.values.append(tuple(self._take(room) for room in memo.rooms))
        return memo.values[position]

    def _take_flag(self) -> bool:
        return bool(self._take(2))

    def _take(self, room: int) -> int:
        self._number, value = divmod(self._number, room)
        return value
