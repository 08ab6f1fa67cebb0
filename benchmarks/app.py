"""Times the app in Chromium, through `serve` and as a single file, against the targets.

    python benchmarks/app.py [ROUNDS]

Needs the `benchmark` extra and Chromium. Exits with 1 if a target is missed.
"""

import shutil
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from worksheets.web.server import Server
from worksheets.web.site import build_site
from worksheets.web.site.fetching import load_pins
from worksheets.web.site.packing import find_compiler

SETTINGS = "lang=el&seed=1&pupils=24&sheets.dealt=1&year.year=2026&year.grade=Δ"
TARGETS = {"a changed option": 0.15, "a class set": 0.3, "a year": 3.0}  # seconds

# Both are timed inside the page, since Playwright's own round trips would weigh as much.
REDRAW = """id => new Promise(done => {
  const began = performance.now();
  document.getElementById("preview").onload = () => done((performance.now() - began) / 1000);
  document.getElementById(id).click();
})"""
DOWNLOAD = """id => new Promise(done => {
  const began = performance.now();
  HTMLAnchorElement.prototype.click = () => done((performance.now() - began) / 1000);
  document.getElementById("shuffle").click(); // so that nothing is ready
  document.getElementById(id).click();
})"""


def timed(page: Page, script: str, button: str) -> float:
    page.wait_for_selector("main:not([data-busy])", timeout=60_000)
    return float(page.evaluate(script, button))


def visit(browser: Browser, url: str) -> Iterator[tuple[str, float]]:
    with browser.new_context() as context:
        page = context.new_page()
        began = time.perf_counter()
        page.goto(f"{url}#game?{SETTINGS}", wait_until="commit")
        page.wait_for_selector("#option-dealt")
        yield "the controls", time.perf_counter() - began
        page.wait_for_selector("#preview")
        yield "the first sheet", time.perf_counter() - began
        for digits in (4, 5, 6, 8, 7):
            yield "a changed option", timed(page, REDRAW, f"option-digits-{digits}")
            yield "a class set", timed(page, DOWNLOAD, "download")
        page.click("a[href='#year']")
        yield "a year", timed(page, DOWNLOAD, "download-year")


def main(rounds: int, file: Path) -> bool:
    file.write_bytes(build_site(single_file=True).files[0].data)
    is_compiled = find_compiler(load_pins()["runtime"]["python"]) is not None
    targets = TARGETS | {"the first sheet": 7.0 if is_compiled else 10.0}
    server = Server(0)
    threading.Thread(target=server.serve, daemon=True).start()
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(rounds):
            for door, url in enumerate((server.url, file.as_uri())):
                for name, seconds in visit(browser, url):
                    samples[name][door].append(seconds)
        print(f"Chromium {browser.version}, modules {'compiled' if is_compiled else 'as source'}")
    megabytes = file.stat().st_size / 1e6
    all_met = megabytes <= 22
    print("\n| Seconds to | `serve` | Single file | Target |\n|---|--:|--:|--:|")
    for name, (served, single) in samples.items():
        met = max(median(served), median(single)) <= targets.get(name, float("inf"))
        all_met &= met
        target = f"≤ {targets[name]:g}{'' if met else ' MISSED'}" if name in targets else ""
        print(f"| {name} | {median(served):.2f} | {median(single):.2f} | {target} |")
    print(f"\nThe single file is {megabytes:.1f} MB; the target is 22.")
    return all_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 3, Path(folder, "a.html")) else 1)
