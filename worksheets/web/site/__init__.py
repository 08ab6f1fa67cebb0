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
from worksheets.web.page import IMPORT_MAP, import_map_source, make_page, static_files
from worksheets.web.site import fetching, packing
from worksheets.web.site.licences import collect_licences
from worksheets.web.site.packing import Files

_STEM = "app"
_SERVICE_WORKER = "offline.js"
_LICENCES = "licences.txt"
_LINKED_MEDIA_TYPES = {"css": "text/css", "svg": "image/svg+xml", "js": "text/javascript"}
_LINK = re.compile(r'\b(href|src)="([\w/]+\.(\w+))"')
_MODULE_PREFIX = "static/"  # of a module's name in the single file's import map
_RELATIVE_IMPORT = re.compile(
    r'(\bfrom |^import |\bimport\.meta\.resolve\()"(\.[^"]+)"', re.MULTILINE
)
_MODULE_SCRIPT = re.compile(r'<script type="module" src="([^"]+)">')
_POLICY = (
    "default-src 'none'; script-src {source} {import_map} data: 'wasm-unsafe-eval'; "
    "worker-src {source}; style-src {source}; font-src data:; connect-src {source}; "
    "img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'"
)


def build_site(single_file: bool) -> Bundle:
    """Return the app as a single file, or else as a folder."""
    assets = _collect_assets()
    gzipped = {name: gzip.compress(data, compresslevel=7, mtime=0) for name, data in assets.items()}
    static = {name: file.read_bytes() for name, file in static_files().items()}
    build = sha256(b"".join((*static.values(), *gzipped.values()))).hexdigest()[:32]
    if single_file:
        page = _make_single_file(static, gzipped, build)
        return Bundle(stem=_STEM, files=[_make_output(".html", page)])
    folder = _make_folder(static, gzipped, build) | {_LICENCES: assets[_LICENCES]}
    outputs = [_make_output(f"/{name}", data) for name, data in folder.items()]
    return Bundle(stem=_STEM, files=outputs, keeps_earlier_file=lambda _name: False)


def _make_output(ending: str, data: bytes) -> Output:
    return Output(_STEM, ending, partial(FileContent, data))


def _collect_assets() -> Files:
    """Return all that the page loads after its scripts, in the order in which it is needed."""
    runtime_pin = fetching.load_pins()["runtime"]
    runtime = fetching.fetch_tarball(runtime_pin)
    wheels = fetching.fetch_wheels("wheels")
    compiler = packing.find_compiler(runtime_pin["python"])
    python = packing.runtime_files(runtime)
    python["python_stdlib.zip"] = packing.pack_standard_library(
        python["python_stdlib.zip"], compiler
    )
    python["packages"] = packing.pack_packages(wheels, compiler)
    zxing = fetching.fetch_tarball(fetching.load_pins()["codes"])
    zxing_licence = packing.extract_files(zxing, {"licence": "LICENSE"})["licence"].decode()
    scan_wheels = fetching.fetch_wheels("scan_wheels")
    return {
        "app.json": json.dumps(app_manifest()).encode(),
        **{font.name: font.read_bytes() for font in sorted(FONTS.glob("*.ttf"))},
        **python,
        _LICENCES: collect_licences(runtime_pin["package"], wheels | scan_wheels, zxing_licence),
        **packing.scanning_files(zxing, scan_wheels, compiler),
    }


def _add_policy(page: str, source: str) -> str:
    """Give a page a content security policy that allows only its own files."""
    policy = _POLICY.format(source=source, import_map=import_map_source(page))
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />'
    return page.replace("<title>", f"{meta}\n    <title>")


def _make_folder(static: Files, gzipped: Files, build: str) -> Files:
    # Gzipped files end in `.bin`, so that no host unpacks them or mistakes their type.
    files = static | {f"{name}.{build}.bin": data for name, data in gzipped.items()}
    files["index.html"] = _add_policy(make_page(backend="folder", build=build), "'self'").encode()
    files[_SERVICE_WORKER] = _fill_in_service_worker(files, build)
    return files


def _fill_in_service_worker(files: Files, build: str) -> bytes:
    """Return the service worker, told the site's version and the files to keep from the start."""
    precached = [name for name in files if not name.startswith((_SERVICE_WORKER, "scan-"))]
    site = json.dumps({"version": build, "files": precached})
    script = files[_SERVICE_WORKER].decode()
    return re.sub(r"(?<=const SITE = ).*(?=;)", lambda _: site, script).encode()


def _make_single_file(static: Files, gzipped: Files, build: str) -> bytes:
    """Return the page with its styles, its scripts and every asset inside it."""

    def embed_module(match: re.Match[str]) -> str:
        # With `async`, the controls show while the browser is still reading the assets.
        address = _script_url(f'import "{_MODULE_PREFIX}{match[1]}";')
        return f'<script type="module" async src="{address}">'

    def embed_link(match: re.Match[str]) -> str:
        attribute, name, extension = match.groups()
        return f'{attribute}="{_data_url(_LINKED_MEDIA_TYPES[extension], static[name])}"'

    page = make_page(backend="file", build=build)
    page = _LINK.sub(embed_link, _MODULE_SCRIPT.sub(embed_module, page))
    page = IMPORT_MAP.sub(lambda usual: _make_import_map(static, usual[0]), page)
    page = _add_policy(page, "data:")
    # A browser reads an attribute twice as fast as the text of an element.
    embedded_assets = "".join(
        f'<data hidden id="{name}" value="{b64encode(data).decode()}"></data>\n'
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
            script = _name_imports(data.decode(), posixpath.dirname(name))
            # Otherwise a stack trace would quote the whole address.
            imports[module] = _script_url(f"{script}\n//# sourceURL={name}")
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
