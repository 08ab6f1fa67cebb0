"""Refereeing a game that pupils made themselves, from its record or from two filled sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from worksheets.basics.decoding import read_bytes
from worksheets.basics.errors import File, InputError
from worksheets.basics.printing import DEFAULT_PRINTING, Printing
from worksheets.formats.record.parse import Record, read_record
from worksheets.games.battle import Outcome
from worksheets.games.catalogue import Setup
from worksheets.games.classic import referee as classic_referee
from worksheets.games.classic import ships as classic
from worksheets.games.facts import Foul, Square
from worksheets.games.numbers import referee as numbers_referee
from worksheets.games.numbers import ships as numbers
from worksheets.jobs.done import Done
from worksheets.jobs.save.batch import pdf_path, writing
from worksheets.reading.table import is_pdf
from worksheets.wording import Wording
from worksheets.wording.faults import explain_foul, square_name
from worksheets.wording.results import player_names


@dataclass(frozen=True)
class Scored:
    setup: Setup
    names: Sequence[str]
    outcome: Outcome
    words: Wording
    sources: Sequence[File]

    @property
    def ok(self) -> bool:
        return not self.outcome.fouls

    @property
    def winner(self) -> str | None:
        return None if self.outcome.winner is None else self.names[self.outcome.winner]

    @property
    def open_squares(self) -> list[str]:
        """Ties that still wait for a rewrite."""
        if isinstance(self.outcome, classic_referee.Outcome):
            return []
        return [self._square(square) for square in self.outcome.open_squares]

    def remarks(self) -> list[str]:
        """Each fault, each open square, and the tie-break of a draw."""
        words, outcome = self.words, self.outcome
        lines = [explain_foul(words, foul, self.setup, self.names) for foul in outcome.fouls]
        lines += [words("key.open_square", square=square) for square in self.open_squares]
        if isinstance(outcome, numbers_referee.Outcome) and any(outcome.marks):
            won = zip(self.names, outcome.squares_won, strict=True)
            lines.append(words("key.squares_won", counts=", ".join(f"{a} {n}" for a, n in won)))
        return lines

    def as_json(self) -> dict[str, Any]:
        outcome = self.outcome
        players: list[dict[str, Any]] = [
            {"name": name, "ships_lost": lost}
            for name, lost in zip(self.names, outcome.ships_lost, strict=True)
        ]
        if isinstance(outcome, numbers_referee.Outcome):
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
    ) -> Done:
        """Both boards with their marks, as on a key."""
        from worksheets.layout.battle_key import result_pdf
        from worksheets.layout.frame import unprintable
        from worksheets.layout.style import Style

        style = Style(self.words, printing.for_teacher())
        pdf = result_pdf(style, self.setup, self.names, self.outcome, self.remarks())
        with writing(force, self.sources) as batch:
            batch.add(pdf_path(output, "result"), *pdf)
        return Done(files=batch.written, warnings=unprintable(self.names))

    def _square(self, square: Square) -> str:
        return square_name(self.words, self.setup, square)

    def _fault_json(self, foul: Foul) -> dict[str, Any]:
        return {
            "rule": foul.fault.rule,
            "message": explain_foul(self.words, foul, self.setup, self.names),
            "player": None if foul.seat is None else self.names[foul.seat],
            "move": foul.move,
            "square": foul.fault.square and self._square(foul.fault.square),
            "number": foul.number,
        }


def score_game(
    *paths: File, lang: str = "en", wording: File | None = None, encoding: str | None = None
) -> Scored:
    """One record, or the filled sheets of both players."""
    words = Wording(lang, wording)
    files = [(path, read_bytes(path)) for path in paths]
    if all(is_pdf(data) for _, data in files):
        from worksheets.reading.form_pair import read_pair

        record, fouls = read_pair(files)
    elif len(paths) == 1:
        record = read_record(paths[0], encoding)
        fouls = list(_setup_fouls(record))
    else:
        raise InputError("error.score_files")
    names = player_names(words, record.names)
    return Scored(record.setup, names, _outcome(record, fouls), words, paths)


def _setup_fouls(record: Record) -> Iterator[Foul]:
    for seat, board in enumerate(record.boards):
        if isinstance(record.setup, numbers.Level):
            for verdict in numbers.judge_board(board, record.setup):
                yield from verdict.fouls(seat)
        else:
            yield from (Foul(fault, seat) for fault in classic.setup_faults(board))


def _outcome(record: Record, fouls: Sequence[Foul]) -> Outcome:
    """A game whose set-up is illegal never starts."""
    if isinstance(record.setup, numbers.Level):
        if fouls:
            return numbers_referee.Outcome(record.boards, ({}, {}), fouls=tuple(fouls))
        return numbers_referee.referee(record.boards, record.ties, record.moves)
    shots = [] if fouls else [move for move in record.moves if move]
    outcome = classic_referee.referee(record.boards, shots)
    return replace(outcome, fouls=(*fouls, *outcome.fouls))
