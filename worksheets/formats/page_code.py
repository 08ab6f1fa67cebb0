"""The square code of a scannable page: what the page is, whose, and where its slots lie.

It carries the places itself, so a page is read the same under any wording and in every later
release. Printed pages depend on all that is here: a change needs a new `_FORMAT`.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from worksheets.basics.errors import InputError
from worksheets.basics.text import label_key
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.pupils import Pupil

T = TypeVar("T", bound=Hashable)
Point = tuple[float, float]

_OURS, _FORMAT = "774", 1
_KINDS = ("digit", "sign", "tick", "line", "text", "name")
_LETTERS = " -0123456789abcdefghijklmnopqrstuvwxyz"
_SALTS, _NAMES, _GROUPS = 1 << 12, 1 << 28, 1 << 8
MARK = 5.0  # mm, the side of a corner mark


class Paper(NamedTuple):
    """The paper of a page, in mm."""

    width: float
    height: float

    @property
    def marks(self) -> list[Point]:
        """Their centres, clockwise from the top left: far enough in for a scan 5° askew."""
        x, y = (19, 15.5) if self.width > 200 else (16, 14.5)
        return [
            (x, y),
            (self.width - x, y),
            (self.width - x, self.height - y),
            (x, self.height - y),
        ]

    @property
    def code(self) -> tuple[float, float, float]:
        """The left, top and side of the square code."""
        (x, y), side = self.marks[1], 26 if self.width > 200 else 24
        return x - 7 - side, y - MARK / 2, side

    @property
    def code_corners(self) -> list[Point]:
        x, y, side = self.code
        return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


PAPERS = (Paper(210, 297), Paper(215.9, 279.4), Paper(148.5, 210), Paper(139.7, 215.9))


class Place(NamedTuple):
    """A slot, to the nearest millimetre of the page. Its own lines then say where it is."""

    kind: str
    x: int
    y: int
    width: float  # of one cell, to a tenth
    height: float
    cells: int
    owner: int  # its item or ship; -1 for the name


class Tag(NamedTuple):
    """Enough to find a pupil in a class list, and never a name."""

    salt: int
    name: int
    group: int  # 0 for none

    @classmethod
    def of(cls, pupil: Pupil, grade: str | None, salt: int) -> "Tag":
        label = label_key(pupil.group or grade or "")
        group = 1 + _hashed(salt, label) % (_GROUPS - 1) if label else 0
        return cls(salt, _hashed(salt, pupil.name_key) % _NAMES, group)

    @classmethod
    def for_page(cls, owner: Classmate | None, *about: object) -> "Tag | None":
        """None for one whom only a number tells from a namesake: sorting would swap them."""
        if not (owner and owner.named) or re.search(r"\([0-9]+\)$", owner.name):
            return None
        return cls.of(owner.pupil, owner.level.grade, _hashed(*about, owner.number) % _SALTS)

    def fits(self, pupil: Pupil, grade: str | None) -> bool:
        """A list may name no class, but not another one."""
        own = Tag.of(pupil, grade, self.salt)
        return own.name == self.name and (own.group == self.group or 0 in (own.group, self.group))


def _hashed(*parts: object) -> int:
    return int.from_bytes(sha256("/".join(map(str, parts)).encode()).digest()[:8])


class PageCode(NamedTuple):
    paper: Paper
    content: str  # a sheet's code or a game's level; empty for a page with nothing to read
    page: int = 1
    pages: int = 1
    tag: Tag | None = None
    places: Sequence[Place] = ()

    @property
    def is_exercises(self) -> bool:
        return self.content[:1].isdigit()


def page_digits(code: PageCode) -> str:
    packer = _Coder(None)
    _coded(packer, code)
    return f"{_OURS}{_FORMAT}{packer.value}"


def read_page_code(digits: str) -> PageCode | None:
    """None for somebody else's code."""
    if not re.fullmatch(f"{_OURS}[1-9][0-9]{{1,3000}}", digits):
        return None
    if int(digits[len(_OURS)]) > _FORMAT:
        raise InputError("error.newer_file")
    try:
        code = _coded(_Coder(int(digits[len(_OURS) + 1 :])), PageCode(PAPERS[0], ""))
        is_sound = code.page <= code.pages and all(p.width * p.cells <= 300 for p in code.places)
        return code if is_sound and page_digits(code) == digits else None
    except (IndexError, ValueError):
        return None


