"""Build the app with its own Python, as one file or as a folder for any web host."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from functools import partial
from hashlib import sha256

from worksheets.basics.resources import FONTS
from worksheets.jobs.bundle import Bundle, FileContent, Output
from worksheets.web.manifest import app_manifest
from worksheets.web.page import IMPORT_MAP, import_map_source, static_files
from worksheets.web.site import fetching, packing
from worksheets.web.site.licences import collect_licences
from worksheets.web.site.packing import Files

_STEM = "app"
_SERVICE_WORKER = "offline.js"
_LICENCES = "licences.txt"
_LINKED_MEDIA_TYPES = {"css": "text/css", "svg": "image/svg+xml"}
_MODULE_PREFIX = "static/"  # of a module's name in the single file's import map
_RELATIVE_IMPORT = re.compile(
    r'(\bfrom |^import |\bimport\.meta\.resolve\()"(\.[^"]+)"', re.MULTILINE
)
_MODULE_SCRIPT = re.compile(r'(?<=<script type="module" src=")[^"]+')
_POLICY = (
    "default-src 'none'; script-src {own} {import_map} data: 'wasm-unsafe-eval'; worker-src {own}; "
    "style-src {own}; font-src data:; connect-src {own}; img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'"
)


def build_site(single_file: bool) -> Bundle:
    """Return the app as a single file, or else as a folder. Only the folder can read scans."""
    assets = _collect_assets(with_scanning=not single_file)
    gzipped = {name: gzip.compress(data, compresslevel=7, mtime=0) for name, data in assets.items()}
    static = {name: file.read_bytes() for name, file in static_files().items()}
    if single_file:
        page = _make_single_file(static, gzipped)
        return Bundle(stem=_STEM, files=[_make_output(".html", page)])
    folder = _make_folder(static, gzipped, assets[_LICENCES])
    outputs = [_make_output(f"/{name}", data) for name, data in folder.items()]
    return Bundle(stem=_STEM, files=outputs, keeps_earlier_file=lambda _name: False)


def _make_output(ending: str, data: bytes) -> Output:
    return Output(_STEM, ending, partial(FileContent, data))


def _collect_assets(with_scanning: bool) -> Files:
    """Return all that the page loads after its scripts: words, fonts, licences and Python."""
    runtime_pin = fetching.load_pins()["runtime"]
    runtime = fetching.fetch_tarball(runtime_pin)
    wheels = fetching.fetch_wheels("wheels")
    compiler = packing.find_compiler(runtime_pin["python"])
    python = packing.runtime_files(runtime)
    python["python_stdlib.zip"] = packing.pack_standard_library(
        python["python_stdlib.zip"], compiler
    )
    python["packages"] = packing.pack_packages(wheels, compiler)
    zxing_licence = b""
    if with_scanning:
        zxing = fetching.fetch_tarball(fetching.load_pins()["codes"])
        scan_wheels = fetching.fetch_wheels("scan_wheels")
        python |= packing.scanning_files(zxing, scan_wheels, compiler)
        wheels |= scan_wheels
        zxing_licence = packing.extract_files(zxing, {"licence": "LICENSE"})["licence"]
    return {
        "app.json": json.dumps(app_manifest()).encode(),
        **{font.name: font.read_bytes() for font in sorted(FONTS.glob("*.ttf"))},
        _LICENCES: collect_licences(runtime_pin["package"], wheels, zxing_licence.decode()),
        **python,
    }


def _finish_page(page: str, backend: str, own_source: str) -> str:
    """Set a page to a backend, with a policy that allows only its own files."""
    policy = _POLICY.format(own=own_source, import_map=import_map_source(page))
    page = page.replace('data-backend="server"', f'data-backend="{backend}"')
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />'
    return page.replace("<title>", f"{meta}\n    <title>")


def _make_folder(static: Files, gzipped: Files, licences: bytes) -> Files:
    # Gzipped files end in `.bin`, so that no host unpacks them or mistakes their type.
    files = static | {f"{name}.bin": data for name, data in gzipped.items()}
    files["index.html"] = _finish_page(static["index.html"].decode(), "folder", "'self'").encode()
    files[_LICENCES] = licences
    files[_SERVICE_WORKER] = _fill_in_service_worker(files)
    return files


def _fill_in_service_worker(files: Files) -> bytes:
    """Return the service worker, told the site's version and the files to keep from the start."""
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    precached = [name for name in files if not name.startswith((_SERVICE_WORKER, "scan-"))]
    site = json.dumps({"version": version, "files": precached})
    script = files[_SERVICE_WORKER].decode()
    return re.sub(r"(?<=const SITE = ).*(?=;)", lambda _: site, script).encode()


def _make_single_file(static: Files, gzipped: Files) -> bytes:
    """Return the page with its styles, its scripts and every asset inside it."""
    page = static["index.html"].decode()
    page = IMPORT_MAP.sub(lambda usual: _make_import_map(static, usual[0]), page)
    page = _MODULE_SCRIPT.sub(
        lambda name: _script_url(f'import "{_MODULE_PREFIX}{name[0]}";'), page
    )
    for name, data in static.items():
        _, _, extension = name.rpartition(".")
        if media_type := _LINKED_MEDIA_TYPES.get(extension):
            page = page.replace(f'href="{name}"', f'href="{_data_url(media_type, data)}"')
    page = _finish_page(page, "file", "data:")
    embedded_assets = "".join(
        f'<script type="application/gzip" id="{name}">{b64encode(data).decode()}</script>\n'
        for name, data in gzipped.items()
    )
    return page.replace("</body>", f"{embedded_assets}</body>").encode()


def _make_import_map(static: Files, usual_map: str) -> str:
    """Turn the modules into `data:` addresses, in a map that gives them their names back."""
    library_by_file = {
        posixpath.normpath(address): library
        for library, address in json.loads(usual_map)["imports"].items()
    }
    imports = {}
    for name, data in static.items():
        if name.endswith(".js") and name != _SERVICE_WORKER:
            module = library_by_file.get(name, _MODULE_PREFIX + name)
            imports[module] = _script_url(_name_imports(data.decode(), posixpath.dirname(name)))
    return json.dumps({"imports": imports})


def _name_imports(script: str, folder: str) -> str:
    """Make a module import others by name, since no path is relative to a `data:` address."""

    def name_import(match: re.Match[str]) -> str:
        keyword, path = match.groups()
        return f'{keyword}"{_MODULE_PREFIX}{posixpath.normpath(posixpath.join(folder, path))}"'

    return _RELATIVE_IMPORT.sub(name_import, script)


def _script_url(script: str) -> str:
    return _data_url("text/javascript", script.encode())


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
