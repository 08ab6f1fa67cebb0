"""Times whole processes, interleaved, and holds them against the targets.

    python benchmarks/run.py [ROUNDS]

Then it times the app. Needs the `benchmark` extra, Chromium, a git clone, and Linux or macOS.
Exits with 1 if a target is missed.
"""

import compileall
import contextlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
FONTS = HERE.parent / "fonts"
WORKSHEETS = [str(Path(sys.executable).with_name("worksheets"))]
FIRST_RELEASE = "426f538"
OPEN_WEEK = 35  # a practice lesson, and the only one that the books have not handed out yet
RELEASED = ["env", "PYTHONPATH=released", sys.executable, "-m", "worksheets"]

TYPST = f"""
import typst
typst.compile("play_sheet.typ", output="typst.pdf", font_paths=[{str(FONTS)!r}],
              ignore_system_fonts=True, sys_inputs={{"data": "tables.json"}}, pdf_tags=False)
"""
BARE = "import click, jinja2"
BARE_PDF = f"""
import click, jinja2, reportlab.pdfgen.canvas
from reportlab.pdfbase.ttfonts import TTFont
for name in ("Regular", "Bold"):
    TTFont(name, {str(FONTS)!r} + f"/SourceSans3-{{name}}.ttf")
"""


class Run(NamedTuple):
    seconds: float
    processor_seconds: float  # of all cores together
    megabytes: float


def printing(line: str, output: str) -> list[str]:
    return [*WORKSHEETS, *line.split(), "--seed", "1", "--force", "-o", output]


def dealt(pages: int) -> list[str]:
    return printing(f"sheets --lang el --dealt --pairs --pupils {pages}", f"{pages}.pdf")


def year(pupils: int) -> list[str]:
    line = f"year --grade CM2 --calendar fr-B --year 2026 --pupils {pupils}"
    return printing(line, f"year-{pupils}")


def with_book(pupils: int) -> dict[str, list[str]]:
    book = f"{pupils}.book"
    mark = [*WORKSHEETS, "mark", f"entry-{pupils}.csv", "--book", book]
    week = [*WORKSHEETS, "week", book, "--week", str(OPEN_WEEK)]
    report = ["--force", "-o", "report.pdf"]
    return {
        f"mark {pupils} sheets": [*mark, *report],
        f"progress of {pupils}": [*WORKSHEETS, "progress", book, *report],
        f"next sheets for {pupils}": printing(f"exercises --book {book} --next", "next.pdf"),
        f"the week for {pupils}": [*week, "--force", "-o", "week.pdf"],
        f"read {pupils} scanned pages": [*WORKSHEETS, "mark", f"scan-{pupils}.pdf"],
    }


PLAN = ["year", "--plan", "first/plan.toml", "--force", "-o"]

# Short processes vary more, so each round runs them this many times.
SHORT_REPEATS = 7
SHORT = {
    "Python with click and jinja2": [sys.executable, "-c", BARE],
    "check 510": [*WORKSHEETS, "check", "510"],
    "--help": [*WORKSHEETS, "--help"],
    "Python with reportlab and two fonts too": [sys.executable, "-c", BARE_PDF],
    "one master": printing("sheets --lang el", "master.pdf"),
    "30 dealt pages": dealt(30),
    "Typst, one page": [sys.executable, "-c", TYPST.replace("tables.json", "one.json")],
}
LONG = {
    "1,000 dealt pages": dealt(1000),
    "the same, scannable": [*dealt(1000)[:-1], "scannable.pdf", "--scannable"],
    "Typst, 1,000 pages": [sys.executable, "-c", TYPST],
    "10,000 dealt pages": dealt(10_000),
    "30 different exercise sheets": printing("exercises --pupils 30 --versions each", "e.pdf"),
    "check 10,000 rows": [*WORKSHEETS, "check", "10000.csv"],
    "check 100,000 rows": [*WORKSHEETS, "check", "100000.csv"],
    "the same in 1.0": [*RELEASED, "check", "100000.csv"],
    "a year for 30": year(30),
    "a year for 300": year(300),
    "a format 1 plan, every sheet different": [*WORKSHEETS, *PLAN, "now"],
    "that plan in 1.0": [*RELEASED, *PLAN, "then"],
    **with_book(25),
    **with_book(250),
}


def measure(command: list[str]) -> Run:
    # Printing and marking write to the book, and each run must find it as the others did.
    for book in Path("books").glob("*.book"):
        if book.name in command:
            shutil.copy(book, ".")
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    # `check` exits with 1 for the faults that it finds, and a scan repeats one page.
    expected = 2 if command[-1].startswith("scan-") else 1 if "check" in command else 0
    if os.waitstatus_to_exitcode(status) not in (0, expected):
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def prepare() -> None:
    compileall.compile_dir(HERE.parent / "worksheets", quiet=1)  # as installing does
    shutil.copy(HERE / "play_sheet.typ", ".")
    with Path("tables.json").open("wb") as tables:
        subprocess.run([*dealt(1000), "--json"], stdout=tables, check=True)
    table = json.loads(Path("tables.json").read_bytes())["tables"][0]
    Path("one.json").write_text(json.dumps({"tables": [table | {"boards": table["boards"][:1]}]}))
    # In a process of its own, or ours would grow and so would every child that is measured.
    subprocess.run([sys.executable, HERE / "inputs.py", str(OPEN_WEEK)], check=True)
    archive = ["git", "-C", str(HERE.parent), "archive", "-o", str(Path.cwd() / "released.zip")]
    subprocess.run([*archive, FIRST_RELEASE], check=True)
    shutil.unpack_archive("released.zip", "released")
    compileall.compile_dir("released/worksheets", quiet=1)
    measure([*RELEASED, *year(30)[1:-1], "first", "--versions", "each"])


