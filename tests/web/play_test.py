"""Hosted games, played through the page."""

import json
import unittest

from selenium.webdriver.common.keys import Keys

from harness import PHONE, WebTest, hexwright, until

MARKUP = "<img src=//example.invalid/x onerror=alert(1)>"


def skirmish():
    """Two frail heroes in a corridor, with markup wherever a designer can write."""
    return {
        "format": "hexwright", "version": 2, "name": "Ring <b>", "rules": "arena", "briefing": MARKUP,
        "options": {"initiative": "fixed"},
        "tiles": [{"at": [q, r]} for q in range(7) for r in range(2)],
        "pieces": [{"kind": "start", "at": [0, 0], "seat": 1, "card": "knight", "rad": 4},
                   {"kind": "start", "at": [6, 0], "seat": 2, "card": "knight", "rad": 4},
                   {"kind": "synthesizer", "at": [6, 1]}],
        "cards": [{"id": "knight", "name": "<i>Knight", "kind": "hero", "text": MARKUP, "hp": 4, "ap": 3, "minDamage": 2, "maxDamage": 3,
                   "abilities": [{"name": "Bolt", "on": "use", "aim": "enemy", "range": 4, "ap": 1,
                                  "effects": [{"do": "damage", "amount": 1, "to": "other"}]}]},
                  {"id": "scout", "name": "Scout", "kind": "drone", "text": "Runs ahead.", "cost": 4, "hp": 1, "ap": 1}],
    }


def offer_at(page, at):
    return next(offer for offer in page.offers()["offers"] if offer.get("at") == at)


def hero_of(page, seat):
    return next(token for token in page.view()["board"]["tokens"] if token["kind"] == "hero" and token["seat"] == seat)


def to_act(*pages):
    """The page whose turn it is, or None after the end."""
    ready = "return !!game.view.outcome || (!!choice.offers && !game.busy)"
    page = until(lambda: next((page for page in pages if page.js(ready)), None), "a turn")
    return None if page.view()["outcome"] else page


