"""This job referees a game that pupils played, from its record or from two filled sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from worksheets.basics.errors import File, InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.formats.record.parse import Record, read_record
from worksheets.games.facts import Foul, Square
from worksheets.games.game import Game, Outcome
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout
from worksheets.jobs.requests.games import ScoreRequest
from worksheets.jobs.save import Saved, save
from worksheets.reading.form_pair import read_sheet_pair, read_typed_game
from worksheets.reading.table import is_pdf
from worksheets.wording.faults import explain_foul, square_name
from worksheets.wording.results import player_names


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ScoreResult(Bundle):
    """This bundle holds the referee's outcome. Its file shows both boards with their marks."""

    request: ScoreRequest
    game: Game
    names: Sequence[str]
    outcome: Outcome

    @property
    def ok(self) -> bool:
        return not self.outcome.fouls

    @property
    def winner(self) -> str | None:
        return None if self.outcome.winner is None else self.names[self.outcome.winner]

    @property
    def tie_break(self) -> str | None:
        """After a draw, this is the player who won more squares."""
        seat = self.outcome.tie_break
        return None if seat is None else self.names[seat]

    @property
    def open_squares(self) -> list[str]:
        """These are the ties that still wait for a rewrite."""
        return [self._square_name(square) for square in self.outcome.open_squares]

    def remarks(self) -> list[str]:
        """Return a line for each fault, each open square, and the squares won."""
        words = self.request.words
        outcome = self.outcome
        lines = [explain_foul(words, foul, self.game, self.names) for foul in outcome.fouls]
        lines += [words("key.open_square", square=square) for square in self.open_squares]
        if outcome.squares_won and any(outcome.marks):
            scores = zip(self.names, outcome.squares_won, strict=True)
            counts = ", ".join(f"{name} {count}" for name, count in scores)
            lines.append(words("key.squares_won", counts=counts))
        return lines

    def as_json(self) -> dict[str, Any]:
        outcome = self.outcome
        players: list[dict[str, Any]] = [
            {"name": name, "ships_lost": lost}
            for name, lost in zip(self.names, outcome.ships_lost, strict=True)
        ]
        if outcome.squares_won:
            for player, won in zip(players, outcome.squares_won, strict=True):
                player["squares_won"] = won
        return {
            "ok": self.ok,
            "finished": outcome.finished,
            "winner": self.winner,
            "tie_break": self.tie_break,
            "results": list(outcome.results),
            "players": players,
            "faults": [self._fault_json(foul) for foul in outcome.fouls],
            "open": self.open_squares,
        }

    def write(
        self, output: File, *, printing: Printing = DEFAULT_PRINTING, force: bool = False
    ) -> "Saved[ScoreResult]":
        """Write both boards with their marks, as on a key."""
        request = replace(
            self.request,
            paper=printing.paper,
            large=printing.large,
            colour=printing.colour,
            title=printing.title,
        )
        return save(run(request), output, force=force)

    def _square_name(self, square: Square) -> str:
        return square_name(self.request.words, self.game, square)

    def _fault_json(self, foul: Foul) -> dict[str, Any]:
        return {
            "rule": foul.fault.rule,
            "message": explain_foul(self.request.words, foul, self.game, self.names),
            "player": None if foul.seat is None else self.names[foul.seat],
            "move": foul.move,
            "square": self._square_name(foul.fault.square) if foul.fault.square else None,
            "number": foul.number,
        }


def run(request: ScoreRequest, progress: Progress | None = None) -> ScoreResult:
    record, fouls = _read_game(request)
    result: ScoreResult = ScoreResult(
        stem="result",
        files=[PdfOutput("result", ".pdf", lambda: _lay_out_result(result))],
        sources=[file.path for file in request.files],
        request=request,
        game=record.game,
        names=player_names(request.words, record.names),
        outcome=record.game.referee(record.boards, record.ties, record.moves, fouls),
    )
    return result


def _read_game(request: ScoreRequest) -> tuple[Record, list[Foul]]:
    """Return the game's record, and the fouls in the players' fleets."""
    files = request.files
    if request.entered:
        return read_typed_game(request.entered)
    if files and all(is_pdf(file.data) for file in files):
        return read_sheet_pair(files)
    if len(files) != 1:
        raise InputError("error.score_files")
    record = read_record(files[0], request.encoding)
    fouls: list[Foul] = []
    for seat, board in enumerate(record.boards):
        for verdict in record.game.judge(board):
            fouls += verdict.fouls(seat)
    return record, fouls


def _lay_out_result(result: ScoreResult) -> Printout:
    from worksheets.layout.frame import unprintable_warnings
    from worksheets.layout.games.key import BattleKey
    from worksheets.layout.style import Style

    style = Style(result.request.words, result.request.printing()).for_teacher()
    key = BattleKey(style, result.game)
    pages = key.result_pages(result.names, result.outcome, result.remarks())
    return Printout(style, style.words("key.result"), pages, unprintable_warnings(result.names))
