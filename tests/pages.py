"""PDFs read back with PDFium and pikepdf, which share no code with what wrote them."""

import re
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
from PIL import ImageChops

MM = 72 / 25.4
# Glyph boxes of neighbouring lines or runs may graze each other by this many points.
GRAZE = 0.35


def plain(text):
    """Text without the spaces and line breaks that layout may change."""
    return re.sub(r"\s+", "", text.replace("\ufffe", "-").replace("\x02", "-"))


def texts(file):
    with pdfium.PdfDocument(
        file if isinstance(file, bytes) else Path(file).read_bytes()
    ) as document:
        return [page.get_textpage().get_text_range() for page in document]


def runs(path, number):
    """(text, left, top) in mm from the top left, for each run of text on a page."""
    with pdfium.PdfDocument(Path(path).read_bytes()) as document:
        page = document[number]
        text = page.get_textpage()
        boxes = (text.get_rect(index) for index in range(text.count_rects()))
        height = page.get_height()
        return [
            (text.get_text_bounded(*box).strip(), box[0] / MM, (height - box[3]) / MM)
            for box in boxes
        ]


def flaws(path):
    """Ink within 10 mm of an edge, text on top of text, and glyphs that mean nothing."""
    found = []
    with pdfium.PdfDocument(Path(path).read_bytes()) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            if re.search("[\x00\ufffd]", text.get_text_range()):
                found.append(f"page {number}: a missing glyph")
            found += [f"page {number}: {flaw}" for flaw in (*_overlaps(text), *_margins(page))]
    return found


def _overlaps(text):
    boxes = sorted((text.get_rect(i) for i in range(text.count_rects())), key=lambda box: box[1])
    for index, (left, bottom, right, top) in enumerate(boxes):
        for other in boxes[index + 1 :]:
            if other[1] > top - GRAZE:
                break
            if min(right, other[2]) - max(left, other[0]) > GRAZE:
                words = text.get_text_bounded(left, bottom, right, top)
                yield f"{words!r} overlaps {text.get_text_bounded(*other)!r}"


def _margins(page):
    image = page.render(scale=2 / MM, grayscale=True, may_draw_forms=False).to_pil()
    if ink := ImageChops.invert(image).getbbox():
        left, top, right, bottom = ink
        if min(left, top, image.width - right, image.height - bottom) < 2 * 10:
            yield f"ink near the edge: {ink} of {image.size} half millimetres"


def type_sizes(path, but_for_footer=False):
    """A sheet's code is the only text with more than 40 digits and hyphens in a row."""
    with pikepdf.open(path) as pdf:
        forms = [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/BBox" in o]
        sizes = set()
        for content in (*pdf.pages, *forms):
            for operands, operator in pikepdf.parse_content_stream(content, "Tf Tj"):
                if str(operator) == "Tf":
                    size = float(operands[1])
                    continue
                text = bytes(operands[0])
                if not (but_for_footer and len(text) > 40 and len(set(text)) <= 12):
                    sizes.add(size)
        return sizes


def bookmarks(path):
    with pdfium.PdfDocument(Path(path).read_bytes()) as document:
        return [(m.level, m.get_title(), m.get_dest().get_index()) for m in document.get_toc()]


def fill(path, values_of, output=None):
    """Type into a form. `values_of(page)` maps the ends of field names to their text."""
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for number, page in enumerate(pdf.pages):
            values = values_of(number)
            for widget in page.get("/Annots", []):
                ending = re.search(r"(name|ship-\d+|square-\d+-\d+)$", str(widget.T))
                if ending and ending[0] in values:
                    widget.V = pikepdf.String(values[ending[0]])
        pdf.save(output or path)


def fills(data):
    """For each page, how far down the ink above its footer reaches."""
    with pdfium.PdfDocument(data) as document:
        images = [page.render(scale=1 / MM, grayscale=True).to_pil() for page in document]
    above = [image.crop((0, 0, image.width, image.height - 17)) for image in images]
    return [ImageChops.invert(image).getbbox()[3] / image.height for image in above]
