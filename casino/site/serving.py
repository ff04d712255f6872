"""Serve the book, so that its tables can be played without the internet."""

# This file also travels alone, as the offline copy's serve.py, to computers with nothing but an
# old Python. So it imports only the standard library, and 3.8 must run it.
from __future__ import annotations

import argparse
import errno
import gzip
import hashlib
import io
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, BinaryIO
from urllib.parse import parse_qs, quote, urlsplit

LOOPBACK = "127.0.0.1"
ANY_PORT = 0

# Our own table, because Windows takes these from the registry, where .js may be text/plain.
COMPRESSIBLE = {
    ".bib": "text/plain; charset=utf-8",
    ".cff": "text/plain; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/x-ipynb+json",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}
TYPES = {
    **COMPRESSIBLE,
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".gz": "application/gzip",
    ".inv": "application/octet-stream",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@lru_cache(maxsize=256)
def read(file: Path, _modified: int, _size: int, *, compress: bool) -> tuple[bytes, str]:
    """Return the body to send, and its ETag."""
    body = file.read_bytes()
    # The tag is of the bytes, so a rebuilt book does not make a browser fetch Python again.
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:32]}"'
    return gzip.compress(body, compresslevel=6) if compress else body, etag


class SiteServer(ThreadingTCPServer):
    """Serves the folder `site`, which is set before serving, under the path `prefix`."""

    site: Path
    prefix = "/"
    is_preview = True  # Tells the book's service worker to show a new build at once.
    daemon_threads = True
    request_queue_size = 128  # A whole class arrives at once.
    # On Windows this option would let two servers share a port, and hide that it is busy.
    allow_reuse_address = sys.platform != "win32"

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}{self.prefix}"

    def serve_until_stopped(self, *, open_browser: bool, notes: str = "") -> None:
        with suppress(KeyboardInterrupt):
            print(f"The book is at {self.address} (Ctrl+C stops it){notes}", flush=True)
            if open_browser:
                # A text browser would block, waiting for the server that is waiting for it.
                threading.Thread(target=webbrowser.open, args=[self.address], daemon=True).start()
            self.serve_forever()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # The reader turned the page.
            super().handle_error(request, client_address)


class SiteHandler(SimpleHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        url = urlsplit(self.path)
        file = self.find(url.path)
        if file is None:
            self.refuse(url.path)
            return None
        compress = file.suffix in COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", "")
        status = file.stat()
        body, etag = read(file, status.st_mtime_ns, status.st_size, compress=compress)
        unchanged = self.headers.get("If-None-Match") == etag
        versioned = file.suffix != ".html" and "v" in parse_qs(url.query)
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", etag)
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Cache-Control", "max-age=31536000" if versioned else "no-cache")
        if self.server.is_preview:
            self.send_header("Casino-Preview", "1")
        if not unchanged:
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(body)))
            if compress:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return None if unchanged else io.BytesIO(body)

    def find(self, path: str) -> Path | None:
        if not path.startswith(self.server.prefix):
            return None
        self.directory = str(self.server.site)
        name = path[len(self.server.prefix) :] + ("index.html" if path.endswith("/") else "")
        file = Path(self.translate_path(name))
        try:
            return file if file.is_file() else None
        except OSError:  # A name too long for the file system, for one.
            return None

    def refuse(self, path: str) -> None:
        if index := self.find(f"{path}/"):  # A folder's address, typed without its slash.
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", f"{quote(index.parent.name)}/")
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND, "The book has no such page")

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the reader's terminal quiet."""


def listen(port: int | None, usual_port: int, host: str = LOOPBACK) -> SiteServer:
    """Listen on ``port``. If that is None, use the usual port, or a free one if it is busy."""
    try:
        return SiteServer((host, usual_port if port is None else port), SiteHandler)
    except (OSError, OverflowError) as error:
        if port is None:
            return SiteServer((host, ANY_PORT), SiteHandler)
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is in use" if busy else f"cannot be used ({error})"
        raise OSError(f"port {port} {cause}. Choose another with --port.") from error


def directions_for_phones(port: int) -> str:
    """Say where phones may find this computer: by its IP address if known, or else by name."""
    name = socket.gethostname()
    places = []
    with suppress(OSError):
        places = [one for one in socket.gethostbyname_ex(name)[2] if not one.startswith("127.")]
    places = places or [name.partition(".")[0] + ".local"]
    return "".join(f"\nOn the class's phones: http://{place}:{port}/" for place in places) + (
        "\nIf that fails, use the IP address in this computer's network settings, "
        f"followed by :{port}"
    )


def serve_offline_copy(usual_port: int) -> None:
    """Run serve.py's command line. Packing the offline copy appends a call of this."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classroom", action="store_true", help="let the local network in")
    parser.add_argument("--port", type=int, help=f"default: {usual_port}, or else a free one")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    options = parser.parse_args()
    folder = Path(__file__).resolve().parent
    if not (folder / "index.html").is_file():
        sys.exit("The book is not beside this script. Unpack the whole archive first.")
    try:
        server = listen(options.port, usual_port, "0.0.0.0" if options.classroom else LOOPBACK)
    except OSError as error:
        sys.exit(f"serve.py: {error}")
    with server:
        server.site = folder
        notes = directions_for_phones(server.server_address[1]) if options.classroom else ""
        server.serve_until_stopped(open_browser=not options.no_open, notes=notes)
