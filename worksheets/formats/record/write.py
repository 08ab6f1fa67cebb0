"""Write game records: an empty one for a teacher to fill in, or that of a game we played."""

import tomlkit

from worksheets.formats.record.parse import FORMAT
from worksheets.formats.toml_comments import add_comment
from worksheets.games.facts import EMPTY, Square
from worksheets.games.game import Game
from worksheets.games.match import Match
from worksheets.wording import Wording
from worksheets.wording.faults import column_names, fleet_text, square_name


def empty_record(game: Game, words: Wording) -> str:
    """Return a record for a teacher to fill in, with comments that say how."""
    record = tomlkit.document()

    def explain(phrase: str, **values: object) -> None:
        add_comment(record, words(phrase, **values))

    def example_square(row: int, from_right: int) -> str:
        return square_name(words, game, Square(row, game.columns - 1 - from_right))

    explain("record.head")
    record.update({"format": FORMAT, "game": game.name})
    first_move = example_square(row=1, from_right=2)
    second_move = example_square(row=0, from_right=1)
    explain(f"record.moves_{game.name}", example=f'["{first_move}", "{second_move}"]')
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
        tied_square = example_square(row=1, from_right=1)
        explain("record.ties", example=f'"{tied_square}" = [[5, 5], [8, 7]]')
        record.add("ties", tomlkit.table())
    return record.as_string()


def write_record(match: Match, words: Wording) -> str:
    """Return the record of a game that we played, as `score` reads it."""
    game = match.game
    boards = ["\n" + "\n".join(board) + "\n" for board in match.boards]
    record: dict[str, object] = {
        "format": FORMAT,
        "game": game.name,
        "moves": [square_name(words, game, shot.square) for shot in match.shots],
        "player": [{"board": tomlkit.string(board, multiline=True)} for board in boards],
    }
    if match.ties:
        record["ties"] = {
            square_name(words, game, square): [[int(first), int(second)] for first, second in pairs]
            for square, pairs in match.ties.items()
        }
    return tomlkit.dumps(record)
