import csv
import errno
import re
from pathlib import Path

import pytest
import vobject

import worksheets
from tests import pages
from worksheets.year.rota import rota

NAMES = ["Léa, la grande", "Noé; fils", "=1+1", "Inès", "Hugo", "Zoé", "Ali"]
YEAR = "year --grade CE2 --calendar fr-B --year 2026 --seed 5 --json"
SPRING = f"{YEAR} --from 1/5/2027"


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def write_list(path, names):
    Path(path).write_text(
        "Prénom\tClasse\n" + "".join(f"{n}\tCE2\n" for n in names), encoding="utf-8"
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("year") / "out"
    planned = worksheets.plan_year(
        "CE2", calendar="fr-B", year=2026, pupils=NAMES, dealt=True, seed=5
    )
    return worksheets.write_year(planned, folder)


def test_the_folder_has_a_file_a_week_that_add_up_to_the_year(built):
    lessons = built.as_json()["lessons"]
    weekly = sorted(built.folder.glob("2*.pdf"))
    assert [path.name[:10] for path in weekly] == [lesson["date"] for lesson in lessons]
    assert [text for path in weekly for text in pages.texts(path)] == pages.texts(
        built.folder / "year.pdf"
    )
    for name in ("year.pdf", "keys.pdf"):
        levels = [level for level, *_ in pages.bookmarks(built.folder / name)]
        assert (levels.count(0), levels.count(1)) == (5, len(lessons))
    assert [
        flaw for name in ("plan.pdf", "keys.pdf") for flaw in pages.flaws(built.folder / name)
    ] == []


def test_every_code_in_the_year_gives_back_its_key(built):
    text = " ".join(pages.texts(built.folder / "year.pdf"))
    text = re.sub(r"\ufffe|-\s+", "-", text)  # a long code goes on in the next line
    printed = set(re.findall(r"\d{4}(?:-\d+){2,}", text))
    assert printed == {code for week in built.lessons for code in week.codes}
    keys = "".join(pages.texts(built.folder / "keys.pdf"))
    for week in built.lessons:
        for copy in week.versions:
            assert worksheets.recover(copy.sheet.code).as_json() == {"sheets": [copy.as_json()]}
        for table in week.tables:
            content = worksheets.recover(table.code).content
            if week.duels:
                assert content.rounds == week.duels[table.code].rounds
            else:
                assert content.boards == table.battle.boards
        assert all(code in keys for code in week.codes)
        assert len(week.versions) == {"game": 0, "practice": 1, "check": 2}[week.lesson.kind]


def test_the_calendar_and_the_spreadsheet_open_elsewhere_with_names_as_text(built):
    events = vobject.readOne((built.folder / "plan.ics").read_text(encoding="utf-8")).vevent_list
    days = [week.lesson.day for week in built.lessons]
    assert [event.dtstart.value for event in events] == days
    game = [week.lesson.kind for week in built.lessons].index("game")
    assert all(name in events[game].description.value for name in NAMES)
    with (built.folder / "plan.csv").open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file, delimiter=";")
    assert [row[0] for row in rows] == list(map(str, days))
    assert all(name in rows[game][7] for name in NAMES)
    assert not any(cell.startswith("=") for row in rows for cell in row)


@pytest.mark.slow
def test_an_unedited_plan_gives_the_same_bytes(cli, built):
    assert cli("year -o again --plan", built.folder / "plan.toml").code == 0
    assert contents("again") == contents(built.folder)


@pytest.mark.slow
def test_a_dry_run_counts_the_pages_and_writes_nothing(cli, built):
    result = cli("year --dry-run --json --plan", built.folder / "plan.toml").json
    assert result == built.as_json() | {"files": []}
    assert result["pages"] == len(pages.texts(built.folder / "year.pdf"))
    assert list(Path().iterdir()) == []


def test_an_edited_plan_changes_only_what_was_edited(cli):
    before = cli(f"{SPRING} -o y").json["lessons"]
    plan = Path("y/plan.toml")
    text = plan.read_text(encoding="utf-8").replace("2027-05-04", "2027-05-03") + "# mine\n"
    text = re.sub(r".*2027-05-11.*\n", "", text)
    text = re.sub(r'(2027-05-25.*?\[")[a-z-]+', r"\1coordinates", text)
    plan.write_text(text, encoding="utf-8")
    after = cli("year --plan y/plan.toml -o y --force --json").json["lessons"]
    assert after[0] == before[0] | {"date": "2027-05-03"}
    assert after[2]["types"] == ["coordinates", *before[3]["types"][1:]]
    assert [after[1], *after[3:]] == [before[2], *before[4:]]
    assert sorted(name[:10] for name in contents("y") if name[0] == "2") == [
        n["date"] for n in after
    ]
    assert plan.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("again", ["year --json --plan y/plan.toml", YEAR.replace("--seed 5", "")])
