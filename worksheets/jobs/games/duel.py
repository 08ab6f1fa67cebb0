"""This job prints the duel: sheets of empty ships, the rules, and the teacher's page of calls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from worksheets.basics.dice import seed_or_fresh
from worksheets.basics.errors import InputError, Option
from worksheets.games.duel.game import DIGITS, DuelGame
from worksheets.games.duel.rounds import DuelRounds, call_duels, duels_at, with_rounds
from worksheets.games.table import GameTable, game_tables, master_table
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Output, PdfOutput, Printout
from worksheets.jobs.games.class_set import (
    ClassSet,
    PupilPages,
    game_handout,
    pairs_kept_apart,
    seat_pupils,
    validate_split,
)
from worksheets.jobs.requests.games import SheetsRequest
from worksheets.jobs.requests.handouts import KeyRequest
from worksheets.jobs.shared.audience import audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.layout.frame import join_labels, unprintable_warnings
from worksheets.layout.games.duel.key import key_pages
from worksheets.layout.games.duel.pages import DuelPages, seating_pages
from worksheets.layout.games.duel.sheet import rounds_that_fit
from worksheets.layout.games.duel.slides import make_slides
from worksheets.layout.games.lesson_card import lay_out_lesson_card
from worksheets.layout.style import Style


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DuelSet(ClassSet):
    """This bundle holds the duel's pages for a class, and the calls of its rounds."""

    duels: Mapping[str, DuelRounds]  # by code, the longest ships first; two grades may have two

    @property
    def code(self) -> str:
        """Return the code that has all the calls, of which shorter ships take the first."""
        return next(iter(self.duels))

    def as_json(self) -> dict[str, Any]:
        duels = [{"code": code, **duel.as_json()} for code, duel in self.duels.items()]
        tables = [{**table.as_json(), "code": table.code} for table in self.tables]
        return {"tables": tables, **duels[0], "shorter": duels[1:], **self.handout_json()}


def run(request: SheetsRequest, progress: Progress | None = None) -> DuelSet:
    refuse_options(request)
    style = Style(request.words, request.printing())
    audience = audience_of(request, request.words)
    pupil_group = audience.pupil_group
    grade_period = GradePeriod.of(request, pupil_group)
    game_of = partial(_game_for_grade, request, grade_period)
    validate_split(request, pupil_group, style)
    seed = seed_or_fresh(request.seed)

    apart = pairs_kept_apart(request, audience)
    seats = seat_pupils(request, pupil_group, game_of(None), apart, seed)
    seated = [(table, game_of(table.level.grade)) for table in game_tables(pupil_group, seats)]
    if not seated:
        grades = [grade.name for grade in grade_period.grades] if grade_period else [None]
        games = dict.fromkeys(map(game_of, grades))
        seated = [(master_table(supervised=False), game) for game in games]
    tables = fit_rounds(style, call_duels(seated, seed, style.words.language))
    duels = duels_at(tables)
    game = next(iter(duels.values())).game

    stem = f"{game.name}-{request.language}"
    list_seating = partial(seating_pages, style, tables)
    pupil_pages = PupilPages(style, game, DuelPages(style), tables, list_seating, progress)
    pupil_file = PdfOutput(stem, ".pdf", pupil_pages.lay_out_all)
    files: list[Output] = list(pupil_pages.split_files(stem)) if request.split else [pupil_file]
    files.append(PdfOutput(stem, "-key.pdf", partial(duel_key, style, duels)))
    if request.lesson:
        files += lesson_files(style, [*duels.values()][-1].game, stem)

    names = (member.name for member in pupil_group.members)
    return DuelSet(
        stem=stem,
        files=files,
        seed=seed,
        notes=audience.notes,
        warnings=[*audience.warnings, *unprintable_warnings(names)],
        sources=audience.sources,
        may_have_key=True,
        pupil_file=pupil_file,
        book_change=game_handout(request, audience, game, tables, seed),
        period=grade_period.number if grade_period else None,
        tables=tables if pupil_group else [],
        duels=duels,
    )


def refuse_options(request: SheetsRequest | KeyRequest) -> None:
    """Refuse the first option that means nothing for the duel."""
    for name in DuelGame.refused_options:
        if getattr(request, name, None):
            raise InputError("error.not_for_duel", option=Option(name))


def fit_rounds(style: Style, tables: Sequence[GameTable]) -> list[GameTable]:
    """Return the tables of a duel with as many rounds as each of their sheets holds."""
    count = min(rounds_that_fit(style, duel.game) for duel in duels_at(tables).values())
    return with_rounds(tables, count, style.words.language)


def duel_key(style: Style, duels: Mapping[str, DuelRounds]) -> Printout:
    """Lay out the teacher's page for the sheets that bear these codes."""
    style = style.for_teacher()
    return Printout(style, _title(style, "duel.teachers_page"), key_pages(style, duels))


def duel_master(style: Style, code: str) -> Printout:
    """Lay out the sheet that bears a code, without names."""
    table = master_table(supervised=False)._replace(code=code)
    return Printout(style, style.words("play.duel"), DuelPages(style).master_sheets(table))


def lesson_files(style: Style, game: DuelGame, stem: str, name: str = "") -> list[PdfOutput]:
    """Return the lesson card and the slides, whose endings both start with `name`."""
    return [
        PdfOutput(stem, f"{name}-lesson.pdf", partial(_lesson_card, style.for_teacher(), game)),
        PdfOutput(stem, f"{name}-slides.pdf", partial(_slides, style.for_slides(), game)),
    ]


def _game_for_grade(
    request: SheetsRequest, grade_period: GradePeriod | None, grade: str | None
) -> DuelGame:
    """Return the duel that was asked for. What is left open suits the grade's numbers by now."""
    if grade_period is None:
        return request.chosen_duel(DuelGame())
    period = grade_period.period(grade)
    numbers = period.with_decimals if request.decimals else period.numbers
    return request.chosen_duel(DuelGame.nearest(numbers.digits))


def _lesson_card(style: Style, game: DuelGame) -> Printout:
    words = style.words
    harder = {"longer": game.digits < DIGITS[-1], "decimals": not game.decimals}
    values = {
        "high": words.format_number(8 * 10 ** game.places[0]),
        "easier_ships": words("duel.lesson.shorter") if game.length > DIGITS[0] else "",
        "harder_ships": " ".join(words(f"duel.lesson.{way}") for way in harder if harder[way]),
    }
    pages = lay_out_lesson_card(style, game, f"{game.name}.lesson", values)
    return Printout(style, _title(style, "lesson.title"), pages)


def _slides(style: Style, game: DuelGame) -> Printout:
    return Printout(style, _title(style, "lesson.slides"), make_slides(style, game))


def _title(style: Style, phrase: str) -> str:
    return join_labels(style.words("play.duel"), style.words(phrase))
