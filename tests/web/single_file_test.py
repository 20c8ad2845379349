"""The file that `export -o game.html` writes, opened from the disk."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

from harness import ENVIRONMENT, PHONE, PROGRAM, ROOT, WebTest, hexwright, until

SCENARIOS = ROOT / "scenarios"


def ends_turn(offer):
    return offer.get("endsTurn", False)


class SingleFileTest(WebTest):
    @classmethod
    def setUpClass(cls):
        cls.page = cls.browser(PHONE)

    def setUp(self):
        super().setUp()
        self.downloads = self.folder / "downloads"
        self.page.cdp("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(self.downloads)})
        self.page.requests()

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])
        self.assertEqual([url for url in self.page.requests() if not url.startswith("file:")], [])

    def export(self, source, *options):
        file = self.folder / f"{Path(source).stem}.html"
        hexwright("export", source, "-o", file, *options)
        return file

    def press(self, word):
        self.page.click(f"button[name={word}]")

    def start(self, file, seed=None, players=()):
        self.page.open(file.as_uri() + (f"#seed={seed}" if seed else ""))
        self.page.wait("document.querySelector('.local select')")
        for index, player in enumerate(players):
            self.page.js("document.querySelectorAll('.local select:not([name=hero])')[arguments[0]].value = arguments[1]", index, player)
        self.press("start")

    def welcome(self):
        self.page.click("#sheet.welcome[open] .primary")

    def command(self, title):
        self.page.click("#open-menu")
        self.page.click("#sheet.menu .offer", title)

    def save(self):
        self.press("saveReplay")
        saved = until(lambda: next(self.downloads.glob("*.json"), None), "the replay")
        return saved.rename(self.folder / saved.name)

    def answer(self, text):
        self.page.type("#sheet.questions textarea", text)
        self.page.click("#sheet.questions .primary")

    def is_over(self):
        """Once there is something to do."""
        return self.page.wait("game.view.outcome ? 'over' : !game.busy && choice.offers && 'turn'") == "over"

    def test_a_game_against_a_bot_survives_a_reload_and_becomes_a_playtest(self):
        project = self.project("boards/scout.json")
        self.start(self.export(project, "--bots", "human,novice"))
        self.welcome()
        self.page.play_step()
        self.page.wait("game.view.round === 3 && choice.offers")
        before = self.page.view()
        self.page.driver.refresh()
        self.page.offers()
        self.assertEqual(self.page.view(), before)

        while not self.is_over():
            self.page.play_step()
        outcome = self.page.view()["outcome"]
        self.answer("Too </script> short")
        replay = self.save()
        hexwright("replay", replay)
        self.assertEqual(json.loads(replay.read_text())["account"]["players"][0]["answers"][0]["text"], "Too </script> short")
        hexwright("import", project, "--playtests", replay)
        [playtest] = json.loads(hexwright("playtests", project, "--json"))["scenarios"][0]["playtests"]
        self.assertEqual((playtest["winners"], playtest["rounds"]), (outcome["winners"], outcome["rounds"]))
        self.assertEqual(playtest["version"], "present")

        self.press("newGame")
        self.page.click("body > dialog:last-of-type button[name=newGame]")
        self.press("start")
        self.assertEqual(self.page.wait("game.view.round"), 1)

    def test_hot_seat_hands_the_device_to_each_player_for_turns_and_questions(self):
        self.start(self.export(SCENARIOS / "duel.json", "--set", "roundLimit=2"), seed=1, players=["person", "person"])
        holders, answered = [], []
        while len(answered) < 2:
            due = self.page.wait("""document.querySelector('.local-cover [name=ready]') ? 'cover' : sheetShows('welcome') ? 'welcome'
                : sheetShows('questions') ? 'questions' : !game.busy && choice.offers && 'turn'""")
            seat = self.page.js("return game.view.seat")
            if due == "cover":
                holders.append(int(re.match(r"Seat (\d)", self.page.text(".local-cover h2"))[1]))
                self.assertNotEqual(seat, holders[-1])
                self.press("ready")
                self.page.wait(f"game.view.seat === {holders[-1]}")
            elif due == "welcome":
                self.welcome()
            elif due == "questions":
                self.answer(f"Said by {seat}")
                answered.append(seat)
                self.page.wait("game.view.answers")
            else:
                self.assertEqual(seat, holders[-1])
                self.page.play_step(ends_turn)
        self.assertGreaterEqual(len(holders), 4)
        replay = self.save()
        hexwright("replay", replay)
        players = json.loads(replay.read_text())["account"]["players"]
        self.assertEqual([player["answers"][0]["text"] for player in players], ["Said by 1", "Said by 2"])

    def test_one_person_picks_a_nation_and_plays_in_real_time(self):
        page = self.page
        page.open(self.export(SCENARIOS / "boards/imperium-battle.json").as_uri())
        self.assertEqual(page.wait("document.querySelector('.local-pick')?.firstChild.textContent"), "Nation")
        nation = page.js("""const [first, , second, nations] = document.querySelectorAll('.local select');
            second.value = first.value;
            second.dispatchEvent(new Event("change"));
            return nations.options[nations.selectedIndex = 3].text""")
        self.press("start")
        self.welcome()
        self.assertEqual(page.view()["seat"], 2)
        self.assertIn(nation, page.view()["seats"][1]["title"])
        page.click("#pause")
        page.wait("game.view.round > 1")

    def test_the_timer_ends_a_slow_players_turn(self):
        self.start(self.export(SCENARIOS / "duel.json", "--timer", "--set", "buildSeconds=1"), seed=1)
        self.welcome()
        self.page.play_step(lambda offer: offer.get("at") == [-5, 3])
        self.page.tap(next(offer["at"] for offer in self.page.offers()["offers"] if offer.get("menu") == "timed"))
        self.page.wait("game.view.round === 2")

    def test_a_seed_gives_the_hash_of_the_desktop(self):
        games = {"duel.json": "regular,novice", "cinder-queen.json": "regular", "m0.json": "novice,regular",
                 "boards/bridge.json": "expert,regular", "boards/scout.json": "novice,expert",
                 "boards/stack.json": "regular,expert", "boards/barrage.json": "novice",
                 "boards/citadel.json": "novice,regular", "boards/imperium.json": "regular,novice",
                 "boards/imperium-battle.json": "regular,novice", "boards/gladius.json": "regular,novice"}
        self.assertEqual({json.loads((SCENARIOS / name).read_text()).get("rules", "arena") for name in games},
                         set(re.findall(r"^HEXWRIGHT_RULES\((\w+)", (ROOT / "core/rules/rules_list.h").read_text(), re.M)))
        seed = 2 ** 63 + 7  # more than a number of JavaScript holds
        for name, bots in games.items():
            with self.subTest(name):
                options = ["--bots", bots, *(["--set", "totalSeconds=60"] if "battle" in name else [])]
                self.start(self.export(SCENARIOS / name, *options), seed)
                desktop = json.loads(hexwright("simulate", SCENARIOS / name, *options, "--seed", seed, "--json"))
                self.page.js("Object.assign(live, { speed: Infinity, paused: false })")  # of a game in real time
                self.page.wait("game.view.outcome")
                self.page.js("clearTimeout(game.afterMotion); hexwrightLocal.commands()[0].run()")
                self.assertEqual(json.loads(hexwright("replay", self.save(), "--json"))["hash"], desktop["hash"])

    def test_it_plays_in_a_frame_without_storage_or_downloads(self):
        file = self.export(SCENARIOS / "boards/stack.json")
        frame = self.folder / "frame.html"
        frame.write_text(f"""<meta name="viewport" content="width=device-width"><body style="margin: 0">
            <iframe sandbox="allow-scripts" src="{file.name}" style="border: 0; width: 100vw; height: 100vh"></iframe>""")
        self.page.open(frame.as_uri())
        self.page.driver.switch_to.frame(0)
        self.addCleanup(self.page.driver.switch_to.default_content)
        until(lambda: "cannot keep the game" in self.page.text(".local"), "the warning")
        self.press("start")
        self.welcome()
        self.page.play_step(lambda offer: offer["at"])
        self.page.wait("game.view.round === 3")

        self.command("Save the replay")
        self.press("saveReplay")
        unfinished = self.folder / "copied.json"
        unfinished.write_text(self.page.wait("document.querySelector('.local textarea').value"))
        hexwright("replay", unfinished)
        self.assertEqual(sum(len(each["actions"]) for each in json.loads(unfinished.read_text())["rounds"]), 2)
        self.assertTrue(all("allow-downloads" in error for error in self.page.errors()))

    def test_a_designers_text_stays_text(self):
        text = "</script><!-- <img src=x onerror=alert(1)> \"'\\ ä"
        scenario = json.loads((SCENARIOS / "boards/stack.json").read_text()) | {"name": text, "briefing": text}
        source = self.folder / "odd.json"
        source.write_text(json.dumps(scenario))
        file = self.export(source)
        self.assertNotIn("onerror=alert", file.read_text())
        self.page.open(file.as_uri())
        self.assertEqual(until(lambda: self.page.text(".local h2"), "the title"), text)
        self.press("start")
        self.assertEqual(until(lambda: self.page.text("#sheet .briefing"), "the briefing"), text)

    def test_it_speaks_the_language_of_its_export_and_stays_small(self):
        file = self.folder / "german.html"
        subprocess.run([PROGRAM, "export", SCENARIOS / "m0.json", "-o", file], check=True, capture_output=True,
                       env={**ENVIRONMENT, "LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"})
        self.assertLess(file.stat().st_size, 3_000_000)
        self.start(file)
        self.assertIn("Runde", self.page.wait("game.view.status"))

    def test_what_cannot_be_played_is_refused(self):
        for bots, cause in (("human,wizard", "no bot “wizard”"), ("human,human,human", "seats number 2")):
            done = subprocess.run([PROGRAM, "export", SCENARIOS / "duel.json", "-o", self.folder / "no.html", "--bots", bots],
                                  capture_output=True, text=True, env=ENVIRONMENT)
            self.assertIn(cause, done.stderr)
            self.assertFalse((self.folder / "no.html").exists())


if __name__ == "__main__":
    if not (Path(PROGRAM).parent / "../share/hexwright/web-engine.js").exists():
        print("Skipped: scripts/build-web-engine has not run")
        sys.exit(77)
    unittest.main()
