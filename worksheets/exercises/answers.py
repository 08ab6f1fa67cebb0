"""An item's answer as a short text, for lists and for the terminal."""

from collections.abc import Iterator

from worksheets.exercises import views
from worksheets.exercises.question import AnyQuestion
from worksheets.exercises.sheets import Exercise, Sheet
from worksheets.games.facts import EMPTY
from worksheets.wording import Wording


def item_label(words: Wording, index: int) -> str:
    """a, b, c; numbers once the letters run out."""
    letters = words("exercises.item_letters").split()
    return letters[index] if index < len(letters) else str(index + 1)


def answer_text(item: AnyQuestion, words: Wording) -> str:
    """Whatever the key writes or ticks, in reading order."""
    return " · ".join(_answers(item.show(words), words))


def labelled_answers(exercise: Exercise, words: Wording) -> list[str]:
    """`a) 300,000` for each item, after what is read out for it."""
    spoken = (item.given["words"] if item.is_heard else None for item in exercise.items)
    return [
        f"{item_label(words, index)})\u00a0{f'{said}: ' if said else ''}{answer_text(item, words)}"
        for index, (item, said) in enumerate(zip(exercise.items, spoken, strict=True))
    ]


def item_labels(sheet: Sheet, words: Wording) -> list[str]:
    """`2b`, for each of its items."""
    numbered = enumerate(sheet.exercises, 1)
    labels = ((n, item_label(words, i)) for n, own in numbered for i in range(len(own.items)))
    return [f"{n}.{label}" if label.isdigit() else f"{n}{label}" for n, label in labels]


def _answers(view: views.View, words: Wording) -> Iterator[str]:
    for row in view.rows:
        blanks = [index for index, part in enumerate(row) if isinstance(part, views.Blank)]
        if len(blanks) > 1:  # a sum or a chain, which keeps the signs between its blanks
            yield " ".join(map(_written, row[blanks[0] :]))
            continue
        for column, part in enumerate(row):
            match part:
                case views.Blank() | views.Sign():
                    yield part.answer
                case views.NumberLine(mark=float(share)):
                    yield words("exercises.along", n=round(100 * share))
                case views.ShipBoxes(secret=True) | views.DigitBoxes():
                    yield words.grouped(part.digits)
                case views.Chart(secret=True):
                    cut = len(part.digits) - part.decimals
                    whole, decimals = part.digits[:cut].strip(EMPTY), part.digits[cut:].strip(EMPTY)
                    yield words.grouped(f"{whole}.{decimals}")
                case views.Tick(ticked=True):
                    heading = view.head[column] if view.head else None
                    yield (
                        heading.text.replace("\n", " ")
                        if isinstance(heading, views.Text)
                        else part.label
                    )
                case views.NumbersBoard():
                    rows = ", ".join(map(words.row, part.sunk)) or "–"
                    yield words("exercises.sunk_rows", player=part.title, rows=rows)
                case views.Puzzle():
                    for ship in part.ships:
                        ends = dict.fromkeys((ship[0], ship[-1]))
                        yield "–".join(words.sea_square(*end) for end in ends)
                case views.SeaBoard():
                    yield from (blank.answer for _, blank in part.lines)


def _written(part: views.Part) -> str:
    if isinstance(part, views.Blank):
        return part.answer
    return part.text if isinstance(part, views.Text) else ""
