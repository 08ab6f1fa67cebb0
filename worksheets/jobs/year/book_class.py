"""A year's jobs read here what a book knows of one class."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from worksheets.basics import clock
from worksheets.basics.source import Source
from worksheets.classroom.pupil_group import PupilGroup, group_in_book
from worksheets.classroom.records import KeptApart, PupilRecord
from worksheets.formats.book import ClassBook, open_book
from worksheets.formats.book.years import KeptYear, read_stored_plan
from worksheets.jobs.shared.classes import class_key_of, present_pupils
from worksheets.marking.handouts import Handout
from worksheets.marking.mastery import ExerciseResult
from worksheets.year.calendar import DAY, week_of
from worksheets.year.plan import Lesson, Plan


class BookClass(NamedTuple):
    """One class of a book or, if none is chosen, all of its pupils."""

    source: Source
    records: Sequence[PupilRecord]  # of the whole book, leavers too
    pupils: Sequence[PupilRecord]  # who are in the class now
    key: str
    kept: KeptYear | None
    keeps_other_years: bool
    apart: Sequence[KeptApart]
    handouts: Sequence[Handout]  # of the whole book
    results: Mapping[int | None, Sequence[ExerciseResult]]

    @property
    def pupil_group(self) -> PupilGroup:
        return group_in_book(self.pupils)

    def handouts_of_lesson(self, plan: Plan, week: int) -> list[Handout]:
        lesson = lesson_key(plan, week)
        return [
            handout
            for handout in self.handouts
            if handout.lesson == lesson and handout.class_key == self.key
        ]

    def first_open_day(self, plan: Plan) -> date | None:
        """Return the day after the last lesson that was handed out, or None if none was."""
        days = [lesson.day for lesson in plan.lessons if self.handouts_of_lesson(plan, lesson.week)]
        return max(days) + DAY if days else None

    def day_of_changes(self, plan: Plan) -> date | None:
        """Return the day from which a plan follows the class as it is now.

        Earlier games keep their tables, since a whole year is printed without any handout.
        """
        if not plan.members:
            return None
        planned = {member.id for member in plan.members if not member.has_left}
        days = [record.joined for record in self.pupils if record.id not in planned]
        days += [record.left for record in self.records if record.id in planned]
        changed_on = min(filter(None, days), default=clock.today())
        return max(changed_on, self.first_open_day(plan) or date.min)

    def first_games(self, plan: Plan) -> list[Lesson]:
        """Return the lessons of each game up to the first that this class was handed.

        A class that starts late or skips a lesson still has to be taught the game.
        """
        if not plan.behaviour.teaches_games:
            return []
        lessons = []
        played = set()
        for lesson in plan.lessons:
            if lesson.game and lesson.game.name not in played:
                lessons.append(lesson)
                if self.handouts_of_lesson(plan, lesson.week):
                    played.add(lesson.game.name)
        return lessons


def lesson_key(plan: Plan, week: int) -> str:
    """Return what a lesson is known by. Moving it to another day leaves it the same lesson."""
    return f"{plan.year}/{plan.grade}/{plan.seed}/{week}"


def handouts_of_week(
    handouts: Sequence[Handout], class_key: str, year: KeptYear, lesson: Lesson
) -> list[Handout]:
    """Return a lesson's handouts, or else the one that an earlier plan handed out in its week.

    A new plan takes over from its own week on, but for a lesson that has marks already.
    """
    plan = year.plan
    lessons = [handout for handout in handouts if handout.lesson and handout.class_key == class_key]
    this_key = lesson_key(plan, lesson.week)
    if of_lesson := [handout for handout in lessons if handout.lesson == this_key]:
        return of_lesson
    keys_of_plan = {lesson_key(plan, other.week) for other in plan.lessons}
    earlier = [
        handout
        for handout in lessons
        if handout.lesson not in keys_of_plan
        and week_of(handout.day) == week_of(lesson.day)
        and (handout.has_marks or handout.day < (year.replanned_on or date.min))
    ]
    return earlier[-1:]


def lessons_as_printed(lessons: Sequence[Lesson], handouts: Sequence[Handout]) -> Sequence[Lesson]:
    """Return a week's lessons as they were handed out, even in a year that was planned anew."""
    if not (handouts and handouts[0].plan):
        return lessons
    printed = read_stored_plan(handouts[0].plan).lessons
    return [replace(lesson, day=lessons[0].day) for lesson in printed]


def read_book_class(source: Source, class_name: str | None) -> BookClass:
    with open_book(source) as book:
        return find_book_class(book, source, class_name)


def find_book_class(book: ClassBook, source: Source, class_name: str | None) -> BookClass:
    """Return a class of a book that is open already."""
    records = book.pupils.all()
    pupils = present_pupils(records, class_name, source.name)
    key = class_key_of(pupils, records)
    return BookClass(
        source,
        records,
        pupils,
        key,
        kept=book.years.get(key),
        keeps_other_years=any(other != key for other in book.years.class_keys()),
        apart=book.pupils.kept_apart(),
        handouts=book.handouts.all(),
        results=book.answers.results(),
    )
