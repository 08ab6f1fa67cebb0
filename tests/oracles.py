"""The rules written a second time, as plainly as can be, with nothing from the package."""

import re
from collections import Counter
from functools import cache


def broken(number):
    counts = Counter(number)
    rules = {
        "no_zero": not counts["0"],
        "no_one": not counts["1"],
        "repeated_digit": any(counts[digit] > 2 for digit in "012345678"),
        "too_many_nines": counts["9"] > 1,
        "leading_zero": number[0] == "0",
    }
    return [rule for rule, is_broken in rules.items() if is_broken]


def legal(number):
    return "0" in number and "1" in number and not broken(number)


@cache
def all_ships(length):
    return [str(n) for n in range(10 ** (length - 1), 10**length) if legal(str(n))]


def marks(board, other):
    """A board's ✓ and ✗ against another that it has no tie with."""
    return [
        "".join(
            "." if a == "." else "✓" if b != "." and int(a) > int(b) else "✗"
            for a, b in zip(mine, theirs, strict=True)
        )
        for mine, theirs in zip(board, other, strict=True)
    ]


def sunk_rows(marked):
    return [row for row, line in enumerate(marked) if line.count("✗") > line.count("✓")]


def winner(first, second):
    """1, 2, or None for a draw."""
    lost = len(sunk_rows(marks(first, second))), len(sunk_rows(marks(second, first)))
    return None if lost[0] == lost[1] else 1 if lost[0] < lost[1] else 2


def classic_ships(board):
    """Each letter's squares, as `B5`."""
    letters = sorted(set("".join(board)) - {"."})
    return [
        [
            f"{'ABCDEFGHIJ'[row]}{column + 1}"
            for row, line in enumerate(board)
            for column, found in enumerate(line)
            if found == letter
        ]
        for letter in letters
    ]


_GREEK = {
    "ένα|μία": 1, "δύο": 2, "τρία|τρεις": 3, "τέσσερα|τέσσερις": 4, "πέντε": 5, "έξι": 6,
    "επτά": 7, "οκτώ": 8, "εννέα": 9, "δέκα": 10, "έντεκα": 11, "δώδεκα": 12,
    "δεκατρία|δεκατρείς": 13, "δεκατέσσερα|δεκατέσσερις": 14, "δεκαπέντε": 15, "δεκαέξι": 16,
    "δεκαεπτά": 17, "δεκαοκτώ": 18, "δεκαεννέα": 19, "είκοσι": 20, "τριάντα": 30, "σαράντα": 40,
    "πενήντα": 50, "εξήντα": 60, "εβδομήντα": 70, "ογδόντα": 80, "ενενήντα": 90, "εκατόν?": 100,
    "διακόσι(α|ες)": 200, "τριακόσι(α|ες)": 300, "τετρακόσι(α|ες)": 400, "πεντακόσι(α|ες)": 500,
    "εξακόσι(α|ες)": 600, "επτακόσι(α|ες)": 700, "οκτακόσι(α|ες)": 800, "εννιακόσι(α|ες)": 900,
}  # fmt: skip


def greek_value(words):
    total = group = 0
    for word in words.split():
        scales = {"χίλ": 10**3, "χιλ": 10**3, "εκατομ": 10**6, "δισεκατομ": 10**9}
        if scale := sum(n for stem, n in scales.items() if word.startswith(stem)):
            total, group = total + (group or 1) * scale, 0
        else:
            (value,) = (n for pattern, n in _GREEK.items() if re.fullmatch(pattern, word))
            group += value
    return total + group
