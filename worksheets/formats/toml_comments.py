"""Write a phrase as a comment in a TOML file."""

import re

import tomlkit

_CONTROL = re.compile("[\x00-\x1f\x7f]")  # forbidden there, yet a teacher's phrase may hold one


def add_comment(file: tomlkit.TOMLDocument, text: str) -> None:
    """Add a comment, after an empty line unless it opens the file."""
    if file.body:
        file.add(tomlkit.nl())
    for line in text.splitlines():
        file.add(tomlkit.comment(_CONTROL.sub(" ", line)))
