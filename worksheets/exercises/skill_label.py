"""A skill's name may list forms that one page does not ask, so pupils' pages use its label."""

from worksheets.classroom.skills import Skill
from worksheets.wording import Wording


def skill_label(skill: Skill, words: Wording) -> str:
    """Return a skill's label, or its name if it has none or a teacher has reworded just that."""
    name, label = f"skills.{skill}.name", f"skills.{skill}.label"
    if not words.has(label) or (words.is_reworded(name) and not words.is_reworded(label)):
        return words(name)
    return words(label)
