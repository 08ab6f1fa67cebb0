"""The fixtures that run the app, and a browser for it."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import ROOT
from tests.web.app import PATIENCE, App

# platformdirs takes the user's folders from these. The last is for Windows.
DATA_FOLDER_VARIABLES = ("XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
COMMAND = [sys.executable, "-m", "worksheets"]


def cannot(reason):
    """CI sets the variable, so that it cannot pass by skipping."""
    if os.environ.get("WORKSHEETS_BROWSER_TESTS") == "required":
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        names = (playwright.chromium.executable_path, "chromium", "google-chrome")
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            cannot("the app was not tested in a browser: there is no Chromium")
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def serving(data_folder, *arguments, port=0):
    """Runs `serve` with a data folder of its own, and gives its address."""
    line = [*COMMAND, "serve", *map(str, arguments), "--port", str(port), "--no-open", "--json"]
    environment = os.environ | dict.fromkeys(DATA_FOLDER_VARIABLES, str(data_folder))
    with subprocess.Popen(line, stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield json.loads(process.stdout.readline())["url"]
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def own_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with serving(folder) as url:
        yield url, folder / "worksheets" / "class.book"


@pytest.fixture
def book(own_server):
    """The path of the book that `served` keeps. No test finds one there at first."""
    _, path = own_server
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    return path


@pytest.fixture
def served(own_server, book):
    url, _ = own_server
    return url


@pytest.fixture
def cm1(book, cli):
    """That book, begun by the command: the class of `examples/cm1.csv`, with week 1 printed."""
    options = ("--grade", "CM1", "--calendar", "fr-B", "--year", 2026, "--seed", 1, "--on", "1/9")
    roster = ROOT / "examples" / "cm1.csv"
    assert cli("week -o week1.pdf --lang en", book, "--roster", roster, *options).code == 0
    return book


def built(output):
    done = subprocess.run(
        [*COMMAND, "site", "-o", output, "--lang", "en"], capture_output=True, text=True
    )
    if done.returncode == 2 and "A download failed" in done.stderr:
        cannot(f"the app's own Python was not tested: {done.stderr}")
    assert done.returncode == 0, done.stderr
    return Path(output)


@pytest.fixture(scope="session")
def single_file(browser, tmp_path_factory):
    return built(tmp_path_factory.mktemp("site") / "my app.html")


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def hosting(folder):
    """Runs a static web host for the files in a folder. Its address is its `url`."""
    with StaticHost(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as host:
        threading.Thread(target=host.serve_forever).start()
        host.url = f"http://127.0.0.1:{host.server_port}/"
        try:
            yield host
        finally:
            host.shutdown()


@pytest.fixture(scope="session")
def site_folder(browser, tmp_path_factory):
    return built(tmp_path_factory.mktemp("site") / "public")


@pytest.fixture(scope="session")
def hosted(site_folder):
    """The address of the app as a folder on a web host."""
    with hosting(site_folder.parent) as host:
        yield f"{host.url}{site_folder.name}/"


@pytest.fixture
def tab(browser):
    """Opens tabs, each in a new profile. None may log an error, or ask anyone else for anything."""
    apps = []

    def new(url, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        context.set_default_timeout(PATIENCE)
        apps.append(App(context.new_page(), url))
        return apps[-1]

    yield new
    for app in apps:
        app.page.context.close()
        assert not app.errors
        assert all(url.startswith((app.url, "data:", "blob:")) for url in app.requests)


@pytest.fixture
def app(tab, served):
    return tab(served)


@pytest.fixture
def printed(cli):
    """What the command writes for the same wish: a file, or the folder of a year."""

    def run(line, *more, to="out.pdf"):
        call = cli(line, *more, "--force", "-o", to)
        assert call.code in (0, 1), call.err
        return Path(to) if Path(to).is_dir() else Path(to).read_bytes()

    return run
