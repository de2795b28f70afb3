"""A program with parts of its own, in each command, and its files in plain troupe: own_game_test.py OWN_GAME TROUPE"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

from harness import PLAY, ROOT, CommandTest

PLAIN = Path(sys.argv.pop(1)).resolve()
EXAMPLE = ROOT / "examples" / "own_game"
POND = ["--game", "rink", "--level", 0]
BRIEF = {"agent": {"iterations": 10}, "search": {"algorithm": "auto", "budget": 120}}


class OwnProgram(CommandTest):
    def plain(self, *arguments, status=0):
        command = [PLAIN, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def breed(self, *flags):
        config = json.loads((EXAMPLE / "config.json").read_text()) | BRIEF | {"level": str(EXAMPLE / "level.txt")}
        return self.troupe("run", self.write("rink.json", json.dumps(config)), *flags)

    def elite(self):
        return self.answer("team", "out")["elites"][0]["id"]

    def test_help_and_suggestions_name_the_program_and_its_parts(self):
        self.assertRegex(self.troupe("--help").stdout, r"(?s)^own_game evolves.*--game: rink")
        self.assertIn("rover", self.troupe("play", "--help").stdout)
        self.assertIn("'own_game team'", self.troupe("watch", "--help").stdout)
        self.refused(["play", "--game", "rinq", "--level", 0], "did you mean 'rink'?")
        self.refused(["play", "--game", "rink", "--level", 1], "rink has levels 0 to 0")
        self.refused(["play", *POND, "--weights", "rovr=1"], "did you mean 'rover'?")
        self.refused(["run", self.config(features=["slipz"])], "did you mean 'slips'?")

    def test_its_behaviour_steers(self):
        self.write("strip.txt", "A" + "." * 19 + "\n")
        strip = ["play", "--game", "rink", "--level", "strip.txt", "--games", 3]
        self.assertGreaterEqual(self.answer(*strip, "--weights", "rover=1")["stats"]["explored"]["min"], 18)
        self.assertLess(self.answer(*strip, "--weights", "rover=-1")["stats"]["explored"]["max"], 10)

    def test_its_behaviour_steers_in_built_in_games(self):
        self.write("hall.txt", "w" * 22 + "\nwA" + "." * 18 + "Dw\n" + "w" * 22 + "\n")
        self.write("field.txt", "A" + "." * 18 + "*\n")
        for game, level in ("zelda", "hall.txt"), ("starhunt", "field.txt"):
            play = ["play", "--game", game, "--level", level, "--games", 1, "--iterations", 10, "--weights"]
            away, home = (self.answer(*play, f"rover={weight}")["stats"]["explored"]["mean"] for weight in (1, -1))
            self.assertGreater(away, home + 5, game)

    def test_its_statistic_counts(self):
        self.write("ice.txt", "~~~\n~A~\n~~~\n")
        ice = ["play", "--game", "rink", "--level", "ice.txt", "--agent", "random", "--games", 50]
        # A third of 150 ticks, of which about eight in nine are on ice.
        self.assertAlmostEqual(self.answer(*ice)["stats"]["slips"]["mean"], 44, delta=5)

    def test_logs_replay(self):
        for game in range(4):
            flags = ["--games", 1, "--first-game", game, "--weights", "winner=1,explorer=0.3", "--record", "logs"]
            stats = self.answer("play", *POND, *flags)["stats"]
            replayed = self.answer("replay", *POND, "--actions", f"logs/game-{game}.actions")
            self.assertEqual(replayed["ticks_played"], stats["ticks"]["mean"] + 1)
            self.assertEqual(replayed["score"], stats["score"]["mean"])
            self.assertEqual(replayed["outcome"], "win" if stats["wins"]["mean"] else "loss")
        self.write("coin.actions", "1\ndown\nright\n")
        trace = self.troupe("replay", *POND, "--actions", "coin.actions", "--trace").stdout.splitlines()
        self.assertEqual(json.loads(trace[-1])["events"], [["player", "coin", False, 2, 2]])

    def test_check(self):
        self.troupe("check", "--game", "rink")
        self.assertIn("'killer' has nothing to want", self.troupe("check", *POND).stdout)
        (self.folder / "saved.txt").write_bytes(b"\xef\xbb\xbfA. \r\n.D\r\n\r\n")
        self.troupe("check", "--game", "rink", "--level", "saved.txt")
        self.refused(["check", "--game", "rink", "--level", self.write("bad.txt", "A.\n.?\n")], "bad.txt:2: use only")
        self.refused(["check", "--game", "rink", "--level", self.write("empty.txt", "")], "empty.txt: ", "one A")

    def test_a_team_in_every_command(self):
        enough = ["--set", "search.budget=3000", "--set", "agent.iterations=30"]  # to tell agents apart
        self.assertIn("own_game team", self.breed("--out", "out", "--threads", 2, *enough).stdout)
        self.breed("--out", "again", "--threads", 1, *enough)
        self.assertEqual(self.read("out/archive.json"), self.read("again/archive.json"))
        elites = self.answer("team", "out", "--where", "slips>0", "--sort", "rover")["elites"]
        self.assertGreater(len(elites), 2)
        self.assertEqual(list(elites[0]["genome"]), ["winner", "explorer", "collector", "rover"])
        self.assertGreater(self.answer("verify", "out", "--games", 4)["stayed"], 0)
        self.assertIn("tick", self.troupe("watch", "out", "--elite", self.elite()).stdout.lower())

        self.troupe("report", "out", "--out", "page")
        self.assertEqual(self.read("page/report.html"), self.read("out/report.html"))
        for part in b"own_game watch archive.json", b'"footage"':
            self.assertIn(part, self.read("page/report.html"))
        self.assertEqual(self.answer("playtest", "out", "--level", 0, "--games", 2)["verdict"], "pass")

    def test_playtest(self):
        self.assertEqual(self.answer("playtest", *POND, "--games", 2, "--out", "test")["verdict"], "pass")
        self.plain("report", "test/playtest.json")
        self.write("walled.txt", "A.$#D\n")
        walled = self.troupe("playtest", "--game", "rink", "--level", "walled.txt", "--games", 2, status=1)
        self.assertIn("door", walled.stdout)

    def test_bench(self):
        hashes = {self.answer("bench", *POND, "--games", 2, "--weights", f"rover={w}")["hash"] for w in (1, 1, -1)}
        self.assertEqual(len(hashes), 2)

    def test_built_in_games_play_as_in_plain_troupe(self):
        for play in [*PLAY, "--games", 2], [
            "play",
            "--game",
            "starhunt",
            "--level",
            0,
            "--games",
            1,
            "--iterations",
            2,
        ]:
            stats = self.answer(*play)["stats"]
            self.assertEqual(stats.pop("slips")["max"], 0)
            self.assertEqual(stats, json.loads(self.plain(*play, "--json").stdout)["stats"])
        self.refused([*PLAY, "--engine", "compiled"], "need the interpreter")

    def test_level_search(self):
        judge = {"iterations": 10, "games": 1, "weights": {"winner": 1, "explorer": 0.5, "rover": 0.01}}
        search = {
            "kind": "levels",
            "game": "zelda",
            "level": 0,
            "judge": judge,
            "repair": True,
            "search": {"budget": 12},
        }
        self.troupe("run", self.write("levels.json", json.dumps(search)), "--out", "out")
        self.assertEqual(json.loads(self.read("out/archive.json"))["judge"]["members"][0]["weights"]["rover"], 0.01)
        self.assertIn("'rover'", self.plain("verify", "out", status=2).stderr)

    def test_level_search_of_its_own_game(self):
        search = {"kind": "levels", "game": "rink", "level": 0, "judge": {"iterations": 20}, "search": {"budget": 200}}
        self.troupe("run", self.write("own.json", json.dumps(search)), "--out", "out")
        self.assertIn(b'"program":"own_game"', self.read("out/report.html"))
        self.assertIn("own_game replay --game rink", self.troupe("export", "out", "--out", "set", "--all").stdout)
        levels = sorted((self.folder / "set").glob("level-*.txt"))
        self.assertGreater(len({level.read_text() for level in levels}), 5)
        for level in levels:
            replay = self.answer(
                "replay", "--game", "rink", "--level", level, "--actions", level.with_suffix(".actions")
            )
            self.assertEqual(replay["outcome"], "win")
        self.assertEqual(self.answer("verify", "out", "--games", 5)["elites"], len(levels))
        self.assertIn("'rink'", self.plain("verify", "out", status=2).stderr + self.plain("report", "out").stderr)

    def assert_plain_troupe_lacks(self, part, playtest_too=True):
        self.assertEqual(json.loads(self.plain("team", "out", "--json").stdout), self.answer("team", "out"))
        self.assertIn(part, self.plain("report", "out", "--out", "page").stderr)
        self.assertNotIn(b'"footage"', self.read("page/report.html"))
        commands = [["verify", "out"], ["watch", "out", "--elite", self.elite()], ["playtest", "out", "--level", 0]]
        for command in commands[: 3 if playtest_too else 2]:
            self.assertRegex(self.plain(*command, status=2).stderr, "only the program that made the team can play it")

    def test_plain_troupe_lacks_the_game(self):
        self.breed("--out", "out")
        self.assert_plain_troupe_lacks("no game 'rink'")

    def test_plain_troupe_lacks_the_behaviour(self):
        self.troupe("run", self.config(games=1, behaviours=["winner", "rover"]), "--out", "out")
        self.assert_plain_troupe_lacks("no behaviour 'rover'")

    def test_plain_troupe_lacks_the_statistic(self):
        self.troupe("run", self.config(games=1, behaviours=["winner"], features=["slips"]), "--out", "out")
        self.assert_plain_troupe_lacks("no statistic 'slips'", playtest_too=False)
        self.plain("playtest", "out", "--level", 0, "--games", 1)

    def test_a_team_of_built_in_parts_is_the_same_in_both_but_its_checkpoint_is_not(self):
        config = self.config(games=1, behaviours=["winner", "explorer"])
        self.troupe("run", config, "--out", "out")
        verified = json.loads(self.plain("verify", "out", "--games", 1, "--json").stdout)["replays"]
        own = self.answer("verify", "out", "--games", 1)["replays"]
        self.assertEqual([replay["features"] for replay in verified], [replay["features"] for replay in own])
        self.assertIn("'statistics'", self.plain("run", config, "--out", "out", "--resume", status=2).stderr)
        self.troupe("run", config, "--out", "out", "--resume")


if __name__ == "__main__":
    unittest.main()
