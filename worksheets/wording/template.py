"""Phrases with placeholders, run in Jinja's sandbox."""

from functools import cache

from jinja2 import StrictUndefined, Template, TemplateError, meta, nodes
from jinja2.sandbox import SandboxedEnvironment

from worksheets.basics.errors import InputError

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)
_JINJA.globals.clear()

# Placeholders and conditions are all that a phrase needs. Without loops, calls or arithmetic,
# no phrase can hang or fill the memory.
_ALLOWED_NODES = (
    nodes.Output,
    nodes.TemplateData,
    nodes.Name,
    nodes.Const,
    nodes.If,
    nodes.CondExpr,
    nodes.Compare,
    nodes.Operand,
    nodes.Not,
    nodes.And,
    nodes.Or,
)


@cache
def compile_template(source: str) -> Template:
    return _JINJA.from_string(source)


def placeholders(source: str) -> set[str]:
    """Return the names of the values that a phrase asks for."""
    return meta.find_undeclared_variables(_JINJA.parse(source))


def validate_template(key: str, source: str, stock_source: str) -> None:
    """Refuse a teacher's phrase that is not valid, or asks for a value that ours does not have."""
    try:
        tree = _JINJA.parse(source)
        is_valid = all(isinstance(node, _ALLOWED_NODES) for node in tree.find_all(nodes.Node))
    except (TemplateError, RecursionError, ValueError):
        is_valid = False
    if not is_valid:
        raise InputError("error.wording_syntax", key=key)
    known = placeholders(stock_source)
    if unknown := placeholders(source) - known:
        raise InputError(
            "error.wording_placeholder", key=key, name=min(unknown), known=", ".join(sorted(known))
        )
