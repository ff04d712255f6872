"""The checks that other tests rely on can fail."""

import pytest

from harness.sites import serving
from harness.watching import axe_violations, sideways_scroll

FAULTS = {
    "script error": "<script>throw new Error('thrown')</script>",
    "console error": "<script>console.error('logged')</script>",
    "status 404": "<img src='missing.png' alt=''>",
    "outside request": "<img src='/beyond-the-sub-path.png' alt=''>",
}
WORKER_FAULTS = {
    "script error": "throw new Error('thrown')",
    "console error": "console.error('logged')",
    "status 404": "fetch('missing.whl')",
    "outside request": "fetch('/beyond-the-sub-path.whl')",
}


@pytest.fixture
def show(new_page, tmp_path):
    with serving(tmp_path, "/faulty/") as address:

        def open_page(body):
            (tmp_path / "index.html").write_text(f"<link rel='icon' href='data:,'>{body}")
            page = new_page(base_url=address)
            page.goto("index.html")
            return page

        yield open_page


def is_noticed(fault, page, problems):
    for _ in range(200):
        if noticed := any(problem.startswith(fault) for problem in problems):
            break
        page.wait_for_timeout(50)
    page.close()
    problems.clear()
    return noticed


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_a_page_is_noticed(fault, show, problems):
    assert is_noticed(fault, show(FAULTS[fault]), problems)


@pytest.mark.parametrize("fault", WORKER_FAULTS)
def test_a_fault_in_a_worker_is_noticed(fault, show, problems, tmp_path):
    (tmp_path / "worker.mjs").write_text(WORKER_FAULTS[fault])
    page = show("<script>new Worker('worker.mjs', {type: 'module'})</script>")
    assert is_noticed(fault, page, problems)


def test_faint_text_and_a_wide_page_are_noticed(show):
    page = show("<p style='color: #ddd; width: 2000px'>Faint</p>")
    assert any(line.startswith("color-contrast") for line in axe_violations(page))
    assert sideways_scroll(page) > 0
