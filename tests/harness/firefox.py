"""Firefox under Selenium, because Playwright drives only its own build of it."""

import os
import shutil

import pytest
from selenium import webdriver

PREFERENCES = {
    # As a reader has it. The driver's default would let file:// tests pass falsely.
    "security.fileuri.strict_origin_policy": True,
    # Whatever a page asks for, nothing leaves this machine.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


def launch_firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The second browser needs Firefox and geckodriver on the PATH; CI insists on them.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))
