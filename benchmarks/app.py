"""Times the app in Chromium, through `serve` and as a single file, against the targets.

    python benchmarks/app.py [ROUNDS] [--beside CHECKOUT]

With `--beside`, another checkout's single file is started in turn with ours. Both are compiled if
`site` finds a Python 3.14. Needs the `benchmark` extra and Chromium. Exits with 1 on a miss.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median

from inputs import marks
from playwright.sync_api import BrowserType, Page, sync_playwright

from worksheets.web.books import BookFile
from worksheets.web.server import Server
from worksheets.web.site.fetching import load_pins
from worksheets.web.site.packing import find_compiler

Timings = Iterator[tuple[str, float]]

PROJECT = Path(__file__).resolve().parent.parent
SETTINGS = "lang=el&seed=1&pupils=24&sheets.dealt=1&year.year=2026&year.grade=Δ"
PUPILS = 25
OPEN_WEEK = 35
FIRST_VISIT = "the first sheet, first visit"
RETURN_VISIT = "the first sheet, return visit"
TARGETS = {  # seconds
    "a changed option": 0.15,
    "a class set": 0.3,
    "a year": 3.0,
    "a mark shown": 0.05,
    "a mark saved": 1.0,
}
SHARE_OF_OTHER = {FIRST_VISIT: 1.0, RETURN_VISIT: 0.5}
MEGABYTES = 22
SETTLING_TIME = 3  # seconds that a browser is left to start, or to tidy up
PATIENCE = 180_000  # ms

# All are timed inside the page, since Playwright's own round trips would weigh as much.
WATCH_START = """
window.controls = new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.getElementById("option-dealt")) return;
    observer.disconnect();
    requestAnimationFrame(() => done(performance.now() / 1000));
  });
  observer.observe(document, { childList: true, subtree: true });
});
window.sheet = new Promise((done) => {
  const onLoad = ({ target }) => target.id === "preview" && done(performance.now() / 1000);
  document.addEventListener("load", onLoad, true);
});
"""
SNAPSHOT_IS_KEPT = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open("worksheets-runtime");
  await done(opening);
  const counting = opening.result.transaction("snapshots").objectStore("snapshots").count();
  await done(counting);
  opening.result.close();
  return counting.result > 0;
}"""
REDRAW = """id => new Promise(done => {
  const began = performance.now();
  document.getElementById("preview").onload = () => done((performance.now() - began) / 1000);
  document.getElementById(id).click();
})"""
DOWNLOAD = """id => new Promise(done => {
  const began = performance.now();
  HTMLAnchorElement.prototype.click = () => done((performance.now() - began) / 1000);
  if (id === "download") document.getElementById("shuffle").click(); // so that nothing is ready
  queueMicrotask(() => document.getElementById(id).click());
})"""
# Other tabs are told of a change once it is on the disk.
MARK = """async (id) => {
  const square = document.getElementById(id);
  const sign = square.textContent;
  const channel = new BroadcastChannel("worksheets");
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const saved = new Promise((done) => (channel.onmessage = () => done(elapsed())));
  square.click();
  do await new Promise(requestAnimationFrame);
  while (document.getElementById(id).textContent === sign);
  await new Promise((painted) => setTimeout(painted));
  return [elapsed(), await saved];
}"""


def settled(page: Page) -> Page:
    page.wait_for_selector("main:not([data-busy])")
    return page


@contextmanager
def open_browser(chromium: BrowserType, profile: str) -> Iterator[Page]:
    path = shutil.which("chromium")
    with chromium.launch_persistent_context(profile, executable_path=path) as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.add_init_script(WATCH_START)
        time.sleep(SETTLING_TIME)
        yield page


def time_start(page: Page, url: str, visit: str) -> Timings:
    page.goto(f"{url}#game?{SETTINGS}", wait_until="commit")
    controls, sheet = page.evaluate("Promise.all([controls, sheet])")
    yield f"the controls, {visit}", controls
    yield f"the first sheet, {visit}", sheet


def wait_for_snapshot(page: Page) -> None:
    deadline = time.monotonic() + PATIENCE / 1000
    while not page.evaluate(SNAPSHOT_IS_KEPT) and time.monotonic() < deadline:
        time.sleep(0.5)


def time_printing(page: Page) -> Timings:
    for digits in (4, 5, 6, 8, 7):
        yield "a changed option", settled(page).evaluate(REDRAW, f"option-digits-{digits}")
        yield "a class set", settled(page).evaluate(DOWNLOAD, "download")
    page.click("nav a[href^='#year']")
    yield "a year", settled(page).evaluate(DOWNLOAD, "download-year")


