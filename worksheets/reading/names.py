"""Telling a pupil's name from the other things that stand in a list."""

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


def bare_name(cell: str) -> str:
    """Without the number or bullet before it, or a date of birth after it."""
    mark = LIST_MARK.match(cell)
    return _BIRTH_DATE.sub("", cell[mark.end() if mark else 0 :][: 2 * limits.NAME_LENGTH])


def split_name(name: str) -> tuple[str, str | None]:
    """`DE LA ROUVIÈRE Marie-Lou` or `Ashcombe, Poppy` as the first name and the surname."""
    words = name.split()
    capital = [w.isupper() and sum(map(str.isalpha, w)) > 1 and "." not in w for w in words]
    last = " ".join(w for w, upper in zip(words, capital, strict=True) if upper).strip(",")
    first = " ".join(w for w, upper in zip(words, capital, strict=True) if not upper)
    if last and any(map(str.islower, first)):
        return first.strip(", "), last
    halves = re.fullmatch(r"([^,]+), ?([^,]*[^,.])", name)
    return (halves[2], halves[1].strip()) if halves else (name, None)


def validated_name(name: str, file: str, line: int) -> str:
    if len(name) > limits.NAME_LENGTH:
        raise InputError("error.name_length", file=file, line=line, most=limits.NAME_LENGTH)
    if "?" in name and ("??" in name or re.search(r"\w\?\w", name)):
        raise InputError("error.garbled", file=file, line=line)
    return name


def has_letter(text: str) -> bool:
    """`=1+1` is somebody's idea of a name; a bare number, a date or a dash is not."""
    return bool(re.search(r"[^\d\s.,:/_()=*`~–-]", text)) and not is_date(text)


def is_wordy(cell: str) -> bool:
    return bool(cell) and not cell[0].isdigit() and "@" not in cell[1:] and not is_date(cell)


def is_formula_error(cell: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(cell))


def is_summary(text: str) -> bool:
    """A total, a comment, a heading for the girls, or a gradebook's `Points`."""
    words = [word for word in fold(text).split() if not word.isdigit()]
    whole = " ".join(words)
    return (
        whole in vocabulary("summary")
        or whole in vocabulary("subgroups")
        or not vocabulary("total_words").isdisjoint(words)
        or text.startswith("#")
    )


def is_title(text: str) -> bool:
    return mentions(text, "title_words") or bool(re.search(r"\w\d|\d\w|: ", text))


def is_label(row: Row) -> bool:
    """A row such as `Τμήμα: ; Δ1`, which says something about the rows below it."""
    filled = row.filled
    cells = filled if len(filled) == 2 else filled[:1]
    return any(cell.endswith(":") and role_of(cell) not in NAME_ROLES for cell in cells)


def is_class_name(text: str) -> bool:
    """`CM1`, `Δ΄2`, `4B`, `CE2-CM1` or `Year 4`, but not `Léa 2`."""
    parts = re.findall(r"[0-9]+|[^\W\d]+", fold(text))
    grades = [part in vocabulary("grade_names") or part.isdigit() for part in parts]
    plain = re.fullmatch(r"[\w ΄'’/-]{1,14}", text) and not text.replace(" ", "").isdigit()
    return (
        bool(plain)
        and grades[:1] == [True]
        and all(is_grade or len(part) == 1 for part, is_grade in zip(parts, grades, strict=True))
    )


def labelled_class(row: Row) -> str | None:
    """The `Δ1` of a row that says `Τμήμα: Δ1`."""
    cells = sorted(row.filled[:2], key=lambda cell: not cell.endswith(":"))
    label, colon, value = " ".join(cells).partition(":")
    return value.strip() or None if colon and role_of(label) in CLASS_ROLES else None


def class_heading(row: Row) -> str | None:
    """The class that a line of its own names: `Τμήμα Δ1`, or just `CM1`."""
    text = " ".join(row.filled).rstrip(" :")
    label, _, name = text.partition(" ")
    if role_of(label) in CLASS_ROLES and 0 < len(name) <= 12:
        return name
    return text if is_class_name(text) else None
