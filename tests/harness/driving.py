"""What Firefox and WebKit share under Selenium: finding the programs, and a reader's hands."""

import os
import shutil

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"This browser needs {' or '.join(names)} on the PATH; CI insists on it.")


def find(within, selector):
    return within.find_element(By.CSS_SELECTOR, selector)


def button(table, name):
    return table.find_element(By.XPATH, f".//button[normalize-space()='{name}']")


def press(table, name):
    button(table, name).send_keys(Keys.ENTER)


def click(element):
    """At its centre on the screen, because WebKit's driver calls an SVG group not interactable."""
    driver = element.parent
    box = driver.execute_script(
        """arguments[0].scrollIntoView({block: "center", behavior: "instant"});
        return arguments[0].getBoundingClientRect().toJSON();""",
        element,
    )
    hand = ActionBuilder(driver, duration=0)
    centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    hand.pointer_action.move_to_location(*centre).click()
    hand.perform()


def until(driver, condition):
    WebDriverWait(driver, 120, poll_frequency=0.1).until(lambda _: condition())


def python_is_ready(driver):
    page = find(driver, "html")
    until(driver, lambda: page.get_attribute("data-python") in ("ready", "failed"))
    assert page.get_attribute("data-python") == "ready"
