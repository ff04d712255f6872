"""Build the book if it is out of date, serve it on 127.0.0.1 and open it."""

import argparse
import errno
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casino.site.serving import SiteServer

# Always the same port if possible: a browser keeps its cache and saved games by address.
USUAL_PORT = 8157
ANY_PORT = 0


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=port_number,
        metavar="N",
        help=f"the port to listen on (default: {USUAL_PORT}, or a free one if that is busy)",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> None:
    from casino.site.building import current_site

    # Take the port first, so that a busy one is reported before a long build.
    with listen(arguments.port) as server:
        with current_site(announce=lambda news: print(news, flush=True)) as site:
            server.site = site
        print(f"The book is at {server.address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # A text browser would block, waiting for the server that is waiting for it.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def listen(port: int | None) -> "SiteServer":
    from casino.site.serving import SiteServer

    try:
        return SiteServer(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return SiteServer(ANY_PORT)
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise OSError(f"port {port} {cause}. Choose another with --port.") from error
