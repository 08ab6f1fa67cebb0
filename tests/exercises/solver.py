"""Solves an item from its `given` alone, with nothing from the generators."""

from itertools import product

from tests import oracles
from tests.exercises import strand
from tests.exercises.strand import means


def fits(number, clues):
    tests = {
        "value": lambda v: any(int(d) * 10**p == v for p, d in enumerate(reversed(number))),
        "parity": lambda v: int(number) % 2 == v,
        "less": lambda v: int(number) < v,
        "greater": lambda v: int(number) > v,
        "sum": lambda v: sum(map(int, number)) == v,
    }
    return all(tests[clue["kind"]](clue["value"]) for clue in clues)


def _choices(length, clues):
    choices = ["0123456789"] * length
    for clue in clues:
        if clue["kind"] == "value":
            choices[length - len(str(clue["value"]))] = str(clue["value"])[0]
    return choices


def mystery_ships(length, clues):
    """Brute force over the squares that no value fixes."""
    numbers = map("".join, product(*_choices(length, clues)))
    return (n for n in numbers if oracles.legal(n) and fits(n, clues))


def extreme_ship(length, goal, clues):
    """The first legal ship in order, leaving out starts that are already hopeless."""
    choices = _choices(length, clues)
    bounds = [clue for clue in clues if clue["kind"] in ("less", "greater")]

    def extend(start):
        rest = length - len(start)
        fixed = "".join(options for options in choices[len(start) :] if len(options) == 1)
        faults = oracles.broken(start + fixed) if start else []
        missing = sum(rule in ("no_zero", "no_one") for rule in faults)
        if start and (len(faults) > missing or missing > rest - len(fixed)):
            return None
        if start and not any(fits(start + end * rest, bounds) for end in "09"):
            return None
        if not rest:
            return start if fits(start, clues) else None
        digits = sorted(choices[len(start)], reverse=goal == "largest")
        return next(filter(None, (extend(start + digit) for digit in digits)), None)

    return extend("")


def _in_grid(given):
    number = strand.total(given["places"]) if "places" in given else strand.value(given["number"])
    decimals = given.get("decimals", 0)
    whole, rest = divmod(number * 10**decimals, 10**decimals)
    tail = str(rest + 10**decimals)[1:].rstrip("0").ljust(decimals, ".")
    return f"{whole}{tail}".rjust(given["columns"], ".")


def _repair(number):
    changed = (number[:i] + d + number[i + 1 :] for i in range(len(number)) for d in "0123456789")
    legal = {other for other in changed if oracles.legal(other)}
    assert number not in legal
    assert len(legal) >= 2
    return max(legal)


def _referee(first, second):
    assert all(oracles.legal(row.strip(".")) for row in first + second if row.strip("."))
    assert not any(a == b != "." for a, b in zip("".join(first), "".join(second), strict=True))
    marks = [oracles.marks(first, second), oracles.marks(second, first)]
    sunk = list(map(oracles.sunk_rows, marks))
    return {"marks": marks, "sunk": sunk, "winner": oracles.winner(first, second)}


def _replies(board, shots):
    assert len(set(shots)) == len(shots)
    afloat = list(map(set, oracles.classic_ships(board)))
    replies = []
    for shot in shots:
        ship = next((ship for ship in afloat if shot in ship), None)
        if ship:
            ship.remove(shot)
        replies.append("miss" if ship is None else "hit" if ship else "sunk")
    return replies


def _only(solutions):
    (solution,) = solutions
    return solution


SOLVERS = {
    "place-in-grid": _in_grid,
    "legal-or-not": lambda g: oracles.broken(g["number"]),
    "repair": lambda g: _repair(g["number"]),
    "extreme-ship": lambda g: extreme_ship(**g),
    "mystery-ship": lambda g: _only(mystery_ships(**g)),
    "referee": lambda g: _referee(*g["boards"]),
    "coordinates": lambda g: oracles.classic_ships(g["board"]),
    "classic-referee": lambda g: _replies(**g),
    "solitaire": lambda g: _only(solitaires(**g)),
}


def is_right(kind, given, answer, lang):
    if kind in ("words-to-digits", "dictation"):
        return means(given["words"], answer, lang)
    if kind == "digits-to-words":
        return means(answer, given["number"], lang)
    if kind in strand.SOLVERS:
        return strand.is_right(kind, given, answer)
    return SOLVERS[kind](given) == answer


def solitaires(fleet, rows, columns, shown):
    """Every sea that fits, by trying each row's patterns in turn. It knows no deductions."""
    patterns = [
        [
            "".join(cells)
            for cells in product("#.", repeat=len(columns))
            if cells.count("#") == count
            and all(a in ("?", b) for a, b in zip(line, cells, strict=True))
        ]
        for count, line in zip(rows, shown, strict=True)
    ]

    def extended(sea):
        crosswise = ["".join(column) for column in zip(*sea, strict=True)]
        totals = [column.count("#") for column in crosswise]
        left = len(rows) - len(sea)
        if any(not 0 <= n - have <= left for n, have in zip(columns, totals, strict=False)):
            return
        if left:
            above = {at for at, cell in enumerate(sea[-1] if sea else "") if cell == "#"}
            for line in patterns[len(sea)]:
                if not any(
                    cell == "#" and above & {at - 1, at + 1} for at, cell in enumerate(line)
                ):
                    yield from extended([*sea, line])
            return
        long = [len(run) for line in sea + crosswise for run in line.split(".") if len(run) > 1]
        if sorted(long + [1] * (sum(rows) - sum(long))) == sorted(fleet):
            yield sea

    return extended([])
