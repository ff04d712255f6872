import pytest
from playwright.sync_api import sync_playwright

from harness.chromium import launch_chromium
from harness.firefox import launch_firefox
from harness.watching import axe_violations, watch
from harness.webkit import launch_webkit


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def problems():
    """What has gone wrong in the browser. A test that provokes a fault checks and clears it."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_page(browser, site_url, problems):
    """Open a watched page in a fresh profile. Takes the options of Playwright's new_context."""
    contexts = []

    def open_page(**options):
        options = {
            "base_url": site_url,
            "viewport": {"width": 1280, "height": 800},
            "service_workers": "block",  # A test's routes do not see what a service worker fetches.
            **options,
        }
        context = browser.new_context(**options)
        contexts.append(context)
        watch(context, options["base_url"], problems)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """A watched page, on which `page.goto("index.html")` opens the book."""
    return new_page()


@pytest.fixture
def axe():
    """`axe(page)` fails if the page, as it now is, breaks a rule of WCAG 2.2 AA."""

    def check(page):
        violations = axe_violations(page)
        assert not violations, "\n".join([page.url, *violations])

    return check


@pytest.fixture
def firefox():
    """A Selenium driver, on which `firefox.get(site_url)` opens the book."""
    with launch_firefox() as launched:
        yield launched


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    """The same, for Firefox and then for WebKit. The tests of one file share each browser."""
    with {"firefox": launch_firefox, "webkit": launch_webkit}[request.param]() as launched:
        yield launched
