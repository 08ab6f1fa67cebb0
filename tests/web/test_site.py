"""The app with its own Python: one file with the network off, and a folder on a web host."""

import io
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.conftest import ROOT
from tests.web.conftest import built
from tests.web.test_marking import scans_are_read


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    """A static host of our own, for the files in this test's folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        server.url = f"http://127.0.0.1:{server.server_port}/"
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    return built(tmp_path_factory.mktemp("site") / "public")


def test_the_main_jobs_in_the_single_file(tab, single_file, printed, samples):
    assert single_file.stat().st_size <= 22_000_000
    app = tab(single_file.as_uri(), offline=True)
    app.page.goto(f"{app.url}#game?lang=el&seed=7&year.year=2026")
    app["option-dealt"].check()
    assert app["preview"].is_hidden(), "the controls work before Python has loaded"

    for name in ("myschool.xlsx", "myschool.xls"):
        roster = samples / "rosters" / name
        app.go("class").drop("roster", roster)
        app.page.wait_for_selector("#first-0")
        # The class is called Δ1, which chooses the grade.
        expected = printed("sheets --lang el --seed 7 --grade Δ --dealt --roster", roster)
        assert app.go("game").download()[1] == expected
    assert app.go("exercises").download()[1] == printed(
        "exercises --lang el --seed 7 --grade Δ --roster", roster
    )

    app.go("year").choose(who="master", grade="CM1", calendar="fr-B")
    archive = zipfile.ZipFile(io.BytesIO(app.download("download-year")[1]))
    folder = printed("year --lang el --seed 7 --year 2026 --grade CM1 --calendar fr-B", to="year")
    assert {Path(name).name: archive.read(name) for name in archive.namelist()} == {
        file.name: file.read_bytes() for file in folder.rglob("[!.]*") if file.is_file()
    }
    app.unfold()
    app.drop("calendar", samples / "school.ics")
    app.shows("choices", "school.ics")
    line = "year --lang el --seed 7 --year 2026 --grade CM1 --calendar"
    plan = printed(line, samples / "school.ics", to="own") / "plan.toml"
    assert app.settled().download("save-plan")[1] == plan.read_bytes()

    form = ROOT / "tests/released/filled-1.pdf"
    app.go("number").go("fleets").drop("files", form)
    assert app.download("report-csv")[1] == printed("check --lang el", form, to="out.csv")
    app.go("mark").drop("files", ROOT / "tests/released/scanned-exercises-1.jpg")
    app.shows("screen", "σε ένα αρχείο")
    assert all(name in app.download("licences")[1] for name in (b"pyodide", b"reportlab", b"Font"))


def test_the_folder_opens_again_without_its_host(tab, host, printed, folder):
    Path("public").symlink_to(folder)
    app = tab(f"{host.url}public/").open("game")
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    host.RequestHandlerClass = lambda *_: None
    app.page.context.set_offline(True)
    app.page.reload()
    assert app.settled().download()[1] == printed("sheets --seed 7")


def test_the_folder_reads_scans_and_fetches_the_reader_only_then(tab, host, folder):
    Path("public").symlink_to(folder)
    app = tab(f"{host.url}public/").open("game")
    assert not any("scan-" in url for url in app.requests)
    scans_are_read(app)
    assert app.download("report-csv")[1]
    app.go("mark")["tick-all"].click()
    assert app.download("keep-marks")[1].startswith(b"SQLite")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"not it", "not the expected file"), (None, "404")]
)
def test_a_wrong_or_missing_runtime_writes_nothing(cli, host, monkeypatch, content, cause):
    from worksheets.web.site.fetching import load_pins

    if content:
        version = load_pins()["runtime"]["package"].partition("@")[2]
        Path("pyodide/-").mkdir(parents=True)
        Path(f"pyodide/-/pyodide-{version}.tgz").write_bytes(content)
    monkeypatch.setenv("WORKSHEETS_CACHE", "cache")
    monkeypatch.setenv("npm_config_registry", host.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert cause in cli("site -o app.html").refusal()
    assert not Path("app.html").exists()
    assert not Path("cache").exists()
