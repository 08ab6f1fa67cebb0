import io
import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from worksheets.cli.start import run

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent

# The tests of earlier releases drive the app too, and there can be only one Playwright.
pytest_plugins = ["tests.web.fixtures"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases_so_far = Counter()
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        if sampled := item.get_closest_marker("sampled"):
            if cases_so_far[item.function] % sampled.kwargs["every"]:
                item.add_marker(pytest.mark.slow)
            cases_so_far[item.function] += 1


class Call(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refusal(self):
        """The one sentence of a call that was unusable."""
        assert self.code == 2, self
        assert len(self.err.splitlines()) == 1, self.err
        return self.err


@pytest.fixture(autouse=True)
def _empty_folder_in_english(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORKSHEETS_LANG", "en")


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line. The first argument is split at spaces; later ones are kept whole."""

    def call(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        return Call(run([*line.split(), *map(str, more)]), *capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def samples():
    return ROOT / "tests" / "samples"


@pytest.fixture(scope="session")
def calendars():
    """The French ministry's calendar and the dates that follow from it, which we do not ship."""
    folder = ROOT.parent / "shared" / "data" / "calendars"
    if not folder.is_dir():
        pytest.skip("the reference calendars are not beside this checkout")
    return folder
