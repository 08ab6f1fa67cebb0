"""A job turns a request into a bundle of files and facts. Only `save` writes to disk."""

from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import options_of

B = TypeVar("B")

# A job calls this with how many steps are done, and how many there are in all.
Progress = Callable[[int, int], None]


def run(request: Request[B], progress: Progress | None = None) -> B:
    """Run a request's job. Its files are made when they are asked for, and `progress` follows."""
    validate_options(request)
    bundle: B = import_module(request.module, __name__).run(request, progress)
    return bundle


def validate_options(request: Request[object]) -> None:
    """Refuse a request if an option is out of its range or is not among its choices."""
    for field in options_of(type(request)):
        request.narrowed(field).validate(getattr(request, field.name))
