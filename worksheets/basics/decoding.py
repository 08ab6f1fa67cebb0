"""A user's file as text, in whatever encoding it was saved in, or as TOML."""

import codecs
import re
import tomllib
from typing import Any

from worksheets.basics import limits
from worksheets.basics.errors import File, InputError
from worksheets.basics.source import Source

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_AROUND_KEY = re.compile(r"^[^\n=#]{0,40}=[^\S\n]*", re.MULTILINE)
_UTF8_LETTERS = re.compile(rb"(?:[\xce\xcf][\x80-\xbf]){3}|[A-Za-z]\xc3[\xa0-\xbf]")
# What Mac, DOS, ISO and Cyrillic letters turn into when read as a Windows code page.
_WRONG_CODE_PAGE = re.compile(
    r"[^\W\d_][ƒ„†‡ˆ‰‹›˜™¡¢¤¥¦§¨¬¯±‚•ŽŸ]|[ƒ†‡ˆ‰˜™¢¤¥¦¨¬¯‚¶][^\W\d_]|\b[ΐΰ]\w"
)


def decode(data: bytes, file: File, encoding: str | None = None) -> str:
    """The text, with `\\n` line ends. Detectors fail on short lists, so this goes by rule."""
    chosen = encoding or _guess_encoding(data)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise InputError("error.unknown_encoding", name=chosen) from None
    except UnicodeError as error:
        if not chosen.startswith("utf-16") and _CONTROL.search(data[:4096].decode("latin-1")):
            raise InputError("error.binary", file=file) from None
        if "end of data" in str(error) or "truncated" in str(error):
            raise InputError("error.damaged", file=file) from None
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError("error.encoding", file=file, line=line) from None
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if _CONTROL.search(text):
        raise InputError("error.binary", file=file)
    if not encoding and chosen.startswith("cp") and (odd := _WRONG_CODE_PAGE.search(text)):
        raise InputError("error.encoding", file=file, line=text.count("\n", 0, odd.start()) + 1)
    return text


def _guess_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, Latin and Greek letters and their punctuation have one of these as high byte.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        high_bytes = data[start:400:2]
        if b"\x00" in high_bytes and set(high_bytes) <= {0x00, 0x01, 0x03, 0x20}:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        if not _UTF8_LETTERS.search(data):
            return "cp1253" if re.search(rb"[\x80-\xff]{3}", data) else _short_words(data)
    return "utf-8"


def _short_words(data: bytes) -> str:
    """Greek labels such as `Γ-ΕΧ` are too short for the usual rule, but touch no Latin letter."""
    in_latin_word = re.search(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data)
    return "cp1253" if re.search(rb"[\xc1-\xf9]{2}", data) and not in_latin_word else "cp1252"


def read_toml(source: Source, encoding: str | None = None) -> tuple[dict[str, Any], str]:
    """The values of a TOML file, and its text for finding the line of a mistake."""
    file = source.name
    text = decode(source.at_most(limits.TOML_BYTES), file, encoding)
    # French keyboards and word processors put no-break spaces around a sign.
    text = _AROUND_KEY.sub(lambda found: re.sub("[\xa0\u202f]", " ", found[0]), text)
    try:
        return tomllib.loads(text), text
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        line = min(int(found[1]), len(lines)) if found else len(lines)
        if re.search("[“”‘’«»]", lines[line - 1].split('"')[0]):
            raise InputError("error.toml_quotes", file=file, line=line) from None
        twice = re.search("overwrite|twice|Duplicate", str(error))
        raise InputError(
            "error.toml_twice" if twice else "error.toml", file=file, line=line
        ) from None


def line_of(text: str, needle: str, after: int = 0) -> int | None:
    """The first line past line `after` that holds `needle` outside a comment."""
    for number, line in enumerate(text.split("\n")[after:], after + 1):
        if needle in line and not line.lstrip().startswith("#"):
            return number
    return None
