"""Rebuilds the ready-made files here, and the pictures in docs/.

    python examples/build.py

Needs the `test` extra and Chromium.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import Page, sync_playwright

import worksheets
from worksheets.exercises.catalogue import TYPES
from worksheets.web.books import BookFile
from worksheets.web.server import Server

HERE = Path(__file__).resolve().parent
PICTURES = HERE.parent / "docs" / "pictures"
LANGUAGES, GAMES = ("el", "fr", "en"), ("numbers", "classic", "duel")
# Each language's grade, calendar and class list. Only Greek and French have a year and a guide.
CLASSES = {
    "el": ("Δ", "gr", "Δ1.csv"),
    "fr": ("CM1", "fr-B", "cm1.csv"),
    "en": ("CM1", "fr-B", "cm1.csv"),
}
GUIDES = ("el", "fr")
SAMPLE_WEEK = 5


def build_files(folder: Path) -> None:
    for lang in LANGUAGES:
        common: dict[str, Any] = {"lang": lang, "seed": 1, "force": True}
        for game in GAMES:
            worksheets.write_sheets(folder / f"{game}-{lang}.pdf", game=game, **common)
        grade = CLASSES[lang][0]
        worksheets.write_exercises(
            folder / f"exercises-{lang}.pdf", grade=grade, period=2, **common
        )
    for lang in GUIDES:
        build_year(folder / f"year-{lang}", lang)
        grade = CLASSES[lang][0]
        check = folder / f"check-{lang}.pdf"
        worksheets.write_exercises(
            check, grade=grade, period=1, assessment=True, seed=1, force=True
        )
        worksheets.write_materials(folder / f"materials-{lang}.pdf", lang=lang, force=True)


def build_year(folder: Path, lang: str) -> None:
    """Keep a year's plan, and one week's sheet and starters."""
    grade, calendar, class_list = CLASSES[lang]
    pupils = worksheets.read_class_list(HERE / class_list)
    planned = worksheets.plan_year(grade, calendar=calendar, year=2026, pupils=pupils, seed=1)
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        year = worksheets.write_year(planned, scratch)
        shutil.copy(year.files[SAMPLE_WEEK - 1].path, folder / f"week-{SAMPLE_WEEK}.pdf")
        for name in ("plan.toml", "plan.pdf"):
            shutil.copy(year.folder / name, folder)
    plan = worksheets.Source.read(folder / "plan.toml")
    week = worksheets.run(worksheets.YearRequest(plan=plan, week=SAMPLE_WEEK, slides=True))
    starters = next(file for file in week.files if file.name.endswith("starters.pdf"))
    (folder / f"starters-{SAMPLE_WEEK}.pdf").write_bytes(starters.data)


def first_page(path: Path, dots_an_inch: int) -> Image.Image:
    with pdfium.PdfDocument(path) as document:
        return document[0].render(scale=dots_an_inch / 72, grayscale=True).to_pil().convert("L")


def body_of(page: Image.Image) -> Image.Image:
    """Cut out what stands between the title and the footer of a key."""
    body = page.crop((0, int(0.083 * page.height), page.width, int(0.94 * page.height)))
    return ImageOps.expand(body.crop(ImageChops.invert(body).getbbox()), 6, "white")


def side_by_side(pages: Sequence[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    picture = Image.new("L", (len(pages) * (width + 8) + 8, height + 16), 190)
    for index, page in enumerate(pages):
        picture.paste(page, (8 + index * (width + 8), 8))
    return picture


def build_pictures(scratch: Path) -> None:
    names = ("numbers-el.pdf", "classic-fr.pdf", "exercises-en.pdf", "exercises-el.pdf")
    side_by_side([first_page(HERE / name, 55) for name in names]).save(PICTURES / "sheets.png")
    for name in TYPES:
        step = 3 if name == "classic-referee" else 2  # where its usual mistake shows
        done = worksheets.write_exercises(scratch / name, types=[name], digits=5, step=step, seed=1)
        body_of(first_page(done.files[1].path, 90)).save(PICTURES / f"{name}.png")


def build_screenshots(scratch: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang in LANGUAGES:
            book = scratch / f"{lang}.book"
            today = begin_book(book, lang)
            server = Server(0, BookFile(book, is_named=True))
            threading.Thread(target=server.serve, daemon=True).start()
            page = browser.new_page(viewport={"width": 1240, "height": 900})
            page.clock.set_system_time(f"{today}T08:00:00")
            page.goto(f"{server.url}#week?lang={lang}")
            take_screenshot(page, f"app-{lang}", whole=True)
            if lang in GUIDES:
                walk_through(page, lang)


def run_week(book: Path, *options: object) -> Any:
    command = [sys.executable, "-m", "worksheets", "week", book, "--json", *options]
    done = subprocess.run(list(map(str, command)), check=True, capture_output=True, cwd=book.parent)
    return json.loads(done.stdout)


def begin_book(book: Path, lang: str) -> str:
    """Hand out and mark the lessons before the sample week, and return the day of its lesson."""
    grade, calendar, class_list = CLASSES[lang]
    year = ["--grade", grade, "--calendar", calendar, "--year", 2026, "--seed", 1, "--lang", lang]
    weeks = [run_week(book, "--week", 1, "--roster", HERE / class_list, *year)]
    weeks += [run_week(book, "--week", number) for number in range(2, SAMPLE_WEEK)]
    chance = random.Random(1)
    for week in weeks:
        sheets = week["sheets"][:-5] if week is weeks[-1] else week["sheets"]  # some still wait
        responses = [
            invent_response(sheet, chance, struggles=place % 8 == 1)
            for place, sheet in enumerate(sheets)
        ]
        day = week["lessons"][0]["date"]
        request = worksheets.MarkRequest(
            inputs=responses, book=worksheets.Source.read(book), date=day
        )
        worksheets.save_book(worksheets.run(request))
    return str(run_week(book, "--week", SAMPLE_WEEK, "--dry-run")["lessons"][0]["date"])


def invent_response(sheet: Any, chance: random.Random, struggles: bool) -> worksheets.Response:
    """Everybody errs now and then. A pupil who struggles often errs on the values of digits."""
    cells = []
    for item in sheet["items"]:
        is_hard = struggles and item["skill"] == "digit-value"
        mistake = str(item["wrong"]) if isinstance(item["wrong"], int) else "x"
        cells.append(mistake if chance.random() < (0.7 if is_hard else 0.04) else "")
    return worksheets.Response(sheet["pupil"], sheet["code"], cells)


def take_screenshot(page: Page, name: str, whole: bool = False) -> None:
    page.wait_for_selector("main:not([data-busy])")
    page.screenshot(path=PICTURES / f"{name}.png", full_page=whole)


def walk_through(page: Page, lang: str) -> None:
    """Go from This week to a slide of the correction, the marks, the progress and the year."""
    page.click("#show-correction")
    first_slide = page.get_attribute("#slide", "src")
    page.keyboard.press("ArrowRight")
    while page.get_attribute("#slide", "src") == first_slide:
        page.wait_for_timeout(100)
    page.locator("#slide").screenshot(path=PICTURES / f"slide-{lang}.png")
    page.keyboard.press("Escape")
    page.wait_for_selector("#slide-show", state="detached")
    page.click("header a[href='#mark']")
    page.click("#pupil-2")
    take_screenshot(page, f"mark-{lang}")
    for screen in ("progress", "year"):
        page.click(f"a[href='#{screen}'] >> nth=0")
        take_screenshot(page, f"{screen}-{lang}")


if __name__ == "__main__":
    build_files(HERE)
    with tempfile.TemporaryDirectory() as temporary:
        build_pictures(Path(temporary))
        build_screenshots(Path(temporary))
