"""A starter is four questions for slates, which bring back what earlier lessons taught."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from datetime import date
from itertools import takewhile
from typing import Any, NamedTuple

from worksheets.basics import frozen
from worksheets.basics.dice import Dice
from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.draw import QuestionSpec
from worksheets.exercises.item_chooser import ItemChooser
from worksheets.exercises.number_of_day import ask_about_one_number, can_ask
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.slides import SlideQuestion, SlideSet
from worksheets.wording import Wording
from worksheets.year.calendar import week_of
from worksheets.year.plan import Lesson, Plan
from worksheets.year.starter_sources import Taught, spaced_sources, starter_days, taught_before

_READING_TYPES = ("words-to-digits", "digits-to-words", "dictation")
_DICTATION_DAY = 1  # among the week's starters, from 0
_NUMBER_DAY = 3
_FEWEST_ABOUT_NUMBER = 3  # questions, that make a number of the day
_RECENT_SOURCES = 2  # the latest lesson and the one before
_WEAK_WEIGHT = 8  # more turns for a skill in which every pupil is weak
_DRAWN = 6  # questions to choose from, since an exercise's first ones always have the same shapes


class Weakness(NamedTuple):
    """A weakness says how a class stands in one skill."""

    share: float  # of the pupils with marks in it, who are not secure
    mistake: str | None = None  # that most of those make


class Starter(NamedTuple):
    """This is one day's starter for one grade."""

    day: date
    grade: str
    questions: Sequence[AnyQuestion]
    about_number: Sequence[int] = ()  # the indexes of the questions on the number of the day

    def as_json(self) -> dict[str, Any]:
        return {
            "date": self.day.isoformat(),
            "grade": self.grade,
            "items": [question.as_json() for question in self.questions],
            "number_of_the_day": [*self.about_number],
        }

    def day_text(self, words: Wording) -> str:
        weekday = words(f"year.weekdays.{self.day.weekday()}")
        return f"{weekday[0].upper()}{weekday[1:]} {words.day(self.day)}"

    def slides(self, words: Wording) -> SlideSet:
        questions = []
        for index, question in enumerate(self.questions):
            label = str(index + 1)
            if index in self.about_number:
                label += f" · {words('slides.number_of_day')}"
            questions.append(SlideQuestion(question, label))
        heading = f"{words('slides.starter')} · {self.grade} · {self.day_text(words)}"
        return SlideSet(heading, questions)


def week_starters(
    plan: Plan,
    lessons: Sequence[Lesson],
    grade: Grade,
    day: date,
    weaknesses: Mapping[Skill, Weakness],
) -> Iterator[Starter]:
    """Yield a grade's starters for the week of a day. `lessons` are the plan's, as taught."""
    days = list(takewhile(lambda other: week_of(other) == week_of(day), starter_days(plan, day)))
    chooser = _StarterChooser(plan, grade, weaknesses)
    # A short week has no fourth day, so there the special days move up week by week.
    shift = week_of(day)[1] if len(days) <= _NUMBER_DAY else 0
    for index, starter_day in enumerate(days):
        if taught := taught_before(lessons, grade, starter_day):
            yield chooser.choose(starter_day, taught, turn=(index + shift) % (_NUMBER_DAY + 1))


