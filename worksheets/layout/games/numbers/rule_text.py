"""The numbers game's rule card, with a drawn example."""

from worksheets.games.facts import EMPTY, Square
from worksheets.games.numbers.referee import referee
from worksheets.games.numbers.ships import Level
from worksheets.layout import figures
from worksheets.layout.faces import Face
from worksheets.layout.flow import Block, text_block
from worksheets.layout.games import Desk
from worksheets.layout.games.rule_card import numbered_rules, rules_heading
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style

# One row of both boards. From the left: an empty square, a 6 against a 2, and last a tie.
# Ships of three digits fill their row, so there a second tie stands for the empty square.
_EXAMPLES = {3: ("160", "120"), 4: ("1600", ".210"), 6: ("160233", ".21803")}
_NEW_DIGITS = "5", "8"


def numbers_rules(style: Style, face: Face, game: Level, desk: Desk) -> list[Block]:
    words = style.words
    where = words("rules.where_aligned" if game.aligned else "rules.where_free")
    keys = [f"rules.numbers.{index}" for index in range(9)]
    keys[0] = keys[0] if desk.supervised else "rules.pairs"
    keys[1] = "rules.numbers_dealt" if desk.dealt else keys[1]
    rules = [words(key, fleet=words.listed(game.fleet), where=where) for key in keys]
    rules[2] += f" {words('rules.full_name')}"
    lists = [("reminder", 4), *[("checklist", 6)] * desk.supervised]
    return [
        *numbered_rules(style, face, rules),
        rules_heading(style, "rules.example"),
        *_example(style, face, game),
        *_lists(style, face.sized(face.size - 1.5), lists),
    ]


def _lists(style: Style, face: Face, lists: list[tuple[str, int]]) -> list[Block]:
    """Side by side, except in large print."""
    if style.large and len(lists) > 1:
        return [block for own in lists for block in _lists(style, face, [own])]
    both, x = style.block(), 0.0
    for (name, count), share in zip(lists, (0.36, 0.64) if lists[1:] else [1], strict=True):
        width = share * style.width
        y = both.paragraph(style.heading, x, 0, width - 4, style.words(f"rules.{name}_title"))
        for index in range(count):
            both.text(face, x, y + face.line / 2, "•")
            y = both.paragraph(face, x + 3.5, y, width - 7, style.words(f"rules.{name}.{index}"))
        both.height = max(both.height, y)
        x += width
    return [Block(both, 2, stretch=7)]


def _example(style: Style, face: Face, level: Level) -> list[Block]:
    """Row B of both boards, as the referee marks it."""
    words, columns = style.words, max(n for n in _EXAMPLES if n <= level.digits)
    yours, theirs = _EXAMPLES[columns]
    tied = [column for column in range(columns) if yours[column] == theirs[column]]
    outcome = referee(((yours,), (theirs,)), {Square(0, column): [_NEW_DIGITS] for column in tied})
    drawing = style.block(face.line + figures.board_heading_height(style) + 0.9 * style.box)
    width = style.width / 2 - style.gap
    for seat, key in enumerate(("you", "them")):
        box = Box(seat * (style.width - width), face.line, width, drawing.height - face.line)
        grid = figures.place_board(drawing, style, box, [1], columns)
        drawing.fit(style.bold, Box(grid.x, 0, grid.box.width, face.line), words(f"rules.{key}"))
        figures.write_marked(drawing, style, grid, outcome.boards[seat], outcome.marks[seat])

    place = columns - 2
    said = [words.said(int(row[1]), place).replace(" ", "\u00a0") for row in (yours, theirs)]
    empty = words("rules.example_empty", place=words.place_name(columns - 1))
    new = dict(zip(("yours", "theirs"), _NEW_DIGITS, strict=True))
    win = {"place": words.place_name(place), "yours": said[0], "theirs": said[1]}
    texts = [
        words("rules.numbers_example", row=words.row(1), **win),
        *[f"{empty} {words('rules.example_aligned')}" if level.aligned else empty]
        * (EMPTY in theirs),
        *(
            words(
                "rules.example_tie",
                place=words.place_name(columns - 1 - at),
                digit=yours[at],
                **new,
            )
            for at in tied
        ),
        words("rules.example_sinks", lost=outcome.fates[0][0].lost, n=columns),
    ]
    lines = [text_block(style, face, text, 0.8)._replace(stretch=1) for text in texts]
    return [Block(drawing, 1, keep=True, stretch=1), *lines]
