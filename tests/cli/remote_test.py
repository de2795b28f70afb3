"""A game in another process: the Python example, and versions of it that break their promises."""

import json
import random
import sys
import unittest
from pathlib import Path

from harness import DATA, ROOT, CommandTest

EXAMPLE = ROOT / "examples/python_game"
GAME, VGDL = EXAMPLE / "game.json", EXAMPLE / "crates.txt"
SHORT = "wwwwww\nwA.cow\nw.x..w\nwwwwww\n"
CORNERED = "wwwwww\nwA..cw\nw.x.ow\nwwwwww\n"
QUICK = ["--games", 2, "--effort", 20000]


def random_level(seed):
    dice = random.Random(seed)
    tiles = list("Acox" + "." * 7 + dice.choice("w.c"))
    dice.shuffle(tiles)
    return "".join(f"w{row}w\n" for row in ["wwww", *("".join(tiles[n : n + 4]) for n in (0, 4, 8)), "wwww"])


class RemoteTest(CommandTest):
    def odd(self, oddity, level=SHORT, **changes):
        """The options for that version of the game, on that level."""
        command = [sys.executable, "-B", str(DATA / "odd_crates.py"), oddity]
        file = json.loads(GAME.read_text()) | {"command": command, "levels": [{"text": level}], "time_limit": 30}
        return ["--game", self.write(f"{oddity}.json", json.dumps(file | changes)), "--level", 0]

    def verdict(self, *arguments):
        output, errors = self.launch(*arguments, "--json").communicate()
        self.assertTrue(output, errors)
        return json.loads(output)


class SameAsVgdl(RemoteTest):
    def test_the_solver_gives_the_same_answers(self):
        verdicts = set()
        for seed in range(12):
            level = self.write("level.txt", random_level(seed))
            with self.subTest(random_level(seed)):
                ask = ["solve", "--level", level, "--shortest", "--soft-locks", "--game"]
                ours, theirs = self.verdict(*ask, GAME), self.verdict(*ask, VGDL)
                for key in "verdict", "moves", "shortest":
                    self.assertEqual(ours[key], theirs[key])
                self.assertEqual(*((each["soft_lock"] or {}).get("moves") for each in (ours, theirs)))
                verdicts.add(ours["verdict"])
        self.assertEqual(verdicts, {"winnable", "unwinnable"})

    def test_playtests_give_the_same_verdicts(self):
        for level, verdict in ("level0.txt", "pass"), ("level1.txt", "fail"):
            ask = ["playtest", "--level", EXAMPLE / level, "--games", 2, "--game"]
            for result in self.verdict(*ask, GAME), self.verdict(*ask, VGDL):
                failures = [each["kind"] for each in result["findings"] if each["severity"] == "fail"]
                self.assertEqual((result["verdict"], failures), (verdict, [] if verdict == "pass" else ["unwinnable"]))

    def test_a_proof_replays(self):
        files = ["--game", GAME, "--level", 0]
        self.write("proof", self.answer("solve", *files)["proof"])
        self.assertEqual(self.answer("replay", *files, "--actions", "proof")["outcome"], "win")


class Results(RemoteTest):
    def games(self, files, *more):
        return self.answer("play", *files, "--games", 6, "--weights", "winner=1,explorer=0.5", *more)["stats"]

    def test_neither_threads_nor_the_channel_nor_restore_show(self):
        for agent in "sampler", "mcts", "one-step", "random":
            with self.subTest(agent):
                more = ["--agent", agent, "--iterations", 3]
                plain = self.games(self.odd("Plain"), *more, "--threads", 1)
                self.assertEqual(self.games(self.odd("Plain", channel="socket"), *more, "--threads", 2), plain)
                self.assertEqual(self.games(self.odd("Unsaved"), *more), plain)

    def test_the_planner_wins_with_dice_that_it_cannot_see(self):
        self.assertEqual(self.games(self.odd("Seeded"), "--agent", "planner")["wins"]["mean"], 100)

    def test_a_dearer_step_gets_less_thought(self):
        def plans(cost):
            done = self.answer("play", *self.odd("Plain", CORNERED, step_microseconds=cost), "--games", 1)
            return done["search"]["iterations"]

        self.assertGreater(plans(10), 3 * plans(100_000))

    def test_without_restore_it_still_proves(self):
        self.assertEqual(self.verdict("solve", *self.odd("Unsaved", CORNERED))["verdict"], "unwinnable")


