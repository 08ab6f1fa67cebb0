"""The groups in which `--help` shows a command's options."""

from collections.abc import Sequence

import click

# In their order on the screen. An option that is not named here belongs to `more`.
_GROUPS = {
    "everyday": (
        "on grade game digits types step calendar pupils roster book dealt assessment next "
        "kinds pupil output lang"
    ),
    "more": "",
    "pupils": "class_name levels absent apart pairs encoding columns skip_rows",
    "returning": "scannable fillable entry code handout",
    "printing": "paper per_page duplex large colour title split",
    "general": "seed force show json wording version",
}


def group_options(options: Sequence[click.Option]) -> dict[str, list[click.Option]]:
    """Return the options of each group that has any."""
    ungrouped = {option.name: option for option in options}
    groups = {
        group: [ungrouped.pop(name) for name in names.split() if name in ungrouped]
        for group, names in _GROUPS.items()
    }
    groups["more"] = list(ungrouped.values())
    return {group: members for group, members in groups.items() if members}
