"""Pages into the bytes of a PDF. reportlab embeds the fonts and writes the file."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.basics import limits
from worksheets.basics.text import tidy
from worksheets.formats.seal import sealed
from worksheets.layout import faces
from worksheets.layout.drawing import Drawing, Leaf, Page, sides_of
from worksheets.layout.faces import POINT, Face
from worksheets.layout.style import Style
from worksheets.pdf import widgets
from worksheets.pdf.letters import Letters
from worksheets.pdf.operators import painted

# Half the height of a capital, as a share of the type size.
_HALF_CAPITAL = 0.33

_Content = tuple[list[str], list[str], dict[str, None]]  # shapes, texts, and the forms used


class Pdf(NamedTuple):
    data: bytes
    pages: int


def make_pdf(pages: Iterable[Page], style: Style, title: str) -> Pdf:
    document = Document(style, title)
    document.add(pages)
    return document.finish()


class Document:
    def __init__(self, style: Style, title: str) -> None:
        self._style = style
        faces.font(faces.REGULAR)
        self._canvas = Canvas(
            "",
            invariant=1,
            pdfVersion=(1, 7),
            lang=style.words.language,
            initialFontName=faces.REGULAR,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(tidy(style.printing.title or title))
        self._canvas.setCreator("worksheets")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        preferences = {"PrintScaling": "None", "DisplayDocTitle": "true"}
        if style.printing.duplex:
            preferences["Duplex"] = "DuplexFlipLongEdge"
        for name, value in preferences.items():
            self._canvas.setViewerPreference(name, value)
        # Pages and forms go straight into reportlab's document: through the canvas, each
        # number would be formatted in Python again, and each page would be a third larger.
        self._pdf: Any = self._canvas._doc  # type: ignore[attr-defined]
        self._forms: WeakKeyDictionary[Drawing, str] = WeakKeyDictionary()
        self._form_count = 0
        self._resources: dict[tuple[str, ...], object] = {}
        self._widgets: list[object] = []
        self._looks: object = None
        self._count = 0
        # Page after page has the same digits in the same places.
        self._shown = lru_cache(maxsize=4096)(Letters(self._pdf).shown)
        self._placed = lru_cache(maxsize=16384)(self._place)

    def add(self, pages: Iterable[Page]) -> None:
        """Pages that start on a new side of paper."""
        for leaf, side in sides_of(pages, self._style.leaf):
            self._add_side(leaf, side)

    def _add_side(self, leaf: Leaf, side: list[Page]) -> None:
        self._count += 1
        limits.check_pages(self._count)
        (width, height), (across, down) = leaf.size, leaf.margins
        paper = Drawing()
        annotations: list[object] = []
        for index, page in enumerate(side):
            left = across + index * width / 2
            paper.place(page.drawing, left, down)
            origin = (left, height - down)
            annotations += map(
                self._pdf.Reference, widgets.widgets_of(page, origin, self._check_box)
            )
            for depth, title in page.bookmarks:
                self._canvas.bookmarkPage(key := f"{self._count}.{index}.{depth}")
                self._canvas.addOutlineEntry(title, key, depth, closed=True)
        if leaf.per_page > 1:
            middle = width / 2
            paper.dashes(middle, down, middle, height - down)
        self._widgets += annotations

        entries = {
            "Type": "/Page",
            "Parent": self._pdf.Reference(self._pdf.Pages),
            "MediaBox": f"[0 0 {width / POINT:.2f} {height / POINT:.2f}]",
        }
        operators, forms = self._operators(paper, height)
        entries["Contents"] = self._pdf.Reference(_stream(operators))
        entries["Resources"] = self._resources_for(forms)
        if annotations:
            entries["Annots"] = pdfdoc.PDFArray(annotations)
        self._pdf.addPage(_PageObject(entries))

    def _check_box(self) -> object:
        if self._looks is None:
            square = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 1 1]"}
            states = widgets.CHECK_BOX.items()
            streams = {name: self._pdf.Reference(_stream(own, **square)) for name, own in states}
            self._looks = pdfdoc.PDFDictionary({"N": pdfdoc.PDFDictionary(streams)})
        return self._looks

    def finish(self) -> Pdf:
        if self._widgets:
            self._pdf.Catalog.AcroForm = self._pdf.Reference(widgets.form(self._widgets))
        pdf = Pdf(sealed(self._pdf.GetPDFData(self._canvas)), self._count)
        # The caches point back at this document, and would keep it while the next is made.
        vars(self).clear()
        return pdf

    def _operators(self, drawing: Drawing, top: float) -> tuple[str, tuple[str, ...]]:
        """A drawing whose top is `top` mm up the page, and the forms that it uses."""
        shapes: list[str] = []
        texts: list[str] = []
        forms: dict[str, None] = {}
        self._paint(drawing, 0, top, (shapes, texts, forms))
        return "\n".join([*shapes, "BT", *texts, "ET"]), tuple(forms)

    def _paint(self, part: Drawing, left: float, top: float, into: _Content) -> None:
        shapes, texts, forms = into
        scale, placed = 1 / POINT, self._placed
        if part.shapes:
            shapes.append(
                f"q 2.83465 0 0 -2.83465 {left * scale:.2f} {top * scale:.2f} cm "
                f"{' '.join(map(painted, part.shapes))} Q"
            )
        for inner, x, y in part.placed:
            if inner.shared:
                forms[name := self._form(inner)] = None
                shift = f"{(left + x) * scale:.2f} {(top - y) * scale:.2f}"
                shapes.append(f"q 1 0 0 1 {shift} cm /{name} Do Q")
            else:
                self._paint(inner, left + x, top - y, into)
        texts.extend([placed(face, left + x, top - y, text) for face, x, y, text in part.texts])

    def _place(self, face: Face, x: float, y: float, text: str) -> str:
        baseline = y / POINT - _HALF_CAPITAL * face.size
        return text and f"1 0 0 1 {x / POINT:.1f} {baseline:.1f} Tm {self._shown(face, text)}"

    def _form(self, drawing: Drawing) -> str:
        """The name of a shared drawing, which is stored the first time that it is placed."""
        if drawing not in self._forms:
            operators, forms = self._operators(drawing, 0)
            self._form_count += 1
            name = self._forms[drawing] = f"X{self._form_count}"
            right, bottom = drawing.width / POINT + 2, -drawing.height / POINT - 2
            stream = _stream(
                operators,
                Type="/XObject",
                Subtype="/Form",
                BBox=f"[-2 {bottom:.0f} {right:.0f} 2]",
                Resources=self._resources_for(forms),
            )
            self._pdf.Reference(stream, name)
        return self._forms[drawing]

    def _resources_for(self, forms: tuple[str, ...]) -> object:
        """Pages name only the forms that they show, so none carries another's content."""
        if forms not in self._resources:
            named = {name: pdfdoc.PDFObjectReference(name) for name in forms}
            fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
            resources = {"Font": fonts, "XObject": pdfdoc.PDFDictionary(named)}
            self._resources[forms] = self._pdf.Reference(pdfdoc.PDFDictionary(resources))
        return self._resources[forms]


class _PageObject(pdfdoc.PDFDictionary):
    __RefOnly__ = 1


def _stream(operators: str, **entries: object) -> pdfdoc.PDFStream:
    """Compressed at once, so that ten thousand pages wait for the end in little memory."""
    dictionary = pdfdoc.PDFDictionary({"Filter": "/FlateDecode", **entries})
    return pdfdoc.PDFStream(dictionary, zlib.compress(operators.encode()))
