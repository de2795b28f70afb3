"""The Godot example, on Debian's godot3-server."""

import json
import os
import shutil
import sys
import unittest

from harness import ROOT, SKIPPED, CommandTest

EXAMPLE = ROOT / "examples/godot"
GAME = ["--game", EXAMPLE / "game.json"]


class Godot(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["HOME"] = str(self.folder)  # the engine makes a folder there

    def test_the_bridge_is_short(self):
        self.assertLess(len((EXAMPLE / "bridge.gd").read_text().splitlines()), 40)

    def test_it_repeats_and_restores(self):
        audit = self.answer("check", *GAME)["audit"]
        self.assertEqual(set(audit["tests"]), {"repeats", "no_trace", "restores", "no_dice"})
        for test in audit["tests"].values():
            self.assertEqual(test["passed"], test["tried"])
        self.assertFalse(audit["can_prove"])

    def test_level_0_has_a_proof_that_replays(self):
        self.write("proof", self.answer("solve", *GAME, "--level", 0)["proof"])
        self.assertEqual(self.answer("replay", *GAME, "--level", 0, "--actions", "proof")["outcome"], "win")

    def test_a_gap_too_wide_fails_its_playtest(self):
        done = self.troupe("playtest", *GAME, "--level", 1, "--games", 1, "--effort", 5000, "--json", status=1)
        failures = [each["kind"] for each in json.loads(done.stdout)["findings"] if each["severity"] == "fail"]
        self.assertEqual(failures, ["unproven"])

    def test_games_are_the_same_on_any_number_of_threads(self):
        play = ["play", *GAME, "--level", 0, "--games", 6, "--weights", "explorer=1,collector=1,killer=1"]
        one, two = (self.answer(*play, "--threads", threads)["stats"] for threads in (1, 2))
        self.assertEqual(one, two)
        self.assertGreater(one["items"]["max"], 0)

    def test_a_game_may_pause_when_it_ends(self):
        shutil.copytree(EXAMPLE, self.folder / "hop")
        self.write(
            "hop/world.gd",
            (EXAMPLE / "world.gd")
            .read_text()
            .replace("""\t\tend = "death"\n""", """\t\tend = "death"; get_tree().paused = true\n"""),
        )
        self.write(
            "hop/bridge.gd",
            (EXAMPLE / "bridge.gd")
            .read_text()
            .replace("):\n\treturn world.start", "):\n\tget_tree().paused = false\n\treturn world.start")
            .replace("func restore(saved):\n", "func restore(saved):\n\tget_tree().paused = false\n"),
        )
        self.assertIn("paused = true", self.read("hop/world.gd").decode())
        self.assertTrue(self.answer("check", "--game", "hop/game.json")["audit"]["repeats"])

    def test_a_bad_level_is_refused_in_the_games_words(self):
        self.refused(["solve", *GAME, "--level", self.write("odd.txt", "P?\n##\n")], "odd.txt: row 1 has '?'")


if __name__ == "__main__":
    if not shutil.which("godot3-server"):
        print("Skipped: godot3-server is not installed.")
        sys.exit(1 if os.environ.get("TROUPE_REQUIRE_SHARED") else SKIPPED)
    unittest.main()
