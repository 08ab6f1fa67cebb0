"""Find the grades of both countries, by any of the ways in which they are written."""

import re
from functools import lru_cache
from typing import NamedTuple

from worksheets.basics.errors import InputError, Option
from worksheets.basics.text import label_key, shorten, tidy


class Grade(NamedTuple):
    """A grade is one year of Greek or French schooling."""

    name: str
    country: str
    age: int  # of its pupils, in the autumn
    other_names: tuple[str, ...] = ()  # other ways to write its name

    @property
    def language(self) -> str:
        return "el" if self.country == "GR" else "fr"

    @property
    def has_free_wednesday(self) -> bool:
        """Say whether Wednesday is a day off, as it is in French primary schools."""
        return self.country == "FR" and self.age < _COLLEGE_AGE


_COLLEGE_AGE = 11  # the age at which French pupils leave primary school
GRADES = (
    Grade("Β΄", "GR", 7, ("Δευτέρα",)),
    Grade("Γ΄", "GR", 8, ("G", "Τρίτη")),
    Grade("Δ΄", "GR", 9, ("D", "Τετάρτη")),
    Grade("Ε΄", "GR", 10, ("Πέμπτη",)),
    Grade("ΣΤ΄", "GR", 11, ("ST", "Έκτη", "Ϛ")),
    Grade("CE1", "FR", 7, ("cours élémentaire 1ère année",)),
    Grade("CE2", "FR", 8, ("cours élémentaire 2ème année",)),
    Grade("CM1", "FR", 9, ("cours moyen 1ère année",)),
    Grade("CM2", "FR", 10, ("cours moyen 2ème année",)),
    Grade("6e", "FR", 11, ("6è", "6ème", "sixième")),
)
_TOO_YOUNG = ("Α", "Πρώτη", "CP", "cours préparatoire", "GS", "MS", "PS")
_BY_KEY = {label_key(name): grade for grade in GRADES for name in (grade.name, *grade.other_names)}
_NO_PART_OF_A_NAME = re.compile("ΤΑΞΗ|ΔΗΜΟΤΙΚΟΥ")


@lru_cache(maxsize=256)
def grade_named(written: str) -> Grade | None:
    """Return the grade that a text names, or None if it names none of ours."""
    return _BY_KEY.get(_NO_PART_OF_A_NAME.sub("", label_key(written[:60])))


def is_grade(written: str) -> bool:
    """Say whether a text names a grade, even one that we have no year for."""
    if grade_named(written):
        return True
    return label_key(written[:60]) in map(label_key, _TOO_YOUNG)


def find_grade(typed: str) -> Grade:
    """Return the grade typed as `Δ`, `δ΄`, `Δ'`, `cm 1` or `6ème`, or raise an error."""
    if grade := grade_named(typed):
        return grade
    choices = ", ".join(grade.name for grade in GRADES)
    raise InputError(
        "error.choice", option=Option("grade"), value=shorten(tidy(typed)), choices=choices
    )


def find_grades(typed: str) -> list[Grade]:
    """Return one grade, or those of one class (`CE2,CM1` or `Γ-Δ`), the youngest first."""
    names = [typed] if grade_named(typed) else re.split("[,;/+–-]", typed[:200])
    grades = sorted(set(map(find_grade, names)), key=lambda grade: grade.age)
    if len({grade.country for grade in grades}) > 1:
        raise InputError("error.two_countries", option=Option("grade"))
    return grades