class _Coder:
    """Packs fields into one number or, given that number, takes them out again."""

    def __init__(self, packed: int | None) -> None:
        self.is_reading, self.value, self._span = packed is not None, packed or 0, 1

    def field(self, value: int, room: int) -> int:
        if self.is_reading:
            self.value, value = divmod(self.value, room)
        elif 0 <= value < room:
            self.value, self._span = self.value + value * self._span, self._span * room
        else:
            raise ValueError(f"{value} does not fit a field of {room}")
        return value

    def among(self, value: T, known: Sequence[T]) -> T:
        return known[self.field(0 if self.is_reading else known.index(value), len(known))]

    def recalled(
        self, values: Sequence[int], rooms: Sequence[int], seen: list[Sequence[int]]
    ) -> Sequence[int]:
        """Values that came before cost only their position among those."""
        at = self.field(seen.index(values) if values in seen else len(seen), len(seen) + 1)
        if at == len(seen):
            seen.append(tuple(self.field(v, room) for v, room in zip(values, rooms, strict=True)))
        return seen[at]


def _coded(coder: _Coder, code: PageCode) -> PageCode:
    paper = coder.among(code.paper, PAPERS)
    is_code = coder.field(code.is_exercises, 2)
    text, letters = (
        (code.content.replace("-", ""), "0123456789") if is_code else (code.content, _LETTERS)
    )
    length = coder.field(len(text), 512 if is_code else 32)
    content = "".join(coder.among(letter, letters) for letter in text.ljust(length))
    room = 512 if coder.field(code.pages > 2, 2) else 2
    page, pages = (coder.field(number - 1, room) + 1 for number in (code.page, code.pages))
    tag = None
    if coder.field(code.tag is not None, 2):
        tag = Tag(*map(coder.field, code.tag or (0, 0, 0), (_SALTS, _NAMES, _GROUPS)))
    return PageCode(paper, content, page, pages, tag, _places(coder, code.places))


def _places(coder: _Coder, given: Sequence[Place]) -> tuple[Place, ...]:
    """The name comes first. A slot is usually the one that followed the same slot last time."""
    seen: dict[str, list[Sequence[int]]] = defaultdict(list)
    followers: dict[object, tuple[Sequence[int], ...]] = {}
    found: list[Place] = []
    before: object = None
    last = Place("name", 0, 0, 0, 0, 1, -1)
    count = coder.field(len(given), 512)
    for place in given or [last] * count:
        form = (
            _KINDS.index(place.kind),
            round(10 * place.width),
            round(10 * place.height),
            place.cells - 1,
        )
        now: tuple[Sequence[int], ...] = (form, (place.x,), (place.owner - last.owner,))
        if before in followers and coder.field(followers[before] == now, 2):
            now = followers[before]
        else:
            now = (
                coder.recalled(now[0], (len(_KINDS), 2200, 2800, 24), seen["forms"]),
                coder.recalled(now[1], [220], seen["lefts"]),
                (coder.field(now[2][0], 4096 if len(found) == 1 else 2),),
            )
        (drop,) = coder.recalled(((place.y - last.y) % 300,), [300], seen["drops"])
        followers[before], before = now, now
        (kind, width, height, cells), (x,), (stride,) = now
        last = Place(
            _KINDS[kind],
            x,
            (last.y + drop) % 300,
            width / 10,
            height / 10,
            cells + 1,
            last.owner + stride,
        )
        found.append(last)
    return tuple(found)
