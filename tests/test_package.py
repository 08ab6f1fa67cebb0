"""The shape that docs/architecture.md promises."""

import re
from collections import Counter

from tests.conftest import ROOT

SOURCES = {path: path.read_text("utf-8") for path in (ROOT / "worksheets").rglob("*.py")}


def test_each_class_has_a_name_of_its_own():
    names = Counter(re.findall(r"^class ([A-Z]\w*)", "".join(SOURCES.values()), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_file_is_long():
    assert [path for path, text in SOURCES.items() if text.count("\n") > 400] == []
