"""The guards of `serve`, and what a call may hold. None of this needs a browser."""

import json
import re
from base64 import b64encode
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from worksheets.basics import limits
from worksheets.basics.resources import LANGUAGES, STATIC
from worksheets.web.api import Api
from worksheets.web.manifest import app_manifest

SHEET = {"call": "download", "job": "sheets", "ending": ".pdf"}


@pytest.fixture
def spec(served):
    address = urlsplit(served)

    def send(path="", body=None, headers=None, base=address.path):
        connection = HTTPConnection(address.netloc)
        connection.request("POST" if body else "GET", base + path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    return send


def answer(**call):
    return json.loads(Api().answer(json.dumps(call)))


def test_it_is_on_loopback_with_a_strict_policy(served, spec):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{20,}/", served)
    policy = spec().getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http", policy)
    assert b'"data"' in spec("call", json.dumps(SHEET)).body


@pytest.mark.parametrize(
    "wrong",
    [
        {"base": "/"},
        {"base": "/another-token/"},
        {"headers": {"Host": "school.example"}},
        {"headers": {"Origin": "http://school.example"}},
        {"headers": {"Origin": "null"}},
    ],
)
def test_a_stranger_is_refused(spec, wrong):
    assert spec(**wrong).status == spec("call", json.dumps(SHEET), **wrong).status == 403


@pytest.mark.parametrize("path", ["../server.py", "..%2Fserver.py", "site/pins.toml"])
def test_only_the_apps_own_files_are_served(spec, path):
    assert spec(path).status == 404


def test_a_call_past_the_limit_is_refused_unread(spec):
    assert spec("call", "{", {"Content-Length": str(limits.CALL_BYTES + 1)}).status == 413


def test_a_port_in_use_is_named(cli, served):
    port = str(urlsplit(served).port)
    assert port in cli("serve --no-open --port", port).refusal()


@pytest.mark.parametrize("option", ["roster", "wording", "plan", "calendar"])
def test_a_path_is_never_read(samples, option):
    Path("mine.ics").write_bytes((samples / "school.ics").read_bytes())
    options = {"grade": "CM1", "calendar": "gr", "year": "2026"}
    assert "lessons" in answer(call="calendar", job="year", options=options)
    assert "error" in answer(call="calendar", job="year", options=options | {option: "mine.ics"})


def test_the_limits_of_the_command_hold():
    big = {"name": "big.csv", "data": b64encode(b"a" * (limits.FILE_BYTES + 1)).decode()}
    assert answer(call="result", job="roster", file=big)["error"]["control"] == "roster"
    assert answer(**SHEET, options={"pupils": limits.PUPILS + 1})["error"]["control"] == "pupils"


@pytest.mark.parametrize("text", ["", "[]", '{"call": 1}', '{"job": "sheets", "options": 3}'])
def test_a_malformed_call_gets_a_sentence(text, capsys):
    assert json.loads(Api().answer(text))["error"]["message"].endswith(".")
    assert not capsys.readouterr().err


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_phrase_that_the_scripts_name_is_sent(lang):
    source = "".join(file.read_text(encoding="utf-8") for file in STATIC.glob("*.js"))
    named = set(re.findall(r'"((?:app|play|check|key|cli|year)\.(?!json)[a-z_.]+)"', source))
    assert len(named) > 60
    assert named <= set(app_manifest()["languages"][lang]["words"])
