"""A bundle's files for the page: a picture of one page, a count of paper, or the bytes."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Sequence
from math import ceil
from pathlib import PurePosixPath
from typing import Any

from worksheets.basics.errors import InputError
from worksheets.basics.text import file_stem
from worksheets.jobs.bundle import Bundle, Output, PdfOutput
from worksheets.web.payload import Payload
from worksheets.wording import Wording

_WIDTHS = 200, 2000  # pixels
_EVERYTHING = ".zip"
_SIDES = ("key", "lesson", "slides")  # the teacher's files beside the pupils' one


def preview(asked: Payload, bundle: Bundle) -> dict[str, Any]:
    from worksheets.web.pictures import picture_of

    stem, files = asked.get("ending", str).removesuffix(".pdf"), (*bundle.files, *bundle.extras)
    sides = [side for side in _SIDES if any(f.ending == f"{stem}-{side}.pdf" for f in files)]
    side = asked.get("side", str)
    file = _pdf(asked, bundle, f"{stem}-{side}.pdf" if side in sides else None)
    index = max(0, asked.get("page", int))
    index = min(index, file.count() - 1) if index else 0
    width = min(max(asked.get("width", int), _WIDTHS[0]), _WIDTHS[1])
    colour = asked.get("options", dict).get("colour") is True
    keep = (0.105, 0.3) if asked.get("detail", bool) else (0, 1)
    picture, text = picture_of(file.page(index), width, colour, keep)
    return {
        "png": b64encode(picture.png).decode(),
        "text": text,
        "page": index,
        "sides": sides,
    }


def count(asked: Payload, bundle: Bundle) -> dict[str, Any]:
    file = _pdf(asked, bundle)
    pages = file.count()
    return {
        "pages": pages,
        "paper": ceil(pages / 2) if file.lay_out().style.printing.duplex else pages,
    }


def download(asked: Payload, bundle: Bundle, words: Wording) -> dict[str, Any]:
    """Named in the teacher's language: after its title if it has one."""
    job = asked.get("job", str)
    if asked.get("ending", str) == _EVERYTHING:
        # A key stays out of what is handed to pupils.
        files = [file for file in bundle.files if file.ending != "-key.pdf"]
        name, data = words(f"app.file.{job}") + _EVERYTHING, _zipped(files)
    else:
        file = _output(asked, bundle)
        path, data = PurePosixPath(file.name), file.made(keep=False).data
        if isinstance(file, PdfOutput):
            name = f"{file_stem(file.lay_out().title, 90)}.pdf"
        elif "-entry" in file.ending:
            name = words("app.file.entry") + path.suffix
        elif path.parent.name and path.suffix != ".pdf":
            name = path.name  # other commands know `plan.toml` by its name
        else:
            name = words(f"app.file.{job}") + path.suffix
    return {"name": name, "data": b64encode(data).decode()}


def _output(asked: Payload, bundle: Bundle, ending: str | None = None) -> Output:
    for file in (*bundle.files, *bundle.extras):
        if file.ending == (ending or asked.get("ending", str)):
            return file
    raise InputError("error.bad_call")


def _pdf(asked: Payload, bundle: Bundle, ending: str | None = None) -> PdfOutput:
    if not isinstance(file := _output(asked, bundle, ending), PdfOutput):
        raise InputError("error.bad_call")
    return file


def _zipped(files: Sequence[Output]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for file in files:
            member = zipfile.ZipInfo(file.name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, file.made(keep=False).data)
    return stream.getvalue()
