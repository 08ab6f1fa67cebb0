"""What holds for every command."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import worksheets
from worksheets.basics.resources import LANGUAGES
from worksheets.cli.start import COMMANDS
from worksheets.exercises.catalogue import TYPES, find_type
from worksheets.wording import Wording

UNUSABLE = {
    "shets": "did you mean sheets?",
    "sheets --pupil 3": "did you mean --pupils?",
    "check --flet 510": "did you mean --fleet?",
    "sheets --pupils": "needs a value",
    "sheets --dealt=yes": "takes no value",
    "sheets 24": "“24” was not expected",
    "sheets --pupils many": "whole number",
    "sheets --pupils 0": "from 1 to 10000",
    "sheets --pupils 10001": "from 1 to 10000",
    "sheets --pupils 10000 --duplex --roster a": "cannot be used with --roster",
    "sheets --digits 2": "from 3 to 9",
    "sheets --game classic --board 3x3": "from 7x7 to 10x10",
    "sheets --board 8x8": "only works with --game classic",
    "sheets --game classic --aligned": "only works with --game numbers",
    "sheets --per-page 2 --large": "cannot be used with --large",
    "sheets --paper a3": "choose from a4, letter",
    "sheets --title 海戦": "U+6D77",
    "sheets --split": "needs a class",
    "sheets --class A": "only works with --roster",
    "sheets --pupils 3 --apart 1,2": "No seating",
    "sheets --pupils 6 --apart 1,9": "not in the class list",
    "sheets --roster lost.csv": "no such file",
    "sheets -o lost/a.pdf": "folder does not exist",
    "sheets -o .": "is a folder",
    f"sheets --wording {'x' * 300}": "xxx",
    "exercises --type compar": "did you mean compare?",
    "exercises --type mystery-ship --digits 3 --items 36": "only 35 different",
    "exercises --type repair --digits 3 --step 2 --items 3": "only 2 different",
    "exercises --items 0": "from 1 to 100",
    "exercises --versions each": "needs a class",
    "exercises --digits 4 --up-to 2500": "cannot be the ceiling",
    "exercises --digits 6 --up-to 3000": "give just one",
    "exercises --items 100 --pupils 10000": "at most 20000 pages",
    "key": "CODE is missing",
    "key hello": "not a sheet code",
    "score": "Give one game record",
    "year": "Give the grade",
    "year --grade CP": "choose from Β΄, Γ΄, Δ΄",
    "year --grade CM1": "--calendar fr-A",
    "year --grade CM1 --calendar fr-D": "choose from gr, fr-A",
    "year --grade CM1 --calendar fr-B --year 2010": "no holiday dates for fr-B",
    "year --grade Δ --weekday Sunday": "Monday to Friday",
    "year --grade Δ --closed 12/25/2026": "day first",
    "year --grade Δ --pupils 9000": "at most 20000 pages",
}


@pytest.mark.parametrize("line", UNUSABLE)
def test_an_unusable_call_is_one_sentence_in_the_users_language_and_no_file(cli, line):
    command, *rest = line.split()
    assert UNUSABLE[line] in cli(f"{command} --lang en", *rest).refusal()
    assert re.search("[ά-ώ]{4}", cli(f"{command} --lang el", *rest).refusal())
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_an_example(cli, command, lang):
    call = cli(f"{command} --help --lang {lang}")
    assert call.code == 0
    assert f"\n  worksheets {command}" in call.out
    assert Wording(lang)("help.option.help") in call.out


def test_the_code_in_the_help_is_a_real_one(cli):
    assert cli("key", re.search(r"key (\d[\d-]+)", cli("key --help").out)[1]).code == 0


def test_without_a_terminal_the_plain_command_prints_help(cli):
    assert cli("") == cli("--help")
    assert cli("--version").out == f"worksheets {worksheets.__version__}\n"


def test_the_language_comes_from_the_option_our_variable_or_the_system(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    monkeypatch.setenv("WORKSHEETS_LANG", "el")
    assert "allowed" in cli("check 510 --lang=EN").out
    assert "επιτρέπεται" in cli("check 510").out
    monkeypatch.delenv("WORKSHEETS_LANG")
    assert "respecte les règles" in cli("check 510").out
    assert "el, fr, en" in cli("check 510 --lang xx").refusal()
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")
    assert "allowed" in cli("check 510").out


def test_open_hands_the_file_to_the_systems_viewer(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", lambda path: opened.append(path))
    cli("sheets --dealt -o a.pdf --open")
    assert opened == [str(Path("a.pdf").absolute())]


@pytest.mark.parametrize(
    "variables",
    [
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONIOENCODING": "cp1252"},
    ],
)
def test_greek_reaches_a_pipe_in_any_locale(variables):
    command = [sys.executable, "-m", "worksheets", "check", "510", "--lang", "el"]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
    assert done.stdout.decode().strip() == "✓ Το 510 επιτρέπεται."


@pytest.mark.parametrize(
    "line", ["check 510", "--help", "sheets --help", "year --help", "key --help"]
)
def test_quick_commands_load_no_heavy_library(line):
    command = [sys.executable, "-X", "importtime", "-m", "worksheets", *line.split()]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    assert "click" in imports
    assert not re.search("reportlab|pypdf|calamine|holidays|jinja2", imports)


def at_the_keyboard(line, keys):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "worksheets", *line.split()]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    os.write(ours, keys.encode())
    screen = b""
    with contextlib.suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            screen += chunk
    return process.wait(), screen.decode()


def test_a_few_questions_print_a_game_and_show_the_same_as_a_command(cli):
    code, screen = at_the_keyboard("", "2\n9\ncm1\n2\nmany\n5\n")
    same = re.search("  worksheets (sheets.*5)", screen)[1]
    assert (code, same) == (0, "sheets --lang fr --grade CM1 --game classic --pupils 5")
    cli(f"{same} -o same.pdf")
    assert Path("same.pdf").read_bytes() == Path("classic-fr.pdf").read_bytes()


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_pupils_take_turns_at_the_prompt(monkeypatch, no_colour):
    monkeypatch.setenv("NO_COLOR", no_colour)
    code, screen = at_the_keyboard("check", "8 570 917\n4715\n\n")
    assert code == 1
    assert re.search("(?s)8 570 917 is allowed.*write 4710", screen)
    assert ("\x1b[3" in screen) != bool(no_colour)


def test_a_repeated_option_takes_its_last_value_and_says_so(cli):
    call = cli("year --grade Δ --grade Γ --year 2026 --year 2026 --dry-run --json --lang en")
    assert call.err == "--grade was given more than once; the last counts: Γ.\n"
    assert call.json["lessons"][0]["digits"] == 3


@pytest.mark.parametrize("lang", LANGUAGES)
def test_types_and_games_go_by_their_printed_names_too(cli, lang):
    for name in TYPES:
        printed = Wording(lang)(f"exercises.{name}.name")
        assert find_type(printed.upper()).name == name
        assert f"did you mean {printed}?" in cli("exercises --type", printed + "x").refusal()
    printed = Wording(lang)("play.classic")
    assert cli("sheets --game", printed).out.startswith("Wrote classic-")
    assert printed in cli("sheets --game", printed[1:]).refusal()
    assert "choose from digit-value" in cli("exercises --type ψάρεμα").refusal()


@pytest.mark.parametrize(
    ("options", "digits"),
    [("1000", 3), ("10.000", 4), ("10000 --digits 5", 4), ("20000", 5), ("1000000000", 9)],
)
def test_a_ceiling_brings_its_digits(cli, options, digits):
    (sheet,) = cli(f"exercises --type digit-value --json --seed 1 --up-to {options}").json["sheets"]
    numbers = [item["given"]["number"] for item in sheet["items"]]
    assert {len(str(number)) for number in numbers} == {digits}
    assert max(numbers) < int(options.split()[0].replace(".", ""))
    plain = cli(f"exercises --type digit-value --json --seed 1 --digits {digits}").json["sheets"]
    assert (plain == [sheet]) == options.startswith("1")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell and locale")
def test_a_closed_output_and_an_ascii_system_give_no_traceback():
    command = f"{shlex.quote(sys.executable)} -m worksheets"
    closed = subprocess.run(
        f"{command} check 510 >&-", shell=True, capture_output=True, check=False
    )
    assert (closed.returncode, closed.stderr) == (0, b"")
    Path("a.txt").write_text("Άννα\nΖωή", encoding="utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    library = (
        "import worksheets as w; w.write_sheets('e', pupils=w.read_class_list('a.txt'), split=True)"
    )
    for line in (
        f"{command} sheets --roster a.txt --split -o d",
        f'{sys.executable} -c "{library}"',
    ):
        subprocess.run(line, shell=True, env=ascii_only, capture_output=True, check=True)
    assert (
        sorted(path.name[3:] for path in Path().glob("[de]/*"))
        == ["Άννα.pdf"] * 2 + ["Ζωή.pdf"] * 2
    )
