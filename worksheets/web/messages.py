"""Errors and warnings for the page: beside a control, and naming it by its label."""

import re
from collections.abc import Iterable, Mapping

from worksheets.basics.errors import Message, Option
from worksheets.wording import Wording
from worksheets.wording.catalogue import stock


def label_of(words: Wording, field: str) -> str:
    """An option that the app has no label for yet goes by its help."""
    keys = (f"app.option.{field}", f"help.option.{field}")
    return words(next(filter(words.has, keys), "app.more"))


def told(message: Message, words: Wording) -> str:
    def naming(option: Option) -> str:
        label, value = label_of(words, option.name), f"app.value.{option.name}_{option.value}"
        if option.value is not None:
            label += f" – {words(value) if words.has(value) else option.value}"
        return words("app.named", label=label)

    # Where the usual sentence shows what to type on a command line, the app has its own.
    if words.has(own := f"app.{message.phrase}"):
        message = Message(own, file=message.file, line=message.line, **message.values)
    return words.explain(message, naming)


def all_told(messages: Iterable[Message], words: Wording) -> list[str]:
    return [told(message, words) for message in messages]


def control_of(error: Message, origins: Mapping[str, str]) -> str | None:
    """The control that caused an error: the one that held its file, or else the one it names."""
    if error.file and error.file in origins:
        return origins[error.file]
    if isinstance(option := error.values.get("option"), Option):
        return option.name
    if error.phrase.startswith("error.code_"):
        return "code"
    named = re.search(r"option_(\w+)", stock("en", error.phrase))
    return named[1] if named else _CONTROLS.get(error.phrase)


_CONTROLS = {"error.glyph": "title", "error.name": "pupils", "error.too_many_pages": "pupils"}
