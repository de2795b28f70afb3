"""troupe run"""

import csv
import json
import os
import shlex
import signal
import unittest

from harness import DATA, ROOT, CommandTest

CONFIGS = ROOT / "experiments" / "configs"
ENDLESS = {"search": {"random": 0, "iterations": 1_000_000}}


class Run(CommandTest):
    def test_first_run_gives_a_team_and_a_command_that_works(self):
        done = self.troupe("run", CONFIGS / "first-run.json")
        self.assertNotIn("warning", done.stderr)
        shown = done.stdout
        archive = self.folder / "runs" / "first-run-1" / "archive.json"
        elites = json.loads(archive.read_text())["elites"]
        self.assertGreaterEqual(len(elites), 10)
        self.assertIn(str(archive), shown)
        self.assertIn("killer", self.troupe(*shlex.split(shown.splitlines()[-1])[1:]).stdout)
        rows = csv.DictReader(archive.with_suffix(".csv").read_text().splitlines())
        self.assertEqual([float(row["objective"]) for row in rows], [elite["objective"] for elite in elites])

    def test_ready_made_configs_are_valid(self):
        for path in CONFIGS.glob("*.json"):
            shortened = json.loads(path.read_text()) | {"search": {"random": 0, "iterations": 0}}
            if shortened.get("kind", "team") == "team":
                shortened["games"] = 1
            self.assertTrue(self.answer("run", self.write(path.name, json.dumps(shortened)))["finished"])

    def test_archive_depends_on_the_seed_alone(self):
        for threads in 1, 2, 8:
            self.troupe("run", self.config(), "--out", threads, "--threads", threads)
            self.assertEqual(self.read(f"{threads}/archive.json"), self.read("1/archive.json"))
        self.troupe("run", self.folder / self.config(), "--out", "absolute")
        self.assertEqual(self.read("absolute/archive.json"), self.read("1/archive.json"))
        self.troupe("run", self.config(), "--out", "other", "--seed", 2)
        self.assertNotEqual(self.answer("team", "other"), self.answer("team", "1"))

    def test_archive_holds_all_that_it_takes_to_repeat_it(self):
        self.troupe("run", self.config(), "--out", "first")
        archive = json.loads(self.read("first/archive.json"))
        own = self.folder / "own"
        own.mkdir()
        (own / "game.txt").write_text(archive["game"]["text"])
        (own / "level.txt").write_text(archive["levels"][0]["text"])
        (own / "config.json").write_text(json.dumps(archive["config"] | {"game": "game.txt", "level": "level.txt"}))
        self.troupe("run", "own/config.json", "--out", "second")
        self.assertEqual(self.answer("team", "second")["elites"], archive["elites"])

    def test_enemies_can_be_named(self):
        self.troupe("run", self.config(enemies=[]), "--out", "out")
        archive = json.loads(self.read("out/archive.json"))
        self.assertNotIn("killer", archive["config"]["behaviours"])
        self.assertEqual({elite["stats"]["kills"]["max"] for elite in archive["elites"]}, {0})

    def test_enemies_and_items_name_types_and_their_descendants(self):
        def most(statistic, **names):
            own = {"game": str(DATA / "orchard.txt"), "level": str(DATA / "orchard_level.txt")}
            self.troupe("run", self.config(**own, **names, behaviours=["explorer"]), "--out", "out", "--overwrite")
            return max(elite["stats"][statistic]["max"] for elite in self.answer("team", "out")["elites"])

        self.assertEqual(most("items"), 0)  # fruit is no resource
        self.assertGreater(most("items", items=["Fruit"]), 0)
        self.assertEqual(most("items", items=["pear"]), 1)
        self.assertEqual(most("kills", enemies=["pear"]), 0)
        self.assertGreater(most("kills", enemies=["weed"]), 0)

    def test_bad_input_plays_nothing_and_leaves_nothing(self):
        self.refused(["run", "absent.json"], "absent.json")
        for changes, *words in [
            ({"game": "absent.txt"}, "game", "absent.txt"),
            ({"level": "absent.txt"}, "level", "absent.txt"),
            ({"gmaes": 1}, "'gmaes'", "'games'"),
            ({"games": 1000, "search": {"iterations": 10**6}}, "limit of a search is 1000000000"),
            ({"games": 0}, "games", "from 1"),
            ({"behaviours": ["brave"]}, "behaviours", "'brave'", "winner, explorer, curious, killer, collector"),
            ({"features": ["speed"]}, "features", "'speed'", "exploration"),
            ({"features": [{"name": "kills", "min": 5, "max": 2}]}, "'min'", "'max'"),
            ({"enemies": ["nobody"]}, "enemies", "nobody"),
            ({"items": ["kee"]}, "items", "did you mean 'key'?"),
        ]:
            self.refused(["run", self.config(**changes), "--out", "out"], "my.json", *words)
        (self.folder / "my.json").write_text("{")
        self.refused(["run", "my.json"], "my.json", "line 1")
        self.assertEqual(os.listdir(self.folder), ["my.json"])

    def test_results_are_overwritten_only_on_request(self):
        self.troupe("run", self.config(), "--out", "out")
        before = self.read("out/archive.json")
        self.refused(["run", self.config(seed=2), "--out", "out"], "--overwrite")
        self.assertEqual(self.read("out/archive.json"), before)
        self.troupe("run", "my.json", "--out", "out", "--overwrite")
        self.assertNotEqual(self.read("out/archive.json"), before)
        self.assertNotEqual(self.answer("run", "my.json")["archive"], self.answer("run", "my.json")["archive"])

    def test_a_file_of_the_users_own_is_replaced_only_on_request(self):
        (self.folder / "out").mkdir()
        for name in "checkpoint.log", "checkpoint.json", "archive.json", "archive.csv", "report.html":
            self.write(f"out/{name}", "mine")
            for options in [], ["--resume"]:
                self.troupe("run", self.config(), "--out", "out", *options, status=2)
                self.assertEqual(self.read(f"out/{name}"), b"mine")
            (self.folder / "out" / name).unlink()
        (self.folder / "out/checkpoint.log").symlink_to(self.folder / self.write("notes", "mine"))
        self.troupe("run", "my.json", "--out", "out", "--overwrite")
        self.assertEqual(self.read("notes"), b"mine")

    def test_unwritable_folder_is_refused_at_the_start(self):
        self.refused(["run", self.config(), "--out", "my.json/out"], "my.json/out", "cannot write")
        if os.geteuid() != 0:  # root may write anywhere
            (self.folder / "locked").mkdir(mode=0o555)
            self.refused(["run", "my.json", "--out", "locked"], "locked", "cannot write")

    def test_ctrl_c_leaves_the_team_so_far(self):
        process = self.start("run", self.config(**ENDLESS, games=1), "--out", "out")
        self.refused(["run", "my.json", "--out", "out", "--overwrite"], "another run")
        process.send_signal(signal.SIGINT)
        self.assertIn("interrupted", process.communicate()[0])
        self.assertEqual(process.returncode, 130)
        self.assertFalse(json.loads(self.read("out/archive.json"))["finished"])
        self.assertTrue(self.answer("team", "out")["elites"])

    def test_closing_the_terminal_does_the_same(self):
        process = self.start("run", self.config(**ENDLESS, games=1), "--out", "out")
        process.send_signal(signal.SIGHUP)
        self.assertEqual(process.wait(), 130)
        self.assertIn("keeping what is done", process.stderr.read())
        self.assertTrue(self.answer("team", "out")["elites"])

    def test_an_empty_team_replaces_no_earlier_one(self):
        self.troupe("run", self.config(), "--out", "out")
        before = self.read("out/archive.json")
        process = self.start("run", self.config(games=1_000_000), "--out", "out", "--overwrite")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        self.assertEqual(self.read("out/archive.json"), before)


if __name__ == "__main__":
    unittest.main()
