"""A class list that changes during the year."""

from collections import defaultdict
from datetime import date

from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.pupils import Pupil
from worksheets.year.plan import Member, Plan


def updated(plan: Plan, pupil_group: PupilGroup, day: date | None) -> list[Member]:
    """The members once `company` is the class, from `day` on or else all year.

    Everybody keeps their position, on which their own sheets depend.
    """
    pupils, levels = pupil_group.pupils, [classmate.level for classmate in pupil_group.members]
    members, first_day = plan.members, min(plan.calendar.first, plan.lessons[0].day)
    classes = {pupil.group for pupil in (*pupils, *(member.pupil for member in members))}
    # A typed list names no class, and an export does: one class is the same class either way.
    one_class = len(classes - {None}) <= 1

    def identity(pupil: Pupil) -> tuple[object, ...]:
        return None if one_class else pupil.group, pupil.name_key

    listed = defaultdict(list)
    for position, pupil in enumerate(pupils):
        listed[identity(pupil)].append(position)
    result, known = [], set()
    for member in members:
        if day and member.left and member.left < day:
            result.append(member)
        elif positions := listed[identity(member.pupil)]:
            positions.sort(key=lambda at: levels[at].grade != member.level.grade)  # of namesakes
            known.add(position := positions.pop(0))
            joined = day and member.joined and min(member.joined, day)
            result.append(member._replace(joined=joined, left=None, level=levels[position]))
        else:
            result.append(member._replace(left=day or first_day))
    for position, pupil in enumerate(pupils):
        if position not in known:
            own = pupil._replace(group=members[0].pupil.group) if one_class and members else pupil
            result.append(Member(own, day, None, levels[position]))
    return result
