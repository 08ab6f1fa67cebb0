"""Plain-text care: tidying what users type, comparing it loosely, and Greek capitals."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_UNDECODABLE = re.compile("[\ud800-\udfff]")
_GREEK_TONOS = re.compile("(?<=[\u0391-\u03a9])(\u0308?)\u0301")
_WORD = re.compile(r"[^\W_]+")
_LATIN_TO_GREEK = str.maketrans("ABEZHIKMNOPTYX", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ")


def tidy(text: str) -> str:
    """One line in NFC with single spaces, and nothing invisible that could steer a terminal."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _INVISIBLE.sub("", _UNDECODABLE.sub("\ufffd", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The words alone, without case, accents or punctuation: for comparing, never for showing."""
    bare = unicodedata.normalize("NFD", text.casefold())
    if not bare.isascii():
        bare = "".join(c for c in bare if unicodedata.category(c) not in ("Mn", "Lm"))
    return " ".join(_WORD.findall(bare))


class OwnPhrase(str):
    """A phrase from a teacher's wording folder, which may be set smaller than any of ours."""


def capitals(text: str) -> str:
    """Upper case in which Greek drops the tonos and keeps the dialytika."""
    decomposed = unicodedata.normalize("NFD", text.upper())
    plain = unicodedata.normalize("NFC", _GREEK_TONOS.sub(r"\1", decomposed))
    return OwnPhrase(plain) if isinstance(text, OwnPhrase) else plain


def as_greek(text: str) -> str:
    """Capitals, with Latin letters replaced by the Greek ones that look the same."""
    return capitals(text).translate(_LATIN_TO_GREEK)


def label_key(text: str) -> str:
    """What `Ε΄1`, `ε 1` and a Latin `E1` have in common."""
    return as_greek(fold(text)).replace(" ", "")


def shorten(text: str, most: int = 40) -> str:
    """Users' text, cut to a length that a one-line message can quote."""
    return text if len(text) <= most else text[: most - 1] + "…"


def nearest(text: str, choices: Iterable[str]) -> str:
    """The choice that a mistyped word most resembles."""
    from difflib import get_close_matches

    return get_close_matches(text[:100].lower(), list(choices), n=1, cutoff=0)[0]


def file_stem(name: str, most: int = 50) -> str:
    """A pupil's name as a part of a file name that is harmless on every system."""
    return "-".join(re.findall(r"\w+", name.replace("΄", "")))[:most]
