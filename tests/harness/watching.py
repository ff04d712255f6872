"""Notice what goes wrong in a browser, whatever the test was looking at."""

from functools import cache

from harness.sites import CHECKOUT

LOCAL_SCHEMES = ("about:", "blob:", "data:", "file:")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def watch(context, site_url, problems):
    """Add to `problems` each script error, console error, outside request and missing file."""

    def on_console(message):
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location.get('url')})")

    def on_request(request):
        if not request.url.startswith((site_url, *LOCAL_SCHEMES)):
            problems.append(f"outside request: {request.url}")

    def on_response(response):
        if response.status >= 400:
            problems.append(f"status {response.status}: {response.url}")

    context.on("weberror", lambda event: problems.append(f"script error: {event.error}"))
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("response", on_response)


@cache
def axe_source():
    return (CHECKOUT / "casino/_vendor/axe/axe.min.js").read_text(encoding="utf-8")


def axe_violations(page):
    """One line for each element of the page, as it now is, that breaks a WCAG 2.2 AA rule."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']} at {node['target']}: {' '.join(node['failureSummary'].split())}"
        for rule in found
        for node in rule["nodes"]
    ]


def sideways_scroll(page):
    """How many pixels the page is wider than its window."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
