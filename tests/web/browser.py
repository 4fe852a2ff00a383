"""Real browsers, driven as a user would drive it."""
import contextlib
import os
import shutil
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from harness import ROOT

PAGE = (ROOT / "build/web/index.html").as_uri()


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "window-size=1200,900", *["no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    return webdriver.Chrome(service=service, options=options)


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.firefox.service.Service(
        str(ROOT / "build/tools/geckodriver/bin/geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "the page never got there"
        time.sleep(0.02)
    return result


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.downloads = Path("downloads").resolve()

    @contextlib.contextmanager
    def screen(self, width, scheme="light"):
        command = self.driver.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": width, "height": 700, "deviceScaleFactor": 1, "mobile": False})
        command("Emulation.setEmulatedMedia",
                {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        try:
            yield
        finally:
            command("Emulation.clearDeviceMetricsOverride", {})

    def scrolls_sideways(self):
        return self.script("const {scrollWidth, clientWidth} = document.documentElement;"
                           "return scrollWidth > clientWidth")

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.settle()

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def settle(self):
        until(lambda: self.script("return !document.querySelector('[aria-busy]')"))

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """Of what is shown."""
        return self.script("return [...document.querySelectorAll(arguments[0])]"
                           ".filter(each => each.checkVisibility()).map(each => each.innerText)",
                           selector)

    def text(self, selector):
        """Once there is any, and all work is done."""
        until(lambda: any(self.texts(selector)))
        self.settle()
        return self.texts(selector)[0]

    def press(self, label, within="body"):
        buttons = self.find(within).find_elements(By.XPATH, f".//button[.='{label}']")
        next(button for button in buttons if button.is_displayed()).click()
        self.settle()

    def type(self, selector, text):
        clear = [Keys.CONTROL, "a", Keys.NULL, Keys.DELETE]
        self.find(selector).send_keys(*clear, str(text), Keys.TAB)
        self.settle()

    def paste(self, selector, text):
        self.find(selector).click()
        self.script("return navigator.clipboard.writeText(arguments[0])", text)
        self.find(selector).send_keys(Keys.CONTROL, "a", "v")

    def choose(self, selector, *paths):
        self.find(selector).send_keys("\n".join(str(Path(path).resolve()) for path in paths))
        self.settle()

    def drop(self, selector, *paths):
        box = self.script("arguments[0].scrollIntoView({block: 'center'});"
                          "return arguments[0].getBoundingClientRect()", self.find(selector))
        data = {"items": [], "files": [str(Path(path).resolve()) for path in paths],
                "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", {
                "type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})
        self.settle()

    def download(self, name):
        path = self.downloads / name
        self.press(f"Download {name}")
        until(lambda: path.exists() and not list(self.downloads.glob("*.crdownload")))
        contents = path.read_bytes()
        path.unlink()
        return contents

    def copy(self, label, within="body"):
        """What a button puts on the clipboard, which it does some time after the press."""
        self.script("return navigator.clipboard.writeText('')")
        self.press(label, within)
        return until(lambda: self.script("return navigator.clipboard.readText()"))