def time_marking(page: Page, book: Path) -> Timings:
    page.click("nav a[href^='#welcome']")
    page.set_input_files("#file-book", book)
    page.click("#answer-own")
    page.wait_for_selector("nav a[href^='#week']")
    settled(page).click("nav a[href^='#mark']")
    page.wait_for_selector("#marks")
    for pupil in range(1, 8):
        shown, saved = settled(page).evaluate(MARK, f"mark-{pupil}-0")
        yield "a mark shown", shown
        yield "a mark saved", saved


def time_visits(chromium: BrowserType, url: str, book: Path | None) -> Timings:
    """Visit in a new profile, quit the browser and come back. Without a book, only start."""
    with tempfile.TemporaryDirectory() as profile:
        with open_browser(chromium, profile) as page:
            yield from time_start(page, url, "first visit")
            if page.get_attribute("html[data-backend]", "data-build"):
                wait_for_snapshot(page)
            time.sleep(SETTLING_TIME)
        with open_browser(chromium, profile) as page:
            yield from time_start(page, url, "return visit")
            if book:
                yield from time_printing(page)
                yield from time_marking(page, book)


def build_single_file(checkout: Path, name: str) -> Path:
    file = Path(name).absolute()
    command = [sys.executable, "-m", "worksheets", "site", "-o", file]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return file


def report(medians: dict[str, dict[str, float]], targets: dict[str, float]) -> bool:
    """Print a column for each way to the app, and return whether ours met every target."""
    print(f"\n| Seconds to | {' | '.join(medians)} | Target |\n|---|{'--:|' * (len(medians) + 1)}")
    all_met = True
    for name in medians["Single file"]:
        slowest = max(medians["`serve`"][name], medians["Single file"][name])
        is_met = slowest <= targets.get(name, float("inf"))
        all_met &= is_met
        cells = [f"{column[name]:.2f}" if name in column else "" for column in medians.values()]
        target = f"≤ {targets[name]:.3g}{'' if is_met else ' MISSED'}" if name in targets else ""
        print(f"| {name} | {' | '.join(cells)} | {target} |")
    return all_met


def main(rounds: int, beside: Path | None) -> bool:
    Path("books").mkdir()
    marks(PUPILS, OPEN_WEEK)
    book = Path(f"books/{PUPILS}.book").absolute()
    served_book = Path("served.book").absolute()
    server = Server(0, BookFile(served_book, is_named=False))
    threading.Thread(target=server.serve, daemon=True).start()
    files = {"Single file": build_single_file(PROJECT, "ours.html")}
    if beside:
        files["The other"] = build_single_file(beside, "other.html")
    urls = {"`serve`": server.url} | {column: file.as_uri() for column, file in files.items()}

    samples: dict[str, dict[str, list[float]]] = {column: defaultdict(list) for column in urls}
    with sync_playwright() as playwright:
        for _ in range(rounds):
            served_book.unlink(missing_ok=True)
            for column, url in urls.items():
                our_book = None if column == "The other" else book
                for name, seconds in time_visits(playwright.chromium, url, our_book):
                    samples[column][name].append(seconds)
    medians = {
        column: {name: median(values) for name, values in timings.items()}
        for column, timings in samples.items()
    }

    is_compiled = find_compiler(load_pins()["runtime"]["python"]) is not None
    print(f"Modules {'compiled' if is_compiled else 'as source'}, medians of {rounds} rounds")
    targets = TARGETS | {FIRST_VISIT: 7.0 if is_compiled else 10.0}
    if beside:
        other = medians["The other"]
        targets |= {name: share * other[name] for name, share in SHARE_OF_OTHER.items()}
    all_met = report(medians, targets)
    sizes = {column: file.stat().st_size / 1e6 for column, file in files.items()}
    listed = ", ".join(f"{column.lower()} {size:.1f} MB" for column, size in sizes.items())
    print(f"\nSize: {listed}; the target is {MEGABYTES}.")
    return all_met and sizes["Single file"] <= MEGABYTES


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("rounds", nargs="?", type=int, default=3)
    parser.add_argument("--beside", type=lambda path: Path(path).resolve(), metavar="CHECKOUT")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        all_met = main(arguments.rounds, arguments.beside)
    sys.exit(0 if all_met else 1)
