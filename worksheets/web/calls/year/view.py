"""Give the page a year as it shows one: the days of each month, and the lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import date
from itertools import groupby
from typing import TypedDict

from worksheets.basics import clock
from worksheets.basics.errors import Message
from worksheets.games.catalogue import ALL_VARIANTS
from worksheets.jobs.year.book_class import (
    BookClass,
    handouts_of_week,
    lessons_as_printed,
    read_book_class,
)
from worksheets.jobs.year.lesson_weeks import duel_code
from worksheets.jobs.year.week_files import ALL_GRADES
from worksheets.marking.handouts import Handout
from worksheets.web.call import Call
from worksheets.web.dates import day_text
from worksheets.web.messages import explain
from worksheets.web.summary import SkillChoice, skill_choice
from worksheets.wording import Wording
from worksheets.wording.spellers import Spelling
from worksheets.year.calendar import DAY, SATURDAY, days_between, week_of
from worksheets.year.lesson_text import (
    game_text,
    kind_text,
    lesson_title,
    objective_text,
    period_text,
)
from worksheets.year.plan import Lesson, LessonKind, Plan, Topic
from worksheets.year.rescheduling import free_weeks
from worksheets.year.textbook import can_have_crab


class YearDay(TypedDict):
    day: str
    number: int
    weekday: int
    text: str
    isOpen: bool
    isClosed: bool
    isWeekClosed: bool
    isWeekFree: bool


class YearMonth(TypedDict):
    name: str
    days: list[YearDay]


class LessonExercise(TypedDict):
    type: str
    step: int
    crab: bool
    canHaveCrab: bool


class LessonPart(TypedDict):
    grade: str
    objective: str
    exercises: list[LessonExercise]
    choice: SkillChoice
    ending: str
    printed: str


class LessonHandout(TypedDict):
    id: int
    isGame: bool
    hasMarks: bool
    absent: list[int]


class YearLesson(TypedDict):
    week: int
    day: str
    dayText: str
    kind: str
    label: str
    title: str
    period: str
    remark: str
    game: str | None
    duelCode: str | None
    parts: list[LessonPart]
    handout: LessonHandout | None


class Foundations(TypedDict):
    grade: str
    second: str
    calendar: str
    weekday: str
    year: str


class YearView(TypedDict):
    name: str
    today: str
    months: list[YearMonth]
    lessons: list[YearLesson]
    nextWeek: int | None
    bookletPeriods: list[int]
    games: list[list[str]]
    foundations: Foundations
    settings: dict[str, str]


class KeptYearView(TypedDict):
    className: str
    year: YearView | None


def show_kept_year(call: Call) -> KeptYearView:
    book = read_book_class(call.book.source, call.class_name)
    year = view_year(book.kept.plan, call.words, book) if book.kept else None
    return {"className": call.class_name or "", "year": year}


def view_year(plan: Plan, words: Wording, book: BookClass | None = None) -> YearView:
    words = words.for_country(plan.grades[0].country)
    by_week = groupby(plan.lessons, key=lambda lesson: lesson.week)
    coming = (lesson.week for lesson in plan.lessons if lesson.day >= clock.today())
    periods = {
        lesson.period for lesson in plan.lessons_to_print if lesson.kind != LessonKind.ASSESSMENT
    }
    zone = book.kept.zone if book and book.kept else None
    return {
        "name": plan.name,
        "today": clock.today().isoformat(),
        "months": list(_months(plan, words)),
        "lessons": [_lesson(list(lessons), plan, words, book) for _, lessons in by_week],
        "nextWeek": next(coming, None),
        "bookletPeriods": sorted(periods) if plan.booklets else [],
        "games": [[variant, game_text(words, game)] for variant, game in ALL_VARIANTS.items()],
        "foundations": {
            "grade": plan.grades[0].name,
            "second": ",".join(grade.name for grade in plan.grades[1:]),
            "calendar": zone or "",
            "weekday": Wording()(f"year.weekdays.{plan.weekday}"),
            "year": plan.school_year,
        },
        "settings": _settings(plan),
    }


def _settings(plan: Plan) -> dict[str, str]:
    """Return how a year is printed, as the texts that its controls hold."""
    values = {
        "lang": plan.language,
        "pairs": plan.pairs,
        "dealt": plan.dealt,
        "booklets": plan.booklets,
        "versions": "each" if plan.own_sheets else 1,
        "spelling": Spelling.TRADITIONAL if plan.traditional else Spelling.REFORMED,
        **asdict(plan.printing),
    }
    return {name: "1" if value is True else str(value or "") for name, value in values.items()}


def _months(plan: Plan, words: Wording) -> Iterator[YearMonth]:
    """Yield the months from the first day to the last, with their days from Monday to Friday."""
    calendar = plan.calendar
    first = min(calendar.first, plan.lessons[0].day).replace(day=1)
    last = max(calendar.last, plan.lessons[-1].day)
    end = (last.replace(day=1) + 31 * DAY).replace(day=1) - DAY
    weekdays = [day for day in days_between(first, end) if day.weekday() < SATURDAY]
    open_weeks = {week_of(day) for day in weekdays if plan.is_school_day(day)}
    free = {week_of(day) for day in free_weeks(plan)}
    # A day that is off every week, as Wednesday is in France, can be neither closed nor opened.
    never_closed = replace(plan, calendar=replace(calendar, closed=frozenset()))

    def describe(day: date) -> YearDay:
        return {
            "day": day.isoformat(),
            "number": day.day,
            "weekday": day.weekday(),
            "text": day_text(day, words),
            "isOpen": plan.is_school_day(day),
            "isClosed": day in calendar.closed and never_closed.is_school_day(day),
            "isWeekClosed": week_of(day) not in open_weeks,
            "isWeekFree": week_of(day) in free,
        }

    for month, days in groupby(weekdays, key=lambda day: day.month):
        yield {"name": words(f"app_year.months.{month - 1}"), "days": list(map(describe, days))}


def _lesson(
    lessons: Sequence[Lesson], plan: Plan, words: Wording, book: BookClass | None
) -> YearLesson:
    """Describe one week's lesson. In a class of several grades it has a part for each."""
    handouts = []
    if book and book.kept:
        handouts = handouts_of_week(book.handouts, book.key, book.kept, lessons[0])
    lessons = lessons_as_printed(lessons, handouts)
    first = lessons[0]
    label = _label([replace(lesson, grade=None) for lesson in lessons], words)

    def describe_part(lesson: Lesson) -> LessonPart:
        ending, printed = f"/{lesson.file_stem}.pdf", _label([lesson], words)
        if book:  # where one handout holds every grade's sheets
            ending, printed = f"{ALL_GRADES}.pdf", label
        return {
            "grade": lesson.grade or "",
            "objective": objective_text(words, lesson),
            "exercises": [_exercise(topic) for topic in lesson.topics],
            "choice": skill_choice(plan, lesson),
            "ending": ending,
            "printed": printed,
        }

    return {
        "week": first.week,
        "day": first.day.isoformat(),
        "dayText": day_text(first.day, words),
        "kind": first.kind,
        "label": label,
        "title": " / ".join(dict.fromkeys(lesson_title(words, lesson) for lesson in lessons)),
        "period": period_text(words, first),
        "remark": _remark(first, plan, words),
        "game": first.game.variant if first.game else None,
        "duelCode": duel_code(plan, first, handouts),
        "parts": [describe_part(lesson) for lesson in lessons],
        "handout": _handout(handouts[0]) if handouts else None,
    }


def _exercise(topic: Topic) -> LessonExercise:
    return {
        "type": topic.type,
        "step": topic.step,
        "crab": topic.crab,
        "canHaveCrab": can_have_crab(topic.type),
    }


def _label(lessons: Sequence[Lesson], words: Wording) -> str:
    kinds = " / ".join(dict.fromkeys(kind_text(words, lesson) for lesson in lessons))
    return f"{words('year.week', n=lessons[0].week)} · {kinds}"


def _remark(lesson: Lesson, plan: Plan, words: Wording) -> str:
    if not plan.calendar.is_open(lesson.day):
        return explain(Message("error.lesson_closed", week=lesson.week, day=lesson.day), words)
    if plan.is_early(lesson):
        return explain(Message("error.lessons_earlier", days=[lesson.day]), words)
    return ""


def _handout(handout: Handout) -> LessonHandout:
    return {
        "id": handout.id,
        "isGame": bool(handout.seats),
        "hasMarks": handout.has_marks,
        "absent": handout.absent,
    }
