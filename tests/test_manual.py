"""The manual is true: its commands run, its reference is whole, and its examples are fresh."""

import re
import runpy
import shlex
import shutil
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

import worksheets
from tests import pages
from tests.conftest import ROOT
from worksheets.cli.start import COMMANDS
from worksheets.exercises.catalogue import TYPES
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import draw_versions
from worksheets.wording import Wording

PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(name), re.DOTALL)


@pytest.mark.sampled(every=5)
@pytest.mark.parametrize(
    "name", ["README.md", "docs/guide.md", "docs/book.md", "docs/el.md", "docs/fr.md"]
)
def test_the_commands_run(cli, name):
    shutil.copytree(ROOT / "examples", "examples")
    lines = [
        line for line in "".join(blocks(name, "sh")).splitlines() if line.startswith("worksheets ")
    ]
    assert len(lines) > 5
    for line in lines:
        call = cli("", *shlex.split(line, comments=True)[1:])
        shows_faults = re.search("4715|answers.csv|check tablets", line)
        assert call.code == (1 if shows_faults else 0), (line, call.err)


def test_the_library_examples_run():
    shutil.copytree(ROOT / "examples", "examples")
    for block in blocks("docs/library.md", "python"):
        exec(block, {})
    assert Path("key.pdf").exists()
    assert all(f"`{name}" in text_of("docs/library.md") for name in worksheets.__all__)


def test_the_example_of_a_new_type_works(monkeypatch):
    module = ModuleType("worksheets.exercises.types.next_number")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks("docs/architecture.md", "python")[0], vars(module))
    recipe = Recipe("en", 4, (Task("next-number", 1, 6),), seed=1)
    (exercise,) = next(draw_versions(recipe)).exercises
    for item in exercise.items:
        assert item.show(Wording()).rows[0][1].answer == f"{item.given['number'] + 1:,}"
        assert item.mistakes == {"no_carry": item.number - 9}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_in_the_reference(name):
    shared, *sections = text_of("docs/commands.md").split("\n## `")
    (command_section,) = (section for section in sections if section.startswith(f"{name}`"))
    params = import_module(f"worksheets.cli.{name}").command.params
    flags = {flag for param in params for flag in param.opts if flag.startswith("-")}
    assert flags <= set(re.findall(r"`(--?[a-z-]+)", shared + command_section))


def test_every_type_has_its_picture_and_every_link_leads_somewhere():
    assert all(f"(pictures/{name}.png)" in text_of("docs/exercises.md") for name in TYPES)
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", text_of(page)):
            assert (page.parent / target).exists(), (page, target)
            if anchor:
                headings = re.findall("^#+ (.*)", text_of(page.parent / target), re.MULTILINE)
                assert anchor in [re.sub("[`.]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.slow
def test_the_examples_are_fresh():
    """By their text and where it stands: the bytes vary with the versions of zlib and reportlab."""

    def contents(folder):
        built = [*folder.rglob("*.pdf"), *folder.rglob("plan.toml")]
        return {
            path.relative_to(folder): path.read_bytes()
            if path.suffix == ".toml"
            else (pages.texts(path), [(round(x), round(y)) for _, x, y in pages.runs(path, 0)])
            for path in built
        }

    runpy.run_path(str(ROOT / "examples/build.py"))["build_files"](Path())
    fresh, kept = contents(Path()), contents(ROOT / "examples")
    stale = [path for path in fresh.keys() | kept.keys() if fresh.get(path) != kept.get(path)]
    assert stale == [], "run examples/build.py"
