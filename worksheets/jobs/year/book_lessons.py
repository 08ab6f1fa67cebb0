"""A lesson for a book's class follows its marks until it is handed out, and is fixed after."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.basics.errors import InputError, Message
from worksheets.classroom.levels import NO_LEVEL
from worksheets.classroom.name_finder import Circle, NameFinder
from worksheets.classroom.pupil_group import Classmate, group_in_book
from worksheets.exercises.differentiation import distinct_copies
from worksheets.exercises.sheets import Copy
from worksheets.formats.book.years import read_stored_plan, write_stored_plan
from worksheets.jobs.exercises.next_sheets import NextSheets
from worksheets.jobs.requests.common import PrintOptions
from worksheets.jobs.shared.handouts import copies_of, seats_of, sheets_of, tables_of
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.jobs.year.book_class import BookClass, lesson_key
from worksheets.jobs.year.lesson_weeks import week_to_print
from worksheets.marking.handouts import Handout, HandoutSheet, SheetState
from worksheets.wording import Wording
from worksheets.year.lesson_text import kind_text
from worksheets.year.plan import Lesson, Plan
from worksheets.year.schedule import Week, without_absentees


class BookLesson(NamedTuple):
    """One week of a book's class, ready to print."""

    plan: Plan  # with the language and the printing options of this week
    weeks: Sequence[Week]
    words: Wording
    handout: Handout | None  # to record; None where only masters are printed
    warnings: Sequence[Message] = ()


def make_book_lesson(
    book: BookClass,
    plan: Plan,
    number: int,
    absent: Sequence[str],
    options: PrintOptions,
    words: Wording,
) -> BookLesson:
    """Return a week of the plan as it was handed out, or else as it is to be."""
    warnings = []
    if handout := _handed_out(book, plan, number):
        plan = _as_printed(plan, handout, options)
        if plan.language != words.language:
            words = Wording(plan.language).for_country(plan.grades[0].country)
        away = _find_absent(book, handout.pupils, absent)
        handout = _again_without(book, plan, handout, away)
        warnings = _newcomer_warnings(book, handout)
    else:
        weeks = week_to_print(plan, number, (), words)
        lesson = weeks[0].lesson
        expected = [member.record.id for member in plan.present(lesson.day)]
        away = _find_absent(book, expected, absent)
        handout = _new_handout(book, plan, weeks, away, words)
        if not handout.pupils:
            return BookLesson(plan, weeks, words, None)
    weeks = _weeks_of(book, plan, handout, words)
    if not weeks:
        raise InputError("error.all_absent")
    return BookLesson(plan, weeks, words, handout, warnings)


def with_handouts(book: BookClass, plan: Plan, weeks: Iterable[Week], words: Wording) -> list[Week]:
    """Return a year's weeks, with each one that was handed out as it was."""
    year = []
    for week in weeks:
        handout = _handed_out(book, plan, week.lesson.week)
        printed = _weeks_of(book, plan, handout, words, with_absent=True) if handout else []
        same_grade = (other for other in printed if other.lesson.grade == week.lesson.grade)
        year.append(next(same_grade, week))
    return year


def _handed_out(book: BookClass, plan: Plan, number: int) -> Handout | None:
    """Return a lesson's handout. One that the book met through its marks may lie in several."""
    handouts = book.handouts_of_lesson(plan, number)
    if not handouts:
        return None
    first_holder: dict[int, int] = {}
    sheets = [
        sheet
        for handout in handouts
        for sheet in handout.sheets
        if first_holder.setdefault(sheet.pupil, handout.id) == handout.id
    ]
    return handouts[0]._replace(sheets=sheets)


def _as_printed(plan: Plan, handout: Handout, options: PrintOptions) -> Plan:
    """Return the plan with the settings of a handout, but for those that are asked for now."""
    printed = read_stored_plan(handout.plan or "")
    printing = options.printing(printed.printing)
    return replace(
        plan, language=printed.language, pairs=printed.pairs, dealt=printed.dealt, printing=printing
    )


def _find_absent(
    book: BookClass, expected: Iterable[int | None], names: Sequence[str]
) -> set[int | None]:
    expected = set(expected)
    circles = ([record for record in book.records if record.id in expected], book.pupils)
    finder = NameFinder(*(Circle(group_in_book(circle).members) for circle in circles))
    return {finder.find_for_option("absent", name).record.id for name in names} & expected


def _new_handout(
    book: BookClass, plan: Plan, weeks: Sequence[Week], away: set[int | None], words: Wording
) -> Handout:
    lesson = weeks[0].lesson
    kinds = (kind_text(words, replace(week.lesson, grade=None)) for week in weeks)
    kind = " / ".join(dict.fromkeys(kinds))
    handout = Handout(
        lesson.day,
        title=f"{words('year.week', n=lesson.week)} · {kind}",
        class_key=book.key,
        lesson=lesson_key(plan, lesson.week),
        plan=write_stored_plan(replace(plan, lessons=tuple(week.lesson for week in weeks)), words),
    )
    if lesson.game:
        week = _reseat(plan, weeks[0], away) if away else weeks[0]
        return handout._replace(seats=seats_of(week.seated_tables, away))

    next_sheets = NextSheets(book.results, words, plan.printing)
    follows_marks = _may_follow_marks(book, weeks)
    sheets = []
    for week in weeks:
        copies = week.copies
        if follows_marks and week.lesson.may_follow_marks:
            copies = [next_sheets.personalise(copy, is_lesson=True) for copy in copies]
        sheets += [
            sheet._replace(grade=week.lesson.grade) for sheet in sheets_of(copies, away, words)
        ]
    names = {record.id: record.pupil for record in book.records}
    return handout._replace(sheets=[sheet._replace(name=names[sheet.pupil]) for sheet in sheets])


