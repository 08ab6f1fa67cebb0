"""The files of the browser's Python: only those that the app needs, compiled where possible."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from worksheets.basics.resources import PACKAGE, TEMPLATES

Files = dict[str, bytes]

_UNUSED = re.compile(
    r"holidays/(locale/(?!fr/LC_MESSAGES/FR)|financial/|countries/(?!france\.py))"
    r"|reportlab/(fonts|graphics|platypus)/|.*/tests?/|(markupsafe|charset_normalizer)/.*\.(so|c)$"
    r"|pypdfium2_cli/|.*\.dist-info/(?!METADATA)|.*\.data/|.*\.pyi$"
    r"|numpy/(f2py|fft|random|testing|_core/(include|lib))/"
)
_UNUSED_STANDARD = re.compile(
    r"(unittest|multiprocessing|_pyrepl|xmlrpc|wsgiref|curses|dbm)/|(pdb|doctest|pydoc|pickletools)\.py"
)
_LEFT_OUT = re.compile(r"cli/|scans/|web/(site|static)/|web/server\.py|_data/|.*__pycache__/")
_STAND_INS = {
    # reportlab and pypdf import Pillow, which has no wheel for the browser, but we draw no image.
    "PIL/__init__.py": b'__version__ = "0"\n',
    "PIL/Image.py": b"class Image: ...\n",
    # It would import every country.
    "holidays/countries/__init__.py": b"",
}


def runtime_files(tarball: bytes) -> Files:
    names = (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
    )
    return extracted(tarball, {name: name for name in names})


def scanning_files(tarball: bytes, wheels: Mapping[str, bytes], compiler: str | None) -> Files:
    """What reads scans. The script of zxing-wasm is made a module."""
    paths = {
        "scan-codes.mjs": "dist/iife/reader/index.js",
        "scan-codes.wasm": "dist/reader/zxing_reader.wasm",
    }
    files = extracted(tarball, paths)
    files["scan-codes.mjs"] += b"\nexport default ZXingWASM;"
    own = _own_files(PACKAGE / "scans", "worksheets/scans")
    return files | {"scan-packages": _packed(wheels, own, compiler)}


def extracted(tarball: bytes, paths: Mapping[str, str]) -> Files:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        streams = {name: archive.extractfile(f"package/{path}") for name, path in paths.items()}
        return {name: stream.read() for name, stream in streams.items() if stream}


def members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        yield from ((name, opened.read(name)) for name in opened.namelist() if name[-1] != "/")


def packages(wheels: Mapping[str, bytes], compiler: str | None) -> bytes:
    own = _own_files(PACKAGE, "worksheets") | _own_files(TEMPLATES, "worksheets/_data/templates")
    return _packed(wheels, own | _STAND_INS, compiler)


def _own_files(root: Path, folder: str) -> Files:
    paths = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*"))}
    return {
        f"{folder}/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not _LEFT_OUT.match(name)
    }


def _packed(wheels: Mapping[str, bytes], own: Files, compiler: str | None) -> bytes:
    """A line of JSON with each file's name and size, then the files. Unzipping would be slower."""
    files = {
        n: data for wheel in wheels.values() for n, data in members(wheel) if not _UNUSED.match(n)
    }
    files = _compiled(files | own, compiler)
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join((index.encode(), b"\n", *files.values()))


def standard_library(archive: bytes, compiler: str | None) -> bytes:
    """Stored, not deflated: the whole is compressed once, and the browser unpacks that faster."""
    files = {name: data for name, data in members(archive) if not _UNUSED_STANDARD.match(name)}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as packed:
        for name, data in _compiled(files, compiler).items():
            packed.writestr(zipfile.ZipInfo(name), data)
    return stream.getvalue()


def find_compiler(version: str) -> str | None:
    """A Python of the browser's version. Compiled modules start in half the time."""
    for candidate in (sys.executable, os.environ.get("WORKSHEETS_PYTHON"), f"python{version}"):
        if found := candidate and shutil.which(candidate):
            told = subprocess.run([found, "-V"], capture_output=True, text=True, check=False).stdout
            if re.fullmatch(rf"Python {re.escape(version)}\.\d+\s*", told):
                return found
    return None


def _compiled(files: Files, compiler: str | None) -> Files:
    """Each module as bytecode in place of its source, where it compiles."""
    if compiler is None:
        return files
    with tempfile.TemporaryDirectory() as folder:
        for name in (name for name in files if name.endswith(".py")):
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(files[name])
        command = [compiler, "-I", "-m", "compileall", "-qq", "-b", "-s", folder]
        subprocess.run(
            [*command, "--invalidation-mode=unchecked-hash", folder],
            capture_output=True,
            check=False,
        )
        done = {}
        for name, data in files.items():
            path = Path(folder, f"{name}c")
            is_compiled = name.endswith(".py") and path.exists()
            done[f"{name}c" if is_compiled else name] = path.read_bytes() if is_compiled else data
        return done
