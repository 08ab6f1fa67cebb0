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


def painted(shape: Shape) -> str:
    if isinstance(shape, Pasted):
        return _pasted(shape)
    if isinstance(shape, Modules):
        return _modules(shape)
    state, paint = _set_up(shape.pen)
    operators = f"{state}{_path(shape)} {paint}"
    dashed = isinstance(shape, Stroke) and shape.dashed
    return f"[2 1.5] 0 d {operators} [] 0 d" if dashed else operators


def _modules(shape: Modules) -> str:
    """As one path, so that no viewer shows seams between the rows."""
    box, side = shape.box, shape.box.width / len(shape.rows)
    runs = [
        f"{run.start()} {y} {len(run[0])} 1 re"
        for y, row in enumerate(shape.rows)
        for run in _BLACK_RUN.finditer(row)
    ]
    return f"q {side:.5f} 0 0 {side:.5f} {box.x:.2f} {box.y:.2f} cm 0 g {' '.join(runs)} f Q"


def _pasted(shape: Pasted) -> str:
    """An inline image in grey."""
    box, (width, height, packed, _) = shape
    return (
        f"q {box.width:.2f} 0 0 {-box.height:.2f} {box.x:.2f} {box.bottom:.2f} cm\n"
        f"BI /W {width} /H {height} /CS /G /BPC 8 /F [/AHx /Fl] "
        f"/DP [null <</Predictor 10 /Columns {width}>>]\nID {packed.hex()}>\nEI\nQ"
    )


@lru_cache(maxsize=64)
def _set_up(pen: Pen) -> tuple[str, str]:
    """What comes before a path, and what comes after it."""
    weight, fill, ink = pen
    state = f"{weight * POINT:.2f} w {ink} RG " if weight else ""
    state += f"{fill} rg " if fill else ""
    return state, "B" if weight and fill else "f" if fill else "S"


def _path(shape: Outline) -> str:
    match shape:
        case Stroke():
            return "{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*shape.ends)
        case Rectangles():
            return " ".join(map(_outline, shape.boxes))
        case Polygon():
            start, *rest = (f"{x:.2f} {y:.2f}" for x, y in shape.points)
            return f"{start} m {' l '.join(rest)} l h"
        case Rounded():
            return _rounded(shape.box, shape.radius)


# Page after page has the same squares in the same places.
@lru_cache(maxsize=512)
def _outline(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


@lru_cache(maxsize=512)
def _rounded(box: Box, r: float) -> str:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    h = r * (1 - _ARC)
    path = f"{x + r:.2f} {y:.2f} m"
    for corner in (
        (right - r, y, right - h, y, right, y + h, right, y + r),
        (right, bottom - r, right, bottom - h, right - h, bottom, right - r, bottom),
        (x + r, bottom, x + h, bottom, x, bottom - h, x, bottom - r),
        (x, y + r, x, y + h, x + h, y, x + r, y),
    ):
        path += " {:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*corner)
    return f"{path} h"
