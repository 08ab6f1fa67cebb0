"""This module writes an item's label and answer as short texts, for lists and for the terminal."""

from collections.abc import Iterator

from worksheets.exercises import views
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording


def item_label(words: Wording, index: int) -> str:
    """Return an item's letter, or its number once the letters run out."""
    letters = words("exercises.item_letters").split()
    return letters[index] if index < len(letters) else str(index + 1)


def answer_text(item: AnyQuestion, words: Wording) -> str:
    """Return whatever the key writes or ticks for an item, in reading order."""
    return " · ".join(_view_answers(item.show(words), words))


def labelled_answers(exercise: Exercise, words: Wording) -> list[str]:
    """Return a line like `a) 300,000` for each item. What is read out precedes the answer."""
    lines = []
    for index, item in enumerate(exercise.items):
        spoken = f"{item.given['words']}: " if item.is_heard else ""
        lines.append(f"{item_label(words, index)})\u00a0{spoken}{answer_text(item, words)}")
    return lines


def item_labels(sheet: Sheet, words: Wording) -> list[str]:
    """Return a label like `2b` for each item of a sheet."""
    labels = []
    for number, exercise in enumerate(sheet.exercises, 1):
        for index in range(len(exercise.items)):
            label = item_label(words, index)
            labels.append(f"{number}.{label}" if label.isdigit() else f"{number}{label}")
    return labels


def _view_answers(view: views.View, words: Wording) -> Iterator[str]:
    for row in view.rows:
        blank_columns = [column for column, part in enumerate(row) if isinstance(part, views.Blank)]
        if len(blank_columns) > 1:  # a sum or a chain, which keeps the signs between its blanks
            yield " ".join(_part_text(part) for part in row[blank_columns[0] :])
        else:
            for column, part in enumerate(row):
                yield from _part_answers(part, view, column, words)


def _part_answers(part: views.Part, view: views.View, column: int, words: Wording) -> Iterator[str]:
    """Yield what the key adds to the part in one column of a view."""
    match part:
        case views.Blank() | views.Sign():
            yield part.answer
        case views.NumberLine(mark=float(share)):
            yield words("exercises.along", n=round(100 * share))
        case views.ShipBoxes(secret=True) | views.DigitBoxes():
            yield words.format_number(part.digits)
        case views.Chart(secret=True):
            whole_columns = len(part.digits) - part.decimals
            whole = part.digits[:whole_columns].strip(EMPTY)
            decimals = part.digits[whole_columns:].strip(EMPTY)
            yield words.format_number(f"{whole}.{decimals}")
        case views.Tick(ticked=True):
            heading = view.head[column] if view.head else None
            yield heading.text.replace("\n", " ") if isinstance(heading, views.Text) else part.label
        case views.NumbersBoard():
            rows = ", ".join(map(words.row, part.sunk)) or "–"
            yield words("exercises.sunk_rows", player=part.title, rows=rows)
        case views.Harbour():
            yield from map(str, part.pairs)
        case views.Wholes(secret=True):
            yield words("exercises.decimal-shade.shaded", n=part.shaded)
        case views.Puzzle():
            for ship in part.ships:
                ends = [ship[0], ship[-1]] if len(ship) > 1 else [ship[0]]
                yield "–".join(words.sea_square(*end) for end in ends)
        case views.SeaBoard():
            for _, blank in part.lines:
                yield blank.answer


def _part_text(part: views.Part) -> str:
    if isinstance(part, views.Blank):
        return part.answer
    if isinstance(part, views.Text):
        return part.text
    return ""
