"""Materials to cut out, measured in the PDF by PDFium and pikepdf."""

from collections import Counter
from decimal import Decimal
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageFilter

import worksheets
from tests import pages
from worksheets.basics.resources import LANGUAGES
from worksheets.classroom.grades import GRADES

CLOSE = 0.1  # mm
TO_MM = pikepdf.Matrix().scaled(1 / pages.MM, 1 / pages.MM)


class Piece(NamedTuple):
    """An outlined rectangle, in mm from the bottom left of its page, and the letters in it."""

    page: int
    left: float
    bottom: float
    width: float
    height: float
    letters: tuple[tuple[str, float, float], ...]  # each with its origin, from the piece's corner

    @property
    def text(self):
        return "".join(letter for letter, _, _ in self.letters)


def make(kind=None, **options):
    return worksheets.run(worksheets.MaterialsRequest(kinds=[kind] if kind else [], **options))


def paths(content, matrix=TO_MM):
    """Yield ("re", x, y, width, height) and ("l", x1, y1, x2, y2) in mm, following forms."""
    matrices = [matrix]
    for operands, operator in pikepdf.parse_content_stream(content, "q Q cm Do re m l"):
        match str(operator):
            case "q":
                matrices.append(matrices[-1])
            case "Q":
                matrices.pop()
            case "cm":
                matrices[-1] = pikepdf.Matrix(*operands) @ matrices[-1]
            case "Do":
                yield from paths(content.Resources.XObject[operands[0]], matrices[-1])
            case "re":
                x, y, width, height = map(float, operands)
                box = matrices[-1].transform(pikepdf.Rectangle(x, y, x + width, y + height))
                yield "re", box.llx, box.lly, box.width, box.height
            case "m":
                start = matrices[-1].transform(tuple(map(float, operands)))
            case "l":
                yield "l", *start, *matrices[-1].transform(tuple(map(float, operands)))


def letters_of(page):
    text = page.get_textpage()
    for index in range(text.count_chars()):
        if letter := text.get_text_range(index, 1).strip():
            left, bottom, right, _ = text.get_charbox(index, loose=True)
            yield letter, (left + right) / 2 / pages.MM, bottom / pages.MM, text.get_charbox(index)


def pieces_of(bundle):
    data = bundle.files[0].data
    found = []
    with pikepdf.open(BytesIO(data)) as pdf, pdfium.PdfDocument(data) as document:
        for number, page in enumerate(pdf.pages):
            letters = sorted(letters_of(document[number]), key=lambda letter: letter[1])
            for kind, left, bottom, width, height in paths(page):
                if kind == "re":
                    inside = tuple(
                        (letter, x - left, y - bottom)
                        for letter, x, y, ink in letters
                        if 0 < x - left < width and 0 < ink[3] / pages.MM - bottom < height
                    )
                    found.append(Piece(number, left, bottom, width, height, inside))
    return found


def picture_of(bundle, piece, dots=6):
    """A piece as scissors would leave it, at so many dots to the millimetre."""
    with pdfium.PdfDocument(bundle.files[0].data) as document:
        image = document[piece.page].render(scale=dots / pages.MM, grayscale=True).to_pil()
    left, bottom = round(piece.left * dots), image.height - round(piece.bottom * dots)
    size = (round(piece.width * dots), round(piece.height * dots))
    return image.convert("L").crop((left, bottom - size[1], left + size[0], bottom))


def stack(cards):
    """Return the letters that show when the cards are laid in this order, from the left.

    Whole numbers are pushed together at their right edges, and decimals at their left ones.
    """
    ones = cards[-1]
    showing = []
    for card in cards:
        left = -ones.width if card.text.startswith("0") else -card.width
        showing = [letter for letter in showing if not left < letter[1] < left + card.width]
        showing += [(letter, left + x, y) for letter, x, y in card.letters]
    return sorted(showing, key=lambda letter: letter[1])


