"""Two classes go through a random year, beside a model that knows which child is which."""

from dataclasses import dataclass, field
from datetime import date, timedelta

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.book.teacher import table_bytes, table_rows
from worksheets import (
    BookRequest,
    ExercisesRequest,
    InputError,
    MarkRequest,
    ProgressRequest,
    Response,
    Source,
    WeekRequest,
    run,
)
from worksheets.classroom.paper_names import PaperName
from worksheets.marking.marks import MarkSource

CLASSES = ("Blue", "Red")
FIRST_NAMES = ("Léa", "Léna", "Thomas", "Martin")
SURNAMES = ("Roy", "Royer", "Martin", "Thomas", "Petit")
NAMES = [(first, last) for first in FIRST_NAMES for last in SURNAMES]
MARKS = {"": "right", "x": "wrong", "?": "doubt"}

classes = st.sampled_from(CLASSES)
names = st.sampled_from(NAMES)
chance = st.randoms(use_true_random=True)


@dataclass(eq=False)
class Child:
    name: tuple
    class_name: str
    id: int = 0
    is_present: bool = True
    all_names: set = field(default_factory=set)
    sheets: dict = field(default_factory=dict)  # by code: for each item, its mark and who gave it


@dataclass
class Table:
    rows: list
    children: list  # whose each row is
    is_first_printing: bool


