"""Choose what a class's next practice sheet holds, from what the class has met so far."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from worksheets.classroom.grades import Grade
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import load_exercise_type
from worksheets.exercises.question import AnswerForm, ExerciseType
from worksheets.exercises.recipe import NumberSize
from worksheets.year.curriculum import (
    WORD_PROBLEM,
    Novelty,
    Period,
    period_before_year,
    periods_of,
    usable_types,
)
from worksheets.year.plan import Lesson, Topic

EXERCISES = 4  # on a sheet, if it has room
_MATCH = "match"  # its look-alike numbers are too much for a first lesson
_MOST_NEW = 2  # boxes to remember on a sheet
_FEWEST_SKILLS = 3  # that a practice sheet should have
_FEWEST_TURNS = 3  # of a skill in a year: it enters, and returns twice
_ALSO_WITH_DECIMALS = (Skill.ROUND, Skill.TIMES_TEN, Skill.NEIGHBOURS, Skill.PROBLEMS)
_REVISES_FROM = 10  # the age at which a year starts with what the last one taught
_PROBLEM_SHARE = 0.4  # of the sheets, so that a third is safe
_SHEETS_BETWEEN_TREATS = 3  # from one of the crab's exercises to the next, and so for puzzles


class TopicScheduler:
    """Takes one grade through its year, and chooses the topics of each practice sheet.

    A sheet may have no room for its last topics, so only `record_practice` counts one as done.
    """

    def __init__(self, grade: Grade) -> None:
        self.grade = grade
        self.period = periods_of(grade)[0]
        self.practised: dict[Skill, list[Topic]] = defaultdict(list)  # with their numbers
        self._waiting: list[Novelty] = []  # to be brought in
        self._weeks: dict[Skill, list[int]] = {}  # in which each was practised
        self._sheets: list[Sequence[Topic]] = []
        # The places that have been taught.
        self._whole = period_before_year(grade).numbers
        self._decimals = 0

    def begin_period(self, number: int) -> None:
        self.period = periods_of(self.grade)[number - 1]
        self._waiting += self.period.new

    @property
    def taught_so_far(self) -> Period:
        """Return the period, without those of its places that are yet to enter."""
        period = replace(self.period, decimals=self._decimals)
        if period.digits <= self._whole.digits:
            return period
        return replace(period, digits=self._whole.digits, ceiling=self._whole.ceiling)

    def knows(self, skill: Skill) -> bool:
        return skill in self._weeks

    def awaits(self, skill: Skill) -> bool:
        """Say whether a skill is taught this year, but has not been yet."""
        is_this_years = any(skill in period.skills for period in periods_of(self.grade))
        return is_this_years and not self.knows(skill)

    def choose_practice(
        self, week: int, lessons_left: int, sheets_left: int, played: Container[str]
    ) -> tuple[list[Topic], int]:
        """Return a sheet's topics, the most pressing first, and how many of them are new.

        `lessons_left` counts this lesson and those after it in which the period's skills may
        still enter, and `sheets_left` those to the end of the year.
        """
        new_skills = self._take_novelties(lessons_left)
        due_skills = self._due_skills(week, new_skills, sheets_left)
        choices = [self._topics_for(skill, played, is_new=True) for skill in new_skills]
        if Skill.DECIMALS_FRACTIONS in new_skills:  # a new place is worth a second picture
            choices.append(choices[new_skills.index(Skill.DECIMALS_FRACTIONS)][1:])
        new_count = len(choices)
        choices += [self._topics_for(skill, played, is_new=False) for skill in due_skills]
        if self.knows(Skill.PROBLEMS):
            self._add_problem_or_puzzle(choices, new_count, played)
        topics = _take_turns(choices)[:EXERCISES]
        if not self._sheets and topics[-1].step == 1:  # its one skill has to fill the page
            topics.append(topics[-1]._replace(step=2))
        return self._with_crab(topics, new_skills), len(new_skills)

    def record_practice(self, lesson: Lesson) -> None:
        """Remember the topics that a practice sheet had room for."""
        self._sheets.append(lesson.topics)
        for skill, topic in zip(lesson.skills, lesson.topics, strict=True):
            weeks = self._weeks.setdefault(skill, [])
            if lesson.week not in weeks:
                weeks.append(lesson.week)
            self.practised[skill].append(topic._replace(numbers=lesson.numbers_of(topic)))

    def _take_novelties(self, lessons_left: int) -> list[Skill]:
        """Take this lesson's share of what waits, and return the skills of its boxes."""
        share = ceil(len(self._waiting) / max(1, lessons_left))
        ready = [novelty for novelty in self._waiting if self._is_ready(novelty)]
        taken = ready[: min(share, _MOST_NEW)]
        if any(novelty.skill == Skill.COORDINATES for novelty in taken):
            taken = taken[:1]  # its board leaves no room for a second box
        for novelty in taken:
            self._waiting.remove(novelty)
            self._decimals = max(self._decimals, novelty.decimals)
            if novelty.is_longer:
                self._whole = self.period.numbers
        return [novelty.skill for novelty in taken]

    def _is_ready(self, novelty: Novelty) -> bool:
        """Say whether all that a novelty builds on has entered on an earlier sheet."""
        skill = novelty.skill
        earlier = self._waiting[: self._waiting.index(novelty)]
        if any(other.skill in (skill, *skill.needs) for other in earlier):
            return False
        return all(map(self.knows, skill.needs))

    def _due_skills(self, week: int, new_skills: Sequence[Skill], sheets_left: int) -> list[Skill]:
        """Return the skills that have waited longer than last time.

        Those come first that have not yet returned twice. Where too few are due for a page, the
        nearest follow.
        """
        skills = [skill for skill in self._weeks if skill not in (*new_skills, Skill.PROBLEMS)]
        overdue = {skill: self._weeks_overdue(skill, week) for skill in skills}
        skills.sort(key=lambda skill: overdue[skill], reverse=True)
        owed = {skill: max(0, _FEWEST_TURNS - len(self._weeks[skill])) for skill in skills}
        is_last_chance = sum(owed.values()) >= sheets_left
        due = [skill for skill in skills if overdue[skill] > 0 or (is_last_chance and owed[skill])]
        due.sort(key=lambda skill: (-owed[skill], overdue[skill] <= 0, self._weeks[skill][-1]))
        others = [skill for skill in skills if skill not in due]
        return due + others[: max(0, _FEWEST_SKILLS - len(new_skills) - len(due))]

    def _weeks_overdue(self, skill: Skill, week: int) -> int:
        """Return how much longer a skill has waited than it did last time."""
        *earlier, last = self._weeks[skill]
        last_wait = last - earlier[-1] if earlier else 0
        return week - last - last_wait

    def _add_problem_or_puzzle(
        self, choices: list[list[Topic]], new_count: int, played: Container[str]
    ) -> None:
        """Put a word problem where it will fit if one is due, or else now and then a puzzle."""
        word_problem, *puzzles = self._topics_for(Skill.PROBLEMS, played, is_new=True)
        if self._is_problem_due():
            choices.insert(max(1, new_count), [word_problem])
            return
        recent = {topic.type for sheet in self._sheets[-_SHEETS_BETWEEN_TREATS:] for topic in sheet}
        if puzzles and not any(puzzle.type in recent for puzzle in puzzles):
            choices.insert(new_count + 2, puzzles[:1])

    def _is_problem_due(self) -> bool:
        """Say yes for every other sheet while problems are behind, and for each if far behind."""
        had_problem = [any(topic.type == WORD_PROBLEM for topic in sheet) for sheet in self._sheets]
        share = sum(had_problem) / (len(had_problem) + 2)  # with this sheet and the diagnostic
        return share < _PROBLEM_SHARE and (not had_problem[-1] or 3 * share < 1)

    def _with_crab(self, topics: list[Topic], new_skills: Sequence[Skill]) -> list[Topic]:
        """Give the crab an exercise that the class has done before, if it is his turn."""
        recent = self._sheets[1 - _SHEETS_BETWEEN_TREATS :]
        is_too_early = len(self._sheets) < _SHEETS_BETWEEN_TREATS
        if is_too_early or any(topic.crab for sheet in recent for topic in sheet):
            return topics
        for index, topic in enumerate(topics[1:], 1):
            exercise_type = load_exercise_type(topic.type)
            assert topic.numbers
            skill = exercise_type.skill_at(topic.numbers.digits, topic.numbers.decimals)
            is_familiar = any(earlier.type == topic.type for earlier in self.practised[skill])
            is_plain = skill not in (*new_skills, Skill.PROBLEMS, Skill.COORDINATES)
            if is_familiar and is_plain and _suits_crab(exercise_type):
                return [*topics[:index], topic._replace(crab=True), *topics[index + 1 :]]
        return topics

    def _topics_for(self, skill: Skill, played: Container[str], is_new: bool) -> list[Topic]:
        """Return a topic for each of a skill's types, the one that has been used least first.

        Under a box to remember, the skill's first type always leads.
        """
        earlier = self.practised[skill]
        numbers = self._numbers_for(skill)
        step = self._step_for(skill, numbers)
        last_steps = {topic.type: topic.step for topic in earlier}
        names = usable_types(skill, numbers, played, known=self._weeks)
        leading = names[:1] if is_new else []
        others = [name for name in names[len(leading) :] if not (is_new and name == _MATCH)]
        names = leading + sorted(others, key=[topic.type for topic in earlier].count)
        topics = []
        for name in names:
            type_step = min(step, last_steps.get(name, 1) + 1)  # no type skips a step
            is_falling = name == "order" and self._is_odd_turn(skill)
            topics.append(Topic(name, type_step, numbers=numbers, falling=is_falling))
        return topics

    def _is_odd_turn(self, skill: Skill) -> bool:
        """Say yes every other time that a skill is practised, from the second on."""
        return len(self._weeks.get(skill, ())) % 2 == 1

    def _numbers_for(self, skill: Skill) -> NumberSize:
        """Return a skill's numbers. Some skills take turns with decimals, once those are known."""
        period = self.taught_so_far
        # Problems with decimals multiply them by ten.
        lacks_a_tool = skill == Skill.PROBLEMS and not any(
            topic.numbers and topic.numbers.decimals for topic in self.practised[Skill.TIMES_TEN]
        )
        if skill in _ALSO_WITH_DECIMALS and self.knows(Skill.DECIMALS_COMPARE) and not lacks_a_tool:
            # The French objectives round decimals alone.
            is_french_rounding = skill == Skill.ROUND and self.grade.country == "FR"
            if is_french_rounding or self._is_odd_turn(skill):
                return period.with_decimals
        return period.numbers_for(skill)

    def _step_for(self, skill: Skill, numbers: NumberSize) -> int:
        """Return a skill's step: one up from last time, unless its numbers are longer than ever."""
        earlier = self.practised[skill]
        if not earlier:
            is_new_ground = skill.is_of_decimals or skill == Skill.LARGE_NUMBERS or not self._sheets
            is_revision = self.grade.age >= _REVISES_FROM and not is_new_ground
            return 2 if is_revision else 1
        earlier_numbers = [topic.numbers for topic in earlier if topic.numbers]
        are_longer = all(
            numbers.digits > old.digits or numbers.decimals > old.decimals
            for old in earlier_numbers
        )
        last_step = earlier[-1].step
        return min(last_step if are_longer else last_step + 1, self.period.step)