@pytest.mark.slow
def test_a_pupil_who_joins_changes_no_exercise_and_no_earlier_week(cli, again):
    write_list("a.csv", NAMES)
    write_list("b.csv", ["Abel", *NAMES])
    before = cli(f"{YEAR} --from 1/3/2027 --roster a.csv --versions each -o y").json["lessons"]
    old = contents("y")
    after = cli(f"{again} --from 1/6 --roster b.csv -o y --force").json["lessons"]
    assert after[0]["date"] == "2027-06-01"
    for was, now in zip(before[-len(after) :], after, strict=True):
        assert now["codes"][: len(was["codes"])] == was["codes"]
        assert ("Abel" in str(now["tables"])) == (now["kind"] == "game")
    assert all(contents("y")[name] == data for name, data in old.items() if "2" < name < "2027-06")
    cli("year --plan y/plan.toml -o z")
    assert contents("z")["year.pdf"] == contents("y")["year.pdf"]


@pytest.mark.slow
def test_force_replaces_only_our_files(cli):
    Path("y").mkdir()
    Path("y/plan.pdf").write_text("mine")
    assert cli(f"{SPRING} -o y").code == cli(f"{SPRING} -o y --force").code == 2
    assert contents("y") == {"plan.pdf": b"mine"}
    Path("y/plan.pdf").rename("y/2027-05-05-practice.pdf")
    assert cli(f"{SPRING} -o y --force").code == cli(f"{SPRING} -o y --force").code == 0
    assert contents("y")["2027-05-05-practice.pdf"] == b"mine"


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize(
    ("trouble", "code"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, ""), 2)]
)
def test_a_run_that_is_cut_short_leaves_the_earlier_folder_whole(
    cli, monkeypatch, method, trouble, code
):
    cli(f"{SPRING} -o y")
    before, works, calls = contents("y"), getattr(Path, method), []

    def fails_once(*arguments):
        calls.append(arguments)
        if len(calls) == (20 if method == "replace" else 5):
            raise trouble
        return works(*arguments)

    monkeypatch.setattr(Path, method, fails_once)
    assert cli(f"{SPRING} --pupils 4 -o y --force").code == code
    assert contents("y") == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"order:2', '"ordr:2', "did you mean order?"),
        ("date = 2026-09-08", 'date = "31/2"', "line 17: “31/2” is not a date"),
        ("week = 2,", "week = 1,", "line 17: Another lesson already has week 1"),
        ('"classic" }', '"free 2" }', "line 21: game cannot be “free 2”"),
        ("seed =", "sede =", "line 7: “sede” is unknown"),
        ("format = 3", "format = 9", "newer release"),
    ],
)
def test_a_mistake_in_the_plan_is_named(cli, built, old, new, message):
    text = (built.folder / "plan.toml").read_text(encoding="utf-8")
    Path("plan.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    assert message in cli("year --plan plan.toml --lang en").refusal()


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize(
    "options",
    ["--grade Γ --large", "--grade ΣΤ --per-page 2 --paper letter", "--grade Ε --duplex --colour"],
)
def test_masters_print_without_a_flaw_in_the_language_of_their_grade(cli, options):
    call = cli(f"year --year 2026 --from 15/5 --seed 1 -o y {options}")
    assert "Μαθήματα" in call.out
    for name in ("year.pdf", "keys.pdf", "plan.pdf"):
        assert pages.flaws(f"y/{name}") == []
        assert min(pages.type_sizes(f"y/{name}")) >= (14 if "--large" in options else 6)


@pytest.mark.slow
def test_a_pupil_who_comes_back_has_one_name_and_is_still_kept_apart(cli):
    write_list("all.csv", ["Dan", *NAMES[3:], "Eva"])
    write_list("rest.csv", [*NAMES[3:], "Eva"])
    cli(f"{YEAR} --closed 1/9..31/12 --roster all.csv --apart Dan,Eva -o y")
    cli("year --plan y/plan.toml --roster rest.csv --from 20/1 -o y --force")
    lessons = cli("year --plan y/plan.toml --roster all.csv --from 1/2 -o y --force --json").json
    tables = [t["players"] + t["supervisors"] for n in lessons["lessons"] for t in n["tables"]]
    assert {name for table in tables for name in table if "Dan" in name} == {"Dan"}
    assert not any({"Dan", "Eva"} <= set(table) for table in tables)
    assert "Dan (" not in Path("y/plan.toml").read_text("utf-8")


@pytest.mark.sampled(every=3)
@pytest.mark.parametrize("options", ["", "--large", "--per-page 2"])
def test_the_widest_names_stop_no_year(cli, options):
    write_list("a.csv", [letter * 100 for letter in "WЖЩMΨ"])
    assert cli(f"{SPRING} --roster a.csv --dealt --versions each -o y {options}").code == 0
    assert pages.flaws("y/plan.pdf") == []


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("options", ["--pupils 800", "--pupils 500 --versions each --large"])
def test_a_year_past_the_page_limit_is_refused_before_it_is_seated(cli, monkeypatch, options):
    def small_only(plan):
        assert len(plan.members) < 10
        return rota(plan)

    monkeypatch.setattr("worksheets.year.schedule.rota", small_only)
    call = cli(f"year --grade 6e --calendar fr-B --year 2026 --dry-run --lang en {options}")
    assert "at most 20000 pages" in call.refusal()
