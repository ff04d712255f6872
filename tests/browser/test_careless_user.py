"""A careless user tries every text box and button that she can find, on one page of each kind."""

from random import Random
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from harness import careless, driving
from harness.careless import Finger, SlowLine, at_the_bottom_edge, boxes, settle

# What a tap may bring up that the reader must see: an answer, a verdict or a question.
RESULTS = (
    ".casino-which, .casino-verdict, .casino-says, .casino-notice, .casino-handout [role=status]"
)


@pytest.fixture(scope="module")
def pages(site, site_pages):
    found = careless.interactive_pages(site, site_pages)
    assert found.keys() >= {"example", "task", "sandbox", "partie", "course", "answer", "collect"}
    return dict(sorted(found.items()))


@pytest.fixture
def phone(new_page):
    def open_phone():
        page = new_page(**careless.PHONE)
        page.context.add_init_script(careless.HURRY)
        return page

    return open_phone


def type_everywhere(page, typed, dice, with_python=True):
    """Add two letters to each box, and check that it still has what was typed before."""
    for label, box in boxes(page):
        earlier, keys = box.input_value(), "".join(dice.choices(ascii_lowercase, k=2))
        assert earlier.endswith(typed.get(label, "")), f"“{label}” has lost its text"
        box.press("Control+End")
        for key in keys:
            page.keyboard.type(key)
            if with_python:
                settle(page)
        assert box.evaluate("box => box === document.activeElement"), f"“{label}” lost the focus"
        assert box.input_value() == earlier + keys, f"“{label}” was changed"
        typed[label] = typed.get(label, "") + keys


def texts_on(page):
    return {label: box.input_value() for label, box in boxes(page)}


def test_nothing_typed_is_lost(pages, phone, subtests):
    for kind, (address, _) in pages.items():
        with subtests.test(kind), phone() as page:
            dice, typed, line = Random(kind), {}, SlowLine(page.context)
            line.hold()
            page.goto(address)
            settle(page, with_python=False)
            type_everywhere(page, typed, dice, with_python=False)
            assert kind != "sandbox" or typed.keys() >= {"Title of the set", "Your essay"}
            if not typed:
                continue
            page.reload()
            line.release()
            settle(page)
            type_everywhere(page, typed, dice)

            line.hold()
            page.reload()
            settle(page, with_python=False)
            type_everywhere(page, typed, dice, with_python=False)

            # What a second tab shows too, it can add to, and the first must not overwrite that.
            other = page.context.new_page()
            other.goto(address)
            settle(other, with_python=False)
            shared = {name for name, text in texts_on(other).items() if text.endswith(typed[name])}
            for label, box in boxes(other):
                if label in shared:
                    box.press("Control+End")
                    other.keyboard.type("z")
                    other.keyboard.press("Tab")
            other.close()
            line.release()
            settle(page)
            shown = texts_on(page)
            assert [name for name, text in typed.items() if text not in shown[name]] == []
            line.hold()
            later = page.context.new_page()
            later.goto(address)
            settle(later, with_python=False)
            shown = texts_on(later)
            assert [name for name in shared if not shown[name].endswith(f"{typed[name]}z")] == []
            line.release()


def test_nothing_played_is_lost(pages, phone, subtests):
    """A move is made as early as the page allows, and the page is reloaded straight afterwards."""
    for kind in "sandbox", "partie", "answer":  # The others promise to keep no move.
        with subtests.test(kind), phone() as page:
            (line := SlowLine(page.context)).hold()
            page.goto(pages[kind][0])
            settle(page, with_python=False)
            hand = page.locator('[data-pick="hand"]:visible')
            if not hand.count():
                line.release()
                settle(page)
            card = hand.first.get_attribute("data-card")
            hand.first.press("Enter")
            page.get_by_role("button", name="Play", exact=True).tap()
            page.reload()
            line.release()
            settle(page)
            # It has left the hand or, as a try at a task, has been judged.
            in_hand = page.locator(f'[data-pick="hand"][data-card="{card}"]').count()
            assert not in_hand or page.locator("[data-verdict=failed]").count()


