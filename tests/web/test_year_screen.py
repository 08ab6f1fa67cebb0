"""The year on its calendar."""

import io
import tomllib
import zipfile
from datetime import date
from pathlib import Path

from tests import pages

SETTINGS = "lang=fr&seed=7&year.year=2026&grade=CM1"
LINE = "year --lang fr --seed 7 --year 2026 --grade CM1 --calendar fr-B"


def lessons_of(plan):
    return {lesson["date"]: lesson for lesson in tomllib.loads(plan.decode())["lessons"]}


def test_a_week_and_the_zip_are_the_commands_files(app, printed):
    app.open("year", SETTINGS)
    assert "zone" in app.problem_beside("calendar")
    app.choose(calendar="fr-B")["day-2026-10-06"].click()
    app.settled()["close-day"].click()
    folder = printed(f"{LINE} --closed 2026-10-06", to="year")
    archive = zipfile.ZipFile(io.BytesIO(app.settled().download("download-year")[1]))
    written = [file for file in folder.rglob("[!.]*") if file.is_file()]
    assert {Path(name).name: archive.read(name) for name in archive.namelist()} == {
        file.name: file.read_bytes() for file in written
    }
    app["day-2026-09-22"].click()
    (week,) = (f for f in written if "2026-09-22" in f.name and "key" not in f.name)
    assert app.settled().download()[1] == week.read_bytes()


def test_a_moved_and_changed_lesson_is_saved_and_opens_again(app, tab, printed):
    app.open("year", f"{SETTINGS}&year.calendar=fr-B")
    before = lessons_of(app.download("save-plan")[1])
    was = next(day for day, lesson in before.items() if "practice" in lesson and day.weekday() == 1)
    now = date.fromordinal(was.toordinal() + 2)
    app[f"day-{was}"].click()
    app.settled().choose(day=now)["topic-0"].select_option("mystery-ship")
    name, plan = app.settled().download("save-plan")
    after = lessons_of(plan)
    assert set(before) ^ set(after) == {was, now}
    assert after[now]["practice"][0].startswith("mystery-ship")
    sheet = app.download()[1]
    assert f"{now:%d/%m/%Y}" in pages.texts(sheet)[0]

    Path(name).write_bytes(plan)
    assert sheet in [
        f.read_bytes() for f in printed("year --plan plan.toml", to="y").rglob("*.pdf")
    ]
    later = tab(app.url).open("year", "lang=fr")
    later.drop("plan", name)
    later.shows("calendar", "CM1")
    later.settled()[f"day-{now}"].click()
    assert later.settled().download()[1] == sheet


def test_two_grades_a_postponed_week_and_booklets_are_the_commands(app, printed):
    app.open("year", f"{SETTINGS}&year.calendar=fr-B&pupils=4")
    app.choose(second="CE2", booklets=True)["day-2026-11-17"].click()
    app.settled()["postpone"].click()
    folder = printed(f"{LINE} --grade CE2,CM1 --pupils 4 --booklets --postpone 17/11", to="y")
    files = {file.name: file.read_bytes() for file in folder.rglob("*.*")}
    assert app.settled().download("booklets-2")[1] == files["booklets-2.pdf"]
    app["day-2026-09-08"].click()
    assert app.settled().choose(whose="CM1").download()[1] == files["2026-09-08-practice-CM1.pdf"]


def test_a_class_names_its_grade_and_a_plan_says_who_has_joined(app, printed):
    Path("old.csv").write_text("Όνομα;Τμήμα\nΆννα;Δ1\nΝίκος;Δ1\n", encoding="utf-8")
    Path("new.csv").write_text("Όνομα;Τμήμα\nΆννα;Δ1\nΝίκος;Δ1\nΖωή;Δ1\n", encoding="utf-8")
    printed("year --grade Δ --year 2026 --closed 1/11..15/6 --roster old.csv", to="y")
    app.open("class", "lang=el&seed=7").drop("roster", "new.csv")
    app["first-2"].wait_for()
    assert app.go("game").download()[1] == printed("sheets --grade Δ --roster new.csv --seed 7")
    app.go("year").drop("plan", "y/plan.toml")
    app.shows("differing", "+ Ζωή")
    assert not app.choose(start="1/10")["differing"].inner_text()
    assert "Ζωή" in app.download("save-plan")[1].decode()
    app["day-2026-10-13"].click()
    app.settled()["postpone"].click()
    app.shows("lesson", "20/10/2026")
