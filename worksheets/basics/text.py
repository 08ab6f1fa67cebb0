"""Tidy what users type, compare it loosely, and write Greek capitals."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LONGEST_LIST = 200  # characters
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_UNDECODABLE = re.compile("[\ud800-\udfff]")
_GREEK_TONOS = re.compile("(?<=[\u0391-\u03a9])(\u0308?)\u0301")
_ACCENTS = ("Mn", "Lm")  # the Unicode categories of combining marks and modifier letters
_WORD = re.compile(r"[^\W_]+")
_LATIN_TO_GREEK = str.maketrans("ABEZHIKMNOPTYX", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ")


def tidy(text: str) -> str:
    """Return one line in NFC, with single spaces and nothing invisible to steer a terminal."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _INVISIBLE.sub("", _UNDECODABLE.sub("\ufffd", text))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Return the words without case, accents or punctuation, to compare and never to show."""
    bare = unicodedata.normalize("NFD", text.casefold())
    if not bare.isascii():
        bare = "".join(char for char in bare if unicodedata.category(char) not in _ACCENTS)
    return " ".join(_WORD.findall(bare))


class CustomPhrase(str):
    """This phrase is from a teacher's wording folder, so it may be set smaller than ours."""


def capitals(text: str) -> str:
    """Return upper case, in which Greek drops the tonos and keeps the dialytika."""
    decomposed = unicodedata.normalize("NFD", text.upper())
    plain = unicodedata.normalize("NFC", _GREEK_TONOS.sub(r"\1", decomposed))
    return CustomPhrase(plain) if isinstance(text, CustomPhrase) else plain


def as_greek(text: str) -> str:
    """Return capitals, with Latin letters replaced by the Greek ones that look the same."""
    return capitals(text).translate(_LATIN_TO_GREEK)


def label_key(text: str) -> str:
    """Return what `Ε΄1`, `ε 1` and a Latin `E1` have in common."""
    return as_greek(fold(text)).replace(" ", "")


def shorten(text: str, most: int = 40) -> str:
    """Cut users' text to a length that a one-line message can quote."""
    return text if len(text) <= most else text[: most - 1] + "…"


def short_list(texts: Iterable[str]) -> str:
    """Join texts with commas, and cut the list where it is too long for a message."""
    return shorten(", ".join(texts), _LONGEST_LIST)


def closest_match(text: str, choices: Iterable[str]) -> str:
    """Return the choice that a mistyped word most resembles."""
    from difflib import get_close_matches

    return get_close_matches(text[:100].lower(), list(choices), n=1, cutoff=0)[0]


def file_stem(name: str, most: int = 50) -> str:
    """Turn a pupil's name into a part of a file name that is harmless on every system."""
    return "-".join(re.findall(r"\w+", name.replace("΄", "")))[:most]
