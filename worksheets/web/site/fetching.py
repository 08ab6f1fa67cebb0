"""Fetch the runtime and the wheels once, and verify them each time.

Nothing else uses the network.
"""

import base64
import hashlib
import os
import re
import ssl
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from collections.abc import Mapping
from functools import cache
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import certifi
from packageurl.contrib.purl2url import get_download_url
from platformdirs import user_cache_path

from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy

_MAX_DOWNLOAD_BYTES = 50_000_000
_TIMEOUT = 120  # seconds
_MAX_REASON_LENGTH = 200


@cache
def load_pins() -> dict[str, Any]:
    """Return `pins.toml`, which gives the version and the digest of all that is fetched."""
    return tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


def fetch_tarball(pin: Mapping[str, Any]) -> bytes:
    """Return the npm package that a table of the pins names."""
    digest = base64.b64decode(pin["sha512"]).hex()
    data = _read_cache(digest, "sha512")
    if data is None:
        # packageurl knows the public registry's address, so `site` works without npm.
        data = _download(get_download_url(pin["package"]), _npm_settings())
        if hashlib.sha512(data).hexdigest() != digest:
            raise InputError("error.site_hash", name=pin["package"])
        _write_cache(digest, data)
    return data


def fetch_wheels(table: str) -> dict[str, bytes]:
    """Return the wheels that a table of the pins lists, each by its name and version."""
    digests: dict[str, str] = load_pins()[table]
    missing = {
        name: digest for name, digest in digests.items() if not _read_cache(digest, "sha256")
    }
    if missing:
        _download_wheels(missing)
    wheels = {}
    for name, digest in digests.items():
        data = _read_cache(digest, "sha256")
        if data is None:
            raise InputError("error.site_hash", name=name)
        wheels[name] = data
    return wheels


def _cache_folder() -> Path:
    if folder := os.environ.get("WORKSHEETS_CACHE"):
        return Path(folder)
    return user_cache_path("worksheets", appauthor=False)


def _cache_path(digest: str) -> Path:
    return _cache_folder() / digest[:64]


def _read_cache(digest: str, algorithm: str) -> bytes | None:
    """Return the cached file with this digest, or None if it is missing or damaged."""
    path = _cache_path(digest)
    data = path.read_bytes() if path.is_file() else b""
    return data if hashlib.new(algorithm, data).hexdigest() == digest else None


def _write_cache(digest: str, data: bytes) -> None:
    # This need not be atomic: half a file would not match its digest, and be fetched again.
    _cache_folder().mkdir(parents=True, exist_ok=True)
    _cache_path(digest).write_bytes(data)


def _download_wheels(digests: Mapping[str, str]) -> None:
    """Fill the cache through pip itself, which knows the user's index, proxy and certificates."""
    pin = load_pins()["runtime"]
    with tempfile.TemporaryDirectory() as folder:
        requirements = Path(folder, "wanted.txt")
        lines = [f"{name} --hash=sha256:{digest}\n" for name, digest in digests.items()]
        requirements.write_text("".join(lines))
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--no-input"]
        command += ["--only-binary=:all:", f"--python-version={pin['python']}"]
        command += [f"--platform={platform}" for platform in pin["platforms"]]
        command += ["-r", str(requirements), "-d", folder]
        pip = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if pip.returncode:
            lines = pip.stderr.strip().splitlines() or [""]
            reason = next((line for line in lines if line.startswith("ERROR")), lines[-1])
            raise _fetch_error("pip", reason)
        for file in Path(folder).glob("*.whl"):
            data = file.read_bytes()
            _write_cache(hashlib.sha256(data).hexdigest(), data)


def _npm_settings() -> dict[str, str]:
    """Read npm's settings as it does: the user's file, then this folder's, then the environment."""
    variables = {name.lower(): value for name, value in os.environ.items()}
    user_file = variables.get("npm_config_userconfig") or Path.home() / ".npmrc"
    settings = {}
    for file in (user_file, ".npmrc"):
        text = Path(file).read_text("utf-8", "replace") if os.path.isfile(file) else ""
        for name, value in re.findall(r"^\s*([^#;=\s]+)\s*=\s*(.*?)\s*$", text, re.MULTILINE):
            settings[name] = os.path.expandvars(value.strip("\"'"))
    for name, value in variables.items():
        if name.startswith("npm_config_") and value:
            settings[name.removeprefix("npm_config_").replace("_", "-")] = value
    return settings


def _download(url: str, npm_settings: Mapping[str, str]) -> bytes:
    """Download a package as npm would: from its registry, with its token, through its proxy."""
    if registry := npm_settings.get("registry"):
        url = registry.rstrip("/") + urlsplit(url).path
    try:
        request = _make_request(url, npm_settings)
        with _make_opener(npm_settings).open(request, timeout=_TIMEOUT) as response:
            return bytes(response.read(_MAX_DOWNLOAD_BYTES))
    except (OSError, ValueError, HTTPException) as error:
        _, _, file_name = url.rpartition("/")
        raise _fetch_error(file_name, str(error)) from None


def _make_request(url: str, npm_settings: Mapping[str, str]) -> urllib.request.Request:
    """Return a request that carries a token only if the address lies in that token's scope."""
    request = urllib.request.Request(url)
    _, _, without_scheme = url.partition(":")
    for name, token in npm_settings.items():
        if name.endswith(":_authToken"):
            scope = name.removesuffix(":_authToken").rstrip("/") + "/"
            if without_scheme.startswith(scope):
                request.add_unredirected_header("Authorization", f"Bearer {token}")
    return request


def _make_opener(npm_settings: Mapping[str, str]) -> urllib.request.OpenerDirector:
    context = _make_tls_context(npm_settings.get("cafile"))
    handlers: list[urllib.request.BaseHandler] = [urllib.request.HTTPSHandler(context=context)]
    if proxy := npm_settings.get("https-proxy") or npm_settings.get("proxy"):
        handlers.append(urllib.request.ProxyHandler({"http": proxy, "https": proxy}))
    return urllib.request.build_opener(*handlers)


def _make_tls_context(certificates: str | None) -> ssl.SSLContext:
    """Trust the given certificates, or else the system's.

    The macOS Python of python.org has none at first, so there it trusts certifi's, as pip does.
    """
    context = ssl.create_default_context(cafile=certificates)
    if not context.get_ca_certs() and ssl.get_default_verify_paths().capath is None:
        context.load_verify_locations(certifi.where())
    return context


def _fetch_error(name: str, reason: str) -> InputError:
    reason = shorten(tidy(reason), _MAX_REASON_LENGTH)
    return InputError("error.site_fetch", name=name, reason=reason)
