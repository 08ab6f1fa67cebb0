"""The numbers game's rule card holds its rules in pictures and in words, an example and lists."""

from collections.abc import Sequence

from worksheets.games.facts import EMPTY, Square
from worksheets.games.numbers.referee import NumbersOutcome, referee
from worksheets.games.numbers.ships import NumbersVariant
from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, text_block
from worksheets.layout.games import PlaySetup
from worksheets.layout.games.numbers.pictures import rule_panels
from worksheets.layout.games.rule_card import example_heading, numbered_rules, picture_blocks
from worksheets.layout.place_grid import board_heading_height, draw_place_board
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

_RULE_COUNT = 9
# These end a rule, however a teacher has worded the rest of it.
_LAST_SENTENCES = (
    (2, "rules.full_name"),
    (7, "rules.announce"),
    (8, "rules.tie_break"),
    (8, "rules.show_boards"),
)
_LIST_LENGTHS = {"reminder": 4, "checklist": 6}

# One row of both boards. From the left: an empty square, a 6 against a 2, and last a tie.
# Ships of three digits fill their row, so there a second tie stands for the empty square.
_EXAMPLES = {3: ("160", "120"), 4: ("1600", ".210"), 6: ("160233", ".21803")}
# Aligned ships face each other from end to end.
_ALIGNED_EXAMPLES = {3: ("160", "120"), 4: ("1600", "3210"), 6: ("160233", "421803")}
_WON_COLUMN = 1
_NEW_DIGITS = ("5", "8")  # that the players write to break a tie


def rule_blocks(style: Style, face: Face, game: NumbersVariant, setup: PlaySetup) -> list[Block]:
    words = style.words
    where = words("rules.where_aligned" if game.aligned else "rules.where_free")
    phrases = [f"rules.numbers.{index}" for index in range(_RULE_COUNT)]
    if not setup.supervised:
        phrases[0] = "rules.pairs"
    if setup.dealt:
        phrases[1] = "rules.numbers_dealt"
    if game.aligned:
        phrases[5] = "rules.zero_plays"
    rules = [words(phrase, fleet=words.join_list(game.fleet), where=where) for phrase in phrases]
    for index, phrase in _LAST_SENTENCES:
        rules[index] += f" {words(phrase)}"
    return [
        *picture_blocks(style, face, rule_panels(style, game)),
        *numbered_rules(style, face, rules),
        example_heading(style),
        *_example_blocks(style, face, game),
        *_list_blocks(style, face.at_size(face.size - 1.5), setup.supervised),
    ]


def _list_blocks(style: Style, face: Face, supervised: bool) -> list[Block]:
    """Return the reminder and any supervisor's checklist, side by side except in large print."""
    rows: list[dict[str, float]]  # the lists of each row, with their shares of its width
    if not supervised:
        rows = [{"reminder": 1}]
    elif style.large:
        rows = [{"reminder": 1}, {"checklist": 1}]
    else:
        rows = [{"reminder": 0.36, "checklist": 0.64}]
    return [Block(_draw_lists(style, face, shares), gap=2, stretch=7) for shares in rows]


def _draw_lists(style: Style, face: Face, shares: dict[str, float]) -> Drawing:
    """Draw bulleted lists side by side, each in its share of the page's width."""
    drawing = style.block()
    x = 0.0
    for name, share in shares.items():
        width = share * style.width
        y = drawing.paragraph(style.heading, x, 0, width - 4, style.words(f"rules.{name}_title"))
        for index in range(_LIST_LENGTHS[name]):
            drawing.text(face, x, y + face.line_height / 2, "•")
            y = drawing.paragraph(face, x + 3.5, y, width - 7, style.words(f"rules.{name}.{index}"))
        drawing.height = max(drawing.height, y)
        x += width
    return drawing


def _example_blocks(style: Style, face: Face, game: NumbersVariant) -> list[Block]:
    """Return one row of both boards as the referee marks it, and the sentences that explain it."""
    columns = max(length for length in _EXAMPLES if length <= game.digits)
    yours, theirs = (_ALIGNED_EXAMPLES if game.aligned else _EXAMPLES)[columns]
    # Row B, unless an outlined ship of this length lies in another.
    row = game.fleet.index(columns) if game.aligned and game.fleet[1] != columns else 1
    tied_columns = [column for column in range(columns) if yours[column] == theirs[column]]
    new_digits = {Square(0, column): [_NEW_DIGITS] for column in tied_columns}
    outcome = referee(((yours,), (theirs,)), new_digits)
    boards = _draw_example_boards(style, face, outcome, row, columns)

    sentences = _explain_duels(style, row, yours, theirs, tied_columns)
    your_ship = outcome.fates[0][0]
    sentences.append(style.words("rules.example_sinks", lost=your_ship.lost, n=columns))
    lines = [text_block(style, face, text, gap=0.8)._replace(stretch=1) for text in sentences]
    return [Block(boards, gap=1, keep_with_next=True, stretch=1), *lines]


def _draw_example_boards(
    style: Style, face: Face, outcome: NumbersOutcome, row: int, columns: int
) -> Drawing:
    top = face.line_height
    drawing = style.block(top + board_heading_height(style, columns) + 0.75 * style.box_side)
    width = style.width / 2 - style.gap
    for seat, player in enumerate(("you", "them")):
        box = Box(seat * (style.width - width), top, width, drawing.height - top)
        grid = draw_place_board(drawing, style, box, [row], columns)
        drawing.fit(style.bold, Box(grid.x, 0, grid.box.width, top), style.words(f"rules.{player}"))
        figures.write_marked_digits(drawing, style, grid, outcome.boards[seat], outcome.marks[seat])
    return drawing


def _explain_duels(
    style: Style, row: int, yours: str, theirs: str, tied_columns: Sequence[int]
) -> list[str]:
    """Return a sentence for the example's won square, for its empty square, and for each tie."""
    words = style.words
    highest_place = len(yours) - 1
    won_place = highest_place - _WON_COLUMN

    def value_in_won_column(digits: str) -> str:
        return words.spoken_value(int(digits[_WON_COLUMN]), won_place).replace(" ", "\u00a0")

    sentences = [
        words(
            "rules.numbers_example",
            row=words.row(row),
            place=words.place_name(won_place),
            yours=value_in_won_column(yours),
            theirs=value_in_won_column(theirs),
        )
    ]
    if EMPTY in theirs:
        sentences.append(words("rules.example_empty", place=words.place_name(highest_place)))
    your_new_digit, their_new_digit = _NEW_DIGITS
    for column in tied_columns:
        sentence = words(
            "rules.example_tie",
            place=words.place_name(highest_place - column),
            digit=yours[column],
            yours=your_new_digit,
            theirs=their_new_digit,
        )
        sentences.append(sentence)
    return sentences
