"""The groups in which `--help` shows a command's options."""

from collections.abc import Iterator, Sequence

import click

# In their order on the screen. An option that is not named here belongs to `more`.
_GROUPS = {
    "everyday": (
        "grade game digits types step calendar pupils roster book dealt next pupil output lang"
    ),
    "more": "",
    "pupils": "class_name levels absent apart pairs encoding columns skip_rows",
    "returning": "scannable fillable entry code",
    "printing": "paper per_page duplex large colour title split",
    "general": "seed force show json wording version",
}


def in_groups(options: Sequence[click.Option]) -> Iterator[tuple[str, list[click.Option]]]:
    left = {option.name: option for option in options}
    groups = {
        group: [left.pop(name) for name in names.split() if name in left]
        for group, names in _GROUPS.items()
    }
    groups["more"] = list(left.values())
    return ((group, own) for group, own in groups.items() if own)
