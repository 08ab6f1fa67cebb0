"""The runtime and the wheels, fetched once and checked each time. Nothing else uses the network."""

import base64
import hashlib
import os
import re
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

from packageurl.contrib.purl2url import get_download_url

from worksheets.basics.errors import InputError
from worksheets.basics.text import shorten, tidy

_MOST_BYTES = 50_000_000


@cache
def pins() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))


def tarball(table: str) -> bytes:
    """The npm package that a table of the pins names."""
    pin = pins()[table]
    wanted = base64.b64decode(pin["sha512"]).hex()
    if (data := _cached(wanted, "sha512")) is None:
        # packageurl knows the public registry's address, so `site` works without npm.
        data = _download(get_download_url(pin["package"]), _npm_settings())
        if hashlib.sha512(data).hexdigest() != wanted:
            raise InputError("error.site_hash", name=pin["package"])
        _keep(wanted, data)
    return data


def wheels(table: str) -> dict[str, bytes]:
    """Each by its name and version."""
    wanted: dict[str, str] = pins()[table]
    if missing := {
        name: digest for name, digest in wanted.items() if not _cached(digest, "sha256")
    }:
        _pip_download(missing)
    found = {name: _cached(digest, "sha256") for name, digest in wanted.items()}
    if lost := [name for name, data in found.items() if data is None]:
        raise InputError("error.site_hash", name=lost[0])
    return {name: data for name, data in found.items() if data}


def _cache_folder() -> Path:
    if chosen := os.environ.get("WORKSHEETS_CACHE"):
        return Path(chosen)
    usual = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME")
    return Path(usual or Path.home() / ".cache", "worksheets")


def _cached(digest: str, method: str) -> bytes | None:
    path = _cache_folder() / digest[:64]
    data = path.read_bytes() if path.is_file() else b""
    return data if hashlib.new(method, data).hexdigest() == digest else None


def _keep(digest: str, data: bytes) -> None:
    """Half a file would fail its check, and be fetched again."""
    _cache_folder().mkdir(parents=True, exist_ok=True)
    (_cache_folder() / digest[:64]).write_bytes(data)


def _pip_download(wanted: Mapping[str, str]) -> None:
    """Through pip itself, which knows the user's index, proxy and certificates."""
    pin = pins()["runtime"]
    with tempfile.TemporaryDirectory() as folder:
        listed = Path(folder, "wanted.txt")
        listed.write_text("".join(f"{name} --hash=sha256:{d}\n" for name, d in wanted.items()))
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--no-input"]
        command += ["--only-binary=:all:", f"--python-version={pin['python']}"]
        command += [
            *(f"--platform={name}" for name in pin["platforms"]),
            "-r",
            str(listed),
            "-d",
            folder,
        ]
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False
        )
        if done.returncode:
            lines = done.stderr.strip().splitlines() or [""]
            reason = next((line for line in lines if line.startswith("ERROR")), lines[-1])
            raise InputError("error.site_fetch", name="pip", reason=shorten(tidy(reason), 200))
        for file in Path(folder).glob("*.whl"):
            _keep(hashlib.sha256(data := file.read_bytes()).hexdigest(), data)


def _npm_settings() -> dict[str, str]:
    """As npm finds them: the user's file, then this folder's, then the environment."""
    variables = {name.lower(): value for name, value in os.environ.items()}
    settings = {}
    for file in (variables.get("npm_config_userconfig") or Path.home() / ".npmrc", ".npmrc"):
        text = Path(file).read_text("utf-8", "replace") if os.path.isfile(file) else ""
        for key, value in re.findall(r"^\s*([^#;=\s]+)\s*=\s*(.*?)\s*$", text, re.MULTILINE):
            settings[key] = os.path.expandvars(value.strip("\"'"))
    for name, value in variables.items():
        if name.startswith("npm_config_") and value:
            settings[name.removeprefix("npm_config_").replace("_", "-")] = value
    return settings


def _download(url: str, settings: Mapping[str, str]) -> bytes:
    import ssl

    if registry := settings.get("registry"):
        url = registry.rstrip("/") + urlsplit(url).path
    try:
        request = urllib.request.Request(url)
        for key, token in settings.items():
            scope = key.removesuffix(":_authToken")
            if scope != key and url.partition(":")[2].startswith(scope.rstrip("/") + "/"):
                request.add_unredirected_header("Authorization", f"Bearer {token}")
        context = ssl.create_default_context(cafile=settings.get("cafile"))
        handlers: list[urllib.request.BaseHandler] = [urllib.request.HTTPSHandler(context=context)]
        if proxy := settings.get("https-proxy") or settings.get("proxy"):
            handlers.append(urllib.request.ProxyHandler({"http": proxy, "https": proxy}))
        with urllib.request.build_opener(*handlers).open(request, timeout=120) as response:
            return bytes(response.read(_MOST_BYTES))
    except (OSError, ValueError, HTTPException) as error:
        raise InputError(
            "error.site_fetch", name=url.rpartition("/")[2], reason=shorten(tidy(str(error)), 200)
        ) from None
