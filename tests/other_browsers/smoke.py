"""Firefox and WebKit, through Selenium: `make test-browsers`."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.site import serve


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox-esr", "firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_the_judge_answers_and_every_widget_starts(browser, site):
    with serve(site) as server, browser() as driver:

        def find(selector):
            return WebDriverWait(driver, 90, 0.1).until(
                lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector
            )

        driver.get(f"{server.url}judge/?previous=22333")
        find("#challenge").send_keys("44455")
        assert "낼 수 있어요" in find("#verdict[data-outcome=wins]").text
        find("[data-event=swap]").click()
        find("#verdict[data-outcome=loses]")
        find("#lx-offline[data-state=ready]")
        for widget in ("scores", "learn", "practice"):
            driver.get(f"{server.url}en/{widget}/")
            assert find("[data-engine=ready]:not([data-busy]) .lx-view").text
            assert not find("#lx-toast").text
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
