"""Films of pages being turned, for Chromium's fake camera."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from tests.scans.pile import picture

SIZE = (1536, 1080)
FRAMES_A_SECOND = 2
_DESK = 70
_ROOM = 1.08  # how much more than a page the camera sees


def view(page, distance=1.0, light=1.0, blur=0.6, turn=0.0, shift=(0, 0)):
    """A page that lies on its side on a desk."""
    paper = picture(0.85 * page).rotate(90 + turn, Image.Resampling.BILINEAR, True, fillcolor=_DESK)
    share = SIZE[1] / page.shape[1] / _ROOM / distance
    paper = paper.resize((round(share * paper.width), round(share * paper.height)))
    frame = Image.new("L", SIZE, _DESK)
    corner = (np.subtract(SIZE, paper.size) // 2 + shift).tolist()
    frame.paste(paper, corner)
    return frame.filter(ImageFilter.GaussianBlur(blur)).point(lambda grey: light * grey)


def turning(*pages, seconds=1.5):
    """The frames of each page sliding in, and then being held by a hand that trembles."""
    frames = []
    for number, page in enumerate(pages):
        frames.append(view(page, blur=9, turn=12, shift=(500, 200)))
        held = view(page, turn=number % 3 - 1)
        for tremor in range(round(seconds * FRAMES_A_SECOND)):
            frames.append(held.rotate(0, translate=(2 * (tremor % 2), 0), fillcolor=_DESK))
    return frames


def save_film(path: Path, frames):
    """Write YUV4MPEG2, which the camera plays in a loop from the moment that it is started."""
    width, height = SIZE
    no_colour = bytes([128]) * (width * height // 2)
    with path.open("wb") as film:
        film.write(f"YUV4MPEG2 W{width} H{height} F{FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n".encode())
        for frame in frames:
            luma = frame.point(lambda grey: 16 + grey * 219 // 255)
            film.write(b"FRAME\n" + luma.tobytes() + no_colour)