@pytest.mark.parametrize(
    ("lang", "paper", "digits", "decimals", "number", "shown"),
    [
        ("en", "a4", 4, 0, "3052", "3,052"),
        ("fr", "a4", 3, 2, "607.09", "607,09"),
        ("el", "letter", 12, 3, "980004321056.708", "980.004.321.056,708"),
    ],
)
def test_arrow_cards_stack_into_their_number(lang, paper, digits, decimals, number, shown):
    pieces = pieces_of(make("arrows", lang=lang, paper=paper, digits=digits, decimals=decimals))
    mark, separator = (".", ",") if lang == "en" else (",", ".")
    cards = {Decimal(p.text.replace(separator, "").replace(mark, ".")): p for p in pieces}
    values = [Decimal(d).scaleb(place) for place in range(-decimals, digits) for d in range(1, 10)]
    assert (len(pieces), set(cards)) == (len(values), set(values))

    # Whatever the card, each place's digit is as far from the ones, and as high.
    spots = {}
    for value, card in cards.items():
        figures = [(x, y) for letter, x, y in card.letters if letter.isdigit()]
        ones_edge = card.width if value >= 1 else cards[1].width
        for index, (x, y) in enumerate(figures):
            spot = spots.setdefault(max(value.adjusted(), 0) - index, (x - ones_edge, y))
            assert (x - ones_edge, y) == pytest.approx(spot, abs=CLOSE)
        assert card.width == pytest.approx(len(figures) * cards[1].width, abs=CLOSE)
        assert card.height == pytest.approx(cards[1].height, abs=CLOSE)

    parts = [
        Decimal(digit).scaleb(digits - 1 - index)
        for index, digit in enumerate(number.replace(".", ""))
        if digit != "0"
    ]
    order = sorted(parts, key=lambda part: (part >= 1, -cards[part].width))
    assert "".join(letter for letter, _, _ in stack([cards[part] for part in order])) == shown


def test_the_arrows_of_a_stack_lie_on_each_other():
    bundle = make("arrows", lang="en", digits=3, decimals=2)
    cards = {piece.text: piece for piece in pieces_of(bundle)}
    ones = picture_of(bundle, cards["7"])
    foot = (3, round(0.75 * ones.height), ones.width - 3, ones.height - 3)

    def arrow(text, offset):
        square = Image.new("L", ones.size)
        square.paste(picture_of(bundle, cards[text]), (-offset * ones.width, 0))
        return square.crop(foot).point(lambda value: 255 * (value < 128)).getbbox()

    for text, offset in (("300", 2), ("50", 1), ("0.4", 0), ("0.09", 0)):
        assert arrow(text, offset) == pytest.approx(arrow("7", 0), abs=2)


@pytest.mark.parametrize("options", [{"grade": "CE1"}, {"grade": "Δ", "paper": "letter"}])
def test_a_digit_card_is_one_digit_of_an_arrow_card_and_one_square_of_the_chart(options):
    digit_cards = pieces_of(make("digits", **options))
    (size,) = {(round(card.width, 1), round(card.height, 1)) for card in digit_cards}
    ones = next(
        card for card in pieces_of(make("arrows", lang="en", **options)) if card.text == "1"
    )
    assert (ones.width, ones.height) == pytest.approx(size, abs=CLOSE)

    chart = make("chart", pupils=1, **options)
    squares = max(pieces_of(chart), key=lambda piece: piece.width * piece.height)
    with pikepdf.open(BytesIO(chart.files[0].data)) as pdf:
        lines = [ends for kind, *ends in paths(pdf.pages[0]) if kind == "l"]
    uprights = {round(x, 2) for x, y1, _, y2 in lines if abs(y1 - y2) > squares.height - CLOSE}
    levels = {round(y, 2) for x1, y, x2, _ in lines if abs(abs(x1 - x2) - squares.width) < CLOSE}
    for start, inner, length, side in (
        (squares.left, uprights, squares.width, size[0]),
        (squares.bottom, levels, squares.height, size[1]),
    ):
        steps = [b - a for a, b in pairwise([start, *sorted(inner), start + length])]
        assert steps == pytest.approx([side] * len(steps), abs=CLOSE)
    assert len(uprights) + 1 == chart.as_json()["digits"] + chart.as_json()["decimals"]


def test_ten_squares_are_a_rod_and_ten_rods_a_flat():
    sizes = Counter((round(p.width, 1), round(p.height, 1)) for p in pieces_of(make("blocks")))
    assert sizes == {(8, 8): 20, (8, 80): 20, (80, 80): 10}


@pytest.mark.parametrize(
    ("decimals", "said"),
    [
        (0, "A flat is worth 100, a rod 10 and a small square 1."),
        (1, "one flat is the whole, 1: a rod is 0.1 and a small square 0.01."),
        (3, "ten flats are the whole: a flat is 0.1, a rod 0.01 and a small square 0.001."),
    ],
)
def test_the_blocks_say_what_they_stand_for(decimals, said):
    for text in pages.texts(make("blocks", decimals=decimals).files[0].data):
        assert pages.plain(said) in pages.plain(text)


def can_guillotine(boxes):
    """Whether cuts from edge to edge part these (left, bottom, right, top) and enter none."""
    if len(boxes) == 1:
        return True
    for low in (1, 0):
        for cut in {box[low] for box in boxes}:
            before = [box for box in boxes if box[low + 2] <= cut + CLOSE]
            after = [box for box in boxes if box[low] >= cut - CLOSE]
            if before and len(before) + len(after) == len(boxes):
                return can_guillotine(before) and can_guillotine(after)
    return False


