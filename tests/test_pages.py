"""The reader of pages has to notice what it is there for."""

from reportlab.pdfgen.canvas import Canvas

from tests import pages


def test_overlapping_text_and_ink_at_the_edge_are_found():
    canvas = Canvas("bad.pdf")
    canvas.drawString(100, 400, "first")
    canvas.drawString(105, 403, "second")
    canvas.line(9.4 * pages.MM, 100, 200, 100)
    canvas.save()
    overlap, edge = pages.flaws("bad.pdf")
    assert "overlaps" in overlap
    assert "edge" in edge
