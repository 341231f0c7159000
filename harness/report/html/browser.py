"""What the tests in a browser share. Each is run as TEST.py PROGRAM BROWSER [TEST...].

BROWSER is chromium or firefox. A test exits with 77 to skip.
"""

import os
import shutil
import sys
import unittest

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.firefox.service import Service as FirefoxService
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    webdriver = None

PROGRAM = sys.argv.pop(1)
BROWSER = sys.argv.pop(1)
TAB, ENTER, CONTROL, LEFT, UP, RIGHT, DOWN = "\ue004\ue007\ue009\ue012\ue013\ue014\ue015"
DRIVER = shutil.which({"chromium": "chromedriver", "firefox": "geckodriver"}[BROWSER])


def start_chromium():
    options = webdriver.ChromeOptions()
    for flag in "headless", "no-sandbox", "disable-background-networking":
        options.add_argument("--" + flag)
    options.add_argument(
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE *localhost, EXCLUDE 127.0.0.1"
    )
    return webdriver.Chrome(service=Service(DRIVER), options=options)


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(service=FirefoxService(DRIVER, log_path=os.devnull), options=options)


class BrowserTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_chromium() if BROWSER == "chromium" else start_firefox()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_window_size(1200, 1000)

    def value(self, expression, *arguments):
        return self.browser.execute_script("return " + expression, *arguments)

    def texts(self, selector):
        return self.value(
            "[...document.querySelectorAll(arguments[0])].map((each) => each.textContent)", selector
        )

    def text(self, selector):
        return self.texts(selector)[0]

    def click(self, selector):
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, *keys):
        """Keys have the codes of WebDriver, as the constants above."""
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def wait_until(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def follow(self, link, heading):
        self.click(link)
        self.wait_until(lambda: self.texts("h1") == [heading])

    def fits_the_window(self):
        return self.value(
            "[...document.querySelectorAll('main *')].every((element) => "
            "element.getBoundingClientRect().right <= document.documentElement.clientWidth)"
        )


def main():
    if webdriver is None or DRIVER is None:
        print(f"Skipped: needs python3-selenium, {BROWSER} and its driver.")
        sys.exit(77)
    unittest.main()
