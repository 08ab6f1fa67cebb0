"""This job prints a game: play sheets, score sheets, rules and, if fleets are dealt, a key."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from worksheets.basics.dice import Dice, seed_or_fresh
from worksheets.basics.errors import InputError, Message, Option
from worksheets.games.game import Game
from worksheets.games.table import (
    GameTable,
    assign_games_by_level,
    deal_tables,
    game_tables,
    group_by_game,
    master_table,
)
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
from worksheets.jobs.shared.audience import audience_of
from worksheets.jobs.shared.grade_period import GradePeriod
from worksheets.layout.frame import join_labels, unprintable_warnings
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.key import BattleKey
from worksheets.layout.games.pages import GamePages, seating_pages
from worksheets.layout.style import Style

if TYPE_CHECKING:
    from worksheets.jobs.games.first_lesson import FirstLesson


def run(request: SheetsRequest, progress: Progress | None = None) -> ClassSet:
    if request.is_duel:  # it has no boards, and so shares only what is in `class_set`
        from worksheets.jobs.games import duel

        return duel.run(request, progress)

    style = Style(request.words, request.printing())
    if request.fillable and style.scannable:
        raise InputError("error.conflict", option=Option("fillable"), other=Option("scannable"))
    audience = audience_of(request, request.words)
    pupil_group = audience.pupil_group
    grade_period = GradePeriod.of(request, pupil_group)
    game = _game_for_grade(request, grade_period, grade=None)
    apart = pairs_kept_apart(request, audience)
    validate_split(request, pupil_group, style)
    needs_seed = request.dealt or pupil_group.named or apart
    seed = seed_or_fresh(request.seed) if needs_seed else request.seed

    seats = seat_pupils(request, pupil_group, game, apart, seed or 0)
    tables = game_tables(pupil_group, seats) or _master_tables(request, grade_period)
    if pupil_group.has_levels:
        tables = assign_games_by_level(tables, partial(_game_for_grade, request, grade_period))
    if request.dealt:
        tables = deal_tables(tables, game, Dice("deal", seed or 0), set(), request.language)

    stem = f"{game.name}-{request.language}"
    setup = PlaySetup.for_tables(tables, request.pairs)
    pages = GamePages(style, game, setup, request.fillable)
    list_seating = partial(seating_pages, style, game, tables)
    pupil_pages = PupilPages(style, game, pages, tables, list_seating, progress)
    pupil_file = PdfOutput(stem, ".pdf", pupil_pages.lay_out_all)
    files: list[Output] = list(pupil_pages.split_files(stem)) if request.split else [pupil_file]
    files += _key_and_entry_files(request, stem, style, game, tables)
    first_lesson = _first_lesson(style, game, setup) if request.lesson else None
    if first_lesson:
        files += first_lesson.files(stem)

    warnings = list(audience.warnings)
    if style.scannable and game.place_at(0) is None:  # its ships are no numbers
        warnings.append(Message("error.nothing_to_scan"))
    warnings += unprintable_warnings(member.name for member in pupil_group.members)
    return ClassSet(
        stem=stem,
        files=files,
        seed=seed,
        notes=audience.notes,
        warnings=warnings,
        sources=audience.sources,
        may_have_key=True,
        first_lesson=first_lesson,
        pupil_file=pupil_file,
        book_change=game_handout(request, audience, game, tables, seed),
        period=grade_period.number if grade_period else None,
        tables=tables if pupil_group or request.dealt else [],
    )


def battle_key(style: Style, game: Game, tables: Sequence[GameTable]) -> Printout:
    """Lay out the key to the battles that these tables were dealt."""
    style = style.for_teacher()
    title = join_labels(style.words(f"play.{game.name}"), style.words("key.title"))
    keys = (
        BattleKey(style, variant).key_pages(its_tables)
        for variant, its_tables in group_by_game(tables, game).items()
    )
    return Printout(style, title, chain.from_iterable(keys))


def _game_for_grade(
    request: SheetsRequest, grade_period: GradePeriod | None, grade: str | None
) -> Game:
    """Return the game that was asked for. What is left open is as the grade plays it by now."""
    if grade_period is None:
        return request.chosen_game()
    period = grade_period.period(grade)
    # Unless a game is named, all grades play the first game of the first grade.
    usual = period.game(grade_period.period(None).board_game)
    if request.names_a_game:
        usual = period.game(request.chosen_game().name)
    return request.chosen_game(usual)


def _master_tables(request: SheetsRequest, grade_period: GradePeriod | None) -> list[GameTable]:
    """Return the master, or one for each variant where a class's grades play different ones."""
    master = master_table(supervised=not request.pairs)
    grades = grade_period.grades if grade_period else []
    games = dict.fromkeys(_game_for_grade(request, grade_period, grade.name) for grade in grades)
    return [master._replace(game=game) for game in games] if len(games) > 1 else [master]


def _key_and_entry_files(
    request: SheetsRequest, stem: str, style: Style, game: Game, tables: Sequence[GameTable]
) -> Iterator[Output]:
    """Yield the key if fleets are dealt, and the entry tables if they were asked for."""
    if request.dealt:
        yield PdfOutput(stem, "-key.pdf", partial(battle_key, style, game, tables))
    if request.entry:
        from worksheets.jobs.shared.tables import game_entry_files

        yield from game_entry_files(stem, request.entry, tables, game, style.words)


def _first_lesson(style: Style, game: Game, setup: PlaySetup) -> "FirstLesson":
    from worksheets.jobs.games.first_lesson import FirstLesson

    return FirstLesson(style, game, setup)
