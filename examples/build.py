"""Rebuilds the ready-made files here, and the pictures in docs/.

    python examples/build.py

Needs the `test` extra and Chromium.
"""

import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import Page, sync_playwright

import worksheets
from worksheets.exercises.catalogue import TYPES
from worksheets.web.books import BookFile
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


def build_screenshots(scratch: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang in LANGUAGES:
            book = scratch / f"{lang}.book"
            begin_book(book, lang)
            server = Server(0, BookFile(book, is_named=True))
            threading.Thread(target=server.serve, daemon=True).start()
            page = browser.new_page(viewport={"width": 1240, "height": 760})
            walk_through(page, f"{server.url}#mark?lang={lang}", lang)


def begin_book(book: Path, lang: str) -> None:
    """Plan a class's year, and hand out its second lesson."""
    grade, calendar, class_list = YEARS.get(f"year-{lang}", YEARS["year-fr"])
    year = ["--grade", grade, "--calendar", calendar, "--year", "2026", "--seed", "1"]
    lesson = ["--week", "2", "--lang", lang, "-o", book.with_suffix(".pdf")]
    command = [sys.executable, "-m", "worksheets", "week", book, "--roster", HERE / class_list]
    subprocess.run([*command, *year, *lesson], check=True, capture_output=True)


def walk_through(page: Page, address: str, lang: str) -> None:
    """Mark a few sheets, and look at the week and the year. Only two languages have a guide."""

    def picture(screen: str, name: str) -> None:
        page.click(f"header a[href='#{screen}']")
        page.wait_for_selector("main:not([data-busy])")
        if name == "app" or f"year-{lang}" in YEARS:
            page.screenshot(path=PICTURES / f"{name}-{lang}.png")

    page.clock.set_system_time("2026-09-28T08:00:00")
    page.goto(address)
    for control in ("all-right-1", "mark-2-2", "mark-2-4", "all-right-3", "mark-4-1"):
        page.click(f"#{control}")
    picture("mark", "mark")
    page.reload()
    picture("week", "app")
    picture("year", "year")


if __name__ == "__main__":
    build_files(HERE)
    with tempfile.TemporaryDirectory() as temporary:
        build_screenshots(Path(temporary))
        build_pictures(Path(temporary))