def texts_of_results(region):
    return region.locator(RESULTS).locator("visible=true").all_inner_texts()


def tap_twice(page, region, control, finger, gap):
    name, before = control.inner_text(), texts_of_results(region)
    point = at_the_bottom_edge(control)
    finger.tap(point)
    settle(page)
    for result in region.locator(RESULTS).locator("visible=true").all():
        if (words := result.inner_text()) and words not in before:
            expect(result, f"“{words}” is off the screen after “{name}”").to_be_in_viewport()
    after_one = page.evaluate(careless.STATE)
    finger.tap(point, after=gap)
    settle(page)
    assert page.evaluate(careless.STATE) == after_one, f"a second tap on “{name}” did more"
    if page.locator("dialog[open], .casino-projecting").count():
        page.keyboard.press("Escape")
        page.wait_for_function("!document.querySelector(':fullscreen, .casino-projecting')")


def untried_button(region, tried):
    names = region.locator(careless.BUTTONS).evaluate_all("all => all.map(one => one.innerText)")
    for place, name in enumerate(names):
        if name not in tried and not careless.MEANT_TO_REPEAT.match(name):
            tried.add(name)
            return region.locator(careless.BUTTONS).nth(place).element_handle()
    return None


def test_a_double_tap_does_no_more_than_one_and_its_result_is_on_the_screen(pages, phone, subtests):
    for kind, (address, selector) in pages.items():
        with subtests.test(kind), phone() as page:
            dice, tried = Random(kind), set()
            page.goto(address)
            settle(page)
            region, finger = page.locator(selector).first, Finger(page)
            for _ in careless.views(page):
                while True:
                    hand = region.locator('[data-pick="hand"]:visible')
                    picked = hand.and_(page.locator("[aria-pressed=true]"))
                    if "Play" not in tried and hand.count() and not picked.count():
                        hand.first.press("Enter")
                    if not (control := untried_button(region, tried)):
                        break
                    tap_twice(page, region, control, finger, dice.uniform(0.25, 0.5))
            assert tried
            assert kind != "sandbox" or tried >= {"Set a task", "Add to the set", "Hand in"}


def test_typing_in_other_browsers(pages, driver, site_url):
    """One box of each panel, since what differs between browsers is the handling of the focus."""

    def python_has_answered():
        return not driver.find_elements(By.CSS_SELECTOR, "[data-waiting]")

    typed_in = 0
    for kind in "sandbox", "partie", "answer":
        driver.get(site_url + pages[kind][0])
        driving.python_is_ready(driver)
        for request in driver.find_elements(
            By.CSS_SELECTOR, f"{careless.REQUESTS}, {careless.MENU}"
        ):
            request.send_keys(Keys.ENTER)
        openers = careless.OPENERS.removesuffix(":visible")
        for opener in driver.find_elements(By.CSS_SELECTOR, openers):
            if opener.get_attribute("aria-expanded") != "true":
                opener.send_keys(Keys.ENTER)
            found = driver.find_elements(By.CSS_SELECTOR, careless.BOXES.removesuffix(":visible"))
            for box in [box for box in found if box.is_displayed()][-1:]:
                box.send_keys(Keys.END, "a")
                driver.execute_script("arguments[0].setSelectionRange(1e6, 1e6)", box)
                earlier = box.get_property("value")
                for key in "b", Keys.ARROW_LEFT, "c", "d":
                    driving.until(driver, python_has_answered)
                    driver.switch_to.active_element.send_keys(key)
                driving.until(driver, python_has_answered)
                assert driver.switch_to.active_element == box
                assert box.get_property("value") == f"{earlier}cdb"
                typed_in += 1
    assert typed_in >= 7
