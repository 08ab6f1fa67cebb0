"""Class lists. Only names, classes and levels are kept; every other column is left where it is.

The steps: read the tabs, find their tables, list each table's pupils, and join the lists.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from worksheets.basics import limits
from worksheets.basics.errors import InputError
from worksheets.basics.source import Source
from worksheets.basics.text import label_key
from worksheets.classroom.pupils import Enrolled, Roster
from worksheets.reading.headings import find_table
from worksheets.reading.notes import Notes
from worksheets.reading.rosters.tabled import parts_of, tabled_pupils, used_titles
from worksheets.reading.rosters.typed import typed_pupils
from worksheets.reading.table import Hints, read_tabs

_MOST_ROWS = 3 * limits.PUPILS  # with titles and repeated headings

Listed = tuple[str | None, list[Enrolled]]  # the name of a tab, and the pupils of a table in it


def read_roster(source: Source, hints: Hints) -> Roster:
    file, notes = source.name, Notes(source.name)
    tabs = read_tabs(source, hints, notes, enough=_MOST_ROWS + 1)
    if sum(len(tab.rows) for tab in tabs) > _MOST_ROWS:
        raise InputError("error.too_many_pupils", file=file, most=limits.PUPILS)
    tables = [find_table(tab.rows, hints.columns, False, notes) for tab in tabs]
    lists: list[Listed] = []
    titles: list[str] = []
    for tab, table in zip(tabs, tables, strict=True):
        if table:
            titles += used_titles(table)
            lists += [(tab.name, tabled_pupils(part, notes)) for part in parts_of(table, notes)]
        elif any(tables):
            notes.say("error.sheet_skipped", name=tab.name)
        else:
            lists.append((tab.name, list(map(Enrolled, typed_pupils(tab.rows, notes)))))
    pupils = _one_spelling_a_class(_by_tab(list(_each_once(lists, notes))), notes)
    if not pupils:
        raise InputError("error.no_pupils", file=file)
    if len(pupils) > limits.PUPILS:
        raise InputError("error.too_many_pupils", file=file, most=limits.PUPILS)
    for pupil, count in Counter(one.pupil for one in pupils).items():
        if count > 1:
            notes.say("error.pupil_twice", name=pupil.full_name)
    roster = Roster(file, source.path, [], list(dict.fromkeys(titles)), notes.messages())
    roster.code_page = notes.code_page
    return roster.holding(pupils)


def _each_once(lists: Iterable[Listed], notes: Notes) -> Iterator[Listed]:
    """A table that mostly repeats an earlier one, as for a second term, adds only its newcomers."""
    earlier: list[tuple[str | None, set[tuple[str, str]]]] = []
    for tab, pupils in lists:
        keyed = [((one.pupil.name_key, label_key(one.pupil.group or "")), one) for one in pupils]
        keys = {key for key, _ in keyed}
        for first_tab, known in earlier:
            if 2 * len(keys & known) > min(len(keys), len(known)):
                notes.say("error.same_pupils")
                yield first_tab, [pupil for key, pupil in dict(keyed).items() if key not in known]
                known |= keys
                break
        else:
            earlier.append((tab, keys))
            yield tab, pupils


def _by_tab(lists: Sequence[Listed]) -> list[Enrolled]:
    """Where several tabs hold pupils, each is a class unless its rows say otherwise."""
    several = len({tab for tab, pupils in lists if pupils}) > 1
    return [
        one.in_class(tab) if several and not one.pupil.group else one
        for tab, pupils in lists
        for one in pupils
    ]


def _one_spelling_a_class(pupils: Sequence[Enrolled], notes: Notes) -> list[Enrolled]:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for group, count in Counter(one.pupil.group for one in pupils).items():
        if group:
            spellings[label_key(group) or group][group] = count
    usual: dict[str | None, str] = {}
    for counts in spellings.values():
        usual |= dict.fromkeys(counts, counts.most_common(1)[0][0])
        if len(counts) > 1:
            notes.say("error.classes_merged", names=", ".join(counts))
    return [one.in_class(usual.get(one.pupil.group)) for one in pupils]
