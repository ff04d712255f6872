"""A loopback web server for the built site."""

import gzip
import hashlib
import io
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import parse_qs, urlsplit

# Our own table, because Windows takes these from the registry, where .js may be text/plain.
COMPRESSIBLE = {
    ".bib": "text/plain; charset=utf-8",
    ".cff": "text/plain; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".xml": "application/xml",
}
TYPES = COMPRESSIBLE | {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class Content(NamedTuple):
    body: bytes
    etag: str


@lru_cache(maxsize=256)
def read(file: Path, _modified: int, _size: int, *, compress: bool) -> Content:
    body = file.read_bytes()
    # The tag is of the bytes, so a rebuilt book does not make a browser fetch Python again.
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:32]}"'
    return Content(gzip.compress(body, compresslevel=6) if compress else body, etag)


class SiteServer(ThreadingHTTPServer):
    """Serves the folder `site`, which is set before serving, under the path `prefix`."""

    site: Path
    request_queue_size = 64
    # On Windows this option would let two servers share a port, and hide that it is busy.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.prefix = prefix

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}{self.prefix}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's adds a name look-up, slow without a network.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # The reader turned the page.
            super().handle_error(request, client_address)


class SiteHandler(SimpleHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        url = urlsplit(self.path)
        file = self.find(url.path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND, "The book has no such page")
            return None
        compress = file.suffix in COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", "")
        status = file.stat()
        content = read(file, status.st_mtime_ns, status.st_size, compress=compress)
        unchanged = self.headers.get("If-None-Match") == content.etag
        versioned = file.suffix != ".html" and "v" in parse_qs(url.query)
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", content.etag)
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Cache-Control", "max-age=31536000" if versioned else "no-cache")
        if not unchanged:
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(content.body)))
            if compress:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return None if unchanged else io.BytesIO(content.body)

    def find(self, path: str) -> Path | None:
        if not path.startswith(self.server.prefix):
            return None
        self.directory = str(self.server.site)
        name = path.removeprefix(self.server.prefix) + ("index.html" if path.endswith("/") else "")
        file = Path(self.translate_path(name))
        try:
            return file if file.is_file() else None
        except OSError:  # A name too long for the file system, for one.
            return None

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the reader's terminal quiet."""
