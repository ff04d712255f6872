"""A web host that a test can stop, break and give a new edition."""

import shutil
import threading
from http import HTTPStatus
from urllib.parse import urlsplit

from casino.publishing.offline import file_list
from casino.site.serving import ANY_PORT, LOOPBACK, SiteHandler, SiteServer

PREFIX = "/class/casino/"


class Handler(SiteHandler):
    def end_headers(self):
        self.send_header("Connection", "close")  # An open connection would outlive the server.
        super().end_headers()

    def send_head(self):
        host, url = self.server.host, urlsplit(self.path)
        if self.server is not host.server:  # A browser opened this connection in advance.
            self.close_connection = True
            return None
        if host.broken and host.broken in url.path:
            host.refusals += 1
            return self.send_error(HTTPStatus.BAD_GATEWAY)
        if host.drops_html and url.path.endswith(".html"):
            path = url.path.removesuffix(".html").removesuffix("index")
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", url._replace(path=path).geturl())
            return self.end_headers()
        return super().send_head()

    def find(self, path):
        page = super().find(f"{path}.html") if self.server.host.drops_html else None
        return super().find(path) or page

    def log_request(self, code="-", size="-"):
        if code == HTTPStatus.OK:
            self.server.host.sent.append(urlsplit(self.path).path.removeprefix(PREFIX))


class Host:
    def __init__(self, site):
        self.sent = []
        """The path of each file that was sent in full."""
        self.broken = ""
        """Paths that contain this get an error."""
        self.refusals = 0
        self.drops_html = False
        self.port = ANY_PORT
        self.server = None
        self.serve(site)

    def serve(self, site, *, is_preview=False):
        self.stop()
        self.sent.clear()
        self.server = server = SiteServer((LOOPBACK, self.port), Handler)
        server.site, server.prefix, server.is_preview, server.host = site, PREFIX, is_preview, self
        self.port, self.address = server.server_address[1], server.address
        threading.Thread(target=server.serve_forever, args=[0.02]).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None


def next_edition(site, folder):
    """Copy the site as a later build would differ: in its pages, a script, a picture and Python."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("casino-offline.zip"))
    (packages,) = folder.glob("_static/python/packages-*.zip")
    renamed = packages.rename(packages.with_name("packages-0123456789.zip"))
    (folder / "_static/new.css").write_text("html { --edition: second }")
    for page in folder.rglob("*.html"):
        styles = "../" * (len(page.relative_to(folder).parts) - 1) + "_static/new.css"
        html = page.read_text(encoding="utf-8").replace(packages.name, renamed.name)
        html = html.replace("</head>", f'<link rel="stylesheet" href="{styles}"></head>')
        page.write_text(html, encoding="utf-8")
    for name in "_static/casino-theme.js", "downloads/casino.txt", "downloads/notes.csv":
        with (folder / name).open("a") as file:
            file.write(';window.edition = "second";')
    file_list.write(folder)
    return folder