class Promises(RemoteTest):
    def failures(self, oddity):
        tests = self.answer("check", *self.odd(oddity, CORNERED.replace("..c", ".c.")))["audit"]["tests"]
        return [name for name, test in tests.items() if test["passed"] < test["tried"]]

    def test_check_finds_each_that_is_broken(self):
        self.assertEqual(self.failures("Plain"), [])
        self.assertEqual(self.failures("Seeded"), [])
        self.assertEqual(self.failures("Forgetful"), ["restores"])
        self.assertEqual(self.failures("Limping"), ["keys"])
        self.assertIn("no_dice", self.failures("SecretlySeeded"))
        self.assertEqual(self.failures("Scarred"), ["no_trace"])
        self.assertIn("repeats", self.failures("Slippery"))
        words = self.troupe("check", *self.odd("Slippery")).stdout
        self.assertRegex(words, r"'repeats' first fails with seed \d+, at tick \d+: ")
        self.assertIn("this machine suggests", words)

    def test_nothing_is_proved_impossible_on_a_promise_that_is_not_kept(self):
        doubts = {"Forgetful": "restore", "Keyless": "keys", "SecretlySeeded": "dice", "Slippery": "repeat"}
        cases = [(self.odd(name, CORNERED.replace("..c", ".c.").replace("ow", ".w")), doubts[name]) for name in doubts]
        for files, cause in *cases, (self.odd("Plain", CORNERED, hold=2), "held"):
            with self.subTest(files[1]):
                answer = self.verdict("solve", *files, "--effort", 3000, "--soft-locks")
                self.assertEqual((answer["verdict"], answer["soft_lock"]), ("unknown", None))
                self.assertIn(cause, answer["reason"])

    def test_a_key_that_forgets_what_is_drawn_misleads_no_proof(self):
        level = (EXAMPLE / "level0.txt").read_text()
        answers = [self.answer("solve", *self.odd(name, level), "--shortest") for name in ("Plain", "HalfKeyed")]
        self.assertEqual(*((each["moves"], each["shortest"]) for each in answers))

    def test_the_least_move_counts(self):
        self.assertEqual(self.answer("solve", *self.odd("Creeping"), "--shortest")["moves"], 6)

    def test_a_win_through_an_unfaithful_restore_must_also_come_true(self):
        files = self.odd("Forgetful", "wwwwwww\nwA.c.ow\nw.....w\nwwwwwww\n")
        self.write("proof", self.answer("solve", *files, "--effort", 20000)["proof"])
        self.assertEqual(self.answer("replay", *files, "--actions", "proof")["outcome"], "win")

    def test_a_win_that_does_not_repeat_passes_but_is_no_proof(self):
        solved = self.answer("solve", *self.odd("Slippery"), "--shortest", "--effort", 5000)
        self.assertEqual((solved["verdict"], solved["proof"], solved["shortest"]), ("winnable", None, False))
        self.assertIn("right", solved["recording"])
        done = self.troupe("playtest", *self.odd("Slippery"), *QUICK, "--proofs", "proofs", "--out", "out")
        self.assertIn("a recording, and no proof", done.stdout)
        result = json.loads(self.read("out/playtest.json"))
        self.assertEqual(result["replays"][result["solved"]["replay"]]["footage"]["outcome"], "win")
        self.assertEqual(list(self.folder.glob("proofs/*")), [])


