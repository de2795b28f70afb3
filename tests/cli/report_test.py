"""troupe report, and the page that troupe run writes"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from harness import DATA, ROOT, SMALL, SPRITE, CommandTest
from pages import Page, frames

SVG = "{http://www.w3.org/2000/svg}"


class Report(CommandTest):
    def team(self, out="out", **changes):
        self.troupe("run", self.config(**changes), "--out", out)
        return json.loads(self.read(f"{out}/archive.json"))

    def page(self, folder="out"):
        return Page(self.read(f"{folder}/report.html"))

    def words(self, picture):
        root = ElementTree.fromstring(self.read(picture))
        known = {SVG + tag for tag in ("svg", "title", "defs", "pattern", "rect", "path", "text")}
        self.assertLessEqual({element.tag for element in root.iter()}, known)
        return [element.text for element in root.iter(SVG + "text")]

    def test_the_page_of_a_run_follows_from_its_archive_alone(self):
        self.assertEqual(self.answer("run", self.config(), "--out", "out")["report"], "out/report.html")
        shutil.copy(self.folder / "out/archive.json", self.folder)
        for options in ["--threads", 1], ["--threads", 5, "--engine", "interpreted"]:
            self.assertEqual(self.answer("report", "archive.json", *options), {"files": ["report.html"]})
            self.assertTrue(self.read("report.html") == self.read("out/report.html"))

    def test_each_elite_has_its_numbers_and_a_command_that_plays_its_replay(self):
        archive = self.team(level=[0, 1], games=8)
        page = self.page().data
        self.assertEqual([elite["id"] for elite in page["elites"]], [elite["id"] for elite in archive["elites"]])
        for shown, stored in zip(page["elites"], archive["elites"]):
            self.assertEqual((shown["genome"], shown["stats"]), (stored["genome"], stored["stats"]))
            self.assertEqual(shown["description"].startswith("Never wins."), stored["stats"]["wins"]["max"] == 0)
            self.assertEqual(len(shown["heat_maps"]), 2)

            _, command, file, *options = shlex.split(shown["command"])
            game = self.answer(command, f"out/{file}", *options)
            level, footage = shown["replay"]["level"], shown["replay"]["footage"]
            self.assertEqual((level, footage["outcome"]), (game["level"], game["outcome"]))
            film = frames(footage, page["levels"][level]["scene"])
            self.assertEqual((len(film) - 1, film[-1][1]), (game["ticks_played"], game["score"]))

    def test_every_label_holds_the_means_of_its_elites(self):
        thirds = {"name": "exploration", "min": 1, "max": 100, "bins": 30, "scale": "log"}
        self.team(features=[thirds, {"name": "items", "bucket": 1}], search={"random": 12, "iterations": 0})
        page = self.page().data
        self.assertTrue(any(elite["stats"]["items"]["mean"] % 1 for elite in page["elites"]))
        for elite in page["elites"]:
            for axis, cell in zip(page["axes"], elite["cells"], strict=True):
                label = axis["labels"][cell]
                low, high = (label + " to inf").replace("<", "-inf to ").replace(">=", "").split(" to ")[:2]
                self.assertTrue(float(low) <= elite["stats"][axis["name"]]["mean"] < float(high), (axis, elite))

    def test_a_replay_has_the_outcome_that_its_description_leads_one_to_expect(self):
        features = [{"name": "exploration", "min": 0, "max": 100, "bucket": 10}, {"name": "kills", "bucket": 1}]
        config = self.config(
            agent={"iterations": 15}, games=5, features=features, search={"random": 15, "iterations": 20}
        )
        self.troupe("run", config, "--out", "out")
        elites = self.page().data["elites"]
        shown = [elite["replay"]["footage"]["outcome"] == "win" for elite in elites]
        self.assertEqual(shown, [elite["stats"]["wins"]["mean"] > 50 for elite in elites])
        self.assertEqual(set(shown), {False, True})

    def test_no_folder_reaches_a_page_or_a_picture(self):
        home = self.folder / "Ada Private, jr"
        for copy in "a", "b":
            shutil.copytree(DATA, home / copy)
        shutil.copy(ROOT / "examples/python_worker/mine.py", home)
        self.write(home / "recipe.json", self.troupe("generate", "starhunt", "--recipe").stdout)
        self.write(home / "ground.raw", "ab" * 41 * 41)
        world = {"size": [40, 40], "heightmap": "ground.raw", "heights": [0, 9], "first_row": "min_z"}
        self.write(home / "world.json", json.dumps(world | {"spawns": [[9, 9]]}))
        outside = json.loads((ROOT / "examples/python_worker/config.json").read_text())
        del outside["name"]
        outside["command"] = [sys.executable, str(home / "mine.py")]
        game, level = str(home / "a/orchard.txt"), str(home / "a/orchard_level.txt")
        few, levels = {"search": {"random": 2, "iterations": 0}}, {"kind": "levels", "search": {"budget": 10}}
        around = f"../{self.folder.name}/{home.name}/b/orchard_level.txt"
        for config, subject in [
            (SMALL | {"game": game, "level": [level, around]}, "orchard_level.txt (1), orchard_level.txt (2)"),
            (levels | {"game": game, "level": level}, "for orchard.txt, from level orchard_level.txt"),
            (levels | {"generator": str(home / "recipe.json")}, "for starhunt, from"),
            (few | {"kind": "explorers", "world": str(home / "world.json")}, "for world.json"),
            (outside | few, f"for {os.path.basename(sys.executable)} mine.py"),
        ]:
            with self.subTest(subject):
                shutil.rmtree(self.folder / "out", ignore_errors=True)
                self.troupe("run", self.folder / self.write("my.json", json.dumps(config)), "--out", "out")
                for file in self.answer("report", self.folder / "out", "--svg")["files"]:
                    for word in "Private", self.folder.name, os.path.dirname(sys.executable):
                        self.assertFalse(word.encode() in self.read(file), (word, file))
                self.assertIn(subject, self.words("out/map.svg")[0])

    def test_a_page_of_a_hundred_elites_has_every_replay_in_under_10_mb(self):
        fine = [{"name": "exploration", "min": 0, "max": 100, "bins": 100}, {"name": "ticks", "bucket": 10}]
        self.team(features=fine, games=1, search={"random": 220, "iterations": 0})
        elites = self.page().data["elites"]
        self.assertGreaterEqual(len(elites), 100)
        for elite in elites:
            self.assertEqual(elite["replay"]["footage"]["shown"], elite["replay"]["footage"]["ticks"])
        self.assertLess(len(self.read("out/report.html")), 10_000_000)

    def test_pictures(self):
        elites = self.team()["elites"]
        ids = [elite["id"] for elite in elites]
        marks = [f"{elite['id']}{'?' * (elite['confidence'] < 0.7)}" for elite in elites]
        names = {"report.html", "map.svg"} | {f"elite-{number}.svg" for number in ids}
        self.assertEqual(set(self.troupe("report", "out", "--svg").stdout.split()), {f"out/{name}" for name in names})
        self.assertLessEqual({"exploration", "kills", "≥99.5", *marks}, set(self.words("out/map.svg")))
        self.assertLessEqual({"wall", "key", "door", "avatar"}, set(self.words(f"out/elite-{ids[0]}.svg")))

        self.troupe("report", "out", "--svg", "--axes", "score", "--elite", ids[0], "--out", "few")
        self.assertEqual(sorted(os.listdir(self.folder / "few")), [f"elite-{ids[0]}.svg", "map.svg", "report.html"])
        self.assertIn("score", self.words("few/map.svg"))
        self.assertNotIn("kills", self.words("few/map.svg"))
        self.refused(["report", "out", "--svg", "--axes", "scroe"], "did you mean 'score'?")
        self.refused(["report", "out", "--svg", "--elite", 999], "no elite has the id 999")
        self.refused(["report", "out", "--elite", ids[0]], "--svg")

    def test_names_stay_text(self):
        self.team("plain")
        archive = self.run_oddly_named()
        done = self.troupe("report", "out", "--svg")
        self.assertNotRegex(done.stdout + done.stderr, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
        page = self.page()
        self.assertEqual(page.tags, self.page("plain").tags)
        self.assertIn("</script><b>&amp;\"'\\x1b[2J", page.texts["title"])
        self.assertEqual(page.data["game"], archive["config"]["game"])
        self.assertIn(SPRITE, [kind["name"] for kind in page.data["levels"][0]["scene"]["kinds"]])
        self.assertIn("</script><b>&amp;\"'\\x1b[2J", self.words("out/map.svg")[0])
        legend = self.words(f"out/elite-{archive['elites'][0]['id']}.svg")
        self.assertIn('<i&amp;"\\x9b2J', legend)

    def test_a_file_name_stays_one_word_of_a_command(self):
        self.team()
        name = "-a 'b' $(c);\x1b.json"
        shutil.copy(self.folder / "out/archive.json", self.folder / name)
        self.troupe("report", "./" + name)
        command = self.page(".").data["elites"][0]["command"]
        self.assertNotIn("\x1b", command)
        echo = 'troupe() { printf %s "$2"; }; '
        self.assertEqual(subprocess.check_output(["bash", "-c", echo + command], text=True), "./" + name)

    def test_only_an_earlier_page_of_the_same_team_is_replaced_unasked(self):
        self.team()
        self.team("other", seed=2)
        page = self.read("out/report.html")
        self.refused(["report", "other", "--out", "out"], "report.html", "--overwrite")
        self.assertTrue(self.read("out/report.html") == page)
        (self.folder / "out/report.html").write_bytes(page + b"<!-- as an older troupe made it -->")
        self.troupe("report", "out")
        self.assertTrue(self.read("out/report.html") == page)

        self.write("out/map.svg", "mine")
        self.refused(["report", "out", "--svg"], "map.svg", "--overwrite")
        self.assertEqual([path.read_text() for path in self.folder.glob("out/*.svg")], ["mine"])
        self.troupe("report", "out", "--svg", "--overwrite")
        self.assertIn("kills", self.words("out/map.svg"))

    def test_a_run_leaves_a_page_that_is_not_its_own(self):
        (self.folder / "taken").mkdir()
        self.write("taken/report.html", "mine")
        self.refused(["run", self.config(), "--out", "taken"], "report.html", "--overwrite")
        self.team()
        self.write("out/report.html", "mine")
        self.assertIsNone(self.answer("run", "my.json", "--out", "out", "--resume")["report"])
        self.assertEqual(self.read("out/report.html"), b"mine")

    def test_results_that_share_a_folder_are_named_apart(self):
        self.team("a")
        self.team("b", seed=2)
        files = self.answer("report", "a", "b/archive.json", "--out", "both")["files"]
        self.assertEqual(files, ["both/a-report.html", "both/b-report.html"])
        self.assertTrue(self.read(files[1]) == self.read("b/report.html"))

    def test_the_report_of_a_benchmark_is_its_map(self):
        self.troupe("study", "sphere", "--iterations", 1, "--out", "sphere")
        self.assertEqual(self.answer("report", "sphere")["files"], ["sphere/map.svg"])
        self.assertIn("objective", self.words("sphere/map.svg"))
        self.refused(["report", "sphere", "--svg", "--axes", "wins"], "takes neither --axes")

    def test_a_team_in_the_authors_format_has_replays_once_it_has_a_game(self):
        self.team()
        self.troupe("export", "out", "--out", "theirs.json")
        self.assertIn("no replays", self.troupe("report", "theirs.json", "--svg", "--out", "bare").stderr)
        self.assertFalse(any(elite["replay"] for elite in self.page("bare").data["elites"]))
        self.troupe("report", "theirs.json", "--game", "zelda", "--level", 0, "--out", "full")
        self.assertTrue(all(elite["replay"] for elite in self.page("full").data["elites"]))

    def test_a_damaged_or_newer_file_is_refused_and_nothing_is_written(self):
        archive = self.team()
        whole = json.dumps(archive)
        for text, *words in [
            ("",),
            (whole[: len(whole) // 2], "line 1"),
            ("[]",),
            ("{}", "no 'format'"),
            ('{"format": "troupe-archive", "version": 2}', "newer"),
            ('{"format": "troupe-opera", "version": 1}', "'troupe-opera'", "newer"),
            (json.dumps(archive | {"config": {"kind": "opera"}}), "'opera'", "newer"),
            (json.dumps(archive | {"elites": [{"id": 1}]}), "elites"),
            (json.dumps(archive | {"game": archive["game"] | {"text": "nonsense"}}), "BasicGame"),
        ]:
            with self.subTest(text=text[:50], words=words):
                self.refused(["report", "out", self.write("bad.json", text), "--out", "new"], "bad.json", *words)
        self.refused(["report", "absent.json", "--out", "new"], "absent.json")
        self.refused(["report", ".", "--out", "new"], "holds no archive.json")
        self.assertFalse((self.folder / "new").exists())


if __name__ == "__main__":
    unittest.main()
