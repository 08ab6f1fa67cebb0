"""Pack the files of the browser's Python: only those the app needs, compiled where possible."""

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

Files = dict[str, bytes]  # the contents of each, by its name

_UNUSED_IN_WHEELS = re.compile(
    r"holidays/(locale/(?!fr/LC_MESSAGES/FR)|financial/|countries/(?!france\.py))"
    r"|reportlab/(fonts|graphics|platypus)/|.*/tests?/|(markupsafe|charset_normalizer)/.*\.(so|c)$"
    r"|reportlab/lib/(corp|randomtext|normalDate|testutils|fontfinder|codecharts)\.py"
    r"|reportlab/pdfbase/(cidfonts|_cidfontdata)\.py|tzdata/zoneinfo/tzdata\.zi"
    r"|pypdfium2_cli/|.*\.dist-info/(?!METADATA)|.*\.data/|.*\.pyi$"
    r"|numpy/(f2py|fft|random|testing|polynomial|ctypeslib|core|_pyinstaller|_core/(include|lib))/"
    r"|numpy/(linalg/lapack_lite|_core/_\w+_tests|ma/(mrecords|testutils)|lib/recfunctions|conftest)"
    r"|numpy/.*\.pxd$|numpy-.*\.dist-info/"
)
_UNUSED_IN_STDLIB = re.compile(
    r"(unittest|multiprocessing|_pyrepl|xmlrpc|wsgiref|curses|dbm)/|http/(server|cookiejar)\.py"
    r"|(pdb|bdb|doctest|pydoc|pickletools|mailbox|imaplib|smtplib|poplib|ftplib|optparse)\.py"
    r"|(_pydatetime|_pyio|compileall|fileinput|modulefinder|plistlib|socketserver|symtable)\.py"
    r"|(c?[Pp]rofile|pstats|trace|wave)\.py|logging/(config|handlers)\.py|importlib/_bootstrap"
    r"|asyncio/(windows_|proactor_|tools|__main__)"
)
_UNUSED_OF_OURS = re.compile(
    r"cli/|scans/|web/(site|static)/|web/(page|running|server)\.py|_data/|.*__pycache__/"
)
_STAND_INS = {
    # reportlab and pypdf import Pillow, which has no wheel for the browser, but we draw no image.
    "PIL/__init__.py": b'__version__ = "0"\n',
    "PIL/Image.py": b"class Image: ...\n",
    # It would import every country.
    "holidays/countries/__init__.py": b"",
    # It would start PDFium at once, which `lazy_pdfium` does when it is needed.
    "pypdfium2/_library_scope.py": (
        b"from pypdfium2.internal import bases\nbases.LIBRARY_AVAILABLE = True\n"
    ),
}
# These only give numpy's functions their documentation.
_SCAN_STAND_INS = {"numpy/_core/_add_newdocs.py": b"", "numpy/_core/_add_newdocs_scalars.py": b""}
# pypdfium2 imports these and never uses them. With what they import, they slow the first sheet.
_STANDARD_STAND_INS = {
    "argparse.py": b"class ArgumentParser: ...\nclass BooleanOptionalAction: ...\n",
    "ctypes/util.py": b"def find_library(name): return None\n",
}
_PDFIUM_BINDINGS = "pypdfium2_raw/bindings.py"
_TIME_ZONES = "tzdata"  # whose zip file the worker puts on Python's path


def runtime_files(tarball: bytes) -> Files:
    """Return the files of Pyodide itself."""
    names = (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "pyodide-lock.json",
        "python_stdlib.zip",
    )
    files = extract_files(tarball, {name: name for name in names})
    # The app installs none of the packages that Pyodide knows.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def scanning_files(
    zxing_tarball: bytes, wheels: Mapping[str, bytes], compiler: str | None
) -> Files:
    """Return the files that read scans. The script of zxing-wasm is made a module."""
    paths = {
        "scan-codes.mjs": "dist/iife/reader/index.js",
        "scan-codes.wasm": "dist/reader/zxing_reader.wasm",
    }
    files = extract_files(zxing_tarball, paths)
    files["scan-codes.mjs"] += b"\nexport default ZXingWASM;"
    our_files = _read_our_files(PACKAGE / "scans", "worksheets/scans")
    files["scan-packages"] = _pack(wheels, our_files | _SCAN_STAND_INS, compiler)
    return files


