"""A Python callable as a tester."""

import json
import random
import sys
import threading
import unittest

import numpy as np
from harness import DATA, ROOT
from support import PackageTest

import troupe

CORRIDOR = """BasicGame
    SpriteSet
        wall > Immovable
        coin > Immovable
        avatar > MovingAvatar
    LevelMapping
        c > coin
        . >
    InteractionSet
        avatar wall > stepBack
        coin avatar > killSprite scoreChange=1
    TerminationSet
        SpriteCounter stype=coin limit=0 win=True
        Timeout limit=40 win=False
"""
WAIT, UP, LEFT, DOWN, RIGHT = range(5)


class Policies(PackageTest):
    def playtest(self, testers, level="wwwwwww\nw.A..cw\nwwwwwww\n", **options):
        files = self.write("game.txt", CORRIDOR), self.write("level.txt", level)
        return troupe.playtest(*files, testers=testers, games=3, progress=False, **options)

    def test_they_sit_beside_a_team_that_plays_as_without_them(self):
        result = self.playtest({"east": lambda _: RIGHT, "west": lambda _: np.int64(LEFT)}, out="out")
        frame = result.to_frame().set_index("tester")
        self.assertEqual(
            list(frame.loc["east", ["agent", "wins", "ticks", "score", "explored"]]), ["policy", 100, 2, 1, 3]
        )
        self.assertEqual(list(frame.loc["west", ["wins", "out_of_time"]]), [0, 3])
        self.assertEqual(result.level.stats[:8], self.playtest([]).level.stats)
        page = self.read("out/report.html")
        self.troupe("report", "out")
        self.assertEqual(self.read("out/report.html"), page)

    def test_it_sees_planes_on_the_callers_thread_and_is_reset_for_each_game(self):
        class Spy:
            def reset(self):
                games.append([])

            def __call__(self, planes):
                threads.add(threading.current_thread())
                games[-1].append(planes)
                return RIGHT

        games, threads = [], set()
        self.assertEqual(self.playtest(Spy(), threads=2).team[-1].name, "Spy")
        self.assertEqual(threads, {threading.current_thread()})
        self.assertEqual([len(game) for game in games], [3, 3, 3])
        middle_rows = [{tuple(np.flatnonzero(plane[1])) for plane in planes} for planes in games[0]]
        self.assertEqual(middle_rows, [{(0, 6), (5,), (column,)} for column in (2, 3, 4)])

    def test_a_policy_with_dice_has_its_real_games_replayed(self):
        dice, made = random.Random(1), []

        def drunk(_):
            made.append(dice.choice([LEFT, RIGHT, RIGHT]))
            return made[-1]

        team = self.clumsy_team(self.write("game.txt", CORRIDOR), self.write("level.txt", "wwww\nwAcw\nwwww\n"))
        level = "w" * 14 + "\nwA" + "." * 10 + "cw\n" + "w" * 14 + "\n"
        result = self.playtest([drunk], level, team=team, effort=1)
        self.assertEqual(len(made), 3 * (result.level.stats[-1].ticks.mean + 1))
        self.assertEqual(result.solved.winner, "drunk")
        self.write("proof", result.replays[result.solved.replay].log)
        replayed = self.answer("replay", "--game", "game.txt", "--level", "level.txt", "--actions", "proof")
        self.assertEqual(replayed["outcome"], "win")

    def test_an_edit_that_breaks_only_the_policy_shows_in_its_changes(self):
        self.write("before.txt", "wwwww\nw.Acw\nwwwww\n")
        result = self.playtest([lambda _: RIGHT], "wwwww\nwcA.w\nwwwww\n", baseline_level="before.txt")
        (change,) = [each for each in result.changes if each.measure == "wins" and each.tester == 8]
        self.assertEqual((result.team[8].name, change.before, change.after), ("policy", 100, 0))

    def test_its_faults_come_out_as_they_are(self):
        for policy, fault in [
            (lambda _: 1 / 0, ZeroDivisionError),
            (lambda _: 5, ValueError),
            (lambda _: 1.0, TypeError),
            (lambda _: None, TypeError),
        ]:
            self.assertRaises(fault, self.playtest, policy, out="out")
            self.assertFalse((self.folder / "out/playtest.json").exists())
        self.assertRaisesRegex(troupe.InputError, "a name of its own", self.playtest, {"Winner": lambda _: 0})
        self.assertRaisesRegex(TypeError, "got 'winner'", self.playtest, "winner")
        self.assertRaisesRegex(TypeError, r"'ppo' returned \(1, None\)", self.playtest, {"ppo": lambda _: (1, None)})

    def test_in_a_game_of_another_process(self):
        file = json.loads((ROOT / "examples/python_game/game.json").read_text())

        def playtest(oddity):
            command = [sys.executable, "-B", str(DATA / "odd_crates.py"), oddity]
            levels = [{"text": "wwwwww\nwA.cow\nw.x..w\nwwwwww\n"}]
            self.write("game.json", json.dumps(file | {"command": command, "levels": levels, "time_limit": 12}))
            return troupe.playtest(
                "game.json", 0, testers={"still": lambda _: WAIT}, games=1, effort=2000, progress=False
            )

        self.assertEqual(playtest("Plain").level.ends[-1].out_of_time, 1)
        with self.assertRaisesRegex(troupe.InputError, "does not repeat itself, so the games of 'still'"):
            playtest("Slippery")


if __name__ == "__main__":
    unittest.main()
