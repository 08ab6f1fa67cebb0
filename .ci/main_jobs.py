"""Do each main job once with the `worksheets` command of this Python, in an empty folder.

It needs only what an install brings, so it can check an install. The tests check the details.
"""

import contextlib
import csv
import importlib.util
import json
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

from pypdf import PdfReader, PdfWriter

TESTS = Path(__file__).resolve().parent.parent / "tests"
SAMPLES = TESTS / "samples"
COMMAND = Path(sysconfig.get_path("scripts"), "worksheets")
LAST_TERM = "--year 2026 --from 2027-04-05 --seed 1"  # which is quicker than a whole year


def run(line: str, *files: Path) -> dict:
    """Return the JSON of a command, which must succeed."""
    command = [COMMAND, *line.split(), *files, "--json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        sys.exit(f"`worksheets {line}` ended with {done.returncode}:\n{done.stderr}")
    return json.loads(done.stdout)


def expect(actual: object, wanted: object) -> None:
    if actual != wanted:
        raise AssertionError(f"expected {wanted!r}, and got {actual!r}")


def marks(result: dict) -> list[str]:
    (sheet,) = result["sheets"]
    return [item["mark"] for item in sheet["items"]]


def print_a_class_set() -> None:
    expect(len(run("sheets --lang el --pupils 24 -o class.pdf")["tables"]), 8)
    expect("Όνομα" in "".join(page.extract_text() for page in PdfReader("class.pdf").pages), True)


def print_exercises() -> None:
    result = run("exercises --grade CM1 --period 1 --pupils 2 --scannable --entry e.xlsx -o e.pdf")
    expect([Path(file["path"]).name for file in result["files"]], ["e.pdf", "e-key.pdf", "e.xlsx"])


def plan_a_french_year() -> None:
    lessons = run(f"year --grade CE2 --calendar fr-B {LAST_TERM} -o year")["lessons"]
    # Zone B has its spring holidays between the second and the third.
    expect([lesson["date"] for lesson in lessons[:3]], ["2027-04-06", "2027-04-13", "2027-05-04"])
    expect(Path("year/plan.ics").read_bytes().count(b"BEGIN:VEVENT"), len(lessons))
    expect(run("year --dry-run --plan year/plan.toml")["lessons"], lessons)


def read_a_calendar() -> None:
    line = f"year --grade CE2 {LAST_TERM} --dry-run --calendar"
    lessons = run(line, SAMPLES / "school.ics")["lessons"]
    expect([lesson["date"] for lesson in lessons[:2]], ["2027-04-06", "2027-04-27"])


def read_class_lists() -> None:
    expected = json.loads((SAMPLES / "rosters/expected.json").read_bytes())
    for name in ("myschool.xlsx", "myschool.xls", "myschool.csv", "classe.ods", "onde.csv"):
        pupils = run("roster", SAMPLES / "rosters" / name)["pupils"]
        expect([pupil["last"] for pupil in pupils], [pupil["last"] for pupil in expected[name]])


def keep_a_book() -> None:
    Path("list.txt").write_text("Léa Roy\nTom Py\n", encoding="utf-8")
    year = "--grade CM1 --calendar fr-B --year 2026 --seed 1"
    week = run(f"week class.book --roster list.txt {year} --week 1 --entry entry.csv -o week.pdf")
    with Path("entry.csv").open(encoding="utf-8-sig", newline="") as table:
        headings, first, _ = csv.reader(table, delimiter=";")
    first[2:4] = ["✓", "x"]  # the sheet is marked, and only its first answer is wrong
    with Path("entry.csv").open("w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([headings, first])
    run("mark entry.csv --book class.book -o marks.pdf")
    (handout,) = run("book class.book")["handouts"]
    marked, waiting = handout["sheets"]
    expect((handout["id"], marked["state"], waiting["state"]), (week["handout"], "marked", "out"))
    expect(marked["right"], marked["of"] - 1)


def mark_a_locked_form() -> None:
    result = run("exercises --lang en --type round --items 2 --seed 1 --fillable -o form.pdf")
    form = PdfWriter(clone_from="form.pdf")
    fields = [name for name in form.get_fields() if "item-" in name]
    right, _ = (item["answer"] for item in result["sheets"][0]["items"])
    answers = dict(zip(fields, [str(right), "1"], strict=True))
    form.update_page_form_field_values(form.pages[0], answers)
    form.encrypt(user_password="", owner_password="owner", algorithm="AES-128")
    form.write("filled.pdf")
    expect(marks(run("mark filled.pdf")), ["right", "wrong"])


def read_scans() -> None:
    from PIL import Image

    scan = TESTS / "released/scanned-exercises-1.jpg"
    with Image.open(scan) as picture:
        picture.save("scan.pdf", resolution=picture.height / 11.7, quality=95)
    for file in (scan, Path("scan.pdf")):
        expect(marks(run("mark", file)), ["right"] * 6)
    if importlib.util.find_spec("pi_heif"):
        expect(set(marks(run("mark", SAMPLES / "photo.heic"))), {"right"})


def serve_the_app() -> None:
    command = [COMMAND, "serve", "class.book", "--port", "0", "--no-open", "--json"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            expect(b"app/main.js" in direct.open(url).read(), True)
            for name in ("app/main.js", "vendor/preact.js", "styles/frame.css", "app.json"):
                expect(bool(direct.open(url + name).read()), True)
            call = json.dumps({"call": "book/summary", "usesBook": True, "today": "2026-09-02"})
            headers = {"Content-Type": "application/json"}
            answer = direct.open(urllib.request.Request(url + "call", call.encode(), headers))
            expect(json.loads(answer.readlines()[-1]).get("error"), None)
        finally:
            server.terminate()


JOBS = (
    print_a_class_set,
    print_exercises,
    plan_a_french_year,
    read_a_calendar,
    read_class_lists,
    keep_a_book,
    mark_a_locked_form,
    read_scans,
    serve_the_app,
)

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for job in JOBS:
            job()
    print(f"{len(JOBS)} jobs work.")
