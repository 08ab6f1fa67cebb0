"""A note takes half a page, and stands once on the key of a lesson that brings in its skill."""

import re

import pytest

from tests import pages
from tests.exercises.test_notes import WORDS, lessons, note_of
from worksheets.basics.printing import Printing
from worksheets.basics.resources import LANGUAGES
from worksheets.jobs.bundle import Printout
from worksheets.layout.exercises.note import note_blocks
from worksheets.layout.flow import teacher_pages, total_height
from worksheets.layout.style import Style

NOTE = "New today: "


def blocks_of(language, sheets, **printing):
    style = Style(WORDS[language], Printing(**printing)).for_teacher()
    return style, [note_blocks(style, note_of(sheet, language), "A · 1234") for sheet in sheets]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_fits_half_of_the_shorter_paper(language):
    style, notes = blocks_of(language, lessons(language), paper="letter")
    assert max(map(total_height, notes)) <= 0.45 * style.height


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("large", [False, True])
def test_the_longest_notes_have_no_flaws(language, large, tmp_path):
    sheets = [sheet for sheet in lessons(language) if sheet.recipe.digits == 12]
    style, notes = blocks_of(language, sheets[:: 3 if large else 1], large=large)
    laid_out = list(teacher_pages(style, "Notes", "", [block for note in notes for block in note]))
    file = tmp_path / "notes.pdf"
    file.write_bytes(Printout(style, "Notes", laid_out).to_pdf().data)
    assert pages.flaws(file) == []
    assert large or len(laid_out) <= (len(notes) + 1) // 2


def test_a_note_follows_a_short_key_with_its_numbers_and_comes_again_from_the_code(cli):
    cli("exercises --skill round --digits 4 --items 6 --seed 3 --lang en -o s.pdf")
    [page] = pages.texts("s-key.pdf")
    key, note = page.split(NOTE)
    assert NOTE not in pages.texts("s.pdf")[0]
    shown = re.search(r"Pairs build ([\d,]+) with", note)[1]
    asked = re.findall(r"Does ([\d,]+) round", note)
    wrong = re.search(r"Expect “([\d,]+)”", note)[1]
    assert len({shown, *asked}) == 3
    assert all(number in key for number in (shown, *asked, wrong))

    command = re.search(r"worksheets(materials.*?--digits\d)", pages.plain(note))[1]
    assert command == "materials--kindarrows--digits4"
    assert cli("materials --kind arrows --digits 4 -o m.pdf").code == 0

    cli("key", re.search(r"\d{4}(-\d+)+", page)[0], "-o", "again.pdf")
    assert pages.texts("again.pdf") == [page]


def test_two_new_skills_share_one_page_after_all_versions(cli):
    cli("exercises --skill round --skill order --versions 4 --seed 3 --lang en -o s.pdf")
    *keys, notes = pages.texts("s-key.pdf")
    assert NOTE not in "".join(keys)
    assert re.findall(f"{NOTE}(\\w+)", notes) == ["Rounding", "Ordering"]
    assert notes.count("follows one sheet: Version A") == 2
    assert re.search(r"Pairs build ([\d,]+) with", notes)[1] in keys[-4]


def test_a_sheet_that_brings_in_nothing_has_no_note(cli):
    cli("exercises --skill round --step 2 --seed 3 --lang en -o s.pdf")
    assert NOTE not in "".join(pages.texts("s-key.pdf"))
