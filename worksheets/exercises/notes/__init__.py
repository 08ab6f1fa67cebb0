"""A note tells the teacher how to bring in a skill, with the numbers of one sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, cycle, islice, takewhile
from typing import NamedTuple

from worksheets.basics.numbers import MOST_DIGITS
from worksheets.classroom.grades import Grade
from worksheets.classroom.materials import MaterialKind
from worksheets.exercises.notes.facts import Facts
from worksheets.exercises.notes.scripts import SCRIPTS
from worksheets.exercises.notes.sources import (
    Slip,
    Source,
    find_slip,
    question_text,
    right_answer_text,
    sheet_sources,
    spare_sources,
)
from worksheets.exercises.sheets import Copy, Exercise, Sheet
from worksheets.exercises.skill_label import skill_label
from worksheets.wording import Wording

_MOST_BLOCK_DIGITS = 3  # beyond them, a child's blocks would not fit on a desk
_FEWEST_CASES = 3  # or the questions would be about the number that was just shown
_QUESTIONS_USED = 4  # to show, to ask about, to work on with the group, and to end with


class Note(NamedTuple):
    """A note is in the order of its lesson."""

    title: str
    origin: str  # where on the sheet its numbers stand
    materials: str  # what is needed, and how to print it
    start: list[str]  # steps
    questions: list[tuple[str, str]]  # with their answers
    mistake: str
    group: list[str]  # steps


class _Case(NamedTuple):
    """A case is a question that suits a script, with the facts that it gives."""

    source: Source
    facts: Facts


def new_exercises(copies: Sequence[Copy]) -> list[tuple[Copy, Exercise]]:
    """Return the exercises that bring in a skill, each once, from the first copy of its grade.

    A box that only some pupils of a grade have is their own revision, and no new skill.
    """
    copies_by_grade: dict[Grade | None, list[Copy]] = defaultdict(list)
    for copy in copies:
        copies_by_grade[copy.sheet.recipe.grade].append(copy)
    found: dict[object, tuple[Copy, Exercise]] = {}
    for first, *others in copies_by_grade.values():
        boxed = [{exercise.skill for exercise in _boxed(copy.sheet)} for copy in others]
        for exercise in _boxed(first.sheet):
            if all(exercise.skill in skills for skills in boxed):
                spec = exercise.spec
                found.setdefault((exercise.skill, spec.digits, spec.decimals), (first, exercise))
    return list(found.values())


def _boxed(sheet: Sheet) -> Sequence[Exercise]:
    return sheet.exercises[: sheet.recipe.boxes]


def write_note(
    sheet: Sheet, exercise: Exercise, words: Wording, mistake: str | None = None
) -> Note:
    """Write the note on an exercise's skill. Its group works on `mistake`, if an item shows it."""
    return _NoteWriter(sheet, exercise, words).write(mistake)


