"""Whatever a call holds, it gets an answer or our own error."""

import json
import re
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.book.test_any_book import used_book
from tests.test_any_input import texts
from tests.web.test_both_sides import HANDLERS
from worksheets.basics.resources import PACKAGE
from worksheets.web.api import Api
from worksheets.web.books import pack_book
from worksheets.web.manifest import app_manifest
from worksheets.wording import Wording

CONTROLS = app_manifest()["languages"]["en"]["controls"]
JOBS = sorted(CONTROLS.keys() - {"year"})  # a whole year takes too long
LIKELY = [None, True, -1, 1, 2, 1.5, 10**30, "free 4", ".pdf", "2026-09-08", "Léa", [1, 2]]


def keys_read_by(call):
    area = PACKAGE / "web/calls" / call.partition("/")[0]
    files = area.glob("*.py") if area.is_dir() else [area.with_suffix(".py")]
    code = "".join(file.read_text("utf-8") for file in files)
    return sorted({"list", "text", "file", "className", *re.findall(r'\.get\("(\w+)"', code)})


def values(keys):
    upload = {"name": "c.book", "data": b64encode(used_book()).decode()}
    return st.recursive(
        st.sampled_from([*LIKELY, upload]) | texts,
        lambda children: (
            st.lists(children, max_size=3)
            | st.dictionaries(st.sampled_from(keys), children, max_size=3)
        ),
        max_leaves=5,
    )


@pytest.mark.slow
@settings(max_examples=200)
@given(st.data(), st.sampled_from(sorted(HANDLERS)), st.sampled_from(JOBS))
def test_any_call(data, call, job):
    keys = keys_read_by(call)
    options = st.sampled_from([control["name"] for control in CONTROLS[job]])
    body = {"call": call, "job": job, "ending": ".pdf", "today": "2026-09-21", "usesBook": True}
    body |= {"handout": 1, "id": 1, "week": 4, "book": {"packed": pack_book(used_book())}}
    body |= data.draw(st.dictionaries(st.sampled_from(keys), values(keys), max_size=3))
    body["options"] = data.draw(st.dictionaries(options, values(keys), max_size=1))
    answer = json.loads(Api().answer(json.dumps(body)))
    assert answer.get("error", {}).get("message") != Wording()("app.broken")
