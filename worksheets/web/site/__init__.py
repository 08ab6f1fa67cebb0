"""The app with its own Python, as one file or as a folder for any web host."""

import gzip
import json
import re
from base64 import b64encode
from functools import partial
from hashlib import sha256

from worksheets.basics.resources import FONTS, STATIC
from worksheets.jobs.bundle import Bundle, Made, Output
from worksheets.web.manifest import app_manifest
from worksheets.web.site import fetching, packing
from worksheets.web.site.licences import licences
from worksheets.web.site.packing import Files

_STEM = "app"
_SERVICE_WORKER = "offline.js"
_LINKED = {"css": "text/css", "svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src {own} data: 'wasm-unsafe-eval'; worker-src {worker}; "
    "style-src {style}; font-src data:; connect-src {worker}; img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'"
)


def build_site(single: bool) -> Bundle:
    pin, runtime, wheels = (
        fetching.pins()["runtime"],
        fetching.tarball("runtime"),
        fetching.wheels("wheels"),
    )
    compiler = packing.find_compiler(pin["python"])
    assets = packing.runtime_files(runtime)
    assets["python_stdlib.zip"] = packing.standard_library(assets["python_stdlib.zip"], compiler)
    assets["packages"] = packing.packages(wheels, compiler)
    notices = b""
    if not single:
        codes, arrays = fetching.tarball("codes"), fetching.wheels("scan_wheels")
        assets |= packing.scanning_files(codes, arrays, compiler)
        wheels, notices = wheels | arrays, packing.extracted(codes, {"": "LICENSE"})[""]
    small = {"app.json": json.dumps(app_manifest()).encode()}
    small |= {font.name: font.read_bytes() for font in sorted(FONTS.glob("*.ttf"))}
    small["licences.txt"] = licences(pin["package"], wheels, notices.decode())
    packed = {name: gzip.compress(data, 7, mtime=0) for name, data in (small | assets).items()}
    static = {file.name: file.read_bytes() for file in sorted(STATIC.iterdir())}
    if single:
        files = {".html": _single_file(static, packed)}
    else:
        folder = _folder(static, packed, small["licences.txt"])
        files = {f"/{name}": data for name, data in folder.items()}
    outputs = [Output(_STEM, ending, partial(Made, data)) for ending, data in files.items()]
    return Bundle(stem=_STEM, files=outputs, keeps=None if single else lambda _name: False)


def _page(static: Files, kind: str, policy: str) -> str:
    page = static["index.html"].decode().replace('data-backend="server"', f'data-backend="{kind}"')
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />'
    return page.replace("<title>", f"{meta}\n    <title>")


def _folder(static: Files, packed: Files, licence_text: bytes) -> Files:
    """Packed files end in `.bin`, so that no host unpacks them or mistakes their type."""
    files = static | {f"{name}.bin": data for name, data in packed.items()}
    policy = _POLICY.format(own="'self'", worker="'self'", style="'self'")
    files |= {"index.html": _page(static, "folder", policy).encode(), "licences.txt": licence_text}
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    at_once = [name for name in files if not name.startswith((_SERVICE_WORKER, "scan-"))]
    listed = json.dumps({"version": version, "files": at_once})
    worker = re.sub(
        r"(?<=const SITE = ).*(?=;)", lambda _: listed, static[_SERVICE_WORKER].decode()
    )
    return files | {_SERVICE_WORKER: worker.encode()}


def _single_file(static: Files, packed: Files) -> bytes:
    """Modules become `data:` addresses, which an import map gives their names back."""
    modules = {
        f"app/{name}": _address("text/javascript", re.sub(rb'from "\./', b'from "app/', data))
        for name, data in static.items()
        if name.endswith(".js") and name != _SERVICE_WORKER
    }
    imports = json.dumps({"imports": modules})
    digest = b64encode(sha256(imports.encode()).digest()).decode()
    page = _page(
        static, "file", _POLICY.format(own=f"'sha256-{digest}'", worker="data:", style="data:")
    )
    for name, data in static.items():
        if kind := _LINKED.get(name.rpartition(".")[2]):
            page = page.replace(f'href="{name}"', f'href="{_address(kind, data)}"')
    start = _address("text/javascript", b'import "app/main.js";')
    scripts = f'<script type="importmap">{imports}</script><script type="module" src="{start}">'
    page = page.replace('<script type="module" src="main.js">', scripts)
    held = "".join(
        f'<script type="application/gzip" id="{name}">{b64encode(data).decode()}</script>\n'
        for name, data in packed.items()
    )
    return page.replace("</body>", f"{held}</body>").encode()


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
