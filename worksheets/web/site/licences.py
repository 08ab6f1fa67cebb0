"""The licences of all that a site holds."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import files

from worksheets.web.site.packing import members

_LICENCE = re.compile(r".*\.dist-info/(licenses/.*|.*(LICEN[CS]E|COPYING|NOTICE).*)")
_RUNTIME = """\
Pyodide is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
and the runtime of Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten
Modules that the app does not use are left out, here and from the packages below."""
_CODES = "It holds zxing-cpp, under the Apache License 2.0: https://github.com/zxing-cpp/zxing-cpp"


def licences(runtime: str, wheels: Mapping[str, bytes], of_zxing: str) -> bytes:
    texts = [*_texts(runtime, wheels), *[("zxing-wasm", f"{of_zxing}\n{_CODES}")] * bool(of_zxing)]
    parts = (f"{'=' * 78}\n{title}\n\n{text.strip()}\n\n" for title, text in texts)
    return "".join(parts).encode()


def _texts(runtime: str, wheels: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for file in files("battleship-worksheets") or ():
        if _LICENCE.fullmatch(file.as_posix()):
            yield f"worksheets: {file.name}", file.read_text()
    yield runtime, _RUNTIME
    for name, wheel in wheels.items():
        held = {
            path: data.decode(errors="replace")
            for path, data in members(wheel)
            if ".dist-info/" in path
        }
        own = {path: text for path, text in held.items() if _LICENCE.fullmatch(path)}
        # A wheel without a licence file states its licence among its facts.
        own = own or {
            p: text.partition("\n\n")[0] for p, text in held.items() if p.endswith("METADATA")
        }
        yield from ((f"{name}: {path.rpartition('/')[2]}", text) for path, text in own.items())
