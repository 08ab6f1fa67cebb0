"""Collect the licences of all that a site holds."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import files

from worksheets.basics.resources import STATIC
from worksheets.web.site.packing import unzip

_LICENCE_PATH = re.compile(r".*\.dist-info/(licenses/.*|.*(LICEN[CS]E|COPYING|NOTICE).*)")
_RUNTIME_NOTICE = """\
Pyodide is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
and the runtime of Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten
Modules that the app does not use are left out, here and from the packages below."""
_ZXING_NOTICE = (
    "It holds zxing-cpp, under the Apache License 2.0: https://github.com/zxing-cpp/zxing-cpp"
)
_DIVIDER = "=" * 78


def collect_licences(runtime_name: str, wheels: Mapping[str, bytes], zxing_licence: str) -> bytes:
    """Return one text with every licence. That of zxing is empty for a site without it."""
    sections = [*_our_licences(), (runtime_name, _RUNTIME_NOTICE)]
    for name, wheel in wheels.items():
        sections += _wheel_licences(name, wheel)
    if zxing_licence:
        sections.append(("zxing-wasm", f"{zxing_licence}\n{_ZXING_NOTICE}"))
    return "".join(
        f"{_DIVIDER}\n{title}\n\n{text.strip()}\n\n" for title, text in sections
    ).encode()


def _our_licences() -> Iterator[tuple[str, str]]:
    """Yield the title and the text of each licence in our own package, with its libraries."""
    for file in files("battleship-worksheets") or ():
        if _LICENCE_PATH.fullmatch(file.as_posix()):
            yield f"worksheets: {file.name}", file.read_text()
    for path in sorted(STATIC.glob("vendor/*-LICENSE.txt")):
        yield path.name, path.read_text(encoding="utf-8")


def _wheel_licences(name: str, wheel: bytes) -> Iterator[tuple[str, str]]:
    """Yield the title and the text of each licence in a wheel."""
    dist_info = {
        path: data.decode(errors="replace") for path, data in unzip(wheel) if ".dist-info/" in path
    }
    licences = {path: text for path, text in dist_info.items() if _LICENCE_PATH.fullmatch(path)}
    if not licences:
        # A wheel without a licence file states its licence in the headers of its metadata.
        for path, text in dist_info.items():
            if path.endswith("METADATA"):
                headers, _, _ = text.partition("\n\n")
                licences[path] = headers
    for path, text in licences.items():
        _, _, file_name = path.rpartition("/")
        yield f"{name}: {file_name}", text
