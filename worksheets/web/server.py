"""Serve the app from the installed package, to this computer alone."""

import json
import secrets
import sys
import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from queue import SimpleQueue
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import bottle

from worksheets.basics import limits
from worksheets.basics.errors import InputError, Option
from worksheets.basics.resources import FONTS, STATIC
from worksheets.web.api import Api
from worksheets.web.books import BookFile
from worksheets.web.manifest import app_manifest

HOST = "127.0.0.1"
# A browser keeps remembered classes by port, so the app tries to have the same one each time.
USUAL_PORT = 8642
_ANY_FREE_PORT = 0
_IDLE_TIMEOUT = 30 * 60  # seconds

_IMPORT_MAP = (STATIC / "index.html").read_text("utf-8").split('"importmap">')[1].split("</")[0]
_IMPORT_MAP_HASH = b64encode(sha256(_IMPORT_MAP.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{_IMPORT_MAP_HASH}'; style-src 'self'; "
    "font-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "ttf": "font/ttf",
    "svg": "image/svg+xml",
}


class Server:
    """A local server for the app. Its `url` holds a token, without which it answers nothing."""

    def __init__(self, port: int | None, book_file: BookFile) -> None:
        self._token = secrets.token_urlsafe(16)
        self._api = Api(book_file)
        self._api_lock = threading.Lock()  # PDFium serves one thread at a time
        self._was_called = threading.Event()
        app = bottle.Bottle()
        app.add_hook("before_request", self._authorise)
        app.route("/<token>/call", "POST", self._answer_call)
        app.route("/<token>/", "GET", lambda token: self._send_file(token, "index.html"))
        app.route("/<token>/<name:path>", "GET", self._send_file)
        app.default_error_handler = _error_page
        self._server = _listen(app, port)
        self.url = f"http://{HOST}:{self._server.server_port}/{self._token}/"

    def serve(self, until_idle: bool = False) -> None:
        """Serve until stopped.

        An open page calls now and then, so `until_idle` ends some time after it is closed.
        """
        if until_idle:
            threading.Thread(target=self._stop_when_idle, daemon=True).start()
        with self._server:
            self._server.serve_forever()

    def stop(self) -> None:
        self._server.shutdown()

    def _stop_when_idle(self) -> None:
        while self._was_called.wait(_IDLE_TIMEOUT):
            self._was_called.clear()
        self.stop()

    def _authorise(self) -> None:
        """Refuse a request that does not come from our page.

        Another site may know the port, but not the token, and cannot pass for this host.
        """
        request = bottle.request
        host = request.get_header("Host")
        our_hosts = [f"{name}:{self._server.server_port}" for name in (HOST, "localhost")]
        origin = request.get_header("Origin", f"http://{host}")
        token = request.path.split("/")[1].encode()
        is_same_origin = host in our_hosts and origin == f"http://{host}"
        if not (is_same_origin and secrets.compare_digest(token, self._token.encode())):
            bottle.abort(403)
        self._was_called.set()

    def _send_file(self, token: str, name: str) -> Any:
        if name == "app.json":
            return bottle.HTTPResponse(
                _manifest_json(), headers=_HEADERS, content_type="application/json"
            )
        files = _served_files()
        _, _, extension = name.rpartition(".")
        media_type = _MEDIA_TYPES.get(extension)
        if name not in files or media_type is None:
            bottle.abort(404)
        data = files[name].read_bytes()
        return bottle.HTTPResponse(data, headers=_HEADERS, content_type=media_type)

    def _answer_call(self, token: str) -> Any:
        length = bottle.request.content_length
        if not 0 < length <= limits.CALL_BYTES:
            bottle.abort(413)
        # Straight from the socket: bottle would park a large body, names and all, on the disk.
        body = bottle.request.environ["wsgi.input"].read(length)
        lines = self._stream_answer(body)
        return bottle.HTTPResponse(lines, headers=_HEADERS, content_type="application/x-ndjson")

    def _stream_answer(self, body: bytes) -> Iterator[bytes]:
        """Yield a line for each bit of progress, then the answer. If the page hangs up, stop."""
        lines: SimpleQueue[str | None] = SimpleQueue()
        hung_up = threading.Event()

        def report_progress(done: int, total: int) -> None:
            if hung_up.is_set():
                raise SystemExit  # which ends just this thread
            lines.put(json.dumps({"progress": done / total}))

        def work() -> None:
            try:
                with self._api_lock:
                    lines.put(self._api.answer(body, report_progress))
            finally:
                lines.put(None)

        threading.Thread(target=work, daemon=True).start()
        try:
            while (line := lines.get()) is not None:
                yield f"{line}\n".encode()
        finally:
            hung_up.set()


@cache
def _served_files() -> dict[str, Path]:
    return {
        file.relative_to(folder).as_posix(): file
        for folder in (STATIC, FONTS)
        for file in folder.rglob("*.*")
    }


@cache
def _manifest_json() -> bytes:
    return json.dumps(app_manifest()).encode()


def _error_page(error: Any) -> str:
    bottle.response.headers.update(_HEADERS | {"Content-Type": "text/plain"})
    return str(error.status_line)


class _ThreadedServer(ThreadingMixIn, WSGIServer):
    """A server with a thread for each connection."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Say nothing, since a browser drops connections whenever it likes."""


class _QuietHandler(WSGIRequestHandler):
    """A handler that sends each line at once, and keeps no log."""

    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since each address holds the token."""


def _listen(app: Any, port: int | None) -> WSGIServer:
    """Listen on the port that was asked for. Without one, try the usual port, then any."""
    candidates = [USUAL_PORT, _ANY_FREE_PORT] if port is None else [port]
    for candidate in candidates:
        with suppress(OSError):
            return make_server(HOST, candidate, app, _ThreadedServer, _QuietHandler)
    raise InputError("error.port", option=Option("port"), value=port)
