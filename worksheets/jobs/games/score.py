"""Refereeing a game that pupils made themselves, from its record or from two filled sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from worksheets.basics.errors import File, InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.formats.record.parse import read_record
from worksheets.games.facts import Foul, Square
from worksheets.games.game import Game, Outcome
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout
from worksheets.jobs.requests.games import ScoreRequest
from worksheets.jobs.save import Saved, save
from worksheets.reading.form_pair import read_entered, read_pair
from worksheets.reading.table import is_pdf
from worksheets.wording.faults import explain_foul, square_name
from worksheets.wording.results import player_names


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ScoreResult(Bundle):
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
    def open_squares(self) -> list[str]:
        """Ties that still wait for a rewrite."""
        return [self._square(square) for square in self.outcome.open_squares]

    def remarks(self) -> list[str]:
        """Each fault, each open square, and the tie-break of a draw."""
        words, outcome = self.request.words, self.outcome
        lines = [explain_foul(words, foul, self.game, self.names) for foul in outcome.fouls]
        lines += [words("key.open_square", square=square) for square in self.open_squares]
        if outcome.squares_won and any(outcome.marks):
            won = zip(self.names, outcome.squares_won, strict=True)
            lines.append(words("key.squares_won", counts=", ".join(f"{a} {n}" for a, n in won)))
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
            "results": list(outcome.results),
            "players": players,
            "faults": [self._fault_json(foul) for foul in outcome.fouls],
            "open": self.open_squares,
        }

    def write(
        self, output: File, *, printing: Printing = DEFAULT_PRINTING, force: bool = False
    ) -> "Saved[ScoreResult]":
        """Both boards with their marks, as on a key."""
        paper = {key: getattr(printing, key) for key in ("paper", "large", "colour", "title")}
        return save(run(replace(self.request, **paper)), output, force=force)

    def _square(self, square: Square) -> str:
        return square_name(self.request.words, self.game, square)

    def _fault_json(self, foul: Foul) -> dict[str, Any]:
        return {
            "rule": foul.fault.rule,
            "message": explain_foul(self.request.words, foul, self.game, self.names),
            "player": None if foul.seat is None else self.names[foul.seat],
            "move": foul.move,
            "square": foul.fault.square and self._square(foul.fault.square),
            "number": foul.number,
        }


def run(request: ScoreRequest, progress: Progress | None = None) -> ScoreResult:
    files = request.files
    if request.entered:
        record, fouls = read_entered(request.entered)
    elif files and all(is_pdf(file.data) for file in files):
        record, fouls = read_pair(files)
    elif len(files) == 1:
        record = read_record(files[0], request.encoding)
        verdicts = enumerate(map(record.game.judge, record.boards))
        fouls = [foul for seat, own in verdicts for verdict in own for foul in verdict.fouls(seat)]
    else:
        raise InputError("error.score_files")
    scored: ScoreResult = ScoreResult(
        stem="result",
        files=[PdfOutput("result", ".pdf", lambda: _result(scored))],
        sources=[file.path for file in files],
        request=request,
        game=record.game,
        names=player_names(request.words, record.names),
        outcome=record.game.referee(record.boards, record.ties, record.moves, fouls),
    )
    return scored


def _result(scored: ScoreResult) -> Printout:
    from worksheets.layout.frame import unprintable
    from worksheets.layout.games.key import BattleKey
    from worksheets.layout.style import Style

    style = Style(scored.request.words, scored.request.printing()).for_teacher()
    key = BattleKey(style, scored.game)
    pages = key.result_pages(scored.names, scored.outcome, scored.remarks())
    return Printout(style, style.words("key.result"), pages, unprintable(scored.names))
