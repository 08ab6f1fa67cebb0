"""The everyday path in Firefox and in WebKit, which is Safari's engine."""

import os
import re
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests import pages
from tests.web.app import PATIENCE
from tests.web.fixtures import cannot

pytestmark = [
    pytest.mark.browser,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # selenium's own doing
]

NAMES = ("Léa", "Tom", "Zoé")
# No driver can work the dialogues for saving and printing, so this takes what would reach them.
CATCH_FILES = """
const blobs = new Map();
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  blobs.set(address, blob);
  return address;
};
window.caught = null;
function take(way, address) {
  const reader = new FileReader();
  reader.onload = () => (window.caught = [way, reader.result.split(",")[1]]);
  reader.readAsDataURL(blobs.get(address));
}
HTMLAnchorElement.prototype.click = function () {
  take("download", this.href);
};
const frames = HTMLIFrameElement.prototype;
const trueWindow = Object.getOwnPropertyDescriptor(frames, "contentWindow").get;
Object.defineProperty(frames, "contentWindow", {
  get() {
    const canPrint = trueWindow.call(this).print; // it throws where the browser forbids it
    return canPrint && { print: () => take("print", this.src) };
  },
});
"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or cannot(f"the app was not tested in every browser: there is no {names[0]}")


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("pdfjs.disabled", False)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(environment):
    driver_path = program("WebKitWebDriver")
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        text=True,
    ) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Visit:
    def __init__(self, driver):
        self.driver = driver
        ignored = [StaleElementReferenceException]
        self.wait = WebDriverWait(driver, 2 * PATIENCE / 1000, 0.1, ignored).until

    def __getitem__(self, name):
        return self.find(f"[id='{name}']")

    def find(self, selector):
        return self.wait(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def settled(self):
        self.find("main:not([data-busy])")
        return self

    def reload(self):
        self.settled().driver.refresh()
        return self.settled()

    def press(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return self.settled()

    def click(self, name):
        return self.press(self[name])

    def choose(self, option, value):
        choices = self.settled()[f"option-{option}"].find_elements(By.TAG_NAME, "option")
        next(choice for choice in choices if choice.get_property("value") == value).click()
        return self.settled()

    def go(self, screen):
        return self.press(self.find(f"nav a[href^='#{screen}']"))

    def file_from(self, button):
        """Whether the button's file went to `print` or to `download`, and its bytes."""
        self.driver.execute_script(CATCH_FILES)
        self.click(button)
        way, data = self.wait(lambda driver: driver.execute_script("return window.caught"), button)
        self.reload()
        return way, b64decode(data)


@pytest.fixture(params=[firefox, webkit])
def visit(request, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    environment = {name: text for name, text in os.environ.items() if not name.startswith("XDG_")}
    with request.param(environment | {"HOME": str(home)}) as driver:
        driver.set_window_size(1366, 900)
        yield Visit(driver)


@pytest.fixture(params=["serve", "single file"])
def url(request):
    if request.param == "serve":
        return request.getfixturevalue("served")
    return request.getfixturevalue("single_file").as_uri()


def test_a_teacher_sets_up_prints_and_marks(visit, url, printed):
    visit.driver.get(f"{url}#setup?lang=en")
    visit["option-names"].send_keys(Keys.ENTER.join(NAMES))
    visit.choose("grade", "CM1").choose("calendar", "fr-B")
    visit.click("option-computer-own").click("create-class")
    assert visit["lesson"].is_displayed()

    way, sheets = visit.file_from("print")
    # WebKitGTK's viewer never says that it has loaded, so there Print falls back to a download.
    assert way == "print" or visit.driver.name != "firefox"
    assert set(NAMES) <= set(re.findall(r"\w+", " ".join(pages.texts(sheets))))
    assert visit.file_from("download") == ("download", sheets)
    Path("copy.book").write_bytes(visit.go("class").file_from("copy-book")[1])
    assert printed("week copy.book") == sheets

    # The lesson may be a game, which has nothing to mark.
    visit.go("exercises").file_from("download")
    visit.go("mark").click("mark-2-0").reload()
    assert visit["mark-2-0"].text == "✗"
    assert visit["mark-1-0"].text == ""
