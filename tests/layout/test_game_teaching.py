"""What the games' pages teach: rules to play by, the first lesson, and a draw's tie-break."""

import re
from pathlib import Path

import pytest

import worksheets
from tests import oracles, pages
from worksheets.layout.faces import REGULAR, Face


def texts_of(ending=".pdf", **options):
    """Each page's text, with single spaces."""
    files = worksheets.run(worksheets.SheetsRequest(seed=1, **options)).files
    (file,) = (file for file in files if file.ending == ending)
    return [" ".join(text.split()) for text in pages.texts(file.data)]


@pytest.mark.parametrize("options", [{}, {"large": True}, {"per_page": 2, "scannable": True}])
def test_the_side_that_has_the_board_says_what_sinks_each_ship(options):
    front = texts_of(**options)[0].replace(":", "")
    for lengths, hits in (("6 or 7", 4), ("4 or 5", 3), ("3", 2)):
        assert f"{lengths} digits Sinks at {hits} ✗" in front
    assert "more than half" in front
    assert "Sunk" in front


def test_the_play_sheet_explains_its_squares_and_has_lines_to_write_on():
    made_up, dealt = texts_of()[0], texts_of(dealt=True)[0]
    for sentence in (
        "green if you win",
        "largest ship, in words",
        "My ships, smallest first",
        "My ✓",
    ):
        assert sentence in made_up
        assert sentence in dealt
    assert ("small box" in made_up, "small box" in dealt) == (True, False)


def test_the_pictures_are_on_the_score_sheet_and_above_the_rules():
    _, score, card = texts_of(digits=4, aligned=True)
    for caption in ("Hide your ships", "It sinks: say so!", "Whoever has more ✓ wins."):
        assert caption in score
        assert caption in card
    assert card.index("more ✓ wins") < card.index("Two of you play")
    assert "say “Sunk!”" in card
    assert "whoever won more squares" in card
    assert "I write the digit, not its value." in score
    assert "Row Column" in score
    assert "empty" not in (score + card).lower()


def test_aligned_slides_ask_first_and_play_the_game_on_the_desks():
    slides = texts_of("-slides.pdf", digits=4, aligned=True, lesson=True)
    assert "How to build a ship" in slides[0]
    assert not re.search("Empty|never happens", "".join(slides))
    questions, answers = slides[1::2], slides[2::2]
    verdicts = []
    for question, answer in zip(questions, answers, strict=True):
        assert "?" in question
        assert "puts a ✓." not in question
        if "Is this one allowed?" in question:
            number = "".join(re.findall("[0-9]", question))
            verdicts.append("Yes!" in answer)
            assert verdicts[-1] == oracles.legal(number)
        elif "puts a ✓." in answer:
            assert answer.count("✗") > question.count("✗")
    assert set(verdicts) == {False, True}
    assert "loses a ship" in slides[-3]


def test_the_classic_rules_say_to_circle_a_sinking_and_to_call_anew():
    play, _, card = texts_of(game="classic")
    assert "circled: Hit and sunk!" in play
    assert "circle your last ✗" in card
    assert "Called that square before? Call another." in card


def test_the_lesson_card_says_which_rules_are_ours():
    (card,) = texts_of("-lesson.pdf", lesson=True)
    assert "squares won to break it (9)" in card.partition("The rules that are ours")[2]


def test_a_result_gives_squares_their_worth_apart_from_the_ship(cli, samples):
    cli(f"score {samples / 'games/numbers.toml'} --lang el -o a.pdf")
    text = pages.plain(pages.texts("a.pdf")[0])
    assert "ΕΚ.ΧΙΛΙΑΔΕΣ" in text
    assert "ΕΧ→900χιλιάδες" in text
    assert "όχιμέσαστοναριθμό" in text


@pytest.mark.parametrize(
    ("first", "second", "winner", "tie_break", "verdict"),
    [
        ("5110 8160 .810 .801", "1601 4016 .701 .150", "Ann", None, "Winner: Ann"),
        ("3150 8106 .610 .109", "1707 4910 .501 .410", None, None, "Draw"),
        ("4061 8140 .610 .110", "1510 3011 .801 .701", None, "Ann", "Draw. Ann wins on squares"),
        ("1022 1002 .310 .701", "7160 5170 .101 .160", None, "Bo", "Draw. Bo wins on squares"),
    ],
)
def test_squares_won_break_only_a_draw(cli, first, second, winner, tie_break, verdict):
    record = 'game = "numbers"\n'
    for name, rows in (("Ann", first), ("Bo", second)):
        board = "\n".join(rows.split())
        record += f'[[player]]\nname = "{name}"\nboard = """\n{board}\n"""\n'
    Path("game.toml").write_text(record, encoding="utf-8")
    result = cli("score game.toml --json").json
    assert (result["finished"], result["winner"], result["tie_break"]) == (True, winner, tie_break)
    said = cli("score game.toml").out.splitlines()[-1]
    assert said == (f"{verdict}, 8 to 6." if tie_break else verdict)


def test_a_mark_never_starts_a_line():
    face = Face(REGULAR, 11, 9)
    assert face.wrap("The other puts a ✗.", face.width("The other puts a") + 1)[-1] == "a ✗."
