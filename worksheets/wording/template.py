"""Phrases with placeholders, run in Jinja's sandbox."""

from functools import cache

from jinja2 import StrictUndefined, Template, TemplateError, meta, nodes
from jinja2.sandbox import SandboxedEnvironment

from worksheets.basics.errors import InputError

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)
_JINJA.globals.clear()

# Placeholders and conditions are all that a phrase needs. Without loops, calls or arithmetic,
# no phrase can hang or fill the memory.
_ALLOWED = (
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
def compiled(source: str) -> Template:
    return _JINJA.from_string(source)


def placeholders(source: str) -> set[str]:
    return meta.find_undeclared_variables(_JINJA.parse(source))


def validate_template(key: str, source: str, ours: str) -> None:
    """Refuse a teacher's phrase that is not valid, or asks for a value that ours does not have."""
    try:
        sound = all(isinstance(n, _ALLOWED) for n in _JINJA.parse(source).find_all(nodes.Node))
    except (TemplateError, RecursionError, ValueError):
        sound = False
    if not sound:
        raise InputError("error.wording_syntax", key=key)
    known = placeholders(ours)
    if unknown := placeholders(source) - known:
        raise InputError(
            "error.wording_placeholder", key=key, name=min(unknown), known=", ".join(sorted(known))
        )
