"""Starting Firefox and WebKit, and taking a journey's steps, through Selenium."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import PATIENCE_MS
from tests.browser.journeys import STATE

# Longer than the frame's double tap.
TAP_GAP_S = 0.36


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


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root, self.run = driver, root, driver.execute_script
        self._tapped = 0

    def until(self, condition, what):
        return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05).until(condition, what)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def settle(self):
        self.find("[data-engine=ready]:not([data-busy])")

    def visit(self, address):
        self.driver.get(self.root + address)
        self.settle()

    def tap(self, selector):
        control = self.find(selector)
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", control)
        time.sleep(max(0, self._tapped + TAP_GAP_S - time.monotonic()))
        # A pointer, since a radio button may be hidden behind its own label.
        webdriver.ActionChains(self.driver, duration=0).click(control).perform()
        self._tapped = time.monotonic()

    def do(self, *steps):
        for step in steps:
            if isinstance(step, str):
                self.tap(step)
            elif (field := self.find(step[0])).tag_name == "select":
                Select(field).select_by_value(step[1])
            else:
                field.send_keys(step[1])
            self.settle()

    @property
    def state(self):
        self.find("[data-engine=ready]:not([data-busy], :has([aria-busy=true]))")
        return self.run(f"return ({STATE})()")

    def read_a_rule_and_return(self, link=None):
        """Whether the page came back alive, from the back-forward cache."""
        self.run("window.wasHere = true")
        if link:
            self.tap(link)
        else:
            self.run("location.assign(arguments[0])", f"{self.root}en/rules/setup/")
        self.find("html[class*=lx-page-rules]")
        self.until(lambda _: self.run("return document.readyState") == "complete", "the rule page")
        self.run("history.back()")
        self.settle()
        return self.run("return window.wasHere === true")
