"""The guards of `serve`, and what a call may hold. None of this needs a browser."""

import json
import re
import socket
import stat
import sys
import threading
import webbrowser
from base64 import b64encode
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.web.fixtures import DATA_FOLDER_VARIABLES
from worksheets.basics import limits
from worksheets.basics.resources import LANGUAGES, STATIC
from worksheets.cli.serve import launch
from worksheets.web import server
from worksheets.web.api import Api
from worksheets.web.books import BookFile
from worksheets.web.manifest import app_manifest
from worksheets.web.running import find_or_start

SHEET = {"call": "files/download", "job": "sheets", "ending": ".pdf"}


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
    assert spec().getheader("X-Frame-Options") == "DENY"
    assert "frame-ancestors" not in policy, "WebKit would apply it to the frame that prints"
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


@pytest.mark.parametrize(
    ("name", "cause"),
    [("list.csv", "not a class book"), ("no/class.book", "folder does not"), (".", "is a folder")],
)
def test_a_book_that_cannot_be_kept_is_refused_at_the_start(cli, name, cause):
    Path("list.csv").write_text("Léa", "utf-8")
    assert cause in cli("serve --no-open --port 0", name).refusal()


@pytest.fixture
def usual_book(monkeypatch, tmp_path):
    """A user with folders and a usual port of her own, and the book that is kept for her."""
    for name in DATA_FOLDER_VARIABLES:
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    return BookFile(tmp_path / "worksheets" / "class.book", is_named=False)


@contextmanager
def launched(book_file, until_idle=False):
    with find_or_start(book_file) as (url, new_server):
        thread = threading.Thread(target=new_server.serve, args=(until_idle,))
        thread.start()
        try:
            yield url, thread
        finally:
            new_server.stop()


def test_a_second_launch_reaches_the_running_app(cli, usual_book, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with launched(usual_book) as (url, _):
        assert f"already running at {url}" in cli("serve").out
        launch()
        assert opened == [url, url]
        [record] = usual_book.path.parent.glob("server-*")
        if sys.platform != "win32":  # which has no modes, and keeps the whole folder private
            assert stat.S_IMODE(record.stat().st_mode) == 0o600
        with launched(BookFile(Path("other.book"), is_named=True)) as (other_url, _):
            assert other_url != url
    with launched(usual_book) as (later_url, _):
        assert urlsplit(later_url).path != urlsplit(url).path


def test_it_serves_even_if_it_cannot_record_its_address(usual_book):
    Path("worksheets").write_text("in the way")
    with launched(usual_book) as (_, thread):
        assert thread.is_alive()


@pytest.mark.slow
def test_it_ends_only_once_no_page_is_connected(usual_book, monkeypatch):
    monkeypatch.setattr(server, "_IDLE_TIMEOUT", 0.5)
    monkeypatch.setattr(server, "_PRESENCE_INTERVAL", 0.02)
    with launched(usual_book, until_idle=True) as (url, thread):
        connection = HTTPConnection(urlsplit(url).netloc)
        connection.request("GET", f"{urlsplit(url).path}presence")
        with connection.getresponse():
            thread.join(1.2)
            assert thread.is_alive()
        thread.join(10)
        assert not thread.is_alive()


def test_many_connections_may_wait_at_once(usual_book):
    with find_or_start(usual_book) as (url, waiting), ExitStack() as connections:
        for _ in range(60):
            address = (server.HOST, urlsplit(url).port)
            connections.enter_context(socket.create_connection(address, timeout=0.5))
        threading.Thread(target=waiting.serve).start()
        waiting.stop()


@pytest.mark.parametrize("option", ["roster", "wording", "plan", "calendar"])
def test_a_path_is_never_read(samples, option):
    Path("mine.ics").write_bytes((samples / "school.ics").read_bytes())
    options = {"grade": "CM1", "calendar": "gr", "year": "2026"}
    year = {"call": "files/count", "job": "year", "ending": "/plan.pdf"}
    assert "pages" in answer(**year, options=options)
    assert "error" in answer(**year, options=options | {option: "mine.ics"})


def test_the_limits_of_the_command_hold():
    big = {"name": "big.csv", "data": b64encode(b"a" * (limits.FILE_BYTES + 1)).decode()}
    big_list = {"text": "", "file": big, "options": {}}
    assert answer(call="pupils/read", list=big_list)["error"]["control"] == "roster"
    assert answer(**SHEET, options={"pupils": limits.PUPILS + 1})["error"]["control"] == "pupils"


@pytest.mark.parametrize("text", ["", "[]", '{"call": 1}', '{"job": "sheets", "options": 3}'])
def test_a_malformed_call_gets_a_sentence(text, capsys):
    assert json.loads(Api().answer(text))["error"]["message"].endswith(".")
    assert not capsys.readouterr().err


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_phrase_that_the_scripts_name_is_sent(lang):
    source = "".join(file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js"))
    named = set(re.findall(r'"((?:app\w*|play|check|key|cli|year)\.(?!json)[a-z_.]+)"', source))
    assert len(named) > 60
    assert named <= set(app_manifest()["languages"][lang]["words"])
