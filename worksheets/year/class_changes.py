"""Follow a class list that changes during the year."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from worksheets.classroom.list_matching import match_list
from worksheets.classroom.pupil_group import PupilGroup, as_one_class
from worksheets.classroom.pupils import Enrolled
from worksheets.classroom.records import PupilRecord
from worksheets.year.plan import Plan


def link_members(plan: Plan, records: Sequence[PupilRecord]) -> Plan:
    """Give the members of a `plan.toml` their ids in a book, and the names that they have there."""
    if not plan.named or any(member.id for member in plan.members):
        return plan
    people = plan.pupil_group.people
    # A plan that has no levels names a class by its grade, where the book has the grade itself.
    lines = as_one_class([Enrolled(person.pupil, person.level) for person in people])
    match = match_list(records, [PupilRecord(*line) for line in lines])
    record_of = {people[position].person: record for position, record in match.same.items()}
    members = []
    for classmate in plan.pupil_group.members:
        member = classmate.record
        if record := record_of.get(classmate.person):
            name = record.pupil._replace(group=member.pupil.group)
            is_same_name = name.name_key == member.pupil.name_key
            is_shorter = member.pupil.last and not name.last and not record.former_names
            pupil = member.pupil if is_same_name or is_shorter else name
            member = record._replace(
                pupil=pupil, level=member.level, joined=member.joined, left=member.left
            )
        members.append(member)
    return plan.with_members(members)


def update_members(plan: Plan, pupil_group: PupilGroup, day: date | None) -> list[PupilRecord]:
    """Return a plan's members once `pupil_group` is the class, from `day` on or else all year.

    Everybody keeps their position, on which their own sheets depend.
    """
    listed = pupil_group.members
    is_from_book = any(classmate.record.id for classmate in listed)
    # A typed list names no class, and an export does: one class is the same class either way.
    listed_classes = {pupil.group for pupil in pupil_group.pupils} - {None}
    planned_classes = {pupil.group for pupil in plan.pupils} - {None}
    if is_from_book:  # where a class is still the same under a new name
        is_one_class = len(listed_classes) <= 1 and len(planned_classes) <= 1
    else:
        is_one_class = len(listed_classes | planned_classes) <= 1

    def identity(record: PupilRecord) -> object:
        class_name = None if is_one_class else record.pupil.group
        return class_name, record.id if is_from_book else record.pupil.name_key

    unmatched = defaultdict(list)  # positions in the new list
    for position, classmate in enumerate(listed):
        unmatched[identity(classmate.record)].append(position)

    first_day = min(plan.calendar.first, plan.lessons[0].day)
    members = []
    matched = set()
    for member in plan.members:
        namesakes = unmatched[identity(member)]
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
            members.append(classmate.record._replace(pupil=newcomer, joined=day, left=None))
    return members
