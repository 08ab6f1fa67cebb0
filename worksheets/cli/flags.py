"""How the command line spells a request's fields."""

from worksheets.basics.errors import Message, Option
from worksheets.wording import Wording

# Any other field's flag is its name with hyphens.
_RENAMED = {"class_name": "class", "start": "from", "types": "type", "skills": "skill"}


def flag_of(field: str) -> str:
    return "--" + _RENAMED.get(field, field).replace("_", "-")


def as_typed(option: Option) -> str:
    return flag_of(option.name) + ("" if option.value is None else f" {option.value}")


def explain(message: Message, lang: str = "en") -> str:
    """An error or a warning as a sentence, with any option named by its flag."""
    return Wording(lang).explain(message, as_typed)
