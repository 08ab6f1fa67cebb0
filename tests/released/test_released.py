"""What earlier releases printed, stored and offered. The files here are added to, never changed."""

import inspect
import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import worksheets
from tests import pages

HERE = Path(__file__).parent
RECOVER = """
import json, sys, worksheets
print(json.dumps([worksheets.recover(code).as_json() for code in sys.stdin.read().split()]))
"""


def stored(name):
    return json.loads((HERE / name).read_bytes())


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_every_code_still_gives_its_contents(hash_seed):
    table = dict(map(json.loads, (HERE / "codes.jsonl").read_bytes().splitlines()))
    done = subprocess.run(
        [sys.executable, "-c", RECOVER],
        input=" ".join(table).encode(),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    for (code, old), new in zip(table.items(), json.loads(done.stdout), strict=True):
        assert as_far_as(old, new) == old, code


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("score", "record-1.toml"),
        ("check", "filled-1.pdf"),
        ("year --dry-run --plan", "plan-1.toml"),
    ],
)
def test_stored_files_still_mean_the_same(cli, line, name):
    old = stored(f"{name}.json")
    assert as_far_as(old, cli(line, HERE / name, "--json").json) == old


def test_a_wording_folder_with_every_phrase_still_opens(cli):
    assert cli("sheets --lang fr -o a.pdf --wording", HERE / "wording-1").code == 0
    assert "Build your fleet" in pages.texts("a.pdf")[0]


def test_every_function_argument_and_flag_is_still_there():
    offered = stored("interface-1.json")
    for name, arguments in offered["functions"].items():
        assert set(arguments) <= inspect.signature(getattr(worksheets, name)).parameters.keys()
    for name, flags in offered["commands"].items():
        params = import_module(f"worksheets.cli.{name}").command.params
        assert set(flags) <= {flag for param in params for flag in param.opts}
