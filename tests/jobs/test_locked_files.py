"""Saving under the rules of Windows, where an open file cannot be moved."""

import errno
import os
import time
from pathlib import Path

import pytest

from tests.book.teacher import EXERCISES, fill, write_list, wrong
from worksheets.basics.errors import InputError
from worksheets.jobs.save import book, leftovers


@pytest.fixture
def marking(cli):
    """The line that marks a table into the book, over an earlier report."""
    write_list("list.csv", "Tom Py")
    cli("book c.book --roster list.csv")
    cli(f"{EXERCISES} --book c.book --entry t.csv")
    fill("t.csv", {"Tom": wrong(1)})
    Path("report.csv").write_text("earlier")
    return "mark t.csv --book c.book -o report.csv --force"


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_a_report_that_is_open_leaves_the_book_as_it_was(cli, marking, monkeypatch):
    replace = Path.replace

    def locked(source, target):
        if source.name == "report.csv":
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    before = contents()
    assert "report.csv" in cli(marking).refusal()
    assert contents() == before


def test_a_book_that_cannot_be_written_leaves_the_report_as_it_was(cli, marking, monkeypatch):
    def refuse(path, data):
        raise InputError("error.unwritable", file=path)

    monkeypatch.setattr(book, "write_book", refuse)
    before = contents()
    assert "c.book" in cli(marking).refusal()
    assert contents() == before


def test_a_live_runs_files_are_spared_however_old_they_look(monkeypatch):
    aside = Path(f"{leftovers.new_hidden_prefix()}-0.old-report.csv")
    aside.write_text("earlier")
    stat = Path.stat

    def made_long_ago(path, **options):
        return os.stat_result((*stat(path, **options)[:7], 0, 0, 0))

    monkeypatch.setattr(Path, "stat", made_long_ago)
    assert not leftovers.clean_up(Path())
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert leftovers.clean_up(Path())
    assert contents() == {"report.csv": b"earlier"}
