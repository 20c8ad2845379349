"""Takes the manual's picture of the page, on a laptop and on a phone: picture.py FILE.png"""

import sys
import tempfile

from harness import LAPTOP, PHONE, Page, Server, hexwright

SIDE_BY_SIDE = '<body style="margin:0;display:flex;gap:16px">{}'
SHOT = '<img height=720 style="border:1px solid #b8bcc4" src="data:image/png;base64,{}">'


def eagerness(offer):
    """Fight, order a drone, or else walk to the middle."""
    q, r = offer.get("at", [99, 99])
    return (offer.get("hostile", False), offer.get("menu") == "timed", "at" in offer and "menu" not in offer and "risky" not in offer,
            -abs(q) - abs(r) - abs(q + r))


def shot(page):
    page.driver.execute_async_script("setTimeout(arguments[0], 1000)")  # for pictures and facts to arrive
    return SHOT.format(page.driver.get_screenshot_as_base64())


def take_picture(page, link):
    page.join(link)
    page.take(next(offer for offer in page.offers()["offers"] if offer.get("at") == [-5, 3]))
    while "Warden" not in page.offers()["prompt"] or page.view()["round"] < 4:
        page.play_step(eagerness)
    rival = next(token for token in page.view()["board"]["tokens"] if token["kind"] == "hero" and token["seat"] == 2)
    x, y = page.pixel_of(rival["at"])
    page.cdp("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": y})
    shots = shot(page)
    page.resize(PHONE)
    page.driver.refresh()
    page.offers()
    shots += shot(page)
    page.resize({**LAPTOP, "width": 1633, "height": 722})
    page.open("about:blank")
    page.js("document.write(arguments[0]); document.close()", SIDE_BY_SIDE.format(shots))
    page.wait("[...document.images].every(image => image.complete)")
    page.driver.save_screenshot(sys.argv[1])


with tempfile.TemporaryDirectory() as folder:
    hexwright("new", f"{folder}/game.hexw", "--samples")
    server = Server(f"{folder}/game.hexw", "--scenario", "Duel", "--bots", "human,regular", "--seed", 5)
    browser = Page({**LAPTOP, "width": 1280, "height": 720})
    try:
        take_picture(browser, server.seats[1])
    finally:
        browser.quit()
        server.kill()
