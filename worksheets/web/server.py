"""Serve the app from the installed package, to this computer alone."""

import json
import os
import secrets
import sys
import threading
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
from worksheets.basics.resources import FONTS
from worksheets.web.api import Api
from worksheets.web.books import BookFile
from worksheets.web.manifest import app_manifest
from worksheets.web.page import import_map_source, make_page, static_files

HOST = "127.0.0.1"
# A browser keeps its storage by port, and only tabs of one port can reach each other.
USUAL_PORT = 8642
_ANY_FREE_PORT = 0
_IDLE_TIMEOUT = 30 * 60  # seconds
_PRESENCE_INTERVAL = 30  # seconds

_POLICY = (
    "default-src 'none'; script-src 'self' {import_map}; style-src 'self'; font-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; frame-src blob:; object-src blob:; "
    "base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    # Not `frame-ancestors`, which WebKit would also apply to the frame that prints a PDF.
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HTML = "text/html; charset=utf-8"
# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES = {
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
        self._has_ended = threading.Event()
        self._page = make_page(backend="server", book=book_digest(book_file))
        policy = _POLICY.format(import_map=import_map_source(self._page))
        self._headers = {"Content-Security-Policy": policy, **_HEADERS}
        app = bottle.Bottle()
        app.add_hook("before_request", self._authorise)
        app.route("/<token>/call", "POST", self._answer_call)
        app.route("/<token>/presence", "GET", self._hold_connection)
        app.route("/<token>/", "GET", lambda token: self._send(self._page, _HTML))
        app.route("/<token>/<name:path>", "GET", self._send_file)
        app.default_error_handler = self._error_page
        self._server = _listen(app, port)
        self.url = f"http://{HOST}:{self._server.server_port}/{self._token}/"

    def serve(self, until_idle: bool = False) -> None:
        """Serve until stopped.

        An open page holds a connection, so `until_idle` ends some time after the last is closed.
        """
        if until_idle:
            threading.Thread(target=self._stop_when_idle, daemon=True).start()
        with self._server:
            self._server.serve_forever()

    def stop(self) -> None:
        self._has_ended.set()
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

    def _send(self, body: str | bytes | Iterator[bytes], media_type: str) -> Any:
        return bottle.HTTPResponse(body, headers=self._headers, content_type=media_type)

    def _error_page(self, error: Any) -> str:
        bottle.response.headers.update(self._headers | {"Content-Type": "text/plain"})
        return str(error.status_line)

    def _send_file(self, token: str, name: str) -> Any:
        if name == "app.json":
            return self._send(_manifest_json(), "application/json")
        files = _served_files()
        _, _, extension = name.rpartition(".")
        if name not in files or extension not in _MEDIA_TYPES:
            bottle.abort(404)
        return self._send(files[name].read_bytes(), _MEDIA_TYPES[extension])

    def _hold_connection(self, token: str) -> Any:
        return self._send(self._signs_of_life(), "text/plain")

    def _signs_of_life(self) -> Iterator[bytes]:
        """Write to a page now and then. That fails once it is closed, which ends this."""
        while not self._has_ended.is_set():
            self._was_called.set()
            yield b"\n"
            self._has_ended.wait(_PRESENCE_INTERVAL)

    def _answer_call(self, token: str) -> Any:
        length = bottle.request.content_length
        if not 0 < length <= limits.CALL_BYTES:
            bottle.abort(413)
        # Straight from the socket: bottle would park a large body, names and all, on the disk.
        body = bottle.request.environ["wsgi.input"].read(length)
        return self._send(self._stream_answer(body), "application/x-ndjson")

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


def book_digest(book_file: BookFile) -> str:
    """Return a text that tells one book's place from another's, without naming it."""
    path = os.path.normcase(book_file.path.resolve())
    return sha256(os.fsencode(path)).hexdigest()[:16]


@cache
def _served_files() -> dict[str, Path]:
    return static_files() | {font.name: font for font in FONTS.glob("*.ttf")}


@cache
def _manifest_json() -> bytes:
    return json.dumps(app_manifest()).encode()


class _ThreadedServer(ThreadingMixIn, WSGIServer):
    """A server with a thread for each connection."""

    daemon_threads = True
    request_queue_size = 128  # a page asks for many files at once, and macOS resets any excess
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
