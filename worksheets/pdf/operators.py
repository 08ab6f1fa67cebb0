"""Shapes as PDF operators, in mm."""

import re
from functools import lru_cache

from worksheets.layout.faces import POINT
from worksheets.layout.shapes import (
    Box,
    Modules,
    Outline,
    Pasted,
    Pen,
    Polygon,
    Rectangles,
    Rounded,
    Shape,
    Stroke,
)

# How far a Bézier handle reaches to make a quarter circle.
_ARC = 0.5523
_BLACK_RUN = re.compile(b"\x01+")


def paint_shape(shape: Shape) -> str:
    """Return the operators that paint a shape."""
    if isinstance(shape, Pasted):
        return _paint_picture(shape)
    if isinstance(shape, Modules):
        return _paint_modules(shape)
    before_path, after_path = _pen_operators(shape.pen)
    operators = f"{before_path}{_path(shape)} {after_path}"
    if isinstance(shape, Stroke) and shape.dashed:
        return f"[2 1.5] 0 d {operators} [] 0 d"
    return operators


def _paint_modules(shape: Modules) -> str:
    """Paint a square code as one path, so that no viewer shows seams between the rows."""
    box = shape.box
    side = box.width / len(shape.rows)
    runs = [
        f"{run.start()} {y} {len(run.group())} 1 re"
        for y, row in enumerate(shape.rows)
        for run in _BLACK_RUN.finditer(row)
    ]
    return f"q {side:.5f} 0 0 {side:.5f} {box.x:.2f} {box.y:.2f} cm 0 g {' '.join(runs)} f Q"


def _paint_picture(shape: Pasted) -> str:
    """Paint a picture as an inline image in grey."""
    box, picture = shape
    return (
        f"q {box.width:.2f} 0 0 {-box.height:.2f} {box.x:.2f} {box.bottom:.2f} cm\n"
        f"BI /W {picture.width} /H {picture.height} /CS /G /BPC 8 /F [/AHx /Fl] "
        f"/DP [null <</Predictor 10 /Columns {picture.width}>>]\nID {picture.packed.hex()}>\nEI\nQ"
    )


@lru_cache(maxsize=64)
def _pen_operators(pen: Pen) -> tuple[str, str]:
    """Return what comes before a path to choose a pen, and what comes after it to paint it."""
    weight, fill, ink = pen
    state = f"{weight * POINT:.2f} w {ink} RG " if weight else ""
    if not fill:
        return state, "S"  # stroke
    state += f"{fill} rg "
    return state, "B" if weight else "f"  # fill and stroke, or only fill


def _path(shape: Outline) -> str:
    """Return the operators that trace a shape, without painting it."""
    match shape:
        case Stroke():
            return "{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*shape.ends)
        case Rectangles():
            return " ".join(map(_rectangle_path, shape.boxes))
        case Polygon():
            start, *rest = (f"{x:.2f} {y:.2f}" for x, y in shape.points)
            return f"{start} m {' l '.join(rest)} l h"
        case Rounded():
            return _rounded_path(shape.box, shape.radius)


# Page after page has the same squares in the same places.
@lru_cache(maxsize=512)
def _rectangle_path(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


@lru_cache(maxsize=512)
def _rounded_path(box: Box, radius: float) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    # The straight part of each side ends `radius` from a corner, and a handle `inset` from it.
    x1, x2 = left + radius, right - radius
    y1, y2 = top + radius, bottom - radius
    inset = radius * (1 - _ARC)
    # Clockwise from the top right: where each curve starts, its two handles, and where it ends.
    corners = (
        (x2, top, right - inset, top, right, top + inset, right, y1),
        (right, y2, right, bottom - inset, right - inset, bottom, x2, bottom),
        (x1, bottom, left + inset, bottom, left, bottom - inset, left, y2),
        (left, y1, left, top + inset, left + inset, top, x1, top),
    )
    path = f"{x1:.2f} {top:.2f} m"
    for corner in corners:
        path += " {:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*corner)
    return f"{path} h"
