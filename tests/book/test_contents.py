"""The contents are short enough to take in, and hold only what a reader would look for."""

from lxml.html import parse


def entries(site, page, level):
    links = parse(site / page).xpath(
        f"//nav[@aria-label='Contents']//li[contains(@class, '{level}')]/a"
    )
    return [link.get("href") for link in links]


def test_there_are_at_most_thirty_entries(site):
    pages = entries(site, "index.html", "toctree-l1")
    assert 20 < len(pages) <= 30
    assert sum("/history/" in page for page in pages) == 4


def test_the_students_page_is_built_but_not_listed(site):
    assert (site / "book/tasks.html").is_file()
    assert "book/tasks.html" not in entries(site, "index.html", "toctree-l")


def test_the_handouts_are_under_their_lessons(site):
    nested = [entries(site, f"book/teach/lesson-{n}.html", "toctree-l2") for n in (45, 90)]
    assert nested == [
        ["deal.html", "rules.html", "homework.html"],
        ["sources.html", "worksheet.html"],
    ]