class _StarterChooser:
    """This chooses one week's starters, day after day, so that they differ from each other."""

    def __init__(self, plan: Plan, grade: Grade, weaknesses: Mapping[Skill, Weakness]) -> None:
        self._plan = plan
        self._grade = grade
        self._weaknesses = weaknesses
        self._skill_turns: Counter[Skill] = Counter()
        self._type_turns: Counter[str] = Counter()
        self._asked: set[Hashable] = set()

    def choose(self, day: date, taught: Sequence[Taught], turn: int) -> Starter:
        dice = Dice("starter", self._plan.seed, self._grade.name, day.isoformat())
        sources = spaced_sources(taught, day)
        chosen: dict[int, Taught] = {}
        questions: dict[int, AnyQuestion] = {}
        if turn == _NUMBER_DAY and (chosen := self._choose_about_number(sources, taught, dice)):
            specs = [(other.type, self._spec(other)) for other in chosen.values()]
            questions = dict(zip(chosen, ask_about_one_number(specs, dice), strict=True))
        about_number = sorted(questions)
        if turn == _DICTATION_DAY:
            chosen = self._choose_dictation(sources, taught, dice)
        for index, source in enumerate(sources):
            if index not in chosen:
                chosen[index] = self._pick(source, list(chosen.values()), dice)
            if index not in questions:
                questions[index] = self._draw(chosen[index], dice)
        self._skill_turns.update(exercise.skill for exercise in chosen.values())
        self._type_turns.update(exercise.type for exercise in chosen.values())
        in_order = [questions[index] for index in range(len(sources))]
        return Starter(day, self._grade.name, in_order, about_number)

    def _pick(self, source: Sequence[Taught], today: Sequence[Taught], dice: Dice) -> Taught:
        """Return the exercise whose turn it is. New skills, and weak ones most, get more turns."""

        def claim(exercise: Taught) -> tuple[int, float, int]:
            weakness = self._weaknesses.get(exercise.skill, Weakness(0))
            weight = 1 + exercise.is_new + _WEAK_WEIGHT * weakness.share
            skill_today = sum(other.skill == exercise.skill for other in today)
            type_today = sum(other.type == exercise.type for other in today)
            turns = 1 + self._skill_turns[exercise.skill]
            return -skill_today - type_today, weight / turns, -self._type_turns[exercise.type]

        return max(dice.shuffled(source), key=claim)

    def _choose_dictation(
        self, sources: Sequence[Sequence[Taught]], taught: Sequence[Taught], dice: Dice
    ) -> dict[int, Taught]:
        """Give a dictation the place of the oldest lesson that read numbers, if any has."""
        last = len(sources) - 1
        for index, source in [*reversed(list(enumerate(sources))), (last, taught)]:
            if reading := [other for other in source if other.type in _READING_TYPES]:
                exercise = self._pick(reading, [], dice)
                return {index: exercise._replace(type="dictation")}
        return {}

    def _choose_about_number(
        self, sources: Sequence[Sequence[Taught]], taught: Sequence[Taught], dice: Dice
    ) -> dict[int, Taught]:
        """Return the exercises that ask about one number, by their place, or none if too few can.

        The two latest lessons keep their questions if they have no such exercise.
        """
        chosen: dict[int, Taught] = {}
        for index, source in enumerate(sources):
            types = {exercise.type for exercise in chosen.values()}
            for exercises in [source] if index < _RECENT_SOURCES else [source, taught]:
                able = [
                    other
                    for other in exercises
                    if can_ask(other.type, other.numbers) and other.type not in types
                ]
                if able:
                    exercise = self._pick(able, list(chosen.values()), dice)
                    chosen[index] = _with_latest_numbers(exercise, taught)
                    break
        return chosen if len(chosen) >= _FEWEST_ABOUT_NUMBER else {}

    def _recipe(self, exercise: Taught, seed: int) -> Recipe:
        weakness = self._weaknesses.get(exercise.skill)
        aim = weakness.mistake if weakness else None
        if aim not in load_exercise_type(exercise.type).mistake_ids:
            aim = None
        task = Task(exercise.type, exercise.step, _DRAWN, exercise.numbers, aim)
        plan = self._plan
        return Recipe(
            plan.language,
            exercise.numbers.digits,
            (task,),
            seed,
            traditional=plan.traditional,
            grade=self._grade,
        )

    def _spec(self, exercise: Taught) -> QuestionSpec:
        recipe = self._recipe(exercise, seed=0)
        return recipe.spec_for(recipe.tasks[0])

    def _draw(self, exercise: Taught, dice: Dice) -> AnyQuestion:
        """Draw a question that the week has not had, and that shows the class's mistake if any."""
        recipe = self._recipe(exercise, dice.below(frozen.SEEDS))
        (task,) = recipe.tasks
        drawn = dice.shuffled(ItemChooser(recipe, task, {*self._asked}).draw_items(0))
        question = min(
            drawn, key=lambda other: (other.identity in self._asked, task.aim not in other.mistakes)
        )
        self._asked.add(question.identity)
        return question


def _with_latest_numbers(exercise: Taught, taught: Sequence[Taught]) -> Taught:
    """Return an exercise as it was last done, so that an old one does not keep a number small."""
    return next(
        other
        for other in taught
        if (other.type, other.skill) == (exercise.type, exercise.skill)
        and can_ask(other.type, other.numbers)
    )
