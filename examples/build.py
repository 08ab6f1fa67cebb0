"""Rebuilds the ready-made files here, and the pictures in docs/.

    python examples/build.py

Needs the `test` extra and Chromium.
"""

import shutil
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import Page, sync_playwright

import worksheets
from worksheets.exercises.catalogue import TYPES
from worksheets.web.server import Server

HERE = Path(__file__).resolve().parent
PICTURES = HERE.parent / "docs" / "pictures"
YEARS = {"year-el": ("Δ", "gr", "Δ1.csv"), "year-fr": ("CM1", "fr-B", "cm1.csv")}
SAMPLE_WEEK = 5
LANGUAGES, GAMES = ("el", "fr", "en"), ("numbers", "classic")


def build_files(folder: Path) -> None:
    for lang in LANGUAGES:
        for game in GAMES:
            worksheets.write_sheets(folder / f"{game}-{lang}.pdf", lang=lang, game=game, force=True)
        worksheets.write_exercises(folder / f"exercises-{lang}.pdf", lang=lang, seed=1, force=True)
    for name, (grade, calendar, class_list) in YEARS.items():
        pupils = worksheets.read_class_list(HERE / class_list)
        planned = worksheets.plan_year(grade, calendar=calendar, year=2026, pupils=pupils, seed=1)
        with tempfile.TemporaryDirectory() as scratch:
            year = worksheets.write_year(planned, scratch)
            (folder / name).mkdir(exist_ok=True)
            shutil.copy(year.files[SAMPLE_WEEK - 1].path, folder / name / f"week-{SAMPLE_WEEK}.pdf")
            for file in ("plan.toml", "plan.pdf"):
                shutil.copy(year.folder / file, folder / name)


def first_page(path: Path, dots_an_inch: int) -> Image.Image:
    with pdfium.PdfDocument(path) as document:
        return document[0].render(scale=dots_an_inch / 72, grayscale=True).to_pil().convert("L")


def body_of(page: Image.Image) -> Image.Image:
    """What stands between the title and the footer."""
    body = page.crop((0, int(0.08 * page.height), page.width, int(0.94 * page.height)))
    return ImageOps.expand(body.crop(ImageChops.invert(body).getbbox()), 6, "white")


def side_by_side(pages: Sequence[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    picture = Image.new("L", (len(pages) * (width + 8) + 8, height + 16), 190)
    for index, page in enumerate(pages):
        picture.paste(page, (8 + index * (width + 8), 8))
    return picture


def build_pictures(scratch: Path) -> None:
    names = ("numbers-el.pdf", "classic-fr.pdf", "exercises-en-key.pdf")
    side_by_side([first_page(HERE / name, 60) for name in names]).save(PICTURES / "sheets.png")
    for name in TYPES:
        step = 3 if name == "classic-referee" else 2  # where its usual mistake shows
        done = worksheets.write_exercises(scratch / name, types=[name], digits=5, step=step, seed=1)
        body_of(first_page(done.files[1].path, 90)).save(PICTURES / f"{name}.png")


def build_screenshots() -> None:
    server = Server(0)
    threading.Thread(target=server.serve, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang in LANGUAGES:
            page = browser.new_page(viewport={"width": 1040, "height": 760})
            page.goto(f"{server.url}#game?lang={lang}&seed=1&pupils=24&sheets.dealt=1")
            page.wait_for_selector("main:not([data-busy]) #preview")
            page.screenshot(path=PICTURES / f"app-{lang}.png")
            if f"year-{lang}" in YEARS:
                walk_through(
                    browser.new_page(viewport={"width": 1240, "height": 760}), server, lang
                )


def walk_through(page: Page, server: Server, lang: str) -> None:
    """For the teachers' guides: a year, and the marking of one of its lessons."""
    _, calendar, class_list = YEARS[f"year-{lang}"]
    settings = f"lang={lang}&seed=1&year.year=2026&year.calendar={calendar}"
    page.goto(f"{server.url}#class?{settings}")
    page.set_input_files("#file-roster", HERE / class_list)
    page.wait_for_selector("#first-0")
    page.click("a[href='#year']")
    page.locator("#calendar button.practice").nth(3).click()
    page.wait_for_selector("main:not([data-busy]) #preview")
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=PICTURES / f"year-{lang}.png")
    page.click("#mark-these")
    for control in ("marked-0", "mark-1-2", "mark-1-4", "marked-2", "mark-3-1"):
        page.click(f"#{control}")
    page.wait_for_selector("main:not([data-busy]) #missed")
    page.screenshot(path=PICTURES / f"mark-{lang}.png")


if __name__ == "__main__":
    build_screenshots()
    build_files(HERE)
    with tempfile.TemporaryDirectory() as temporary:
        build_pictures(Path(temporary))
