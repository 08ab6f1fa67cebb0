"""Sum up a pile of marked sheets for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.basics.text import shorten
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.points import points_by_skill
from worksheets.exercises.responses import Mark
from worksheets.exercises.skill_label import skill_label
from worksheets.marking.marks import MarkedItem, MarkedSheet
from worksheets.wording import Wording

_MOST_LISTED = 8


class MissedQuestion(NamedTuple):
    """This is a row in the table of the questions that were missed most."""

    question: str
    missed: str  # how many of how many, as in `5 / 24`
    cause: str


def most_missed(sheets: Sequence[MarkedSheet], words: Wording) -> list[MissedQuestion]:
    """Return the questions that were missed most, the worst first."""
    answered = _items_by_question(sheets, words)
    missed = {}
    for name, items in answered.items():
        misses = [item for item in items if item.mark != Mark.RIGHT]
        if misses:
            missed[name] = misses

    def severity(name: str) -> float:
        """Return the count of misses times their share of the answers."""
        return len(missed[name]) ** 2 / len(answered[name])

    rows = []
    for name in sorted(missed, key=severity, reverse=True)[:_MOST_LISTED]:
        tally = f"{len(missed[name])} / {len(answered[name])}"
        rows.append(MissedQuestion(name, tally, _likely_cause(missed[name], words)))
    return rows


def _items_by_question(
    sheets: Sequence[MarkedSheet], words: Wording
) -> dict[str, list[MarkedItem]]:
    """Group the items that are not in doubt, under a name for each group.

    A group is one question where pupils share a sheet, and else a whole exercise.
    """
    copies = Counter(marked.sheet for marked in sheets)
    shared_sheets = sum(count > 1 for count in copies.values())
    # Beside shared sheets, a whole exercise says whose it is, or it would read as the class's.
    alone = ", ".join(marked.label for marked in sheets if copies[marked.sheet] == 1)
    whose = f" [{shorten(alone, 40)}]" if shared_sheets else ""
    groups: dict[str, list[MarkedItem]] = defaultdict(list)
    for marked in sheets:
        for label, item in _labelled_items(marked, words):
            name = words(f"exercises.{item.question.name}.name")
            if copies[marked.sheet] > 1 or len(sheets) == 1:
                if shared_sheets > 1:
                    label += f" […{marked.sheet.code[-6:]}]"
                answer = shorten(answer_text(item.question, words), 40)
                name = f"{label} {name} → {answer}"
            else:
                name += whose
            if item.mark != Mark.DOUBT:
                groups[name].append(item)
    return groups


def _labelled_items(marked: MarkedSheet, words: Wording) -> Iterator[tuple[str, MarkedItem]]:
    return zip(item_labels(marked.sheet, words), marked.items, strict=True)


def _likely_cause(items: Sequence[MarkedItem], words: Wording) -> str:
    """Name the mistake that the answers show or, if none was typed, the question's first trap."""
    question = items[0].question
    mistakes = Counter(item.misconception for item in items if item.misconception)
    if mistakes:
        [(mistake, count)] = mistakes.most_common(1)
        return f"{count} × {question.cause(mistake, words)}"
    if any(item.written for item in items):
        return ""
    traps = list(question.mistakes)
    return words("mark.perhaps", text=question.cause(traps[0], words)) if traps else ""


def level_tables(
    sheets: Sequence[MarkedSheet], words: Wording, skills_per_table: int = 6
) -> list[list[list[str]]]:
    """Return each pupil's points and level in each skill of a check, in tables with headings.

    Pupils who were assessed on the same skills share a table.
    """
    tables: dict[tuple[str, ...], list[list[str]]] = {}
    for marked in sheets:
        if (result := marked.assessment) is None:
            continue
        all_parts = points_by_skill(marked.sheet)
        for start in range(0, len(all_parts), skills_per_table):
            parts = all_parts[start : start + skills_per_table]
            names = tuple(skill_label(part.skill, words) for part in parts)
            table = tables.setdefault(names, [[words("mark.column_pupil"), *names]])
            table.append([marked.label, *(result.skill_text(part, words) for part in parts)])
    return list(tables.values())


def class_row(sheet: MarkedSheet, words: Wording) -> tuple[str, str, str]:
    """Return a pupil, their score, and the items that went wrong or are in doubt.

    While answers are in doubt, the score is the range in which it may end: `7–8 / 10`.
    """
    signs = {Mark.WRONG: "", Mark.BLANK: "–", Mark.DOUBT: "?"}
    faults = [
        label + signs[item.mark]
        for label, item in _labelled_items(sheet, words)
        if item.mark != Mark.RIGHT
    ]
    right, doubts = sheet.count(Mark.RIGHT), sheet.count(Mark.DOUBT)
    earned = f"{right}–{right + doubts}" if doubts else str(right)
    score = f"{earned} / {len(sheet.items)}"
    if mark := sheet.assessment and sheet.assessment.mark_text(words):
        score = f"{mark} ({score})"
    return sheet.label, score, " ".join(faults) or "✓"
