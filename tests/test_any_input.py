"""Whatever comes in, our parsers give a value or our own error, which can be put into words."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import worksheets
from tests.conftest import ROOT
from worksheets.formats.plan.write import plan_toml
from worksheets.formats.record.squares import SquareReader
from worksheets.games.catalogue import VARIANTS
from worksheets.wording import Wording
from worksheets.year import dates
from worksheets.year.schedule import make_weeks

SAMPLES = ROOT / "tests/samples"
PIECES = [
    *(
        "",
        " ",
        "\n",
        "\t",
        ";",
        ",",
        ".",
        ":",
        '"',
        "'",
        "-",
        "/",
        "..",
        "=",
        "[",
        "]",
        "{",
        "}",
        "#",
    ),
    *(
        "0",
        "1",
        "9",
        "12",
        "710",
        "2026",
        "9" * 30,
        "²",
        "٣",
        "true",
        "1.5",
        "[]",
        "{}",
        "\0",
        "\ufeff",
    ),
    *("A", "Β", "ΕΧ", "M", "mars", "Όνομα", "Nom", "Ship", "Τμήμα:", "Léa", "pass", "2026-09-08"),
]
texts = st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
in_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@contextmanager
def value_or_our_error():
    try:
        yield
    except worksheets.InputError as error:
        assert len(worksheets.explain(error, "el").splitlines()) == 1


@st.composite
def edits_of(draw, original):
    data = original
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 2, 5, 12, 60, len(data)]))
        data = data[:start] + draw(st.sampled_from(PIECES)).encode() + data[end:]
    return data


def sample_edits(*patterns):
    files = sorted(file for pattern in patterns for file in SAMPLES.glob(pattern))
    return st.sampled_from(files).flatmap(lambda file: edits_of(file.read_bytes()))


@given(texts)
def test_numbers(text):
    entry = worksheets.check_number(text, lang="fr")
    assert entry.ok == (entry.advice(Wording()) == [])
    assert not entry.ok or entry.number == "".join(c for c in text if c in "0123456789")


@given(st.sampled_from(list(VARIANTS.values())), texts)
def test_squares(setup, text):
    with value_or_our_error():
        row, column = SquareReader(setup, [text]).read(text)
        assert row < setup.rows
        assert column < setup.columns


@given(texts | st.tuples(st.sampled_from("123"), st.integers(0, 10**22)))
def test_codes(text):
    if isinstance(text, tuple):  # with the right check digits, so that it is unpacked
        body = f"{text[0]}{text[1]}"
        text = f"{body}{98 - int(body) * 100 % 97:02}"
    with value_or_our_error():
        assert worksheets.recover(text).code in json.dumps(worksheets.recover(text).as_json())


@given(texts)
def test_dates(text):
    with value_or_our_error():
        first, last = dates.read_span(text, 2026)
        assert 2026 <= first.year <= last.year <= 2027
    with value_or_our_error():
        assert 1990 <= dates.read_year(text) <= 2200
    with value_or_our_error():
        assert dates.read_weekday(text) in range(5)


@in_a_folder
@given(sample_edits("games/*.toml"))
def test_records(data):
    Path("a").write_bytes(data)
    with value_or_our_error():
        result = worksheets.score_game("a").as_json()
        assert result["ok"] == (result["faults"] == [])


@pytest.fixture(scope="module")
def plan():
    names = ["Léa", "Noé", "Zoé", "Ali", "Eva", "Tom"]
    planned = worksheets.plan_year(
        "CE2", calendar="fr-A", year=2026, pupils=names, apart=[names[:2]], seed=1
    )
    lines = plan_toml(planned.plan, Wording()).split("\n")
    return "\n".join(
        line for line in lines if "#" not in line and "date = 2027" not in line
    ).encode()


@in_a_folder
@given(st.data())
def test_plans(plan, data):
    Path("a").write_bytes(data.draw(edits_of(plan)))
    with value_or_our_error():
        assert next(make_weeks(worksheets.open_plan("a").plan)).lesson.week > 0


@pytest.mark.slow
@in_a_folder
@given(sample_edits("*.ics"))
def test_calendars(data):
    Path("a.ics").write_bytes(data)
    with value_or_our_error():
        assert worksheets.plan_year("CM1", calendar="a.ics", year=2026).plan.lessons


@settings(in_a_folder, max_examples=400)
@given(
    sample_edits("rosters/*", "answers/*")
    | st.binary()
    | st.lists(texts).map("\n".join).map(str.encode)
)
def test_tables(data):
    Path("a").write_bytes(data)
    with value_or_our_error():
        assert all(pupil.first for pupil in worksheets.read_class_list("a").pupils)
    checked = worksheets.check_files(["a"])
    assert bool(checked.errors) != bool([work.row(Wording()) for work in checked.works])
    assert all(worksheets.explain(message) for message in (*checked.errors, *checked.warnings))
