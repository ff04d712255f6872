"""The main path in the second browser: read a sentence, go to its example, step, take over."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait


def find(within, selector):
    return within.find_element(By.CSS_SELECTOR, selector)


def press(table, name):
    button = table.find_element(By.XPATH, f".//button[normalize-space()='{name}']")
    button.send_keys(Keys.ENTER)


def until(firefox, condition):
    WebDriverWait(firefox, 120).until(lambda _: condition())


def test_from_a_sentence_to_its_example_and_python(firefox, site_url):
    firefox.get(f"{site_url}book/text.html")
    firefox.get(find(firefox, '#s8 a[href*="#example-"]').get_attribute("href"))
    table = find(firefox, ":target")
    assert "s8" in table.get_attribute("data-sentences").split()
    press(table, "Next")
    assert table.get_attribute("data-step") == "1"
    until(firefox, lambda: find(firefox, "html").get_attribute("data-python") == "ready")


def test_take_over_and_change_a_reading(firefox, site_url):
    firefox.get(site_url)
    table = find(firefox, '[data-example="front-page"]')
    for card in "10D", "9H", "9C":
        ActionChains(firefox).click(find(table, f'[data-card="{card}"]')).perform()
    press(table, "Play")
    until(firefox, lambda: table.get_attribute("data-step") == "1")
    assert "counts 18 here and takes ♥9 and ♣9" in find(table, ".casino-story").text
    press(table, "Readings")
    find(table, 'input[name="great_casino"][value="16"]').send_keys(Keys.SPACE)
    until(
        firefox,
        lambda: "9 + 9 = 18" in (story := find(table, ".casino-story").text) and "stops" in story,
    )


def test_stepping_from_disk(firefox, site):
    firefox.get((site / "index.html").as_uri())
    table = find(firefox, '[data-example="front-page"]')
    press(table, "Next")
    assert "Table nette" in find(table, ".casino-story").text
