"""This job prints materials to cut out: digit cards, arrow cards, a chart and flat blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from worksheets.basics import limits
from worksheets.classroom.grades import Grade, find_grades
from worksheets.classroom.materials import MaterialKind
from worksheets.jobs import Progress
from worksheets.jobs.bundle import Bundle, PdfOutput, Printout
from worksheets.jobs.requests.materials import KIND_PHRASE, USUAL_MATERIAL_DIGITS, MaterialsRequest
from worksheets.layout.materials.pages import MaterialPages
from worksheets.layout.materials.scale import Places
from worksheets.layout.style import Style, Use
from worksheets.wording.vocabulary import find_id
from worksheets.year.curriculum import periods_of


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Materials(Bundle):
    """These are the materials of one file, kind by kind."""

    places: Places
    materials: Sequence[MaterialPages]

    def as_json(self) -> dict[str, Any]:
        return {
            "digits": self.places.digits,
            "decimals": self.places.decimals,
            "card": [round(side, 1) for side in self.materials[0].card_size],
            "materials": [
                {
                    "kind": material.kind.value,
                    "sets": material.sets,
                    "pieces": material.one_set.pieces,
                    "pages": material.page_count,
                    "paper_used": round(material.paper_used, 2),
                }
                for material in self.materials
            ],
        }


def run(request: MaterialsRequest, progress: Progress | None = None) -> Materials:
    grades = find_grades(request.grade) if request.grade else []
    places = _choose_places(request, grades)
    # The teacher reads the headings, and the youngest pupils have to hold the cards.
    age = grades[0].age if grades else None
    style = Style(request.words, request.printing(), use=Use.TEACHER, age=age)
    kinds = {find_id(typed, MaterialKind, KIND_PHRASE) for typed in request.kinds}
    materials = [
        MaterialPages(style, places, kind, request.pupils)
        for kind in MaterialKind
        if kind in kinds or not kinds
    ]
    limits.validate_page_count(sum(material.page_count for material in materials))

    def lay_out() -> Printout:
        pages = chain.from_iterable(material.pages() for material in materials)
        return Printout(style, request.words("materials.title"), pages)

    stem = f"materials-{request.language}"
    files = [PdfOutput(stem, ".pdf", lay_out)]
    return Materials(stem=stem, files=files, places=places, materials=materials)


def _choose_places(request: MaterialsRequest, grades: Sequence[Grade]) -> Places:
    """Materials are cut once and kept, so a grade gets the longest numbers of its whole year."""
    periods = [period for grade in grades for period in periods_of(grade)]
    lengths = [max(period.digits, period.large) for period in periods]
    digits = request.digits or max(lengths, default=USUAL_MATERIAL_DIGITS)
    decimals = request.decimals
    if decimals is None:
        decimals = max((period.decimals for period in periods), default=0)
    return Places(digits, decimals)
