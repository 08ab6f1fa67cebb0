"""These are the stories and the settings of word problems, and the numbers that suit each.

A setting's phrases are `problems.<setting>.<story>`, and the same with `_answer` at the end.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from worksheets.basics.numbers import Number, exact, worth
from worksheets.exercises.draw import Draw, Q, QuestionSpec


class Story(StrEnum):
    """A story says what a problem gives and what it asks."""

    TOTAL = auto()  # `number` full holders of `size` things, and some `loose`
    FULL = auto()  # how many holders `number` things fill
    LEFT = auto()  # and how many things are then left over
    NEEDED = auto()  # how many holders all the things need
    MISSING = auto()  # how many more things would fill the last
    MANY = auto()  # `size` times the measure `number`
    SHARED = auto()  # the measure `number` in `size` equal parts
    MORE = auto()  # `number` things, and `loose` holders of `size` more
    LESS = auto()  # `number` things, of which `loose` holders of `size` go
    MIXED = auto()  # `number` holders of `size`, and `loose` that hold a tenth as much
    JOINED = auto()  # `number` wholes, and `loose` parts of which a whole has `size`
    REMAINS = auto()  # what is left of the measure `loose`, after `size` times `number`


class Setting(NamedTuple):
    """A setting is what a problem is about. Its amounts are those that one could meet there."""

    name: str
    stories: str  # their ids, parted by spaces
    sizes: tuple[int, ...]
    least: int  # things in all; of a measure, hundredths in one portion
    most: int
    decimals: int = 0  # that a sheet must have
    is_money: bool = False
    most_holders: int = 9999
    portions: tuple[int, ...] = ()  # in hundredths, if things come only in these sizes

    def tells(self, story: Story) -> bool:
        return story in self.stories.split()


class Problem(NamedTuple):
    """A problem is a story in a setting, with its numbers."""

    story: Story
    setting: str
    number: Number
    size: int
    loose: int | None = None


_ANY = 10**7 - 1
_BOTTLES = (20, 25, 33, 50, 75, 125, 150)
SETTINGS = (
    Setting("marbles", "total more less full left", (10,), 20, 399),
    Setting("stickers", "total more needed missing", (10,), 20, 699),
    Setting("beads", "total less full left", (10, 100), 20, 2999),
    Setting("eggs", "total full needed missing", (10,), 20, 999),
    Setting("savings", "total less mixed", (10, 100), 20, 999),
    Setting("game", "total more less mixed", (10, 100, 1000, 10_000, 100_000), 20, _ANY),
    Setting("library", "more left needed missing", (100,), 1000, 499_999),
    Setting("stadium", "total less", (100, 1000), 2000, 79_999),
    Setting("town", "more less", (1000,), 30_000, _ANY),
    Setting("factory", "total mixed full left needed missing", (100, 1000), 1000, _ANY),
    Setting("shells", "total more full", (10,), 20, 299),
    Setting("ferry", "less needed", (10, 100), 20, 2999),
    Setting(
        "treasure",
        "total mixed full left needed missing",
        (10, 100, 1000),
        20,
        49_999,
        most_holders=50,
    ),
    Setting("flowers", "total more less full left", (10,), 20, 499),
    Setting("bricks", "total more less mixed", (10, 100), 20, 2999),
    Setting("caps", "more mixed full left", (100, 1000), 400, _ANY),
    Setting("forest", "total more less missing", (100, 1000), 1000, _ANY),
    Setting("printer", "less full needed missing", (100, 1000), 1000, _ANY),
    Setting("purse", "joined", (10,), 200, 900, decimals=1, is_money=True),
    Setting("jump", "joined", (100,), 200, 300, decimals=2),
    Setting("party", "joined", (10,), 200, 900, decimals=1),
    Setting("shop", "many shared remains", (10, 100), 105, 495, decimals=2, is_money=True),
    Setting("ribbon", "many shared remains", (10, 100), 20, 195, decimals=1),
    Setting("juice", "many shared remains", (10, 100), 20, 150, decimals=1, portions=_BOTTLES),
    Setting("apples", "many shared remains", (10, 100), 110, 495, decimals=1),
    Setting("moorings", "many shared", (10,), 210, 895, decimals=1),
)
SETTINGS_BY_NAME = {setting.name: setting for setting in SETTINGS}

# The stories of each step: whole numbers count things, and decimals measure them.
# Counting needs no exchange at step 1, which may come before exchanges are taught.
_COUNTING = {
    1: (Story.TOTAL, Story.MORE, Story.LESS),
    2: (Story.NEEDED, Story.MORE, Story.LEFT, Story.MIXED, Story.FULL),
    3: (Story.MISSING, Story.LESS, Story.MIXED, Story.NEEDED),
}
_WITHOUT_DIVIDING = {
    1: (Story.TOTAL, Story.MORE, Story.LESS),
    2: (Story.MORE, Story.LESS, Story.MIXED),
    3: (Story.MIXED, Story.LESS, Story.TOTAL),
}
_MEASURING = {
    1: (Story.JOINED, Story.MANY),
    2: (Story.MANY, Story.SHARED, Story.JOINED),
    3: (Story.SHARED, Story.REMAINS, Story.MANY),
}
_CHANGES = (Story.MORE, Story.LESS)  # in these, only a few holders come or go
_AGE_OF_HUNDRED_PORTIONS = 10
_STOCKS = (20, 50)  # from which ten portions are taken; as euros, these are notes


def draw_problem(draw: Draw[Q], earlier_settings: Sequence[str]) -> Problem | None:
    """Draw a problem, in a setting that the sheet has not had if there is one."""
    spec = draw.spec
    counting = _WITHOUT_DIVIDING if spec.is_youngest else _COUNTING
    stories = _MEASURING if spec.decimals else counting
    story = draw.in_turn(stories[spec.step])
    if story == Story.MIXED and spec.digits == 2:  # the smaller holders would hold one thing
        story = Story.TOTAL
    settings = _settings_for(story, spec)
    if not settings and story == Story.TOTAL:  # no holder is large enough for nine of them to do
        story = Story.MORE
        settings = _settings_for(story, spec)
    if not settings:
        return None
    unused = [setting for setting in settings if setting.name not in earlier_settings]
    setting = draw.shape_dice.pick(unused or settings)
    if story == Story.JOINED:
        return _draw_joined(draw, setting)
    return (_draw_measuring if spec.decimals else _draw_counting)(draw, story, setting)


def _settings_for(story: Story, spec: QuestionSpec) -> list[Setting]:
    return [setting for setting in SETTINGS if _suits(setting, story, spec)]


def _suits(setting: Setting, story: Story, spec: QuestionSpec) -> bool:
    if not setting.tells(story) or setting.decimals > spec.decimals:
        return False
    return bool(spec.decimals or _sizes(setting, story, spec))


def _totals(setting: Setting, spec: QuestionSpec) -> range:
    """Return the amounts that have the sheet's length, and that the setting makes plausible."""
    return range(max(setting.least, 10 ** (spec.digits - 1)), min(setting.most + 1, spec.limit))


