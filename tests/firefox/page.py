"""A window of Firefox, in which every action waits until it is possible."""

from urllib.parse import urljoin

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 90
NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
FIND = """
const [selector, text] = arguments;
const roots = [document, document.querySelector("#editor-code")?.shadowRoot].filter(Boolean);
return roots.flatMap((root) => [...root.querySelectorAll(selector)]).find((element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.disabled &&
  `${element.ariaLabel} ${element.innerText}`.includes(text));
"""


class Page:
    def __init__(self, driver, origin, size):
        self._driver, self.origin = driver, origin
        driver.switch_to.new_window("window")
        self.window = driver.current_window_handle
        driver.browsing_context.set_viewport(context=self.window, viewport={"width": size[0], "height": size[1]})

    @property
    def driver(self):
        self._driver.switch_to.window(self.window)
        return self._driver

    def close(self):
        self.driver.delete_all_cookies()
        self._driver.close()
        self._driver.switch_to.window(self._driver.window_handles[0])

    def goto(self, path):
        self.driver.get(urljoin(self.origin, path))

    def reload(self):
        """As F5 does. WebDriver's own refresh is a forced one, which also forgets what is in the forms."""
        old = self.find("html")
        self.driver.execute_script("location.reload()")
        self.until(staleness_of(old))

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, NOT_YET).until(condition, what)

    def find(self, selector, text=""):
        """The first element that is shown, is enabled and has the text."""
        return self.until(lambda driver: driver.execute_script(FIND, selector, text), f"No {selector} with {text!r}")

    def click(self, selector, text=""):
        self.until(lambda _: self.find(selector, text).click() or True, f"Cannot click {selector} with {text!r}")

    def press(self, name):
        self.click("button, a, summary", name)

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def type(self, line, printed):
        self.find("#terminal-input").send_keys(line, Keys.ENTER)
        self.find("#terminal-screen", printed)

    def assert_fits(self):
        assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
