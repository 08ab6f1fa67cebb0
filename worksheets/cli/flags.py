"""How the command line spells a request's fields."""

from worksheets.basics.errors import Message, Option
from worksheets.wording import Wording

# Any other field's flag is its name with hyphens.
_RENAMED = {
    "class_name": "class",
    "start": "from",
    "types": "type",
    "skills": "skill",
    "kinds": "kind",
}


def flag_name(field_name: str) -> str:
    return "--" + _RENAMED.get(field_name, field_name).replace("_", "-")


def format_option(option: Option) -> str:
    """Return an option as it would be typed, such as `--period 3`."""
    flag = flag_name(option.name)
    return flag if option.value is None else f"{flag} {option.value}"


def explain(message: Message, lang: str = "en") -> str:
    """Return an error or a warning as a sentence, with any option named by its flag."""
    return Wording(lang).explain(message, format_option)
