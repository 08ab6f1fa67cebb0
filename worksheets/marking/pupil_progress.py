"""A class's progress: each pupil's levels, and who needs the same thing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from worksheets.classroom.grades import find_grade
from worksheets.classroom.pupil_group import Classmate
from worksheets.classroom.skills import Skill
from worksheets.marking import mastery
from worksheets.marking.mastery import Mastery, Result
from worksheets.wording import Wording


class PupilProgress(NamedTuple):
    pupil: Classmate
    name: str
    results: Sequence[Result]
    skills: dict[Skill, Mastery]

    @property
    def timeline(self) -> list[tuple[date, float]]:
        """The share that was right on each sheet."""
        sheets: dict[tuple[date, int], list[Result]] = defaultdict(list)
        for result in self.results:
            sheets[result.day, result.sheet].append(result)
        return [
            (day, sum(r.right for r in own) / sum(r.of for r in own))
            for (day, _), own in sheets.items()
        ]

    def scale(self, words: Wording) -> str:
        """The phrases of its levels: the livret's, or those of its Greek grade."""
        if not self.pupil.level.grade:
            return "greek" if words.language == "el" else "livret"
        grade = find_grade(self.pupil.level.grade)
        if grade.country == "FR":
            return "livret"
        return "unmarked" if grade.age < 8 else "greek" if grade.age < 10 else "greek_numbers"

    def rating_text(self, skill: Skill, words: Wording) -> str:
        """Short. The count where that is too little evidence, and nothing for none."""
        if skill not in self.skills:
            return ""
        own = self.skills[skill]
        if own.rating is None:
            return f"{own.right}/{own.of}"
        return words(f"mark.{self.scale(words)}.short.{own.rating - 1}")

    def as_json(self) -> dict[str, Any]:
        named = Counter(name for result in self.results for name in result.misconceptions)
        skills = {
            skill: {"right": own.right, "of": own.of, "level": own.rating}
            for skill, own in self.skills.items()
        }
        return {"pupil": self.name, "skills": skills, "misconceptions": dict(named.most_common())}


def groups_of(standings: Sequence[PupilProgress]) -> dict[Skill, list[PupilProgress]]:
    """Who is not secure in each skill. The largest group comes first."""
    weak = {
        s: [one for one in standings if s in one.skills and one.skills[s].is_weak] for s in Skill
    }
    return {
        skill: weak[skill] for skill in sorted(weak, key=lambda s: -len(weak[s])) if weak[skill]
    }


def rule_text(words: Wording) -> str:
    low, middle, high = mastery.THRESHOLDS
    return words(
        "mark.rule",
        sheets=len(mastery.WEIGHTS),
        weights=words.listed(mastery.WEIGHTS),
        low=low,
        middle=middle,
        high=high,
        repeats=mastery.REPEATS,
        within=mastery.WITHIN,
        fewest=mastery.FEWEST_ANSWERS,
    )


def scale_text(words: Wording, scale: str) -> str:
    levels = (f"mark.{scale}.{{}}.{level}" for level in range(4))
    return "   ".join(
        f"{words(key.format('short'))} = {words(key.format('long'))}" for key in levels
    )
