"""A drawing is enlarged by making its shapes and its type again, so that its text stays true."""

from worksheets.layout.drawing import Drawing
from worksheets.layout.faces import Face
from worksheets.layout.shapes import Box, Polygon, Rectangles, Rounded, Shape, Stroke


def scale_drawing(drawing: Drawing, factor: float) -> Drawing:
    """Return a drawing at `factor` times its size. It has no slots, since nobody writes on it."""
    scaled = Drawing(drawing.width * factor, drawing.height * factor)
    scaled.shapes = [_scale_shape(shape, factor) for shape in drawing.shapes]
    for inner, x, y in drawing.placed:
        scaled.place(scale_drawing(inner, factor), x * factor, y * factor)
    for face, x, y, text in drawing.texts:
        scaled.texts.append((_scale_face(face, factor), x * factor, y * factor, text))
    return scaled


def _scale_face(face: Face, factor: float) -> Face:
    size = round(face.size * factor, 1)
    return face._replace(size=size, spacing=face.spacing * factor, pitch=face.pitch * factor)


def _scale_box(box: Box, factor: float) -> Box:
    return Box(*(measure * factor for measure in box))


def _scale_shape(shape: Shape, factor: float) -> Shape:
    if not isinstance(shape, Stroke | Rectangles | Polygon | Rounded):
        return shape._replace(box=_scale_box(shape.box, factor))
    pen = shape.pen._replace(weight=round(shape.pen.weight * factor, 1))
    match shape:
        case Stroke(ends=(x1, y1, x2, y2)):
            return Stroke((x1 * factor, y1 * factor, x2 * factor, y2 * factor), pen, shape.dashed)
        case Rectangles():
            return Rectangles(tuple(_scale_box(box, factor) for box in shape.boxes), pen)
        case Polygon():
            return Polygon(tuple((x * factor, y * factor) for x, y in shape.points), pen)
        case Rounded():
            return Rounded(_scale_box(shape.box, factor), shape.radius * factor, pen)
