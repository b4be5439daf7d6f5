"""Operates the page of `--review` in a headless browser, with the mouse and the keyboard, as a user does."""

import contextlib
import io
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.chrome.service import Service

from marionette import MarionetteConnection

TIMEOUT_SECONDS = 60
VIEWPORT = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                  "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
                  # These would each start a renderer process, or a new document host at each navigation.
                  "--disable-extensions", "--disable-component-extensions-with-background-pages",
                  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
                  "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,RenderDocument"]
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Fewer processes start sooner.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "extensions.webextensions.remote": False,
    "network.process.enabled": False,
    "browser.backup.enabled": False,
    "ui.prefersReducedMotion": 1,
}


def wait_until(predicate):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (result := predicate()):
        assert time.monotonic() < deadline, f"the condition is still false after {TIMEOUT_SECONDS} seconds"
        time.sleep(0.02)
    return result


@contextlib.contextmanager
def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        sandbox_flags = ["--no-sandbox"] if os.geteuid() == 0 else []
        for flag in [*CHROMIUM_FLAGS, f"--user-data-dir={profile}", *sandbox_flags]:
            options.add_argument(flag)
        with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
            driver.download_directory = Path(profile, "downloads")
            driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", VIEWPORT)
            driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                   {"behavior": "allow", "downloadPath": str(driver.download_directory)})
            yield driver


@contextlib.contextmanager
def start_firefox():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        download_directory = Path(profile, "downloads")
        download_directory.mkdir()
        preferences = {**FIREFOX_PREFERENCES, "browser.download.dir": str(download_directory)}
        Path(profile, "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()))
        environment = {**os.environ, "HOME": profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--profile", profile],
                              env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                port_file = Path(profile, "MarionetteActivePort")
                port = int(wait_until(lambda: port_file.exists() and port_file.read_text()))
                connection = MarionetteConnection(port)
                with webdriver.Remote(connection, options=webdriver.FirefoxOptions()) as driver:
                    driver.download_directory = download_directory
                    yield driver
                process.wait(TIMEOUT_SECONDS)
            finally:
                process.kill()


class Page:
    """A `point` is in pixels of the image, whose size is `image_size`."""

    def __init__(self, driver, directory="review", image_size=(400, 300)):
        self.driver = driver
        self.image_size = image_size
        driver.get(Path(directory, "index.html").absolute().as_uri())
        self.wait_until_drawn()

    def reload(self):
        self.driver.refresh()
        self.wait_until_drawn()

    def wait_until_drawn(self):
        """Waits for the stored work, the current preview, and a frame that shows them."""
        self.driver.execute_async_script("""
            const poll = () => document.body.ariaBusy === "false" && stage.ariaBusy === "false"
                ? requestAnimationFrame(arguments[0]) : requestAnimationFrame(poll);
            poll();""")

    def evaluate(self, selector, expression):
        """The value of `expression` for each `element` that matches."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((element) => {expression})"
        return self.driver.execute_script(script, selector)

    def get_texts(self, selector):
        return self.evaluate(selector, "element.textContent")

    def get_text(self, selector):
        (text,) = self.get_texts(selector)
        return text

    def count(self, selector):
        return len(self.get_texts(selector))

    def get_bounds(self, selector):
        return self.evaluate(selector, "element.getBoundingClientRect().toJSON()")[0]

    def perform_actions(self, device, actions):
        self.driver.execute("actions", {"actions": [{"type": device, "id": device, "actions": actions}]})

    def press(self, *keys, modifiers=()):
        sequence = [("keyDown", modifier) for modifier in modifiers]
        sequence += [(kind, key) for key in "".join(keys) for kind in ("keyDown", "keyUp")]
        sequence += [("keyUp", modifier) for modifier in modifiers]
        self.perform_actions("key", [{"type": kind, "value": key} for kind, key in sequence])
        self.wait_until_drawn()

    def type_into(self, selector, text):
        self.evaluate(selector, "(element.focus(), element.select())")
        self.press(text, Keys.ENTER)

    def send_mouse(self, start, end, **options):
        """Presses and releases, at positions of the viewport. `options` are those of Chromium's protocol."""
        if isinstance(self.driver, webdriver.Chrome):  # Its WebDriver truncates to whole pixels.
            moves = [("mouseMoved", end)] if start != end else []
            for kind, (x, y) in [("mousePressed", start), *moves, ("mouseReleased", end)]:
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, **options}
                self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)
        else:
            actions = [action for kind, (x, y) in (("pointerDown", start), ("pointerUp", end))
                       for action in ({"type": "pointerMove", "x": x, "y": y}, {"type": kind, "button": 0})]
            self.perform_actions("pointer", actions)

    def click(self, selector, click_count=1, x_fraction=0.5):
        bounds = self.get_bounds(selector)
        position = (bounds["x"] + x_fraction * bounds["width"], bounds["y"] + bounds["height"] / 2)
        for index in range(click_count):
            self.send_mouse(position, position, clickCount=index + 1)
            self.wait_until_drawn()

    def to_viewport(self, *points):
        sheet = self.get_bounds("#sheet")
        return [(sheet["x"] + x / self.image_size[0] * sheet["width"],
                 sheet["y"] + y / self.image_size[1] * sheet["height"]) for x, y in points]

    def drag(self, start, end, **options):
        self.send_mouse(*self.to_viewport(start, end), **options)

    def click_point(self, point):
        self.drag(point, point)

    def capture_image(self):
        """The image as it is on the screen, in gray and at its own size."""
        sheet = self.get_bounds("#sheet")
        screenshot = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("L")
        return screenshot.resize(self.image_size, Image.BOX,
                                 [sheet[edge] for edge in ("left", "top", "right", "bottom")])

    def warns_before_leaving(self):
        script = "return dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        return not self.driver.execute_script(script)

    def download(self, button="#save", name="corrected.jsonl"):
        """Returns the file, moved to ./Downloads, and leaves the dialog open."""
        path = self.driver.download_directory / name
        self.click(button)
        wait_until(lambda: list(path.parent.glob("*")) == [path] and path.stat().st_size > 0)
        os.makedirs("Downloads", exist_ok=True)
        return Path(shutil.move(path, Path("Downloads", name)))