def _most_holders(setting: Setting, spec: QuestionSpec) -> int:
    """Return how many holders all the things may fill. Ten of them would be an exchange."""
    return 9 if spec.step == 1 else setting.most_holders


def _sizes(setting: Setting, story: Story, spec: QuestionSpec) -> list[int]:
    """Return the largest holders, of which the amounts can fill several."""
    totals = _totals(setting, spec)
    smallest = 100 if story == Story.MIXED else 10
    if story not in _CHANGES:
        smallest = max(smallest, totals.start // _most_holders(setting, spec) + 1)
    sizes = [size for size in setting.sizes if smallest <= size <= totals.stop // 4]
    count = 1 if spec.digits > 5 else 2  # or there would be tens of thousands of holders
    return sizes[-count:] if totals else []


def _draw_counting(draw: Draw[Q], story: Story, setting: Setting) -> Problem | None:
    """Draw the largest amount first. No count is 0 or 1, so every noun is in the plural."""
    spec = draw.spec
    dice = draw.dice
    size = draw.shape_dice.pick(_sizes(setting, story, spec))
    totals = _totals(setting, spec)
    most = totals.stop - 1
    if story not in _CHANGES:
        most = min(most, (_most_holders(setting, spec) + 1) * size - 1)
    full = dice.between(totals.start, most) // size
    # A 0 follows the count of holders, which is the trap of writing both counts side by side.
    loose = dice.between(2, max(8, size // 10 - 1))
    total = full * size + loose
    if full < 2 or total not in totals:
        return None
    if story in _CHANGES:
        most_moved = min(full - 1, full % 10 if spec.step == 1 else 9)
        if most_moved < 2:
            return None
        holders = dice.between(2, most_moved)
        number = total - holders * size if story == Story.MORE else total
        return Problem(story, setting.name, number, size, holders)
    if story not in (Story.TOTAL, Story.MIXED):
        return Problem(story, setting.name, total, size)
    if story == Story.MIXED:
        loose = dice.between(2, 9)
    if spec.step == 3 and (story == Story.MIXED or size == 10):  # ten are to be exchanged
        full -= 1
        loose += 10
    return Problem(story, setting.name, full, size, loose) if full > 1 else None


def _draw_joined(draw: Draw[Q], setting: Setting) -> Problem:
    """Draw some wholes and parts. After step 1, the tenths make one more whole."""
    (size,) = setting.sizes
    wholes = draw.dice.between(setting.least // 100, setting.most // 100)
    parts = draw.dice.between(2, 9)
    if size == 10 and draw.spec.step > 1:
        parts += 10
    elif size == 100 and draw.spec.step == 1:
        parts += 10 * draw.dice.between(1, 5)
    return Problem(Story.JOINED, setting.name, wholes, size, parts)


def _draw_measuring(draw: Draw[Q], story: Story, setting: Setting) -> Problem | None:
    """Draw one portion, of which there are 10, or for older pupils 100."""
    spec = draw.spec
    is_old_enough = spec.age is None or spec.age >= _AGE_OF_HUNDRED_PORTIONS
    may_have_hundred = is_old_enough and spec.step > 1 and story != Story.REMAINS
    sizes = setting.sizes if may_have_hundred and setting.least < spec.limit else (10,)
    size = draw.shape_dice.pick(sizes)
    decimals = min(2, spec.decimals)
    unit = 10 ** (2 - decimals)  # in hundredths
    if setting.portions:
        count = draw.dice.pick([part // unit for part in setting.portions if part % unit == 0])
    else:
        count = draw.dice.between(setting.least // unit, setting.most // unit)
    portion = worth(count, -decimals)
    total = exact(portion * size)
    if count % 10 == 0 or total >= spec.limit:
        return None
    if story == Story.REMAINS:
        stock = next(stock for stock in _STOCKS if stock > total)
        return Problem(story, setting.name, portion, size, stock) if stock - total > 1 else None
    return Problem(story, setting.name, portion if story == Story.MANY else total, size)
