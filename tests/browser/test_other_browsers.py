"""The main path in Firefox and WebKit: read a sentence, go to its example, step, take over."""

from selenium.webdriver.common.keys import Keys

import casino
from casino.records.links import read_link, write_link
from casino.records.reader import read_record
from harness.driving import button, click, find, press, python_is_ready, until
from harness.hosts import Host

# A key held down. The driver's own keys come too slowly to reach WebKit's limit.
STEP_QUICKLY = """
const [next, steps, done] = arguments;
window.thrown = [];
addEventListener("error", ({ message }) => thrown.push(message));
addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
(async () => {
  for (let step = 0; step < steps; step++) {
    next.click();
    await new Promise((later) => setTimeout(later, 10));
  }
})().then(done);
"""
PYTHON_FILES_KEPT = """
caches.open(`casino-files-1 ${new URL("..", location)}`)
  .then((cache) => cache.keys())
  .then((keys) => arguments[0](keys.filter(({ url }) => url.includes("/python/")).length));
"""


def test_from_a_sentence_to_its_example_and_python(driver, site_url):
    driver.get(f"{site_url}book/text.html")
    german = find(driver, '#s9 [lang="de"]').get_property("innerText")
    assert "Partie" in german
    assert "Parne" not in german
    driver.get(find(driver, '#s8 a[href*="#example-"]').get_attribute("href"))
    table = find(driver, ":target")
    assert "s8" in table.get_attribute("data-sentences").split()
    step = int(table.get_attribute("data-step"))
    assert f"?step={step}#" in driver.current_url
    press(table, "Back")
    assert table.get_attribute("data-step") == str(step - 1)
    python_is_ready(driver)


def test_the_first_task_of_the_course(driver, site_url):
    driver.get(f"{site_url}book/course.html")
    until(driver, lambda: driver.find_elements("css selector", "[data-pick]"))
    task = find(driver, "[data-task]")
    for card in "7H", "7C":
        click(find(task, f'[data-card="{card}"]'))
    press(task, "Play")
    assert "Solved." in task.text


def test_take_over_and_change_a_reading(driver, site_url):
    driver.get(site_url)
    table = find(driver, '[data-example="front-page"]')
    for card in "10D", "9H", "9C":
        click(find(table, f'[data-card="{card}"]'))
    press(table, "Play")
    until(driver, lambda: table.get_attribute("data-step") == "1")
    assert "counts 18 here and takes ♥9 and ♣9" in find(table, ".casino-story").text
    press(table, "Readings")
    find(table, 'input[name="great_casino"][value="16"]').send_keys(Keys.SPACE)
    until(
        driver,
        lambda: "9 + 9 = 18" in (story := find(table, ".casino-story").text) and "stops" in story,
    )


def test_stepping_from_disk(driver, site):
    driver.get((site / "index.html").as_uri())
    table = find(driver, '[data-example="front-page"]')
    press(table, "Next")
    assert "Table nette" in find(table, ".casino-story").text


def test_the_address_follows_over_a_hundred_quick_steps(driver, site_url):
    game = casino.new_game(players=2, seed=1857)
    while len(game.moves) < 130:
        game = game.play(game.hands[game.to_play][0])
    driver.get(f"{site_url}book/table.html#{write_link(read_record(casino.dumps(game)), 0)}")
    python_is_ready(driver)
    table = find(driver, '[data-kind="sandbox"]')
    until(driver, lambda: table.get_attribute("data-opening") is None)
    driver.execute_async_script(STEP_QUICKLY, button(table, "Next"), 130)
    assert driver.execute_script("return thrown") == []
    until(driver, lambda: table.get_attribute("data-step") == "130")
    until(driver, lambda: read_link(driver.execute_script("return location.href")).step == 130)


def test_a_cell_is_changed_run_and_stopped(driver, site_url):
    driver.get(f"{site_url}book/labs/own-player.html")
    cell = find(driver, '[data-cell="code-1"]')
    find(cell, "textarea").send_keys(Keys.CONTROL, Keys.END)
    until(driver, lambda: driver.execute_script("return document.activeElement.role") == "textbox")
    driver.switch_to.active_element.send_keys(Keys.ENTER, "while True: print(len(view.hand))")
    press(cell, "Run")
    result = find(cell, "[data-output]")
    until(driver, lambda: "printed too much" in result.text)
    assert "4\n4\n4" in result.text
    press(cell, "Stop")
    assert "All the variables are gone" in result.text


def test_the_first_page_and_its_python_work_with_the_server_stopped(driver, site):
    host = Host(site)
    try:
        driver.get(f"{host.address}book/play.html")
        python_is_ready(driver)
        until(driver, lambda: driver.execute_async_script(PYTHON_FILES_KEPT) == 7)
    finally:
        host.stop()
    driver.get(f"{host.address}book/glossary.html")
    assert find(driver, "h1").text == "This page is not on your device"
    driver.get(f"{host.address}book/play.html")
    python_is_ready(driver)
