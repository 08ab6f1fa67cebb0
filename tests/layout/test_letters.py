"""Our own codes for letters, against reportlab setting the same text."""

import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from reportlab.pdfgen.canvas import Canvas

from worksheets.basics.printing import Printing
from worksheets.layout import faces
from worksheets.layout.drawing import Page
from worksheets.layout.style import Style
from worksheets.pdf.document import make_pdf
from worksheets.wording import Wording

STYLE = Style(Wording(), Printing())


def ours(font, text):
    page = STYLE.page()
    page.text(faces.Face(font, 20, 20), 0, 50, text)
    return make_pdf([Page(page)], STYLE, "").data


def reportlabs(font, text, like):
    origin = next(pdfium.PdfDocument(like)[0].get_objects()).get_matrix()
    canvas = Canvas(stream := io.BytesIO(), pdfium.PdfDocument(like)[0].get_size())
    canvas.setFont(font, 20)
    canvas.drawString(origin.e, origin.f, text)
    canvas.save()
    return stream.getvalue()


def seen(pdf):
    """Its text, the outline of each glyph as a box, and how much ink it takes."""
    page = pdfium.PdfDocument(pdf)[0]
    text = page.get_textpage()
    boxes = [text.get_charbox(index) for index in range(text.count_chars())]
    ink = (255 - page.render(2, grayscale=True).to_numpy().astype(int)).sum()
    return text.get_text_range(), np.array(boxes), ink


@pytest.mark.parametrize("font", [faces.REGULAR, faces.BOLD, faces.TITLE])
@pytest.mark.parametrize("text", ["Œuvre 4\u00a0305 Ψυχή ΐ", "Łukasz Çağla Nguyễn (ß) 7"])
def test_text_looks_and_reads_as_reportlab_sets_it(font, text):
    pdf = ours(font, text)
    (read, boxes, ink), (_, their_boxes, their_ink) = seen(pdf), seen(reportlabs(font, text, pdf))
    assert read == text.replace("\u00a0", " ")
    assert boxes == pytest.approx(their_boxes, abs=0.05)
    assert ink == pytest.approx(their_ink, rel=0.01)
