"""Follow a class list that changes during the year."""

from collections import defaultdict
from datetime import date

from worksheets.classroom.pupil_group import PupilGroup
from worksheets.classroom.pupils import Pupil
from worksheets.year.plan import Member, Plan


def update_members(plan: Plan, pupil_group: PupilGroup, day: date | None) -> list[Member]:
    """Return a plan's members once `pupil_group` is the class, from `day` on or else all year.

    Everybody keeps their position, on which their own sheets depend.
    """
    listed = pupil_group.members
    classes = {pupil.group for pupil in (*pupil_group.pupils, *plan.pupils)}
    # A typed list names no class, and an export does: one class is the same class either way.
    is_one_class = len(classes - {None}) <= 1

    def identity(pupil: Pupil) -> tuple[str | None, str]:
        class_name = None if is_one_class else pupil.group
        return class_name, pupil.name_key

    unmatched = defaultdict(list)  # positions in the new list
    for position, classmate in enumerate(listed):
        unmatched[identity(classmate.pupil)].append(position)

    first_day = min(plan.calendar.first, plan.lessons[0].day)
    members = []
    matched = set()
    for member in plan.members:
        namesakes = unmatched[identity(member.pupil)]
        if day and member.left and member.left < day:
            members.append(member)
        elif namesakes:
            # One who is in the same grade is the likeliest to be the same pupil.
            namesakes.sort(key=lambda position: listed[position].level.grade != member.level.grade)
            position = namesakes.pop(0)
            matched.add(position)
            joined = min(member.joined, day) if day and member.joined else None
            members.append(member._replace(joined=joined, left=None, level=listed[position].level))
        else:
            members.append(member._replace(left=day or first_day))

    for position, classmate in enumerate(listed):
        if position not in matched:
            newcomer = classmate.pupil
            if is_one_class and plan.members:
                newcomer = newcomer._replace(group=plan.members[0].pupil.group)
            members.append(Member(newcomer, joined=day, level=classmate.level))
    return members