class PlayTest(WebTest):
    @classmethod
    def setUpClass(cls):
        cls.laptop = cls.browser()
        cls.phone = cls.browser(PHONE)

    def sit_down(self, scenario, *options):
        self.source = self.project(scenario)
        self.server = self.serve(self.source, "--seed", 1, *options)
        self.addCleanup(self.stand_up)
        self.expected_errors = ()
        for page, link in zip((self.laptop, self.phone), self.server.seats.values()):
            page.open(link)

    def begin(self, scenario, *options):
        self.sit_down(scenario, *options)
        for page in (self.laptop, self.phone)[:len(self.server.seats)]:
            page.click("#sheet.welcome .primary")

    def stand_up(self):
        for page in (self.laptop, self.phone):
            page.open("about:blank")
            self.assertEqual([url for url in page.requests() if not url.startswith(self.server.origin + "/")], [])
            self.assertEqual([error for error in page.errors() if not any(part in error for part in self.expected_errors)], [])

    def test_a_whole_game_reaches_the_project(self):
        laptop, phone = self.laptop, self.phone
        self.sit_down(skirmish(), "--timer")
        phone.type("#sheet input", "<b>Bo</b>")
        self.assertIn(MARKUP, phone.text("#sheet"))
        self.assertIn("recorded", phone.text("#sheet"))
        for page in (laptop, phone):
            page.click("#sheet .primary")
        laptop.wait("document.getElementById('seats').innerText.includes('<b>Bo</b>')")
        self.assertIn("Your turn", laptop.driver.title)
        self.assertIn("Waiting", phone.driver.title)

        # One click for a whole path, and one to take it back.
        walk = offer_at(laptop, [3, 0])
        self.assertEqual(len(walk["actions"]), 3)
        laptop.take(walk)
        self.assertEqual(hero_of(laptop, 1)["at"], [3, 0])
        laptop.click("#undo")
        laptop.wait("sameHex(choice.offers?.by, [0, 0])")
        laptop.take(offer_at(laptop, [2, 0]))
        laptop.click("#end-turn")

        # A menu says what a card does, and its timer runs.
        phone.offers()
        phone.tap([6, 1])
        phone.wait(r"/\d+ s left/.test(sheet.innerText) && sheet.innerText.includes('Runs ahead.')")
        phone.click("#sheet .offer", "Scout")
        phone.wait("game.view.board.tokens.some(token => token.making) && !game.busy")

        # A finger's first tap only shows what an ability would do.
        phone.click(".ability", "Bolt")
        phone.tap([2, 0])
        phone.wait(f"document.getElementById('facts').innerText.includes({json.dumps(MARKUP)})")
        self.assertEqual(hero_of(phone, 1)["hp"], 4)
        phone.tap([2, 0])
        laptop.wait("game.view.board.tokens.some(token => token.hp === 3)")

        laptop.click("#log p", "“Scout”")
        laptop.wait("sheet.innerText.includes('Runs ahead.')")
        laptop.click("#sheet .close")

        phone.click("#open-note")
        phone.type("#sheet textarea", MARKUP)
        phone.click("#sheet button", "Pin")
        phone.tap([4, 1])
        phone.click("#sheet .primary", "Save")
        self.assertEqual(phone.wait("game.view.notes[0]"), {"round": 2, "at": [4, 1], "text": MARKUP})

        def charge(offer):
            return offer.get("hostile", False), "at" in offer and "menu" not in offer, -abs(offer.get("at", [0])[0] - 3)

        while page := to_act(laptop, phone):
            page.play_step(charge)
        for page, answer in ((laptop, "Too short"), (phone, "<u>Fun")):
            page.type("#sheet.questions textarea", answer, 1)
            won = page.view()["seat"] in page.view()["outcome"]["winners"]
            self.assertEqual(page.text("#sheet h2"), "You win!" if won else "You lose")
            page.click("#sheet .primary")
            page.wait("game.view.answers && sheet.innerText.includes('Thank you')")
            self.assertEqual(page.js("return document.querySelectorAll('img:not(.art), i, u').length"), 0)

        def kept():
            found = hexwright("playtests", self.source, "--json")
            return all(text in found for text in ("<b>Bo</b>", MARKUP, "Too short", "<u>Fun"))

        until(kept, "the game in the project")

    def test_the_goal_and_all_health_stay_on_view_through_a_charge(self):
        laptop, phone = self.laptop, self.phone
        self.begin(skirmish())
        self.expected_errors = ("willReadFrequently", )
        laptop.take(offer_at(laptop, [2, 0]))
        laptop.click("#end-turn")

        # The pixels of a health bar, alone and under labels, notes and arrows from all round.
        alone, crowded = laptop.js("""
            const bar = () => {
                board.paint();
                const { x, y } = grid.centreOf([2, 0]);
                const corner = pen.getTransform().transformPoint({ x: x - 0.35, y: y + 0.55 });
                return String(pen.getImageData(corner.x, corner.y, 0.7 * camera.scale, 0.2 * camera.scale).data);
            };
            const [alone, { marks }, { notes }] = [bar(), choice, game.view];
            choice.marks = () => [[2, 0], [2, 1], [1, 1]].map(at => ({ at, kind: "hostile", label: "12 AP" }));
            game.view.notes = [{ round: 1, at: [2, 0], text: "Here" }];
            motion.settle(game.view.board.tokens, [{ cue: "strike", from: [2, 1], at: [2, -1] }, { cue: "harm", at: [2, 1], amount: 100 }]);
            const crowded = bar();
            [choice.marks, game.view.notes] = [marks, notes];
            return [alone, crowded];""")
        self.assertEqual(alone, crowded)

        phone.offers()
        phone.tap([6, 1])
        phone.wait("sheet.open")
        self.assertTrue(phone.js("return sheet.getBoundingClientRect().top >= canvas.getBoundingClientRect().bottom - 1"))
        phone.click("#sheet .close")
        phone.take(offer_at(phone, [5, 0]))
        self.assertIsNone(next((offer for offer in phone.offers()["offers"] if offer.get("hostile")), None))
        phone.click("#end-turn")

        charge = offer_at(laptop, [5, 0])
        self.assertEqual((charge["cost"], charge["route"]), ("3 AP, 0 left", [[2, 0], [3, 0], [4, 0]]))
        laptop.take(charge)
        left = hero_of(laptop, 2)["hp"]
        self.assertLess(left, 4)
        for page in (laptop, phone):
            page.wait(f"byId('goal').innerText.includes('Knight: {left} of 4 HP')")
            self.assertTrue(page.js("return byId('goal').scrollHeight <= byId('goal').clientHeight + 1"))

    def test_nothing_is_lost_or_done_twice(self):
        laptop, phone = self.laptop, self.phone
        self.begin(skirmish())
        self.expected_errors = ("net::ERR_", )
        laptop.take(offer_at(laptop, [1, 0]))
        laptop.driver.refresh()
        self.assertEqual(laptop.offers()["by"], [1, 0])
        self.assertFalse(laptop.js("return sheet.open"))

        self.server.kill()
        phone.click("#open-note")
        phone.type("#sheet textarea", "Still there?")
        phone.click("#sheet .primary")
        phone.wait("!document.getElementById('banner').hidden")
        phone.open("about:blank")
        laptop.tap([2, 0])
        self.server.start()
        laptop.wait("sameHex(choice.offers?.by, [2, 0]) && document.getElementById('banner').hidden")
        phone.open(self.server.seats[2])
        phone.wait("game.view.notes?.length && !outbox.sending")
        self.assertEqual(phone.view()["notes"], [{"round": 1, "text": "Still there?"}])

        laptop.click("#end-turn")
        phone.click("#end-turn")
        laptop.wait("game.view.round === 2 && choice.offers")
        self.assertEqual(hero_of(laptop, 1)["at"], [2, 0])

    def test_a_double_click_acts_once(self):
        scenario = skirmish()
        scenario["cards"][0].update(range=6, hp=20)
        self.begin(scenario)
        self.laptop.offers()
        self.laptop.tap([6, 0], count=2)
        self.laptop.click("#end-turn")
        self.phone.offers()
        self.assertEqual([line.get("cue") for line in self.phone.view()["log"]].count("strike"), 1)

    def test_a_keyboard_plays_and_a_watcher_follows(self):
        laptop, watcher = self.laptop, self.phone
        self.begin("duel.json", "--bots", "human,novice")
        watcher.join(self.server.watch)
        start = laptop.offers()["by"]
        laptop.keys("n", Keys.ENTER)
        laptop.wait(f"choice.offers && !sameHex(choice.offers.by, {start})")
        watcher.wait(f"game.view.step === {laptop.view()['step']}")
        self.assertEqual(hero_of(watcher, 1)["at"], laptop.offers()["by"])
        self.assertNotIn("offers", watcher.view())

        watcher.tap(hero_of(watcher, 2)["at"])
        watcher.wait("document.querySelector('#facts .art')?.naturalWidth > 0")
        self.assertIn("Warden", watcher.text("#facts .card"))
        small = """return [...document.querySelectorAll("button")].map(one => [one.outerHTML, one.getBoundingClientRect()])
                       .filter(([, box]) => box.width && Math.min(box.width, box.height) < 44)"""
        self.assertEqual(watcher.js(small), [])
        self.assertEqual(watcher.js("return document.documentElement.scrollWidth"), PHONE["width"])

        laptop.click("#open-menu")
        laptop.click("#sheet button", "Leave")
        laptop.click("#sheet.leave .danger")
        watcher.wait("document.querySelector('#sheet.end[open]')")

    def test_a_tap_stays_a_tap_on_a_busy_page(self):
        phone = self.phone
        self.begin(skirmish())
        self.laptop.click("#end-turn")
        phone.offers()
        for seconds, at in ((0.48, [5, 1]), (0.05, [5, 0])):
            phone.touch(*phone.pixel_of(at), seconds, meanwhile=lambda at=at: phone.js("inspect(arguments[0])", at))
            phone.wait("performance.now() - input.lastClick.time > 400")
        phone.wait("game.view.board.tokens.some(token => sameHex(token.at, [5, 0]))")
        self.assertEqual([line["at"] for line in phone.view()["log"] if line.get("cue") == "walk"], [[5, 0]])

    def test_fingers_move_a_large_pointy_map(self):
        phone = self.phone
        self.begin({**skirmish(), "pointy": True, "tiles": [{"at": [q, r]} for q in range(60) for r in range(60)]})
        phone.wait("camera.fitted && camera.scale < 5")
        self.laptop.take(offer_at(self.laptop, [1, 2]))
        self.assertGreater(phone.wait("choice.offers && !camera.fitted && camera.scale"), 18)
        scale = phone.js("return camera.scale")
        x, y = phone.pixel_of([6, 2])
        for kind, apart in (("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchEnd", 0)):
            fingers = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
            phone.cdp("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        phone.wait(f"Math.abs(camera.scale - {2 * scale}) < 0.5")
        phone.take(offer_at(phone, [6, 2]))
        self.assertEqual(hero_of(phone, 2)["at"], [6, 2])

    def play(self, sample, steps):
        """Both seats click what lies farthest to the right. Returns the last view."""
        self.begin(sample)
        for _ in range(steps):
            if page := to_act(self.laptop, self.phone):
                page.play_step(lambda offer: ("at" in offer, offer.get("at", [0])[0]))
                view = page.view()
        return view

    def test_two_people_play_in_real_time(self):
        self.begin("boards/imperium-battle.json")
        laptop, phone = pages = self.laptop, self.phone
        places = "JSON.stringify(game.view.board.tokens.filter(token => live.selected.has(token.id)).map(token => token.at))"
        starts = []
        for page in pages:
            page.drag([1, 1], [46, 30])
            page.wait("live.selected.size > 1 && live.selected.size === live.offers.troops.length")
            starts.append(page.js(f"return {places}"))
            page.tap([24, 16])
            page.wait("game.view.board.paths.filter(path => path.seat === game.view.seat).length >= live.selected.size")
        points = phone.text("#points")
        phone.click("#live-buttons button")
        until(lambda: phone.text("#points") != points, "a recruit")

        laptop.keys(Keys.SPACE)
        until(lambda: "has paused" in laptop.text("#prompt"), "word of the pause")
        until(lambda: "waiting for you" in phone.text("#prompt"), "word of the other")
        self.assertEqual(phone.text("#status"), "0:01")
        phone.click("#pause")
        for page, start in zip(pages, starts):
            page.wait(f"{places} !== {json.dumps(start)}")
        phone.driver.refresh()
        phone.wait("game.view.live && live.paused")
        until(lambda: "has paused" in laptop.text("#prompt"), "word of the pause")

    def test_two_people_choose_a_beat_in_secret(self):
        self.begin("boards/gladius.json")
        self.laptop.offers()
        self.phone.offers()
        self.laptop.click("#abilities button", "Dodge")
        self.laptop.wait("!game.busy && !choice.offers")
        self.assertIn("in secret: Dodge", self.laptop.text("#log"))
        self.phone.click("#abilities button", "Guard")
        self.assertIn("Blocks a strike", self.phone.text("#facts"))
        self.assertNotIn("odge", self.phone.text("#log"))
        self.phone.click("#facts .confirm")
        for page in (self.laptop, self.phone):
            page.wait("game.view.board.tokens.map(token => token.badge).join() === 'gladius-dodge,gladius-guard'")

    def test_circuit(self):
        self.assertTrue(self.play("boards/relay.json", 16)["board"]["winningLine"])

    def test_cache(self):
        self.assertEqual(self.play("boards/stack.json", 20)["outcome"]["result"], "win")

    def test_breach(self):
        self.assertEqual(self.play("boards/scout.json", 4)["round"], 5)

    def test_barrage(self):
        self.assertEqual(len(self.play("boards/barrage.json", 2)["board"]["tiles"]), 2 * 5)

    def test_citadel(self):
        board = self.play("boards/citadel.json", 2)["board"]
        self.assertEqual((len(board["tiles"]), board["topLevel"]), (2 * 5, 7))

    def test_territory(self):
        self.assertEqual({path["seat"] for path in self.play("m0.json", 8)["board"]["paths"]}, {1, 2})


if __name__ == "__main__":
    unittest.main()
