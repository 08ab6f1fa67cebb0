"""Render a page of a PDF as a picture."""

import pypdfium2 as pdfium

from worksheets.basics.picture import Picture


def render_page(
    pdf: bytes, width: int, in_colour: bool, top: float, bottom: float
) -> tuple[Picture, str]:
    """Return a picture of the first page, `width` pixels wide, and the page's text.

    The picture reaches from `top` to `bottom`, which are shares of the page's height.
    """
    with pdfium.PdfDocument(pdf) as document:
        page = document[0]
        page_width, page_height = page.get_size()
        crop = (0, page_height * (1 - bottom), 0, page_height * top)  # left, bottom, right, top
        options = {"rev_byteorder": True} if in_colour else {"grayscale": True}
        bitmap = page.render(scale=width / page_width, crop=crop, may_draw_forms=False, **options)
        picture = Picture.from_pixels(
            bytes(bitmap.buffer), bitmap.width, bitmap.stride, bitmap.n_channels
        )
        return picture, page.get_textpage().get_text_range()