def targets(runs: dict[str, Run]) -> Iterator[tuple[str, float, str, float]]:
    def ratio(numerator: str, denominator: str) -> float:
        return runs[numerator].seconds / runs[denominator].seconds

    small_bytes, large_bytes = (Path(f"{pages}.pdf").stat().st_size for pages in (30, 1000))
    thousand, bare = "1,000 dealt pages", "Python with click and jinja2"
    yield "Typst ÷ 1,000 dealt pages", ratio("Typst, 1,000 pages", thousand), "≥", 7
    yield "1,000 dealt pages, s", runs[thousand].seconds, "≤", 2
    yield "1,000 dealt pages, MB", runs[thousand].megabytes, "≤", 70
    yield "10,000 ÷ 1,000 dealt pages", ratio("10,000 dealt pages", thousand), "≤", 12
    yield "10,000 dealt pages, MB", runs["10,000 dealt pages"].megabytes, "≤", 250
    yield "30 pages, kB", small_bytes / 1000, "≤", 80
    yield "each further page, bytes", (large_bytes - small_bytes) / 970, "≤", 900
    yield (
        "one master ÷ bare",
        ratio("one master", "Python with reportlab and two fonts too"),
        "≤",
        1.7,
    )
    yield "check 510 ÷ bare", ratio("check 510", bare), "≤", 1.3
    yield "--help ÷ bare", ratio("--help", bare), "≤", 1.3
    yield "30 exercise sheets, s", runs["30 different exercise sheets"].seconds, "≤", 1
    yield "100,000 ÷ 10,000 rows", ratio("check 100,000 rows", "check 10,000 rows"), "≤", 12
    yield "a year for 30, s", runs["a year for 30"].seconds, "≤", 5
    yield "a year for 30, MB", runs["a year for 30"].megabytes, "≤", 150
    yield "a year for 300 ÷ for 30", ratio("a year for 300", "a year for 30"), "≤", 12
    yield "scannable ÷ plain", ratio("the same, scannable", thousand), "≤", 2
    plan, now, then = (
        "a format 1 plan, every sheet different",
        "check 100,000 rows",
        "the same in 1.0",
    )
    yield "a format 1 plan ÷ in 1.0", ratio(plan, "that plan in 1.0"), "≤", 0.6
    yield "100,000 rows ÷ in 1.0", ratio(now, then), "≤", 0.6
    yield "100,000 rows ÷ in 1.0, memory", runs[now].megabytes / runs[then].megabytes, "≤", 0.6
    yield "the week ÷ next sheets", ratio("the week for 25", "next sheets for 25"), "≤", 1.5
    most_seconds = (1, 2, 2, 2, 12.5)
    for usual, tenfold, most in zip(with_book(25), with_book(250), most_seconds, strict=True):
        yield f"{usual}, s", runs[usual].seconds, "≤", most
        yield f"{tenfold} ÷ 25", ratio(tenfold, usual), "≤", 12


def main(rounds: int) -> bool:
    prepare()
    samples: dict[str, list[Run]] = {name: [] for name in SHORT | LONG}
    for _ in range(rounds):
        for name, command in [*SHORT.items()] * SHORT_REPEATS + [*LONG.items()]:
            samples[name].append(measure(command))
    runs = {
        name: Run(*map(median, zip(*repeats, strict=True))) for name, repeats in samples.items()
    }
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", end=""
    )
    print("".join(f", {name} {version(name)}" for name in ("reportlab", "typst")))
    print("\n| Process | Seconds | CPU seconds | MB |\n|---|--:|--:|--:|")
    for name, run in runs.items():
        print(f"| {name} | {run.seconds:.3f} | {run.processor_seconds:.2f} | {run.megabytes:.0f} |")
    print("\n| Measure | Result | Target |\n|---|--:|--:|")
    all_met = True
    for name, result, sign, limit in targets(runs):
        met = result >= limit if sign == "≥" else result <= limit
        all_met &= met
        shown = f"{result:.{2 if result < 20 else 0}f}"
        print(f"| {name} | {shown} | {sign} {limit}{'' if met else ' MISSED'} |")
    return all_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        is_met = main(int(sys.argv[1]) if sys.argv[1:] else 3)
    sys.stdout.flush()
    app = subprocess.run([sys.executable, HERE / "app.py", *sys.argv[1:]], check=False)
    sys.exit(0 if is_met and app.returncode == 0 else 1)
