"""An exercise's place-value chart is headed by its places, and from 1,000 on by its classes."""

from worksheets.layout import figures
from worksheets.layout.drawing import Drawing
from worksheets.layout.figures import Grid
from worksheets.layout.shapes import Box
from worksheets.layout.style import Style


def has_classes(columns: int, decimals: int) -> bool:
    """Return whether a chart has several groups of columns. One group needs no name."""
    return columns > figures.CLASS_COLUMNS or decimals > 0


def place_heading_height(style: Style, columns: int, decimals: int) -> float:
    if has_classes(columns, decimals):
        return figures.board_heading_height(style)
    return style.small.line_height


def draw_chart_heading(
    drawing: Drawing, style: Style, width: float, columns: int, decimals: int
) -> None:
    box = Box(0, 0, width, place_heading_height(style, columns, decimals))
    labels = [style.words.place(place) for place in range(-decimals, columns - decimals)]
    if has_classes(columns, decimals):
        figures.draw_place_heading(drawing, style, box, labels, decimals)
        return
    drawing.rectangle(box, weight=1.2, fill=style.shade)
    grid = Grid(0, 0, width / columns, box.height, rows=1, columns=columns)
    figures.draw_column_labels(drawing, style, grid, labels)
