"""Collect the licences of all that a site holds."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import files
from pathlib import Path

from worksheets.basics.resources import FONTS, STATIC
from worksheets.web.site.packing import unzip

_LICENCE_PATH = re.compile(r".*\.dist-info/(licenses/.*|.*(LICEN[CS]E|COPYING|NOTICE).*)")
_COPYLEFT = re.compile(rb"^(License(-Expression)?:|Classifier: License).*GPL", re.MULTILINE)
_NOTICES = Path(__file__).with_name("notices")  # the texts that no pinned package brings along
_RUNTIME_NOTICE = """\
Pyodide is under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide
It holds CPython, and the runtime of Emscripten with musl. Their licences follow.
Modules that the app does not use are left out, here and from the packages below."""
_RUNTIME_LICENCES = ("MPL-2.0", "CPython", "CPython-incorporated", "Emscripten", "musl")
_SOURCE_NOTICE = """\
This package is unchanged, but may be compiled to bytecode. Its source is the release of the same
version on the Python Package Index, which this command fetches:

    pip download --no-deps --no-binary :all: {name}

To use your own version of it, pin that in worksheets/web/site/pins.toml and run `worksheets site`.
Its licence adds to the GNU General Public License, which is at the end of this file."""
_ZXING_NOTICE = (
    "It holds zxing-cpp, under the Apache License 2.0: https://github.com/zxing-cpp/zxing-cpp"
)
_DIVIDER = "=" * 78


def collect_licences(runtime_name: str, wheels: Mapping[str, bytes], zxing_licence: str) -> bytes:
    """Return one text with every licence."""
    sections = [*_our_licences(), (runtime_name, _RUNTIME_NOTICE)]
    sections += map(_read_notice, _RUNTIME_LICENCES)
    for name, wheel in wheels.items():
        if _is_copyleft(wheel):
            sections.append((f"{name}: source", _SOURCE_NOTICE.format(name=name)))
        sections += _wheel_licences(name, wheel)
    sections.append(("zxing-wasm", f"{zxing_licence}\n{_ZXING_NOTICE}"))
    sections += map(_read_notice, ("Apache-2.0", "GPL-3.0"))
    return "".join(
        f"{_DIVIDER}\n{title}\n\n{text.strip()}\n\n" for title, text in sections
    ).encode()


def _read_notice(name: str) -> tuple[str, str]:
    return name, (_NOTICES / f"{name}.txt").read_text(encoding="utf-8")


def _is_copyleft(wheel: bytes) -> bool:
    return any(_COPYLEFT.search(data) for path, data in unzip(wheel) if path.endswith("/METADATA"))


def _our_licences() -> Iterator[tuple[str, str]]:
    """Yield the title and the text of our own licence, and of our fonts' and libraries'."""
    for file in files("battleship-worksheets") or ():
        if file.name == "LICENSE":
            yield f"worksheets: {file.name}", file.read_text()
    for path in sorted([*FONTS.glob("*-OFL.txt"), *STATIC.glob("vendor/*-LICENSE.txt")]):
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
