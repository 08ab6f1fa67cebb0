"""The phrases of a language: ours from `templates/`, and a teacher's own from their folder."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from worksheets.basics.decoding import line_of, read_toml
from worksheets.basics.errors import InputError
from worksheets.basics.resources import TEMPLATES
from worksheets.basics.source import Folder
from worksheets.basics.text import nearest, shorten

# The words by which users' files are understood. They are matched, never shown or overridden.
INPUT_SECTION = "input"
APP_SECTION = "app"  # the screens are the same whatever the sheets say


class Override(NamedTuple):
    source: str
    file: str
    line: int | None


def phrase_files(language: str) -> list[Path]:
    """The files that a teacher may copy and edit."""
    files = sorted((TEMPLATES / language).glob("*.toml"))
    return [file for file in files if file.stem not in (INPUT_SECTION, APP_SECTION)]


@cache
def section(language: str, name: str) -> dict[str, str]:
    """One file's phrases by id. Files load one by one, since a command needs only a few."""
    text = (TEMPLATES / language / f"{name}.toml").read_text(encoding="utf-8")
    return {key: str(phrase) for key, phrase in _flat(name, tomllib.loads(text))}


@lru_cache(maxsize=4096)
def stock(language: str, key: str) -> str:
    return section(language, key.partition(".")[0])[key]


def _flat(prefix: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, list):
        value = dict(enumerate(value))
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flat(f"{prefix}.{key}", inner)
    else:
        yield prefix, value


def overrides(language: str, folder: Folder) -> dict[str, Override]:
    """The teacher's phrases that differ from ours, all checked before any page is drawn."""
    from worksheets.wording.template import validate_template

    if folder.problem:
        raise InputError(folder.problem, file=folder.name)
    paths = sorted(path for path in map(PurePosixPath, folder.files) if path.name[0] != ".")
    own = [path for path in paths if path.parent.name == language]
    own = own or [path for path in paths if not path.parent.name]
    if not own:
        raise InputError("error.wording_empty", file=folder.name, language=language)
    known = [file.stem for file in phrase_files(language)]
    found = {}
    for path in own:
        file = folder.files[str(path)].name
        if path.stem not in known:
            raise InputError("error.wording_file", file=file, known=", ".join(known))
        values, text = read_toml(folder.files[str(path)])
        ours = section(language, path.stem)
        for key, source in _flat(path.stem, values):
            if source == ours.get(key):
                continue
            name = key.split(".")[1]
            line = line_of(text, f"{name} =") or line_of(text, name)
            if key not in ours:
                guess = nearest(key, ours)
                raise InputError(
                    "error.wording_key", file=file, line=line, key=shorten(key), nearest=guess
                )
            if not isinstance(source, str):
                raise InputError("error.wording_text", file=file, line=line, key=key)
            try:
                validate_template(key, source, ours[key])
            except InputError as error:
                raise error.at(file, line) from None
            found[key] = Override(source, file, line)
    return found
