"""A request in, a bundle out. Only `save` writes files."""

from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from worksheets.jobs.requests.common import Request
from worksheets.jobs.requests.fields import options_of

B = TypeVar("B")

# Called with how much is done, and of how much.
Progress = Callable[[int, int], None]


def run(request: Request[B], progress: Progress | None = None) -> B:
    """Do a job. The bundle's files are made as they are asked for, and `progress` follows that."""
    validate_options(request)
    bundle: B = import_module(request.module, __name__).run(request, progress)
    return bundle


def validate_options(request: Request[object]) -> None:
    for field in options_of(type(request)):
        field.validate(getattr(request, field.name))