def extract_files(tarball: bytes, path_by_name: Mapping[str, str]) -> Files:
    """Return some files of an npm package, under new names."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for name, path in path_by_name.items():
            if stream := archive.extractfile(f"package/{path}"):
                files[name] = stream.read()
    return files


def unzip(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield the path and the contents of each file in a zip file."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for path in archive.namelist():
            if not path.endswith("/"):
                yield path, archive.read(path)


def pack_packages(wheels: Mapping[str, bytes], compiler: str | None) -> bytes:
    """Pack our package and its phrases with the wheels that it needs."""
    code = _read_our_files(PACKAGE, "worksheets")
    templates = _read_our_files(TEMPLATES, "worksheets/_data/templates")
    return _pack(wheels, code | templates | _STAND_INS, compiler)


def _read_our_files(root: Path, destination: str) -> Files:
    """Return the files under `root` that the browser needs, by their paths there."""
    files = {}
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.is_file() and not _UNUSED_OF_OURS.match(name):
            files[f"{destination}/{name}"] = path.read_bytes()
    return files


def _pack(wheels: Mapping[str, bytes], our_files: Files, compiler: str | None) -> bytes:
    """Return a line of JSON with each file's name and size, then the files.

    Unzipping would be slower.
    """
    wheel_files = {
        name: _without_description(data) if name.endswith("/METADATA") else data
        for wheel in wheels.values()
        for name, data in unzip(wheel)
        if not _UNUSED_IN_WHEELS.match(name)
    }
    if _PDFIUM_BINDINGS in wheel_files:
        wheel_files[_PDFIUM_BINDINGS] = _make_lazy(wheel_files[_PDFIUM_BINDINGS])
    files = _compile_modules(wheel_files | our_files, compiler)
    # The time zones are two files in five, which every start would have to write one by one.
    if zones := [name for name in files if name.startswith(f"{_TIME_ZONES}/")]:
        files[f"{_TIME_ZONES}.zip"] = _zip({name: files.pop(name) for name in zones})
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join((index.encode(), b"\n", *files.values()))


def _without_description(metadata: bytes) -> bytes:
    """Return the headers of a wheel's metadata, from which a package learns its own version."""
    headers, _, _ = metadata.partition(b"\n\n")
    return headers


def _make_lazy(bindings: bytes) -> bytes:
    """Make pypdfium2's bindings open PDFium through `lazy_pdfium`."""
    lazy_import = b"from worksheets.web.lazy_pdfium import LazyLibrary\n"
    return lazy_import + bindings.replace(b"dllclass = ctypes.CDLL", b"dllclass = LazyLibrary")


def pack_standard_library(zipped: bytes, compiler: str | None) -> bytes:
    """Return a zip file of the standard modules that may be needed."""
    files = {name: data for name, data in unzip(zipped) if not _UNUSED_IN_STDLIB.match(name)}
    return _zip(_compile_modules(files | _STANDARD_STAND_INS, compiler))


def _zip(files: Files) -> bytes:
    """Store files without deflating: the whole is compressed once, which unpacks faster."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return stream.getvalue()


def find_compiler(version: str) -> str | None:
    """Return a Python of the browser's version, if any. Compiled modules start in half the time."""
    for command in (sys.executable, os.environ.get("WORKSHEETS_PYTHON"), f"python{version}"):
        python = shutil.which(command) if command else None
        if python:
            process = subprocess.run([python, "-V"], capture_output=True, text=True, check=False)
            if re.fullmatch(rf"Python {re.escape(version)}\.\d+\s*", process.stdout):
                return python
    return None


def _compile_modules(files: Files, compiler: str | None) -> Files:
    """Return the files, with bytecode in place of the source of each module that compiles."""
    if compiler is None:
        return files
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            if name.endswith(".py"):
                source = Path(folder, name)
                source.parent.mkdir(parents=True, exist_ok=True)
                source.write_bytes(data)
        # Without docstrings, and the columns that tracebacks show, the single file is 3 MB smaller.
        command = [compiler, "-I", "-OO", "-X", "no_debug_ranges"]
        command += ["-m", "compileall", "-qq", "-b", "-s", folder]
        command += ["--invalidation-mode=unchecked-hash", folder]
        subprocess.run(command, capture_output=True, check=False)
        compiled_files = {}
        for name, data in files.items():
            bytecode = Path(folder, f"{name}c")
            if name.endswith(".py") and bytecode.exists():
                compiled_files[f"{name}c"] = bytecode.read_bytes()
            else:
                compiled_files[name] = data
        return compiled_files
