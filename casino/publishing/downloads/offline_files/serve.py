"""Serve this folder, so that the book's tables can be played without the internet."""

# This file travels alone, to computers with nothing but an old Python: 3.8 must run it.
from __future__ import annotations

import argparse
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

USUAL_PORT = 8157


class Handler(SimpleHTTPRequestHandler):
    # Windows would take these from its registry, where they may be wrong.
    extensions_map = {  # noqa: RUF012
        **SimpleHTTPRequestHandler.extensions_map,
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the address in view."""


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128  # A whole class arrives at once.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # A reader turned the page.
            super().handle_error(request, client_address)


def classroom_addresses() -> list[str]:
    """Where phones may find this computer: by number if it knows its own, or else by name."""
    name = socket.gethostname()
    with suppress(OSError):
        numbers = socket.gethostbyname_ex(name)[2]
        if reachable := [number for number in numbers if not number.startswith("127.")]:
            return reachable
    return [name.partition(".")[0] + ".local"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classroom", action="store_true", help="let the local network in")
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="default: %(default)s")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    options = parser.parse_args()
    folder = Path(__file__).resolve().parent
    if not (folder / "index.html").is_file():
        sys.exit("The book is not beside this script. Unpack the whole archive first.")
    host = "0.0.0.0" if options.classroom else "127.0.0.1"
    try:
        server = Server((host, options.port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {options.port} cannot be used ({error}). Choose another with --port.")
    with server, suppress(KeyboardInterrupt):
        port = server.server_address[1]
        address = f"http://127.0.0.1:{port}/"
        print(f"The book is at {address} (Ctrl+C stops it)", flush=True)
        if options.classroom:
            for place in classroom_addresses():
                print(f"On the class's phones: http://{place}:{port}/")
            print(
                "If that fails, use the IP address in this computer's network settings, "
                f"followed by :{port}",
                flush=True,
            )
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
