"""Word errors and warnings for the page: beside a control, and naming it by its label."""

import re
from collections.abc import Iterable, Mapping

from worksheets.basics.errors import Message, Option
from worksheets.wording import Wording
from worksheets.wording.catalogue import stock_phrase

# For the errors that name no option.
_CONTROL_BY_PHRASE = {
    "error.glyph": "title",
    "error.name": "pupils",
    "error.too_many_pages": "pupils",
}


def option_label(words: Wording, name: str) -> str:
    """Return an option's label. One that the app has no label for yet goes by its help."""
    for phrase in (f"app.option.{name}", f"help.option.{name}"):
        if words.has(phrase):
            return words(phrase)
    return words("app.more")


def explain(message: Message, words: Wording) -> str:
    """Return a message as a sentence, with any option named by its label."""

    def format_option(option: Option) -> str:
        label = option_label(words, option.name)
        if option.value is not None:
            value_phrase = f"app.value.{option.name}_{option.value}"
            value = words(value_phrase) if words.has(value_phrase) else option.value
            label += f" – {value}"
        return words("app.named", label=label)

    # Where the usual sentence shows what to type on a command line, the app has its own.
    app_phrase = f"app.{message.phrase}"
    if words.has(app_phrase):
        message = Message(app_phrase, file=message.file, line=message.line, **message.values)
    return words.explain(message, format_option)


def explain_all(messages: Iterable[Message], words: Wording) -> list[str]:
    return [explain(message, words) for message in messages]


def find_control(error: Message, control_by_file: Mapping[str, str]) -> str | None:
    """Return the control that caused an error: the one that held its file, or the one it names."""
    if error.file and error.file in control_by_file:
        return control_by_file[error.file]
    option = error.values.get("option")
    if isinstance(option, Option):
        return option.name
    if error.phrase.startswith("error.code_"):
        return "code"
    if placeholder := re.search(r"option_(\w+)", stock_phrase("en", error.phrase)):
        return placeholder[1]
    return _CONTROL_BY_PHRASE.get(error.phrase)
