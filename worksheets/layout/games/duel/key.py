"""The teacher's page has each round's calls, and the best fleet that they allowed."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from worksheets.games.duel.rounds import DuelRounds, Round
from worksheets.layout.drawing import Page
from worksheets.layout.flow import Block, teacher_pages, text_block
from worksheets.layout.frame import join_labels
from worksheets.layout.games.duel.ships import draw_ring
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style
from worksheets.wording.duel import fleet_text, length_text

_CALLS_IN_A_GROUP = 3  # so that the caller keeps her place
_MOST_GROUPS_IN_A_LINE = 5


def key_pages(style: Style, duels: Mapping[str, DuelRounds], label: str = "") -> Iterator[Page]:
    """Return the page for sheets of the same calls, given by code with the longest ships first."""
    words = style.words
    blocks = [
        text_block(style, style.body, words("duel.how_to_call")),
        text_block(style, style.body, words("duel.best_means"), gap=1),
    ]
    if len(duels) > 1:
        blocks.append(text_block(style, style.bold, words("duel.shorter_ships"), gap=1))
        blocks.append(text_block(style, style.body, _what_codes_give(style, duels), gap=1))
    for number, rounds in enumerate(zip(*(duel.rounds for duel in duels.values()), strict=True), 1):
        blocks.append(_round_block(style, number, rounds))
    legend = words("key.labelled", label=words("play.code"), text=", ".join(duels))
    subtitle = join_labels(label, words("duel.teachers_page"))
    return teacher_pages(style, words("play.duel"), subtitle, blocks, legend)


def _what_codes_give(style: Style, duels: Mapping[str, DuelRounds]) -> str:
    words = style.words
    codes = (f"{code} ({length_text(words, duel.game)})" for code, duel in duels.items())
    return words("duel.own_codes", codes=", ".join(codes))


def _round_block(style: Style, number: int, rounds: Sequence[Round]) -> Block:
    """Draw one round: its calls, and the best fleet for each length of ship."""
    words = style.words
    title = words("duel.round", n=number)
    indent = style.heading.width(words("duel.round", n=10)) + style.gap
    width = style.width - indent
    drawing = style.block()
    drawing.line(0, 0, style.width, 0, weight=0.6)

    calls = rounds[0].calls
    lines = ceil(len(calls) / _CALLS_IN_A_GROUP / _MOST_GROUPS_IN_A_LINE)
    per_line = _CALLS_IN_A_GROUP * ceil(len(calls) / _CALLS_IN_A_GROUP / lines)
    pitch = width / ((_CALLS_IN_A_GROUP + 0.4) * _MOST_GROUPS_IN_A_LINE)
    side = 0.92 * pitch
    top = 2
    drawing.text(style.heading, 0, top + side / 2, title)
    last_of_shorter = {len(shorter.calls) - 1 for shorter in rounds[1:]}
    for index, digit in enumerate(calls):
        line, column = divmod(index, per_line)
        x = indent + (column + 0.4 * (column // _CALLS_IN_A_GROUP)) * pitch
        ring = Box(x, top + line * pitch, side, side)
        draw_ring(drawing, style, ring, str(digit))
        if index in last_of_shorter:
            bar = ring.right + 0.24 * pitch
            drawing.line(bar, ring.y, bar, ring.bottom, weight=3)

    y = top + lines * pitch
    for one_round in rounds:
        best = fleet_text(words, one_round.game, one_round.best)
        length = f" ({length_text(words, one_round.game)})" if len(rounds) > 1 else ""
        text = words("key.labelled", label=words("duel.best") + length, text=best)
        y = drawing.paragraph(style.body, indent, y, width, text)
    drawing.height = y
    return Block(drawing, gap=1.5, stretch=5, bookmark=title)