def _may_follow_marks(book: BookClass, weeks: Sequence[Week]) -> bool:
    """Say whether anybody has marks, unless the usual sheets went out without this book."""
    usual = {
        (copy.owner.record.id, copy.sheet.code)
        for week in weeks
        for copy in week.copies
        if copy.owner
    }
    known = ((sheet.pupil, sheet.code) for handout in book.handouts for sheet in handout.sheets)
    return usual.isdisjoint(known) and any(book.results.get(pupil_id) for pupil_id, _ in usual)


def _reseat(plan: Plan, week: Week, away: Container[int | None]) -> Week:
    seated = [member for table in week.tables for member in table.seated if member.record.id]
    present = {member.id for member in seated if member.record.id not in away}
    if not present:
        raise InputError("error.all_absent")
    return without_absentees(plan, week, present)


def _again_without(book: BookClass, plan: Plan, handout: Handout, away: set[int | None]) -> Handout:
    """Return what to print of a handout, and record, when some of its pupils are away.

    Its tables never change. So a game that has to be seated anew is another handout, beside it.
    """
    if not handout.seats:
        sheets = [
            sheet._replace(
                is_printed=sheet.is_printed and sheet.pupil not in away,
                is_absent=sheet.pupil in away or sheet.state == SheetState.ABSENT,
            )
            for sheet in handout.sheets
        ]
        return handout._replace(sheets=sheets)
    was_away = {seat.pupil for seat in handout.seats if seat.table is None}
    if away <= was_away:
        return handout
    members = _members(book, plan, handout)
    records = tuple(member.record._replace(joined=None, left=None) for member in members.values())
    seated_plan = replace(plan, members=records, apart=()).keeping_apart(book.apart)
    (lesson,) = _lessons_of(plan, handout)
    week = _reseat(seated_plan, Week(lesson, tables=tables_of(handout.seats, members)), away)
    seats = seats_of(week.tables, away | was_away)
    return handout._replace(seats=seats, lesson=None, plan=handout.plan, seed=plan.seed)


def _newcomer_warnings(book: BookClass, handout: Handout) -> list[Message]:
    holders = set(handout.pupils)
    names = [record.pupil.full_name for record in book.pupils if record.id not in holders]
    return [Message("error.not_in_printing", names=", ".join(names), n=handout.id)] if names else []


def _members(book: BookClass, plan: Plan, handout: Handout) -> dict[int | None, Classmate]:
    """Return a handout's pupils under today's names, which also tell them from newcomers."""
    holders = set(handout.pupils)
    named = holders | {record.id for record in book.pupils}
    records = [record for record in book.records if record.id in named]
    if not plan.behaviour.allows_levels:
        records = [record._replace(level=NO_LEVEL) for record in records]
    members = group_in_book(records).members
    return {member.record.id: member for member in members if member.record.id in holders}


def _lessons_of(plan: Plan, handout: Handout) -> list[Lesson]:
    """Return a handout's lessons as they were printed, on the day that the plan gives them now."""
    days = {lesson.week: lesson.day for lesson in plan.lessons}
    lessons = read_stored_plan(handout.plan or "").lessons
    return [replace(lesson, day=days.get(lesson.week, lesson.day)) for lesson in lessons]


def _weeks_of(
    book: BookClass, plan: Plan, handout: Handout, words: Wording, with_absent: bool = False
) -> list[Week]:
    lessons = _lessons_of(plan, handout)
    members = _members(book, plan, handout)
    if handout.seats:
        return [Week(lessons[0], tables=tables_of(handout.seats, members))]
    by_grade: dict[str | None, list[HandoutSheet]] = {lesson.grade: [] for lesson in lessons}
    for sheet in handout.sheets:
        if sheet.is_printed or with_absent:
            by_grade.get(sheet.grade, by_grade[lessons[0].grade]).append(sheet)
    cache = SheetCache(words)
    weeks = []
    for lesson in lessons:
        if copies := copies_of(by_grade[lesson.grade], members, cache):
            weeks.append(Week(lesson, copies, versions=_key_copies(copies)))
    return weeks


def _key_copies(copies: Sequence[Copy]) -> Sequence[Copy]:
    """Return what the key shows: each personal sheet, or else each sheet once."""
    if any(copy.remarks for copy in copies):
        return copies
    sheets = dict.fromkeys(copy.sheet for copy in copies)
    is_one_recipe = len({replace(sheet.recipe, version=0) for sheet in sheets}) == 1
    if is_one_recipe and len(sheets) <= 2:
        return [Copy(sheet) for sheet in sorted(sheets, key=lambda sheet: sheet.recipe.version)]
    return distinct_copies(copies)
