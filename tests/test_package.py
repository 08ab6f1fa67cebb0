"""The shape that docs/architecture.md promises."""

from tests.conftest import ROOT

SOURCES = {path: path.read_text("utf-8") for path in (ROOT / "worksheets").rglob("*.py")}


def test_no_file_is_long():
    assert [path for path, text in SOURCES.items() if text.count("\n") > 400] == []


def test_jobs_has_few_loose_modules():
    assert len(list((ROOT / "worksheets/jobs").glob("*.py"))) <= 6
