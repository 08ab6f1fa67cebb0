"""A page of a PDF as a picture."""

import pypdfium2 as pdfium

from worksheets.basics.picture import Picture


def picture_of(
    pdf: bytes, width: int, colour: bool, keep: tuple[float, float] = (0, 1)
) -> tuple[Picture, str]:
    """The first page, so many pixels wide, and its text. `keep` is the part of its height."""
    with pdfium.PdfDocument(pdf) as document:
        page = document[0]
        wide, high = page.get_size()
        crop = (0, high * (1 - keep[1]), 0, high * keep[0])
        options = {"rev_byteorder": True} if colour else {"grayscale": True}
        bitmap = page.render(scale=width / wide, crop=crop, may_draw_forms=False, **options)
        picture = Picture.of(bytes(bitmap.buffer), bitmap.width, bitmap.stride, bitmap.n_channels)
        return picture, page.get_textpage().get_text_range()
