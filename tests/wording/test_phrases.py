import ast
import re
import tomllib
import unicodedata
from pathlib import Path

import pytest

from tests import pages
from tests.conftest import ROOT
from worksheets.basics.resources import LANGUAGES, TEMPLATES
from worksheets.basics.text import capitals
from worksheets.layout import faces
from worksheets.wording import Wording
from worksheets.wording.catalogue import load_section
from worksheets.wording.template import placeholders


def phrases(language):
    files = sorted((TEMPLATES / language).glob("*.toml"))
    return {key: text for file in files for key, text in load_section(language, file.stem).items()}


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_all_languages_have_the_same_phrases_and_placeholders(language):
    def shape(code):
        # Each language takes from these what its grammar needs.
        grammar = {"one", "many", "place", "rank"}
        free = {"exercises": grammar, "working": grammar}
        return {
            key: placeholders(text) - free.get(key.split(".")[0], set())
            for key, text in phrases(code).items()
        }

    assert shape(language) == shape("en")


def test_every_phrase_that_the_code_names_exists_and_gets_its_values():
    known = phrases("en")
    sections = "|".join({key.partition(".")[0] for key in known})
    calls = 0
    for file in (ROOT / "worksheets").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            text = getattr(node, "value", None) if isinstance(node, ast.Constant) else None
            named = isinstance(text, str) and re.fullmatch(rf"({sections})(\.\w*[^\W_])+", text)
            if (
                named
                and file.name != "__init__.py"
                and not text.endswith((".pdf", ".toml", ".ics", ".csv", ".json"))
            ):
                assert text in known, file
            first = node.args[0] if isinstance(node, ast.Call) and node.args else None
            if isinstance(first, ast.Constant) and first.value in known:
                given = {keyword.arg for keyword in node.keywords}
                if getattr(node.func, "attr", None) == "add_to_list":
                    given.add(node.args[1].value)
                    if len(node.args) > 3:
                        given.add("title")
                needed = {p for p in placeholders(known[first.value]) if "option_" not in p}
                assert None in given or needed <= given, first.value
                calls += 1
    assert calls > 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_character(language):
    text = "".join(phrases(language).values()).replace("\n", "")
    assert unicodedata.is_normalized("NFC", text)
    assert faces.missing_glyphs(faces.REGULAR, text) == faces.missing_glyphs(faces.BOLD, text) == ""


def test_greek_has_no_latin_look_alikes_or_question_marks():
    for key, text in phrases("el").items():
        assert not re.search(r"[A-Za-z][Α-ώ]|[Α-ώ][A-Za-z]|\?", text), key


def test_french_punctuation_never_starts_a_line():
    for key, text in phrases("fr").items():
        assert not re.search(r" [:;!?»]|« |\w[;!?]", text), key


def test_greek_capitals_drop_the_tonos_and_keep_the_dialytika():
    assert capitals("Λύσεις Άννα Αγλαΐα élève") == "ΛΥΣΕΙΣ ΑΝΝΑ ΑΓΛΑΪΑ ÉLÈVE"


@pytest.mark.parametrize(
    ("language", "grouped", "said"),
    [
        ("el", "4.305.112", ["300 χιλιάδες", "χίλια", "1 εκατομμύριο", "μηδέν"]),
        ("fr", "4\u202f305\u202f112", ["300 mille", "mille", "1 million", "zéro"]),
        ("en", "4,305,112", ["300 thousand", "1 thousand", "1 million", "zero"]),
    ],
)
def test_numbers_are_grouped_and_said_as_each_country_does(language, grouped, said):
    words = Wording(language)
    assert words.format_number(4305112) == grouped
    assert [words.spoken_value(*digit) for digit in ((3, 5), (1, 3), (1, 6), (0, 5))] == said


def test_an_unedited_copy_changes_nothing_and_an_edit_is_printed(cli):
    assert cli("wording --lang el -o mine").code == 0
    cli("sheets --lang el -o ours.pdf")
    cli("sheets --lang el --wording mine -o same.pdf")
    assert Path("ours.pdf").read_bytes() == Path("same.pdf").read_bytes()
    file = Path("mine/el/play.toml")
    file.write_bytes(file.read_text("utf-8").replace("Στη μάχη!", "Πυρ <b>!").encode("utf-16"))
    cli("sheets --lang el --wording mine -o mine.pdf")
    assert "Πυρ <b>!" in pages.texts("mine.pdf")[0]
    edited = file.read_bytes()
    assert "--force" in cli("wording --lang el -o mine").refusal()
    assert file.read_bytes() == edited


def test_a_phrase_in_a_comment_stays_a_comment(cli):
    Path("mine").mkdir()
    for name, key in (("record", "head"), ("year", "toml_calendar")):
        Path(f"mine/{name}.toml").write_text(rf'{key} = "one\rx = 1\u0007\ny = 2"')
    assert cli("score --new game.toml --wording mine").code == 0
    assert cli("year --grade CE2 --calendar fr-B --year 2026 --wording mine -o y").code == 0
    for file in ("game.toml", "y/plan.toml"):
        text = Path(file).read_text("utf-8")
        assert "# y = 2" in text
        assert not {"x", "y"} & tomllib.loads(text).keys()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "Name', "line 1: This is not valid TOML"),
        ('\nnmae = "x"', "line 2: There is no phrase play.nmae; did you mean play.name?"),
        ("name = 3", "must be text"),
        ('player = "{{ who }}"', "no placeholder “who”"),
        ('player = "{{ n "', "broken placeholder"),
        ('player = "{{ n.__class__ }}"', "broken placeholder"),
        ('player = "{% for x in n %}{% endfor %}"', "broken placeholder"),
        ('name = "名前"', "U+540D"),
        (f'fire = "{"long " * 90}"', "does not fit"),
    ],
)
def test_a_broken_wording_file_is_one_sentence_and_no_pdf(cli, text, cause):
    Path("mine").mkdir()
    Path("mine/play.toml").write_text(text, encoding="utf-8")
    assert cause in cli("sheets --wording mine").refusal()
    assert [path.name for path in Path().iterdir()] == ["mine"]
