"""Firefox under Selenium, because Playwright drives only its own build of it."""

from selenium import webdriver

from harness.driving import program

PREFERENCES = {
    # As a reader has it. The driver's default would let file:// tests pass falsely.
    "security.fileuri.strict_origin_policy": True,
    # Whatever a page asks for, nothing leaves this machine.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


def launch_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
