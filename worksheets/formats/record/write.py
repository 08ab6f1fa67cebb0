"""Game records: an empty one for a teacher to fill in, or that of a game we played."""

from functools import partial

import tomlkit

from worksheets.formats.record.parse import FORMAT
from worksheets.formats.toml_comments import add_comment
from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.wording import Wording
from worksheets.wording.faults import column_names, fleet_text, square_name


def empty_record(game: Game, words: Wording) -> str:
    record = tomlkit.document()

    def explain(phrase: str, **values: object) -> None:
        add_comment(record, words(phrase, **values))

    def name(row: int, from_right: int) -> str:
        return square_name(words, game, Square(row, game.columns - 1 - from_right))

    explain("record.head")
    record.update({"format": FORMAT, "game": game.name})
    explain(f"record.moves_{game.name}", example=f'["{name(1, 2)}", "{name(0, 1)}"]')
    record.add("moves", tomlkit.array())
    explain(
        f"record.board_{game.name}",
        rows=" ".join(map(words.row, range(game.rows))),
        columns=" ".join(column_names(words, game)),
        fleet=fleet_text(words, game),
    )
    board = '"""\n' + f"{EMPTY * game.columns}\n" * game.rows + '"""'
    players = tomlkit.aot()
    for _ in range(2):
        players.append({"name": "", "board": tomlkit.value(board)})
    record.add("player", players)
    if game.has_ties:
        explain("record.ties", example=f'"{name(1, 1)}" = [[5, 5], [8, 7]]')
        record.add("ties", tomlkit.table())
    return record.as_string()


def record_of(match: Match, words: Wording) -> str:
    """A game as `score` reads it."""
    name = partial(square_name, words, match.game)
    record: dict[str, object] = {"format": FORMAT, "game": match.game.name}
    record["moves"] = [name(shot.square) for shot in match.shots]
    boards = (tomlkit.string("\n".join(("", *board, "")), multiline=True) for board in match.boards)
    record["player"] = [{"board": board} for board in boards]
    if match.ties:
        record["ties"] = {
            name(at): [list(map(int, pair)) for pair in own] for at, own in match.ties.items()
        }
    return tomlkit.dumps(record)
