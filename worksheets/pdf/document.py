"""Pages into the bytes of a PDF. reportlab embeds the fonts and writes the file."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from worksheets.basics import limits
from worksheets.basics.text import tidy
from worksheets.formats.seal import sealed
from worksheets.layout import faces
from worksheets.layout.drawing import Drawing, Leaf, Page, sides_of
from worksheets.layout.faces import POINT
from worksheets.layout.style import Style
from worksheets.pdf import widgets
from worksheets.pdf.letters import embedded
from worksheets.pdf.painting import Painting, paint

_FORM = "/Type/XObject/Subtype/Form"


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
        self._fonts = pdfdoc.PDFDictionary()
        self._letters: dict[str, set[str]] = defaultdict(set)  # by font
        self._forms: dict[Painting, str] = {}
        self._resources: dict[tuple[Painting, ...], str] = {}
        self._widgets: list[object] = []
        self._looks: str | None = None
        self._count = 0

    def add(self, pages: Iterable[Page]) -> None:
        """Pages that start on a new side of paper."""
        for leaf, side in sides_of(pages, self._style.leaf):
            self._add_side(leaf, side)

    def _add_side(self, leaf: Leaf, side: list[Page]) -> None:
        self._count += 1
        limits.within_page_limit(self._count)
        (width, height), (across, down) = leaf.size, leaf.margins
        paper = Drawing()
        annotations: list[str] = []
        for index, page in enumerate(side):
            left = across + index * width / 2
            paper.place(page.drawing, left, down)
            origin = (left, height - down)
            annotations += map(self._stored, widgets.widgets_of(page, origin, self._check_box))
            for depth, title in page.bookmarks:
                self._canvas.bookmarkPage(key := f"{self._count}.{index}.{depth}")
                self._canvas.addOutlineEntry(title, key, depth, closed=True)
        if leaf.per_page > 1:
            middle = width / 2
            paper.dashes(middle, down, middle, height - down)
        self._widgets += annotations

        painting = paint(paper, height)
        entries = (
            f"/Type/Page/Parent {self._stored(self._pdf.Pages)}"
            f"/MediaBox[0 0 {width / POINT:.2f} {height / POINT:.2f}]"
            f"/Contents {self._stream(painting.stream)}/Resources {self._resources_for(painting)}"
        )
        entries += f"/Annots[{' '.join(annotations)}]" if annotations else ""
        self._pdf.addPage(_Written(f"<<{entries}>>".encode()))

    def _check_box(self) -> str:
        if self._looks is None:
            states = (
                f"/{name} {self._stream(zlib.compress(own.encode()), f'{_FORM}/BBox[0 0 1 1]')}"
                for name, own in widgets.CHECK_BOX.items()
            )
            self._looks = f"<</N<<{''.join(states)}>>>>"
        return self._looks

    def finish(self) -> Pdf:
        for font, letters in self._letters.items():
            self._fonts.dict |= embedded(self._pdf, font, letters)
        if self._widgets:
            self._pdf.Catalog.AcroForm = self._pdf.Reference(widgets.form(self._widgets))
        return Pdf(sealed(self._pdf.GetPDFData(self._canvas)), self._count)

    def _resources_for(self, painting: Painting) -> str:
        """Pages name only the forms that they show, so none carries another's content."""
        for font, letters in painting.letters.items():
            self._letters[font].update(letters)
        if painting.forms not in self._resources:
            named = "".join(f"/X{n} {self._form(own)}" for n, own in enumerate(painting.forms))
            resources = f"<</Font {self._stored(self._fonts)}/XObject<<{named}>>>>"
            self._resources[painting.forms] = self._stored(_Written(resources.encode()))
        return self._resources[painting.forms]

    def _form(self, painting: Painting) -> str:
        """A shared drawing is stored the first time that it is placed."""
        if painting not in self._forms:
            box = f"[-2 {-painting.height - 2:.0f} {painting.width + 2:.0f} 2]"
            entries = f"{_FORM}/BBox{box}/Resources {self._resources_for(painting)}"
            self._forms[painting] = self._stream(painting.stream, entries)
        return self._forms[painting]

    def _stream(self, packed: bytes, entries: str = "") -> str:
        head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
        return self._stored(_Written(head.encode(), packed, b"\nendstream"))

    def _stored(self, thing: pdfdoc.PDFObject) -> str:
        """The reference to an object, which joins the file if it is new to it."""
        name = self._pdf.Reference(thing).name
        return "{} {} R".format(*self._pdf.idToObjectNumberAndVersion[name])


class _Written(pdfdoc.PDFObject):
    """An object as it stands in the file, since reportlab's dictionaries are slow to format."""

    __RefOnly__ = 1

    def __init__(self, *parts: bytes) -> None:
        self._parts = parts

    def format(self, _document: object) -> bytes:
        return b"".join(self._parts)
