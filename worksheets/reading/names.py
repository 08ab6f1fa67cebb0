"""Tell a pupil's name from the other things that stand in a list."""

import re

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.text import fold
from worksheets.reading.numerals import is_date
from worksheets.reading.roles import CLASS_ROLES, NAME_ROLES, role_of
from worksheets.reading.rows import Row
from worksheets.wording.vocabulary import mentions, vocabulary

# Word pastes its bullets as characters of the private use area.
_BULLET = "[•·●○◦▪▫■□☐➢➤►‣⁃✓\uf000-\uf8ff]"
LIST_MARK = re.compile(
    rf"(?:\(?\d{{1,5}}\s*[.):–-]\s*|\d{{1,5}}\s+|\(?(?:[^\W\d_]|στ|[ivx]{{2,4}})΄?\)\s*"
    rf"|(?:[a-zα-ω]|στ)΄?\.(?:\s+|$)|[-–—*o](?:\s+|$)|{_BULLET}\s*)(?=[^\d\s]|$)"
)
_DAY = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}"
_BIRTH_DATE = re.compile(rf" ?\([^()]*{_DAY}\)|[ ,–-]+{_DAY}")
_FORMULA_ERROR = re.compile(r"#[^\W\d_a-zα-ω][^\sa-zα-ω]{1,12}|Err ?:\d{3}")
_LONGEST_CLASS_NAME = 12


def bare_name(cell: str) -> str:
    """Return a name without the number or bullet before it, or a date of birth after it."""
    mark = LIST_MARK.match(cell)
    name = cell[mark.end() :] if mark else cell
    return _BIRTH_DATE.sub("", name[: 2 * limits.NAME_LENGTH])


def split_name(name: str) -> tuple[str, str | None]:
    """Split `DE LA ROUVIÈRE Marie-Lou` or `Ashcombe, Poppy` into the first name and the surname."""
    capital_words = []
    other_words = []
    for word in name.split():
        if _is_in_capitals(word):
            capital_words.append(word)
        else:
            other_words.append(word)
    last = " ".join(capital_words).strip(",")
    first = " ".join(other_words)
    if last and any(map(str.islower, first)):
        return first.strip(", "), last
    if halves := re.fullmatch(r"(?P<last>[^,]+), ?(?P<first>[^,]*[^,.])", name):
        return halves["first"], halves["last"].strip()
    return name, None


def _is_in_capitals(word: str) -> bool:
    """Return whether a word is all in capitals, and more than an initial."""
    return word.isupper() and sum(map(str.isalpha, word)) > 1 and "." not in word


def validate_name(name: str, file: str, line: int) -> None:
    """Refuse a name that is too long, or that has lost letters to a wrong encoding."""
    if len(name) > limits.NAME_LENGTH:
        raise InputError("error.name_length", file=file, line=line, most=limits.NAME_LENGTH)
    if "?" in name and ("??" in name or re.search(r"\w\?\w", name)):
        raise InputError("error.garbled", file=file, line=line)


def could_be_name(text: str) -> bool:
    """Return False for a bare number, a date or a dash. Even `=1+1` is somebody's idea of one."""
    return bool(re.search(r"[^\d\s.,:/_()=*`~–-]", text)) and not is_date(text)


def is_wordy(cell: str) -> bool:
    """Return whether a cell holds words, and not a number, a date, signs or an e-mail address."""
    return could_be_name(cell) and not cell[0].isdigit() and not is_email(cell)


def is_email(cell: str) -> bool:
    return "@" in cell[1:]


def is_formula_error(cell: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(cell))


def is_summary(text: str) -> bool:
    """Return whether it is a total, a comment, a heading for the girls, or a gradebook's Points."""
    words = [word for word in fold(text).split() if not word.isdigit()]
    phrase = " ".join(words)
    return (
        phrase in vocabulary("summary")
        or phrase in vocabulary("subgroups")
        or not vocabulary("total_words").isdisjoint(words)
        or text.startswith("#")
    )


def is_title(text: str) -> bool:
    """Return whether a text has a title's words, a digit within a word, or a colon."""
    return mentions(text, "title_words") or bool(re.search(r"\w\d|\d\w|: ", text))


def is_label(row: Row) -> bool:
    """Return whether a row says something about those below it, as `Τμήμα: ; Δ1` does."""
    filled = row.filled
    cells = filled if len(filled) == 2 else filled[:1]
    return any(cell.endswith(":") and role_of(cell) not in NAME_ROLES for cell in cells)


def is_class_name(text: str) -> bool:
    """Return whether a text is like `CM1`, `Δ΄2`, `4B`, `CE2-CM1` or `Year 4`, and not `Léa 2`."""
    if not re.fullmatch(r"[\w ΄'’/-]{1,14}", text) or text.replace(" ", "").isdigit():
        return False
    parts = re.findall(r"[0-9]+|[^\W\d]+", fold(text))
    if not parts or not _names_a_grade(parts[0]):
        return False
    return all(_names_a_grade(part) or len(part) == 1 for part in parts)


def _names_a_grade(word: str) -> bool:
    return word in vocabulary("grade_names") or word.isdigit()


def labelled_class(row: Row) -> str | None:
    """Return the `Δ1` of a row that says `Τμήμα: Δ1`."""
    label_first = sorted(row.filled[:2], key=lambda cell: not cell.endswith(":"))
    label, colon, value = " ".join(label_first).partition(":")
    if colon and role_of(label) in CLASS_ROLES:
        return value.strip() or None
    return None


def class_heading(row: Row) -> str | None:
    """Return the class that a line of its own names: `Τμήμα Δ1`, or just `CM1`."""
    text = " ".join(row.filled).rstrip(" :")
    label, _, name = text.partition(" ")
    if role_of(label) in CLASS_ROLES and 0 < len(name) <= _LONGEST_CLASS_NAME:
        return name
    return text if is_class_name(text) else None