def _suits_crab(exercise_type: ExerciseType) -> bool:
    """Say whether a type has mistakes that show in a short written answer."""
    is_written = exercise_type.form == AnswerForm.FIGURES and not exercise_type.is_heard
    return bool(exercise_type.mistake_ids) and is_written and exercise_type.name != _MATCH


def _take_turns(choices: Sequence[Sequence[Topic]]) -> list[Topic]:
    """Give every skill its first choice before any gets its second, and take no type twice."""
    topics: dict[str, Topic] = {}
    for skill_topics in choices:
        if first := next((topic for topic in skill_topics if topic.type not in topics), None):
            topics[first.type] = first
    for turn in zip_longest(*choices):
        for topic in filter(None, turn):
            topics.setdefault(topic.type, topic)
    return list(topics.values())


def in_reading_order(lesson: Lesson) -> Lesson:
    """Put the exercises of a skill together after the new ones, and problems last."""
    skills = lesson.skills
    opening = max(1, lesson.new)

    def position(index: int) -> tuple[bool, int]:
        return skills[index] == Skill.PROBLEMS != skills[0], skills.index(skills[index])

    order = [*range(opening), *sorted(range(opening, len(skills)), key=position)]
    return replace(lesson, topics=tuple(lesson.topics[index] for index in order))
