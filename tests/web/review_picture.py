"""Takes the manual's picture of a review: review_picture.py FILE.png"""

import json
import sys
import tempfile
from pathlib import Path

from harness import LAPTOP, Page, hexwright


def change(duel):
    """Opens the ground before seat 1, gives it more Rad, and toughens a drone."""
    start = next(piece for piece in duel["pieces"] if piece.get("seat") == 1)
    start["rad"] += 4
    for tile in duel["tiles"]:
        if tile["at"][0] < 0 and tile.get("type") in ("wall", "crag"):
            tile["type"] = "generic"
    next(card for card in duel["cards"] if card["kind"] == "drone")["hp"] += 2


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    hexwright("new", folder / "game.hexw", "--samples")
    hexwright("export", folder / "game.hexw", "--scenario", "Duel", "-o", folder / "main.json")
    scenario = json.loads((folder / "main.json").read_text())
    change(scenario)
    (folder / "branch.json").write_text(json.dumps(scenario))
    hexwright("diff", folder / "main.json", folder / "branch.json", "-o", folder / "review.html")
    browser = Page({**LAPTOP, "width": 1100, "height": 1500})
    try:
        browser.open((folder / "review.html").as_uri())
        browser.driver.save_screenshot(sys.argv[1])
    finally:
        browser.quit()
