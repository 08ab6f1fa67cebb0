"""Validate what all our TOML files have in common."""

import re
from collections.abc import Mapping
from typing import Any

from worksheets.basics.decoding import find_line
from worksheets.basics.errors import InputError
from worksheets.basics.text import closest_match, shorten, tidy


def validate_keys(table: Mapping[str, Any], keys: tuple[str, ...], text: str) -> dict[str, Any]:
    """Return a table with its keys in lower case.

    An unknown key is refused, since a mistyped one would else be ignored in silence.
    """
    for key in table:
        if key.lower() not in keys:
            guess = closest_match(key, keys)
            line = find_line(text, key)
            raise InputError("error.toml_key", line=line, key=shorten(tidy(key)), nearest=guess)
    return {key.lower(): value for key, value in table.items()}


def validate_format(values: Mapping[str, Any], newest: int) -> None:
    """Refuse a file that is empty, or whose format number is unusable or newer than ours."""
    stated = str(values.get("format", 1))
    if not values:
        raise InputError("error.empty")
    if not re.fullmatch("[1-9][0-9]{0,5}", stated):
        raise InputError("error.toml_value", key="format", example=f"format = {newest}")
    if int(stated) > newest:
        raise InputError("error.newer_file")
