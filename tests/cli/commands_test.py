"""Uses the program as a person would: commands_test.py TROUPE [TEST...]"""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TROUPE = Path(sys.argv.pop(1)).resolve()
CONFIGS = Path(__file__).resolve().parents[2] / "experiments" / "configs"
SMALL = {
    "game": "zelda",
    "level": 0,
    "agent": {"iterations": 5},
    "games": 3,
    "features": ["exploration", "kills"],
    "search": {"random": 2, "iterations": 5},
}
ENDLESS = {"search": {"random": 0, "iterations": 1_000_000}}
PLAY = ["play", "--game", "zelda", "--level", "0", "--iterations", "5", "--weights", "winner=0.6,Killer=0.3"]


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()

    def troupe(self, *arguments, status=0):
        done = subprocess.run([TROUPE, *map(str, arguments)], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def answer(self, *arguments):
        return json.loads(self.troupe(*arguments, "--json").stdout)

    def refused(self, arguments, *words):
        done = self.troupe(*arguments, status=2)
        self.assertEqual(done.stdout, "")
        self.assertNotIn("Evolving", done.stderr)
        for word in words:
            self.assertIn(word, done.stderr)

    def config(self, **changes):
        (self.folder / "my.json").write_text(json.dumps(SMALL | changes))
        return "my.json"

    def read(self, path):
        return (self.folder / path).read_bytes()

    def start(self, *arguments):
        """Returns once the command has reported progress."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen([TROUPE, *arguments], cwd=self.folder, **pipes)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        self.assertTrue(any(line.endswith(" left\n") for line in process.stderr))
        return process


class Usage(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.troupe("--version").stdout, r"^troupe \d+\.\d+\.\d+\n$")
        for command in "run", "play", "team", "replay", "check", "bench":
            self.assertIn(command, self.troupe("--help").stdout)
            self.assertIn("--json", self.troupe(command, "--help").stdout)

    def test_wrong_usage(self):
        self.refused([], "name a command")
        self.refused(["rnu"], "did you mean 'run'?")
        self.refused(["play", "--gmae", "zelda"], "did you mean '--game'?")
        self.refused(["run"], "config")
        self.refused(["run", "a", "b"], "unexpected argument 'b'")
        for flag, value in ("--games", "0"), ("--seed", "-1"), ("--threads", "1e9"), ("--agent", "x"), ("--record", ""):
            self.refused([*PLAY, flag, value], flag)


class Run(CommandTest):
    def test_first_run_gives_a_team_and_a_command_that_works(self):
        shown = self.troupe("run", CONFIGS / "first-run.json").stdout
        archive = self.folder / "runs" / "first-run-1" / "archive.json"
        elites = json.loads(archive.read_text())["elites"]
        self.assertGreaterEqual(len(elites), 10)
        self.assertIn(str(archive), shown)
        self.assertIn("killer", self.troupe(*shlex.split(shown.splitlines()[-1])[1:]).stdout)
        rows = csv.DictReader(archive.with_suffix(".csv").read_text().splitlines())
        self.assertEqual([float(row["objective"]) for row in rows], [elite["objective"] for elite in elites])

    def test_ready_made_configs_are_valid(self):
        for path in CONFIGS.glob("*.json"):
            shortened = json.loads(path.read_text()) | {"games": 1, "search": {"random": 0, "iterations": 0}}
            self.assertTrue(self.answer("run", self.config(**shortened))["finished"])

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

    def test_bad_input_plays_nothing_and_leaves_nothing(self):
        self.refused(["run", "absent.json"], "absent.json")
        for changes, *words in [
            ({"game": "absent.txt"}, "game", "absent.txt"),
            ({"level": "absent.txt"}, "level", "absent.txt"),
            ({"gmaes": 1}, "'gmaes'", "'games'"),
            ({"games": 0}, "games", "from 1"),
            ({"behaviours": ["brave"]}, "behaviours", "'brave'", "winner, explorer, curious, killer, collector"),
            ({"features": ["speed"]}, "features", "'speed'", "exploration"),
            ({"features": [{"name": "kills", "min": 5, "max": 2}]}, "'min'", "'max'"),
            ({"enemies": ["nobody"]}, "enemies", "nobody"),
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


class Play(CommandTest):
    def test_statistics_are_the_same_on_any_threads(self):
        one, eight = (self.answer(*PLAY, "--games", 12, "--threads", threads) for threads in (1, 8))
        self.assertEqual(one["games"], 12)
        self.assertEqual(one["stats"], eight["stats"])
        self.assertEqual(one["search"]["steps"], eight["search"]["steps"])
        self.assertGreater(one["search"]["cpu_seconds"], 0)
        for other in ["--seed", 2], ["--agent", "one-step"], ["--agent", "random"]:
            self.assertNotEqual(one["stats"], self.answer(*PLAY, "--games", 12, *other)["stats"])

    def test_game_5_alone_is_game_5_of_a_batch_and_replays_to_the_same_end(self):
        self.troupe(*PLAY, "--games", 8, "--record", "batch")
        stats = self.answer(*PLAY, "--games", 1, "--first-game", 5, "--record", "alone")["stats"]
        self.assertEqual(self.read("alone/game-5.actions"), self.read("batch/game-5.actions"))
        self.assertNotEqual(self.read("alone/game-5.actions"), self.read("batch/game-4.actions"))
        trace = self.troupe("replay", *PLAY[1:5], "--actions", "alone/game-5.actions", "--trace").stdout
        end = json.loads(trace.splitlines()[-1])
        last_tick = end["tick"] - 1  # a trace counts the ticks played
        self.assertEqual((last_tick, end["score"]), (stats["ticks"]["mean"], stats["score"]["mean"]))

    def test_logs_are_overwritten_only_on_request(self):
        self.troupe(*PLAY, "--games", 2, "--record", "logs")
        self.refused([*PLAY, "--games", 2, "--first-game", 1, "--record", "logs"], "game-1.actions", "--overwrite")
        self.troupe(*PLAY, "--games", 1, "--first-game", 2, "--record", "logs")
        self.troupe(*PLAY, "--games", 1, "--record", "logs", "--overwrite")
        self.assertEqual(len(os.listdir(self.folder / "logs")), 3)

    def test_ctrl_c_prints_the_games_so_far(self):
        process = self.start(*PLAY, "--games", "1000000", "--json")
        process.send_signal(signal.SIGINT)
        self.assertGreater(json.loads(process.communicate()[0])["games"], 0)
        self.assertEqual(process.returncode, 130)


class Team(CommandTest):
    SAMPLE = Path(__file__).resolve().parents[1] / "experiments" / "data" / "archive-v1.json"

    def test_picks_sorts_and_names_the_nearest(self):
        picked = self.answer("team", self.SAMPLE, "--where", "wins>0", "--sort", "kills")
        self.assertEqual([elite["id"] for elite in picked["elites"]], [9, 7, 1])
        missed = self.answer("team", self.SAMPLE, "--where", "kills>6")
        self.assertEqual((missed["elites"], missed["nearest"][0]["id"]), ([], 0))
        self.assertIn("The nearest", self.troupe("team", self.SAMPLE, "--where", "kills>6").stdout)

    def test_refuses_what_is_no_archive(self):
        self.refused(["team", self.config()], "my.json", "not an archive")
        self.refused(["team", "."], "archive.json")


if __name__ == "__main__":
    unittest.main()
