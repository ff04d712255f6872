"""WebKitGTK under Selenium: Safari's engine, as near as Linux comes to it."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from harness.driving import program


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode. Xvfb prints a free display's number when it is ready."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def launch_webkit():
    path = program("WebKitWebDriver")
    with virtual_screen() as display:
        # "dummy": no proxy, whatever the environment names.
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "GIO_USE_PROXY_RESOLVER": "dummy"}
        service = webdriver.WebKitGTKService(path, env={**os.environ, **settings})
        service.start()
        try:
            # With no capabilities asked for, the driver starts the browser that came with it.
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with webdriver.Remote(connection, options=ArgOptions()) as driver:
                yield driver
        finally:
            service.stop()
