"""The slides' battle, and the class against the computer."""

from dataclasses import replace
from pathlib import Path

import pytest

import worksheets
from tests import oracles, pages
from worksheets.basics.dice import Dice
from worksheets.games.catalogue import VARIANTS
from worksheets.games.demonstration import make_demonstration
from worksheets.games.match import Match
from worksheets.wording import Wording


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("level", VARIANTS)
def test_every_demonstration_is_short_and_shows_all(level):
    opening, end = make_demonstration(VARIANTS[level])
    wanted = {"miss", "hit", "sunk"} if "classic" in level else {"won", "empty", "tie"}
    if "aligned" in level:
        wanted.remove("empty")
    assert end.game.variant == level
    assert wanted <= {state.result for state in opening[1:]}
    assert [any(state.outcome.ships_lost) for state in opening[-2:]] == [False, True]
    assert len(opening) <= 8
    assert end.outcome.winner is not None


@pytest.mark.sampled(every=4)
@pytest.mark.parametrize("lang", ["el", "fr", "en"])
@pytest.mark.parametrize(
    "game", ["--digits 4 --aligned", "--digits 9", "--game classic --board 10"]
)
def test_the_slides_battle_passes_score_and_ends_as_the_last_slide_says(cli, lang, game):
    made = cli(f"sheets --lesson --json --lang {lang} -o a.pdf {game}").json
    assert [(file["path"], file["pages"]) for file in made["files"]][1] == ("a-lesson.pdf", 1)
    Path("game.toml").write_text(made["lesson"]["record"], encoding="utf-8")
    scored = cli(f"score game.toml --lang {lang}")
    assert scored.code == 0
    winner = cli(f"score game.toml --json --lang {lang}").json["winner"]
    words = Wording(lang)
    verdict = words("key.wins", name=winner) if winner else words("key.draw")
    assert pages.plain(verdict) in pages.plain(pages.texts("a-slides.pdf")[-1])
    assert pages.flaws("a-lesson.pdf") == pages.flaws("a-slides.pdf") == []
    assert min(pages.type_sizes("a-lesson.pdf")) >= 9


def played_out(**options):
    """Every state of a game in which the class takes the first thing that it may."""
    turns = []
    while True:
        yield (played := worksheets.run(worksheets.MatchRequest(turns=turns, **options)))
        seen = played.as_json()
        if seen["finished"]:
            return
        turns.append(next(iter([*seen["digits"], *(tuple(c[:2]) for c in seen["choices"])]), None))


@pytest.mark.parametrize("seed", range(6))
def test_a_numbers_match_has_a_tie_and_ends_as_the_rules_say(seed):
    states = [
        played.as_json() for played in played_out(digits=5, aligned=bool(seed % 2), seed=seed)
    ]
    assert not "".join(states[0]["boards"][1]).strip(".")
    assert any(state["digits"] for state in states)
    assert any("is more than" in line for state in states for line in state["said"])
    first, second = states[-1]["boards"]
    for row, column, won in states[-1]["marks"][0]:
        if first[row][column] != second[row][column]:
            assert oracles.marks(first, second)[row][column] == "✗✓"[won]


@pytest.mark.sampled(every=2)
@pytest.mark.parametrize("options", [{"game": "classic"}, {"digits": 6}])
def test_the_computer_calls_the_same_whatever_it_has_not_been_told(options):
    """The class's unplayed squares are changed under it, at each of its turns."""
    compared = 0
    for played in played_out(seed=3, **options):
        match = played.match
        if match.seat == 1 and match.choices:
            called = {shot.square for shot in match.shots}
            swapped = str.maketrans("23456780", "34567802")
            altered_board = tuple(
                "".join(
                    held
                    if (row, column) in called
                    else "z"
                    if (held, match.game.name) == (".", "classic")
                    else held.translate(swapped)
                    for column, held in enumerate(line)
                )
                for row, line in enumerate(match.boards[0])
            )
            other = replace(match, boards=(altered_board, match.boards[1]))
            if other.outcome.results == match.outcome.results:
                assert other.computers_call(Dice(compared)) == match.computers_call(Dice(compared))
                compared += 1
    assert compared > 5


def test_the_computer_follows_up_a_hit():
    game = VARIANTS["classic"]
    board = ("aaa....", *["......."] * 5, "......b")
    match = Match(game, (board, board))
    for square in ((3, 3), (0, 0), (3, 4), (0, 1), (3, 5)):
        match = match.call(next(choice for choice in match.choices if choice == square))
    assert {match.computers_call(Dice(n)) for n in range(9)} == {(0, 2)}


@pytest.mark.parametrize("turns", [[None], ["7"], [(0, 0), (0, 1)], [(9, 9)]])
def test_a_turn_against_the_rules_is_refused(turns):
    with pytest.raises(worksheets.InputError) as refused:
        worksheets.run(worksheets.MatchRequest(game="classic", seed=1, turns=turns))
    assert f"turn {len(turns)}" in worksheets.explain(refused.value)
