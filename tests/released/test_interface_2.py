"""Every name, argument, flag and JSON field that 2.0 offered, and what its app left behind."""

import json
import shlex
import shutil

import pytest

import worksheets
from tests import pages
from tests.conftest import ROOT
from tests.released.interface import flags_of, json_fields, parameters_of
from tests.released.test_released import stored

OFFERED = stored("interface-2.json")


@pytest.fixture
def inputs():
    for name in OFFERED["inputs"]:
        shutil.copy(ROOT / name, ".")


@pytest.mark.parametrize("name", OFFERED["names"])
def test_an_exported_name_takes_the_same_arguments(name):
    old, new = OFFERED["names"][name], parameters_of(name)
    assert name in worksheets.__all__
    assert new["by_position"][: len(old["by_position"])] == old["by_position"]
    assert set(old["by_keyword"]) <= {*new["by_position"], *new["by_keyword"]}


@pytest.mark.parametrize("command", OFFERED["commands"])
def test_a_command_keeps_its_flags(command):
    assert set(OFFERED["commands"][command]) <= set(flags_of(command))


@pytest.mark.parametrize("line", OFFERED["json"])
def test_a_command_keeps_its_json_fields_and_exit_code(cli, inputs, line):
    old, call = OFFERED["json"][line], cli("", *shlex.split(line), "--json")
    assert call.code == old["exit"]
    fields = set(old["fields"])
    if "--next" in line:
        # Its types follow today's period. What each type is given is held by `codes-3.jsonl`.
        fields = {field for field in fields if not field.startswith("sheets.items.given.")}
    assert fields <= json_fields(call.json)


@pytest.mark.parametrize("expression", OFFERED["results"])
def test_a_result_keeps_its_documented_attributes(inputs, expression):
    result = eval(expression, {name: getattr(worksheets, name) for name in worksheets.__all__})
    assert [name for name in OFFERED["results"][expression] if not hasattr(result, name)] == []


def test_a_link_of_the_app_gives_the_same_battle(app):
    link = stored("app-2.json")["link"]
    app.page.goto(app.url + link["address"])
    text = "".join(pages.texts(app.settled().download()[1]))
    assert [part for part in link["shows"] if part not in text] == []


def test_a_class_that_the_browser_kept_is_still_there(app):
    kept = stored("app-2.json")["kept"]
    app.open("game")
    for key, value in kept["local_storage"].items():
        app.page.evaluate("entry => localStorage.setItem(...entry)", [key, json.dumps(value)])
    app.page.reload()
    text = "".join(pages.texts(app.settled().download()[1]))
    assert [name for name in kept["shows"] if name not in text] == []
    assert [name for name in kept["leaves_out"] if name in text] == []