class _NoteWriter:
    """This shares out a sheet's questions among the parts of a note, and fills their phrases."""

    def __init__(self, sheet: Sheet, exercise: Exercise, words: Wording) -> None:
        self._sheet = sheet
        self._exercise = exercise
        self._words = words
        self._script = SCRIPTS[exercise.skill]
        self._table = f"notes.{exercise.skill}"
        spec = exercise.spec
        self._has_blocks = spec.digits <= _MOST_BLOCK_DIGITS and not spec.decimals
        self._sources = sheet_sources(sheet, exercise, words)

    def write(self, mistake: str | None) -> Note:
        words = self._words
        cases = self._find_cases()
        slip = self._find_slip(mistake, cases)
        worked = next((case for case in cases if slip and case.source is slip.source), cases[-1])
        others = [case for case in cases if case is not worked] or cases
        shown, asked, last = islice(cycle(others), 3)
        answers = self._lines("answers", asked)
        return Note(
            title=skill_label(self._exercise.skill, words),
            origin=self._origin([shown, asked, worked, last]),
            materials=self._materials([shown, worked]),
            start=self._lines("start", shown),
            questions=list(zip(self._lines("questions", asked), answers, strict=True)),
            mistake=self._mistake_text(slip),
            group=self._group_steps(worked, last, slip),
        )

    def _find_cases(self) -> list[_Case]:
        """Return the sheet's questions that suit the script, and spare ones if they are too few."""
        cases = list(self._cases_among(self._sources))
        if len(cases) >= _FEWEST_CASES:
            return cases
        spares = spare_sources(self._sheet, self._exercise, self._script.spare_type)
        return list(islice(chain(cases, self._cases_among(spares)), _QUESTIONS_USED))

    def _cases_among(self, sources: Iterable[Source]) -> Iterator[_Case]:
        for source in sources:
            if facts := self._script.find_facts(source.question, self._words):
                yield _Case(source, facts)

    def _find_slip(self, mistake: str | None, cases: Sequence[_Case]) -> Slip | None:
        """Prefer an item that suits the script, so that the group works on the same numbers."""
        suited = [case.source for case in cases]
        wanted = [mistake] if mistake else self._script.mistakes
        slip = find_slip(suited, wanted)
        if slip and mistake in (None, slip.mistake):
            return slip
        return find_slip(self._sources, wanted)

    def _lines(self, part: str, case: _Case) -> list[str]:
        """Fill each phrase of one of the script's lists."""
        words = self._words
        values = {
            name: value if isinstance(value, str) else words.format_number(value)
            for name, value in case.facts.items()
        }
        using = words("notes.with_blocks" if self._has_blocks else "notes.with_counters")
        keys = takewhile(words.has, (f"{self._table}.{part}.{index}" for index in count()))
        return [words(key, using=using, **values) for key in keys]

    def _origin(self, cases: Sequence[_Case]) -> str:
        words = self._words
        used = [case.source for case in cases]
        on_sheet = [source for source in self._sources if any(source is other for other in used)]
        labels = dict.fromkeys(source.label or words("notes.example") for source in on_sheet)
        sentences = [words("notes.origin", items=words.join_list(labels))] if labels else []
        if not all(source.is_on_sheet for source in used):
            sentences.append(words("notes.spare_numbers"))
        return " ".join(sentences)

    def _materials(self, cases: Sequence[_Case]) -> str:
        words = self._words
        kinds = list(self._script.materials)
        things = [words(f"{self._table}.things")] if words.has(f"{self._table}.things") else []
        if self._script.counts_pieces and self._has_blocks:
            kinds.append(MaterialKind.BLOCKS)
        elif self._script.counts_pieces:
            things.append(words("notes.counters"))
        names = [words(f"materials.names.{kind}") for kind in kinds]
        needed = words("notes.needed", things=", ".join([*names, *things]))
        if not kinds:
            return needed
        command = self._command(kinds, cases)
        printing = words("notes.printing", screen=words("materials.title"), command=command)
        return f"{needed} {printing}"

    def _command(self, kinds: Sequence[MaterialKind], cases: Sequence[_Case]) -> str:
        """Return the command that prints the materials. A product may need a longer chart."""
        spec = self._exercise.spec
        lengths = [len(str(int(case.facts.get("product", 0)))) for case in cases]
        return self._words(
            "help.materials.line",
            kinds=" ".join(self._words("help.materials.line_kind", kind=kind) for kind in kinds),
            digits=str(min(MOST_DIGITS, max(spec.digits, *lengths))),
            decimals=str(spec.decimals or ""),
        )

    def _mistake_text(self, slip: Slip | None) -> str:
        words = self._words
        if slip is None:
            return words("notes.no_mistake")
        question, label, _ = slip.source
        text = question_text(question, words)
        return words(
            "notes.mistake",
            item=words("notes.quoted_item", label=label, text=text) if text else label,
            right=right_answer_text(question, words),
            wrong=question.format_wrong_answer(question.mistakes[slip.mistake], words),
            cause=question.cause(slip.mistake, words),
        )

    def _group_steps(self, worked: _Case, last: _Case, slip: Slip | None) -> list[str]:
        words = self._words
        steps = self._lines("group", worked)
        if slip:
            steps.append(words("notes.confront", tip=words(f"mistakes.tip.{slip.mistake}")))
        question, answer = (self._lines(part, last)[0] for part in ("questions", "answers"))
        return [*steps, words("notes.finish", question=question, answer=answer)]
