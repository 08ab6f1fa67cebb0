"""Simulated pupils answer a scannable page, rightly and wrongly, and say what they did."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from training import hands
from training.hands import Pictures
from training.paper import Hand, Slot

WRONG = 0.25  # the share of answers
_USUAL_MISTAKES = 0.4  # the share of wrong answers, where the question has one that fits


class Answer(NamedTuple):
    slots: Sequence[Slot]
    mark: str  # that it deserves
    spoilt: str = ""  # `struck` or `overwritten`, if one of its digits is


def answer_page(
    hand: Hand,
    page: Pictures,
    slots: Sequence[Slot],
    items: Sequence[Mapping[str, Any]],
    blank: float = 0,
    spoilt: float = 0,
) -> dict[int, Answer]:
    """Answer the items of a page, and leave blank or spoil about these shares of them."""
    answers = {}
    for item, group in groupby(slots, lambda slot: slot["item"]):
        own = list(group)
        if hand.rng.random() < blank:
            answers[item] = Answer(own, "blank")
        elif hand.rng.random() < WRONG:
            texts = _usual_mistake(hand, own, items[item]["wrong"]) or with_a_slip(hand, own)
            answers[item] = Answer(own, "wrong", write(hand, page, own, texts, spoilt))
        else:
            texts = [slot["answer"] for slot in own]
            answers[item] = Answer(own, "right", write(hand, page, own, texts, spoilt))
    return answers


def write(
    hand: Hand, page: Pictures, slots: Sequence[Slot], texts: Sequence[str], spoilt: float = 0
) -> str:
    """Write these characters, and say if one of them was `struck` or `overwritten`."""
    for slot, text in zip(slots, texts, strict=True):
        if text:
            hand.fill(page, slot, text)
    digits = _digit_positions(slots, texts)
    if not digits or hand.rng.random() >= spoilt:
        return ""
    position = hand.rng.choice(digits)
    if hand.rng.random() < 0.5:
        hand.write(page, slots[position]["box"], hands.draw_crossing_out(hand.rng))
        return "struck"
    hand.write(page, slots[position]["box"], hand.character(_other_digit(hand, texts[position])))
    return "overwritten"


def with_a_slip(hand: Hand, slots: Sequence[Slot]) -> list[str]:
    """Return the characters of the right answer, with one of them changed."""
    texts = [slot["answer"] for slot in slots]
    match slots[0]["kind"]:
        case "tick":
            others = len(texts) - 1
            return [""] + ["✓"] * others if texts[0] else ["✓"] + [""] * others
        case "sign":
            return [">" if texts == ["<"] else "<"]
        case "line":
            return [str((float(texts[0]) + 0.2) % 1)]
    position = hand.rng.choice(_digit_positions(slots, texts))
    texts[position] = _other_digit(hand, texts[position])
    return texts


def _usual_mistake(hand: Hand, slots: Sequence[Slot], wrong: object) -> list[str] | None:
    """Now and then return the characters of a known mistake, if it is one number that fits."""
    is_number = isinstance(wrong, int | str) and str(wrong).replace(".", "").isdigit()
    has_chart = isinstance(wrong, str) and len(wrong) == len(slots)
    if slots[0]["kind"] != "digit" or not is_number or has_chart or len(str(wrong)) > len(slots):
        return None
    if hand.rng.random() >= _USUAL_MISTAKES:
        return None
    return [*str(wrong), *[""] * (len(slots) - len(str(wrong)))]


def _digit_positions(slots: Sequence[Slot], texts: Sequence[str]) -> list[int]:
    return [at for at, text in enumerate(texts) if text.isdigit() and slots[at]["kind"] == "digit"]


def _other_digit(hand: Hand, digit: str) -> str:
    return str((int(digit) + hand.rng.integers(1, 10)) % 10)
