"""These calls give the small group's part of a skill's note, for the pupils who need it."""

from typing import NamedTuple, TypedDict

from worksheets.basics.errors import InputError
from worksheets.classroom.skills import Skill
from worksheets.exercises.catalogue import find_skill
from worksheets.exercises.notes import Note, write_note
from worksheets.jobs.bundle import Printout
from worksheets.jobs.marking.progress import ClassProgress
from worksheets.jobs.requests.marking import MarkRequest
from worksheets.jobs.shared.sheet_cache import SheetCache
from worksheets.layout.exercises.note import group_blocks
from worksheets.layout.flow import teacher_pages
from worksheets.layout.frame import join_labels, name_or_blank
from worksheets.layout.style import Style
from worksheets.marking.mastery import ExerciseResult
from worksheets.marking.pupil_progress import PupilProgress, commonest_habit, group_by_weak_skill
from worksheets.web.call import Call, Handler
from worksheets.web.calls.files import MadeFile, titled_pdf


class NotePart(TypedDict):
    name: str
    lines: list[str]


class GroupNote(TypedDict):
    title: str
    names: str
    parts: list[NotePart]


class _GroupWork(NamedTuple):
    note: Note
    names: list[str]


def show_group_note(call: Call) -> GroupNote:
    words = call.words
    note, names = _group_work(call)
    parts = {"mistake": [note.mistake], "group": note.group, "materials": [note.materials]}
    return {
        "title": note.title,
        "names": words.join_list(names),
        "parts": [
            {"name": words(f"notes.parts.{part}"), "lines": lines} for part, lines in parts.items()
        ],
    }


def print_group_note(call: Call) -> MadeFile:
    words = call.words
    note, names = _group_work(call)
    style = Style(words, call.payload.make_request(MarkRequest).printing()).for_teacher()
    blocks = group_blocks(style, note, words.join_list(map(name_or_blank, names)))
    heading = words("notes.parts.group")
    title = join_labels(heading, note.title)
    return titled_pdf(Printout(style, title, teacher_pages(style, heading, "", blocks)))


def _group_work(call: Call) -> _GroupWork:
    """Write the note on the sheet where the pupils who are weak in a skill slipped."""
    skill = find_skill(call.payload.get("skill", str))
    progress: ClassProgress = call.run_job("progress")
    pupils = group_by_weak_skill(progress.pupils).get(skill)
    if not pupils:
        raise InputError("app_notes.no_group")
    result, mistake = _latest_slip(pupils, skill)
    sheet = SheetCache(call.words).sheet(result.code)
    exercise = next(
        exercise
        for exercise in sheet.exercises
        if exercise.skill == skill and exercise.exercise_type.name == result.type
    )
    note = write_note(sheet, exercise, call.words, mistake)
    return _GroupWork(note, [pupil.name for pupil in pupils])


def _latest_slip(pupils: list[PupilProgress], skill: Skill) -> tuple[ExerciseResult, str | None]:
    """Return the latest exercise with the group's usual mistake, or else with any wrong answer."""
    masteries = [pupil.skills[skill] for pupil in pupils]
    results = [result for mastery in masteries for result in mastery.recent]
    habit = commonest_habit(pupils, skill)
    if habit:
        slips = [
            result
            for result in results
            if result.type == habit.type and habit.mistake in result.misconceptions
        ]
    else:
        slips = [result for result in results if result.right < result.of]
    latest = max(slips, key=lambda result: (result.day, result.sheet))
    return latest, habit.mistake if habit else None


CALLS: dict[str, Handler] = {"group": show_group_note, "print": print_group_note}
