"""The parts of the interface that a program can rely on, as plain lists of names."""

import inspect
from importlib import import_module

import worksheets

# The keys of these objects are data, such as the ids of the mistakes that were drawn.
KEYED_BY_DATA = ("mistakes", "misconceptions", "skills")


def parameters_of(name):
    """The parameters of an exported function or class, each with the way that it is passed."""
    parameters = inspect.signature(getattr(worksheets, name)).parameters.values()
    by_position = [p.name for p in parameters if p.kind != p.KEYWORD_ONLY]
    by_keyword = [p.name for p in parameters if p.kind == p.KEYWORD_ONLY]
    return {"by_position": by_position, "by_keyword": by_keyword}


def flags_of(command):
    parameters = import_module(f"worksheets.cli.{command}").command.params
    return [flag for parameter in parameters for flag in parameter.opts if flag.startswith("-")]


def json_fields(value, path=""):
    """Every field of a JSON value as a path, such as `sheets.items.type`."""
    fields = set()
    if isinstance(value, list):
        for element in value:
            fields |= json_fields(element, path)
    elif isinstance(value, dict):
        for key, inner in value.items():
            is_data = path.rpartition(".")[2] in KEYED_BY_DATA and "." in path
            field = f"{path}.{'*' if is_data else key}".lstrip(".")
            fields |= {field} | json_fields(inner, field)
    return fields
