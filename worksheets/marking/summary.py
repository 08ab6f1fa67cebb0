"""What a pile of marked sheets comes to, for the teacher and for each pupil."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.basics.text import shorten
from worksheets.exercises.answers import answer_text, item_labels
from worksheets.exercises.responses import Mark
from worksheets.marking.marks import MarkedItem, MarkedSheet
from worksheets.wording import Wording

_MOST_LISTED = 8


class Missed(NamedTuple):
    question: str
    missed: str
    cause: str


def most_missed(sheets: Sequence[MarkedSheet], words: Wording) -> list[Missed]:
    """Question by question where pupils share a sheet, and else exercise by exercise."""
    holders = Counter(sheet.sheet for sheet in sheets)
    several = sum(count > 1 for count in holders.values()) > 1
    groups: dict[str, list[MarkedItem]] = defaultdict(list)
    for sheet in sheets:
        for label, item in zip(item_labels(sheet.sheet, words), sheet.items, strict=True):
            name = words(f"exercises.{item.question.name}.name")
            if holders[sheet.sheet] > 1 or len(sheets) == 1:
                answer = shorten(answer_text(item.question, words), 40)
                code = f" […{sheet.sheet.code[-6:]}]" * several
                name = f"{label}{code} {name} → {answer}"
            if item.mark != Mark.DOUBT:
                groups[name].append(item)
    missed = {name: [i for i in items if i.mark != Mark.RIGHT] for name, items in groups.items()}
    worst = sorted(
        filter(missed.get, missed), key=lambda name: -(len(missed[name]) ** 2) / len(groups[name])
    )
    return [
        Missed(
            name, f"{len(missed[name])} / {len(groups[name])}", _likely_cause(missed[name], words)
        )
        for name in worst[:_MOST_LISTED]
    ]


def _likely_cause(items: Sequence[MarkedItem], words: Wording) -> str:
    """What the answers show. Where none was typed, the trap that the question sets."""
    question = items[0].question
    for name, count in Counter(filter(None, (i.misconception for i in items))).most_common(1):
        return f"{count} × {question.cause(name, words)}"
    traps = [] if any(item.written for item in items) else list(question.mistakes)
    return words("mark.perhaps", text=question.cause(traps[0], words)) if traps else ""


def class_row(sheet: MarkedSheet, words: Wording) -> tuple[str, str, str]:
    """A pupil, their score, and the items that went wrong or are in doubt."""
    signs = {Mark.WRONG: "", Mark.BLANK: "–", Mark.DOUBT: "?"}
    labelled = zip(item_labels(sheet.sheet, words), sheet.items, strict=True)
    faults = [label + signs[item.mark] for label, item in labelled if item.mark != Mark.RIGHT]
    return sheet.label, f"{sheet.count(Mark.RIGHT)} / {len(sheet.items)}", " ".join(faults) or "✓"


def slip_lines(sheet: MarkedSheet, words: Wording) -> Iterator[tuple[int | None, str]]:
    """In a child's words, each with the item that it is about. A tip is given once."""
    right, settled = sheet.count(Mark.RIGHT), len(sheet.items) - sheet.count(Mark.DOUBT)
    phrase = "mark.slip_all" if right == len(sheet.items) else "mark.slip_score"
    yield None, words(phrase, right=right, of=settled)
    told = set()
    for index, (label, item) in enumerate(
        zip(item_labels(sheet.sheet, words), sheet.items, strict=True)
    ):
        if item.mark in (Mark.RIGHT, Mark.DOUBT):
            continue
        answer = answer_text(item.question, words)
        kind = "blank" if item.mark == Mark.BLANK else "wrote" if item.written else "wrong"
        line = words(
            f"mark.slip_{kind}",
            label=label,
            written=shorten(item.written or "", 120),
            answer=answer,
        )
        if item.misconception and item.misconception not in told:
            told.add(item.misconception)
            line += f" {words(f'mistakes.tip.{item.misconception}')}"
        yield index, line