class Faults(RemoteTest):
    def test_a_crash_in_the_middle_of_a_game_changes_nothing(self):
        play = ["play", "--games", 30, "--threads", 1, "--json"]
        done = self.troupe(*play, *self.odd("Crashing", CORNERED))
        self.assertIn("restarted, since it exited with status 9", done.stderr)
        plain = self.troupe(*play, *self.odd("Plain", CORNERED))
        self.assertEqual(json.loads(done.stdout)["stats"], json.loads(plain.stdout)["stats"])

    def test_a_hang_ends_with_its_cause_and_no_orphan(self):
        files = self.odd("Hanging", timeout=0.5, start_timeout=30, restarts=0, channel="socket")
        self.assertIn("gave no answer within the 'timeout'", self.troupe("solve", *files, status=3).stderr)
        for pid in self.read("pids").split():
            self.assertFalse(Path(f"/proc/{int(pid)}").exists())

    def test_the_levels_of_a_campaign_share_a_few_processes(self):
        (self.folder / "levels").mkdir()
        for number in range(6):
            self.write(f"levels/{number}.txt", SHORT)
        self.verdict("playtest", *self.odd("Counted")[:2], "--levels", "levels", "--games", 1, "--threads", 1)
        self.assertLessEqual(max(map(int, self.read("counts").split())), 5)

    def test_a_bad_answer_is_named(self):
        self.assertIn("'unicorn'", self.troupe("solve", *self.odd("Babbling", restarts=0), status=3).stderr)

    def test_the_socket_takes_only_the_child(self):
        self.assertEqual(self.answer("solve", *self.odd("Preceded", channel="socket", restarts=0))["moves"], 2)

    def test_a_program_that_never_connects(self):
        files = self.odd("Plain", command=["sleep", "600"], channel="socket", timeout=0.1, restarts=0)
        self.assertIn("did not connect", self.troupe("check", *files, status=3).stderr)

    def test_a_level_of_any_kind_reaches_the_game(self):
        self.refused(["check", *self.odd("Echoing", "res://a.tscn")], "got 'res://a.tscn'")
        scene = self.write("a.tscn", "\ufeff[gd_scene]\r\nx\r\n\r\n")
        self.refused(["check", *self.odd("Echoing")[:3], scene], "got '[gd_scene]" + r"\nx\n'")

    def test_bad_files_and_levels_are_refused(self):
        self.refused(["solve", *self.odd("Plain", "w?A\n")], "level 0: a level has one A")
        self.refused(["solve", *self.odd("Plain")[:3], 7], "lists 1 level")
        self.refused(["check", *self.odd("Plain", command=["./absent"])], "Plain.json: command:", "cannot be started")
        for key in json.loads(GAME.read_text()).keys() | {"hold", "channel", "timeout"}:
            self.refused(["check", *self.odd("Plain", **{key: "N/A"})], key)
        self.refused(["check", *self.odd("Plain", legend={"c": ["crat"]})], "did you mean 'crate'")
        self.refused(["check", "--game", self.write("game.cfg", GAME.read_text())], "ends in .json")
        self.refused(["playtest", *self.odd("Plain"), "--vary", "a.speed=1,2"], "only a VGDL game")


class Archives(RemoteTest):
    def test_a_team_is_played_again_only_with_a_file_that_the_user_names(self):
        game = self.odd("Plain")[1]
        config = {"game": game, "level": 0, "features": ["exploration", "wins"], "search": {"budget": 150}}
        self.troupe("run", self.write("my.json", json.dumps(config)), "--out", "out")
        self.assertNotIn("no replays", self.troupe("run", "my.json", "--out", "out", "--resume").stderr)
        archive = json.loads(self.read("out/archive.json"))
        self.assertEqual(archive["config"]["agent"]["type"], "sampler")
        page = self.read("out/report.html")

        file = json.loads(archive["game"]["text"])
        archive["game"]["text"] = json.dumps(file | {"command": ["touch", str(self.folder / "ran")]})
        self.write("theirs.json", json.dumps(archive))
        for command in ["verify"], ["watch"], ["playtest", "--level", 0]:
            self.refused([command[0], "theirs.json", *command[1:]], "never runs the command in an archive")
        self.assertIn("no replays", self.troupe("report", "theirs.json", "--out", "bare").stderr)
        self.assertIn("differs", self.troupe("verify", "theirs.json", "--game", game, "--games", 2).stderr)
        self.assertFalse((self.folder / "ran").exists())

        self.assertGreater(self.answer("watch", "out", "--game", game)["ticks_played"], 0)
        self.troupe("playtest", "out", "--game", game, "--level", 0, *QUICK)
        self.troupe("report", "out")
        self.assertTrue(self.read("out/report.html") == page)
        self.troupe("report", "out", "--game", game, "--out", "again")
        self.assertTrue(self.read("again/report.html") == page)
        self.refused(["report", "out", "--game", self.odd("Seeded")[1]], "report.html")


if __name__ == "__main__":
    unittest.main()