@pytest.mark.parametrize("kind", ["digits", "arrows", "blocks"])
def test_a_guillotine_frees_every_pupils_pieces_and_little_is_left(kind):
    bundle = make(kind, grade="CE2", pupils=6)
    (told,) = bundle.as_json()["materials"]
    pieces = pieces_of(bundle)
    assert (told["sets"], 6 * told["pieces"]) == (6, len(pieces))
    assert all(count % 6 == 0 for count in Counter(piece.text for piece in pieces).values())
    assert told["pages"] == bundle.files[0].pages
    for number in range(told["pages"]):
        on_page = [piece for piece in pieces if piece.page == number]
        assert can_guillotine(
            [(p.left, p.bottom, p.left + p.width, p.bottom + p.height) for p in on_page]
        )
    share = sum(piece.width * piece.height for piece in pieces) / (told["pages"] * 275 * 188)
    assert share == pytest.approx(told["paper_used"], abs=0.01)
    assert share > 0.75


def test_only_six_and_nine_are_underlined():
    bundle = make("digits", pupils=1)
    underlined = set()
    for text, card in {piece.text: piece for piece in pieces_of(bundle)}.items():
        picture = picture_of(bundle, card, dots=3)
        foot = picture.crop((3, round(0.8 * picture.height), picture.width - 3, picture.height - 3))
        if foot.getextrema()[0] < 128:
            underlined.add(text)
    assert underlined == {"6", "9"}


def test_a_grade_gives_its_years_places_and_the_young_get_larger_cards():
    told = {name: make("digits", grade=name).as_json() for name in ("Β", "CM1", "ΣΤ", "CE2,CM1")}
    places = [(facts["digits"], facts["decimals"]) for facts in told.values()]
    assert places == [(3, 0), (6, 2), (12, 3), (6, 2)]
    assert told["Β"]["card"][0] >= 23 > told["CM1"]["card"][0] >= 18
    assert make("digits", grade="CM1", decimals=0).as_json()["decimals"] == 0


def assert_fit_to_photocopy(bundle):
    Path("materials.pdf").write_bytes(bundle.files[0].data)
    assert pages.flaws("materials.pdf") == []
    assert all("100%" in pages.plain(text) for text in pages.texts("materials.pdf"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_widest_in_large_print_keep_the_margins(lang):
    assert_fit_to_photocopy(make(lang=lang, digits=12, decimals=3, large=True, paper="letter"))


@pytest.mark.slow
@pytest.mark.parametrize("grade", [grade.name for grade in GRADES])
@pytest.mark.parametrize("options", [{}, {"large": True}, {"paper": "letter", "lang": "en"}])
def test_every_grade_keeps_the_margins(grade, options):
    assert_fit_to_photocopy(make(grade=grade, **options))


def test_at_one_bit_only_the_shading_is_lost():
    bundle = make(digits=2, decimals=1, colour=True)
    for page in pdfium.PdfDocument(bundle.files[0].data):
        grey = page.render(scale=200 / 72, grayscale=True).to_pil().convert("L")
        near_black = grey.point(lambda value: 255 * (value < 128)).filter(ImageFilter.BoxBlur(2))
        darker_than_shading = grey.point(lambda value: 255 * (value < 200))
        lost = ImageChops.subtract(darker_than_shading, near_black.point(lambda v: 255 * (v > 0)))
        assert lost.histogram()[255] < 30


def test_the_command_and_the_library_write_the_same(cli):
    told = cli(
        "materials --kind blocks --kind Chart --kind blocks --grade Γ --pupils 3 --json"
    ).json
    assert told["files"] == [{"path": "materials-el.pdf", "pages": 3 + 3 * 2}]
    assert [material["kind"] for material in told["materials"]] == ["chart", "blocks"]
    worksheets.write_materials("a.pdf", kinds=["chart", "blocks"], grade="Γ", pupils=3)
    assert Path("a.pdf").read_bytes() == Path("materials-el.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--kind dice", "digits, arrows, chart, blocks"),
        ("--digits 13", "--digits must be"),
        ("--decimals 4", "--decimals must be"),
        ("--pupils 0", "--pupils must be"),
        ("--grade CP", "CE1"),
        ("--digits 12 --pupils 9000", "at most 20000 pages"),
    ],
)
def test_what_is_out_of_range_is_refused_and_writes_nothing(cli, flags, said):
    assert said in cli(f"materials --lang en {flags}").refusal()
    assert list(Path().iterdir()) == []
