"""Drives the page in Chromium, by real clicks and touches. Run a test with the Python that has Selenium:

    HEXWRIGHT_PROGRAM=build/bin/hexwright /usr/bin/python3 tests/web/play_test.py
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HEXWRIGHT_PROGRAM", str(ROOT / "build/bin/hexwright"))
USER_DATA = tempfile.TemporaryDirectory()  # hosts keep their tables there
ENVIRONMENT = {**os.environ, "LANGUAGE": "en", "QT_QPA_PLATFORM": "offscreen", "XDG_DATA_HOME": USER_DATA.name}
PATIENCE = 60  # seconds, on a machine that is busy with other tests

LAPTOP = {"width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": True}


def hexwright(*arguments):
    """Runs the program, and returns what it printed."""
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, env=ENVIRONMENT, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def until(condition, what):
    """Waits for `condition` to return something, and returns that."""
    end = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < end, f"waited in vain for {what}"
        time.sleep(0.03)
    return found


class Server:
    """`hexwright serve` on a free port of loopback."""

    def __init__(self, source, *options):
        self.command = [PROGRAM, "serve", str(source), "--json", *map(str, options)]
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen([*self.command, "--port", str(self.port)], stdout=subprocess.PIPE, env=ENVIRONMENT)
        ready = json.loads(self.process.stdout.readline())
        self.seats = {link["seat"]: link["url"] for link in ready["seats"]}
        self.watch = ready["watch"]
        self.origin = "/".join(self.watch.split("/")[:3])
        self.port = int(self.origin.rsplit(":", 1)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Page:
    """A browser of its own. Without `motion` it asks for no animation, which takes time."""

    def __init__(self, screen=LAPTOP, motion=False):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser") or ""
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage", "lang=en"):
            options.add_argument("--" + flag)
        if not motion:
            options.add_argument("--force-prefers-reduced-motion")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        options.add_experimental_option("perfLoggingPrefs", {"enableNetwork": True, "enablePage": False})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.cdp = self.driver.execute_cdp_cmd
        self.js = self.driver.execute_script
        self.resize(screen)

    def quit(self):
        self.driver.quit()

    def resize(self, screen):
        self.touches = screen["mobile"]
        self.cdp("Emulation.setDeviceMetricsOverride", screen)
        self.cdp("Emulation.setTouchEmulationEnabled", {"enabled": self.touches})

    def open(self, url):
        self.driver.get(url)

    def join(self, url):
        """Opens a link, and gets past the welcome."""
        self.open(url)
        self.click("#sheet.welcome[open] .primary")

    def wait(self, expression):
        """For an expression of JavaScript to be true. It may use the page's own names."""
        return until(lambda: self.js(f"return {expression}"), expression)

    def view(self):
        return self.js("return game.view")

    def text(self, selector):
        return self.js("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def touch(self, x, y, seconds=0, meanwhile=lambda: None):
        """It lasts so long for the page, however slow this machine is."""
        now = time.time()
        self.cdp("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": now})
        meanwhile()
        self.cdp("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": now + seconds})

    def press(self, find, count=1):
        """A click or a touch at the pixel that `find` gives. With a `count` of 2, a double one."""

        def steady_pixel():
            x, y = pixel = find()
            # A dialog tells of its closing with the next frame, and the board may then move.
            self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
            # The page takes two clicks on one spot for a double click, unless they are well apart.
            apart = self.js(f"""return typeof input === 'undefined' || performance.now() - input.lastClick.time > 400
                                || Math.hypot(input.lastClick.x - {x}, input.lastClick.y - {y}) > 18""")
            return apart and find() == pixel and pixel

        x, y = until(steady_pixel, "the page to rest")
        for click in range(1, count + 1):
            if self.touches:
                self.touch(x, y)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    self.cdp("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": click})

    def click(self, selector, text="", count=1):
        """The first element that matches and holds `text`, once nothing covers it."""
        self.press(lambda: until(lambda: self.js("""
            const element = [...document.querySelectorAll(arguments[0])]
                .find(one => one.textContent.includes(arguments[1]) && one.getClientRects().length && !one.disabled);
            if (!element)
                return null;
            element.scrollIntoView({ block: "nearest" });
            const box = element.getBoundingClientRect();
            const middle = [box.left + box.width / 2, box.top + box.height / 2];
            return element.contains(document.elementFromPoint(...middle)) && middle;""", selector, text), f"{selector} {text}"), count)

    def pixel_of(self, at):
        """Where a hex is on the screen. One that is out of view is brought there first."""
        return until(lambda: self.js("""
            const box = canvas.getBoundingClientRect();
            const { x, y } = grid.centreOf(arguments[0]);
            const pixel = [box.left + box.width / 2 + (x - camera.x) * camera.scale, box.top + box.height / 2 + (y - camera.y) * camera.scale];
            if (!camera.target && document.elementFromPoint(...pixel) === canvas)
                return pixel;
            if (!camera.target)
                camera.moveTo({ x, y }, camera.scale);""", at), f"hex {at}")

    def tap(self, at, count=1):
        self.press(lambda: self.pixel_of(at), count)

    def drag(self, start, end):
        """From one hex to another, with the left button or a finger."""
        points = [dict(zip("xy", self.pixel_of(at))) for at in (start, end)]
        if self.touches:
            for kind, touching in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
                self.cdp("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touching})
        else:
            for kind, point in zip(("mousePressed", "mouseMoved", "mouseReleased"), (points[0], points[1], points[1])):
                self.cdp("Input.dispatchMouseEvent", {"type": kind, **point, "button": "left", "clickCount": 1})

    def type(self, selector, text, index=0):
        self.wait(f"document.querySelector({json.dumps(selector)})")
        self.driver.find_elements("css selector", selector)[index].send_keys(text)

    def keys(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def offers(self):
        """What the page offers now, once it is the seat's turn."""
        return self.wait("!game.busy && choice.offers")

    def choose(self, at):
        self.tap(at)
        return self.wait(f"sameHex(choice.offers?.by, {at}) && choice.offers")

    def take(self, offer):
        """Does what a player does to take an offer, and waits for the game to answer."""
        step = self.js("return game.view.step")
        done = f"game.view.step !== {step}"
        if "at" not in offer:
            self.click("#end-turn" if offer.get("endsTurn") else "#buttons button", offer["title"])
        for key in ("at", "second"):
            if key in offer:
                self.tap(offer[key])
        follows = self.wait(f"{done} ? 'nothing' : document.querySelector('#sheet.offers[open]') ? 'menu' "
                            ": !game.busy && document.querySelector('#facts .confirm') && 'confirm'")
        if follows != "nothing":
            self.click("#sheet .offer" if follows == "menu" else "#facts .confirm", offer["title"])
        self.wait(f"{done} && !game.busy")

    def play_step(self, rank=lambda offer: 0):
        """Takes the offer that ranks highest, having chosen a hex if it must."""
        offers = self.offers()
        if "by" not in offers and offers["choosable"]:
            offers = self.choose(offers["choosable"][0])
        self.take(max(offers["offers"], key=rank))

    def errors(self):
        """What the console has complained of since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] in ("SEVERE", "WARNING")]

    def requests(self):
        """The URLs that were asked for since the last call, but for those that hold their own data."""
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        urls = (event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent")
        return [url for url in urls if not url.startswith(("data:", "blob:", "chrome:", "about:"))]


class WebTest(unittest.TestCase):
    """Each test has a `folder`, and what it starts is stopped after it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    @classmethod
    def browser(cls, *arguments, **options):
        """For setUpClass, since a browser takes seconds to start."""
        page = Page(*arguments, **options)
        cls.addClassCleanup(page.quit)
        return page

    def project(self, scenario):
        """Of a file under scenarios/, or of a scenario's JSON as a dict."""
        source = self.folder / "scenario.json" if isinstance(scenario, dict) else ROOT / "scenarios" / scenario
        if isinstance(scenario, dict):
            source.write_text(json.dumps(scenario))
        project = self.folder / f"{source.stem}.hexw"
        hexwright("new", project)
        hexwright("import", project, source)
        return project

    def serve(self, source, *options):
        server = Server(source, *options)
        self.addCleanup(server.kill)
        return server
