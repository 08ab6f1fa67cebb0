"""The phrases of a language: ours from `templates/`, and a teacher's own from their folder."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from worksheets.basics.decoding import find_line, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.resources import TEMPLATES
from worksheets.basics.source import Folder, Source
from worksheets.basics.text import closest_match, shorten

# The words by which users' files are understood. They are matched, never shown or overridden.
INPUT_SECTION = "input"
# The app's sections begin with this. Its screens are the same whatever the sheets say.
APP_PREFIX = "app"


class Override(NamedTuple):
    """An override is a teacher's phrase that replaces ours, and where it was written."""

    source: str
    file: str
    line: int | None


def phrase_files(language: str) -> list[Path]:
    """Return the files that a teacher may copy and edit."""
    files = sorted((TEMPLATES / language).glob("*.toml"))
    return [
        file
        for file in files
        if file.stem != INPUT_SECTION and not file.stem.startswith(APP_PREFIX)
    ]


def app_sections() -> list[str]:
    """Return the names of the sections that only the app shows."""
    return sorted(file.stem for file in (TEMPLATES / "en").glob(f"{APP_PREFIX}*.toml"))


@cache
def load_section(language: str, name: str) -> dict[str, str]:
    """Return one file's phrases by id. Files load one by one, since a command needs only a few."""
    text = (TEMPLATES / language / f"{name}.toml").read_text(encoding="utf-8")
    return {key: str(phrase) for key, phrase in _flatten(name, tomllib.loads(text))}


@lru_cache(maxsize=4096)
def stock_phrase(language: str, key: str) -> str:
    """Return our own phrase with this id, with its placeholders unfilled."""
    return load_section(language, key.partition(".")[0])[key]


def _flatten(prefix: str, value: object) -> Iterator[tuple[str, object]]:
    """Yield every value in nested tables and lists, with its dotted key."""
    if isinstance(value, list):
        value = dict(enumerate(value))
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flatten(f"{prefix}.{key}", inner)
    else:
        yield prefix, value


def load_overrides(language: str, folder: Folder) -> dict[str, Override]:
    """Return the teacher's phrases that differ from ours, all validated before a page is drawn."""
    if folder.problem:
        raise InputError(folder.problem, file=folder.name)
    paths = _paths_for_language(language, folder)
    if not paths:
        raise InputError("error.wording_empty", file=folder.name, language=language)
    section_names = [file.stem for file in phrase_files(language)]
    overrides = {}
    for path in paths:
        file = folder.files[str(path)]
        if path.stem not in section_names:
            raise InputError("error.wording_file", file=file.name, known=", ".join(section_names))
        overrides.update(_read_overrides(file, language, path.stem))
    return overrides


def _paths_for_language(language: str, folder: Folder) -> list[PurePosixPath]:
    """Return the files in the language's subfolder, or else those at the top, but no hidden one."""
    paths = sorted(PurePosixPath(name) for name in folder.files)
    visible = [path for path in paths if not path.name.startswith(".")]
    in_subfolder = [path for path in visible if path.parent.name == language]
    return in_subfolder or [path for path in visible if not path.parent.name]


def _read_overrides(file: Source, language: str, section_name: str) -> dict[str, Override]:
    """Return the phrases of one of the teacher's files that differ from ours."""
    from worksheets.wording.template import validate_template

    values, text = read_toml(file)
    stock_phrases = load_section(language, section_name)
    overrides = {}
    for key, phrase in _flatten(section_name, values):
        if phrase == stock_phrases.get(key):
            continue
        name_in_file = key.split(".")[1]
        line = find_line(text, f"{name_in_file} =") or find_line(text, name_in_file)
        if key not in stock_phrases:
            guess = closest_match(key, stock_phrases)
            raise InputError(
                "error.wording_key", file=file.name, line=line, key=shorten(key), nearest=guess
            )
        if not isinstance(phrase, str):
            raise InputError("error.wording_text", file=file.name, line=line, key=key)
        try:
            validate_template(key, phrase, stock_phrases[key])
        except InputError as error:
            raise error.with_location(file.name, line) from None
        overrides[key] = Override(phrase, file.name, line)
    return overrides