class SchoolYear(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.book = Source("c.book", InputError("error.not_found"))
        self.children = []
        self.tables = []
        self.handouts = {}
        self.lessons = {}
        self.plans = dict.fromkeys(CLASSES, 0)  # how often each class was planned anew
        self.day = dict.fromkeys(CLASSES, date(2026, 9, 1))
        self.seed = 0
        for class_name in CLASSES:
            starters = [("Léa", "Roy"), ("Thomas", "Martin"), ("Martin", "Thomas")]
            self.send_list(class_name, [self.new_child(name, class_name) for name in starters])

    def change(self, request_class, **options):
        bundle = run(request_class(book=self.book, lang="en", **options))
        self.book = bundle.book_change.changed_book()
        return bundle

    def new_child(self, name, class_name):
        self.children.append(Child(name, class_name, all_names={name}))
        return self.children[-1]

    def in_class(self, class_name, is_present=True):
        return [
            child
            for child in self.children
            if (child.class_name, child.is_present) == (class_name, is_present)
        ]

    def is_unused(self, name, class_name):
        """Namesakes share a first name, or a whole name across classes."""
        return not any(
            name in child.all_names for child in self.children if child.class_name == class_name
        )

    def learn_id(self, bundle):
        for child in self.children:
            if not child.id:
                place = (*child.name, child.class_name)
                (child.id,) = (record.id for record in bundle.pupils if record.pupil == place)

    def send_list(self, class_name, children):
        rows = [["First name", "Surname", "Class"]] + [
            [*child.name, class_name] for child in children
        ]
        roster = Source("list.csv", table_bytes(rows))
        self.learn_id(self.change(BookRequest, roster=roster, class_name=class_name))

    @rule(name=names, class_name=classes)
    def join(self, name, class_name):
        if self.is_unused(name, class_name):
            self.new_child(name, class_name)
            self.learn_id(self.change(BookRequest, add=[" ".join(name)], class_name=class_name))

    @rule(class_name=classes, chance=chance)
    def leave_or_return(self, class_name, chance):
        child = chance.choice(self.in_class(class_name) + self.in_class(class_name, False))
        option = "leave" if child.is_present else "add"
        if len(self.in_class(class_name)) > 2 or not child.is_present:
            self.change(BookRequest, class_name=class_name, **{option: [" ".join(child.name)]})
            child.is_present = not child.is_present

    @rule(name=names, chance=chance)
    def rename(self, name, chance):
        child = chance.choice(self.children)
        if self.is_unused(name, child.class_name):
            self.change(BookRequest, rename=[(str(child.id), " ".join(name))])
            child.name = name
            child.all_names.add(name)

    @rule(class_name=classes, chance=chance)
    def swap_names(self, class_name, chance):
        first, second = chance.sample(self.in_class(class_name), 2)
        pair = (" ".join(first.name), " ".join(second.name))
        self.change(BookRequest, rename=[pair, pair[::-1]], class_name=class_name)
        first.name, second.name = second.name, first.name
        for child in (first, second):
            child.all_names.add(child.name)

    @rule(name=names, class_name=classes, chance=chance)
    def bring_a_list_up_to_date(self, name, class_name, chance):
        known = self.in_class(class_name) + self.in_class(class_name, False)
        listed = chance.sample(known, max(2, len(known) - 1))
        for child in known:
            child.is_present = child in listed
        if self.is_unused(name, class_name):
            listed.insert(0, self.new_child(name, class_name))
        self.send_list(class_name, listed)

    @rule(class_name=classes, chance=chance)
    def erase(self, class_name, chance):
        if len(self.in_class(class_name)) > 3:
            child = chance.choice(self.in_class(class_name))
            self.change(BookRequest, erase=[str(child.id)])
            self.children.remove(child)

    def keep_table(self, bundle, class_name, is_first_printing):
        rows = table_rows(bundle.files[-1].data)
        by_name = {child.name: child for child in self.children if child.class_name == class_name}
        start = rows[0].index("First name")
        children = [by_name[row[start], row[start + 1]] for row in rows[1:]]
        self.tables.append(Table(rows, children, is_first_printing))
        return [(child, row[1]) for child, row in zip(children, rows[1:], strict=True)]

    @rule(class_name=classes, versions=st.sampled_from([1, "each"]))
    def print_exercises(self, class_name, versions):
        self.seed += 1
        options = {"types": ["round"], "items": 3, "seed": self.seed, "versions": versions}
        bundle = self.change(ExercisesRequest, class_name=class_name, entry="t.csv", **options)
        printed = self.keep_table(bundle, class_name, is_first_printing=True)
        assert {child for child, _ in printed} == set(self.in_class(class_name))

    @rule(
        class_name=classes,
        weeks=st.sampled_from([-1, 0, 1, 1, 2]),
        option=st.sampled_from(["", "", "", "absent", "closed", "postpone", "replan"]),
    )
    def print_the_week(self, class_name, weeks, option):
        day = self.day[class_name] = self.day[class_name] + timedelta(weeks=weeks)
        options = {"grade": "CE1", "calendar": "fr-B", "year": 2026, "class_name": class_name}
        if option == "replan":
            self.plans[class_name] += 1
        options |= {"on": day, "seed": self.plans[class_name], "replan": option == "replan"}
        lesson = run(WeekRequest(book=self.book, **options)).lessons[0].lesson
        if option in ("closed", "postpone"):
            options[option] = [str(lesson.day)]
        if option == "absent":
            options["absent"] = [str(self.in_class(class_name)[0].id)]
        bundle = self.change(WeekRequest, entry="t.csv", **options)

        (week,) = bundle.lessons
        key = (class_name, bundle.plan.seed, week.lesson.week, bundle.as_json()["handout"])
        if not week.lesson.game:
            printed = self.keep_table(bundle, class_name, key not in self.lessons)
            if option != "absent":
                first_time = self.lessons.setdefault(key, printed)
                assert printed == [entry for entry in first_time if entry[0] in self.children]

    def note(self, child, code, cells, is_teacher):
        marks = child.sheets.setdefault(code, {})
        for index, cell in enumerate(cells):
            old_mark, was_teacher = marks.get(index, ("doubt", False))
            if old_mark == "doubt" or (cell != "?" and (is_teacher or not was_teacher)):
                marks[index] = (MARKS[cell], is_teacher)

    def answers(self, chance, row):
        (sheet,) = run(MarkRequest(inputs=[Response(None, row[1], ())])).sheets
        return chance.choices(list(MARKS), k=len(sheet.items))

    @precondition(lambda self: self.tables)
    @rule(chance=chance, has_ids=st.booleans())
    def mark_a_table(self, chance, has_ids):
        table = chance.choice(self.tables)
        has_ids = has_ids or not table.is_first_printing
        typed = []
        for child, row in zip(table.children, table.rows[1:], strict=True):
            if child in self.children:
                tick = chance.choice(["✓", "✓", "✓", "", "absent", "non"])
                cells = self.answers(chance, row) if tick == "✓" else []
                typed.append([*row[:2], tick, *cells, *row[3 + len(cells) :]])
                if cells:
                    self.note(child, row[1], cells, is_teacher=True)
        chance.shuffle(typed)
        rows = [row if has_ids else row[:-1] for row in (table.rows[0], *typed)]
        if typed:
            assert not self.change(MarkRequest, inputs=[Source("t.csv", table_bytes(rows))]).unread

    @precondition(lambda self: self.tables)
    @rule(chance=chance)
    def scan_a_page(self, chance):
        table = chance.choice(self.tables)
        child, row = chance.choice(list(zip(table.children, table.rows[1:], strict=True)))
        if child in self.children:
            cells = self.answers(chance, row)
            paper = PaperName(paper_id=row[-1])
            page = Response(None, row[1], cells, paper_name=paper, source=MarkSource.SCAN)
            self.change(MarkRequest, inputs=[page])
            self.note(child, row[1], cells, is_teacher=False)

    @invariant()
    def the_book_agrees_with_the_model(self):
        facts = run(BookRequest(book=self.book)).as_json()
        assert {
            pupil["id"]: ((pupil["first"], pupil["last"]), pupil["class"], not pupil["left"])
            for pupil in facts["pupils"]
        } == {child.id: (child.name, child.class_name, child.is_present) for child in self.children}

        sheets = [sheet for handout in facts["handouts"] for sheet in handout["sheets"]]
        in_book = [
            (sheet["id"], sheet["code"], sheet["right"], sheet["state"])
            for sheet in sheets
            if sheet["state"] in ("marked", "doubt")
        ]
        in_model = []
        settled = {}
        for child in self.children:
            settled[child.id] = 0
            for code, items in child.sheets.items():
                marks = [mark for mark, _ in items.values()]
                state = "doubt" if "doubt" in marks else "marked"
                in_model.append((child.id, code, marks.count("right"), state))
                settled[child.id] += len(marks) - marks.count("doubt")
        assert sorted(in_book) == sorted(in_model)
        for pupil in run(ProgressRequest(book=self.book)).pupils:
            assert sum(skill.of for skill in pupil.skills.values()) == settled[pupil.pupil.number]
        self.no_handout_has_changed(facts["handouts"])

    def no_handout_has_changed(self, handouts):
        now = {
            handout["id"]: [
                (sheet["id"], handout["date"], sheet["code"], sheet.get("table"))
                for sheet in handout["sheets"]
            ]
            for handout in handouts
        }
        ids = {child.id for child in self.children}
        for handout_id, sheets in self.handouts.items():
            assert now.get(handout_id, []) == [sheet for sheet in sheets if sheet[0] in ids]
        self.handouts = now


TestSchoolYear = pytest.mark.slow(SchoolYear.TestCase)
# Shrinking a year takes minutes, and its steps are printed in any case.
TestSchoolYear.settings = settings(
    max_examples=25, stateful_step_count=30, phases=[Phase.generate], report_multiple_bugs=False
)
