"""troupe play"""

import json
import os
import signal
import unittest

from harness import PLAY, CommandTest

SWARM = """BasicGame
    SpriteSet
        cell > Immovable
        agar > Immovable
    LevelMapping
        c > cell agar
    InteractionSet
        cell agar > cloneSprite
    TerminationSet
        Timeout limit=1000 win=True
"""


class Play(CommandTest):
    def test_statistics_are_the_same_on_any_threads(self):
        one, eight = (self.answer(*PLAY, "--games", 12, "--threads", threads) for threads in (1, 8))
        self.assertEqual(one["games"], 12)
        self.assertEqual(one["stats"], eight["stats"])
        self.assertEqual(one["search"]["steps"], eight["search"]["steps"])
        self.assertGreater(one["search"]["cpu_seconds"], 0)
        for other in ["--seed", 2], ["--agent", "one-step"], ["--agent", "random"]:
            self.assertNotEqual(one["stats"], self.answer(*PLAY, "--games", 12, *other)["stats"])

    def test_negative_weights_skill_and_standard_errors(self):
        coward = [*PLAY[:7], "--games", 4, "--weights"]
        novice = self.answer(*coward, "killer=-1,skill=0")
        self.assertEqual(novice["search"]["iterations"], 4 * (novice["stats"]["ticks"]["mean"] + 1))
        ticks = novice["stats"]["ticks"]
        row = rf"ticks +{ticks['mean']:.2f} +{ticks['sd'] / 2:.2f} +{ticks['sd']:.2f} "
        self.assertRegex(self.troupe(*coward, "killer=-1,skill=0").stdout, r"mean +se +sd.*\n" + row)
        self.refused([*coward, "killer=-2"], "from -1 to 1")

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

    def test_a_sprite_that_clones_itself_meets_the_cap_with_one_message(self):
        files = ["--game", self.write("swarm.txt", SWARM), "--level", self.write("dish.txt", "Awc\nwww\n")]
        done = self.troupe("play", *files, "--agent", "random", "--games", 3, "--engine", "interpreted", "--json")
        self.assertEqual(done.stderr.count("cap of"), 1, done.stderr)
        self.assertRegex(done.stderr, "swarm.txt:3: 'cell' .* cap of 10000 live sprites")
        stats = json.loads(done.stdout)["stats"]
        self.assertEqual(stats["wins"]["max"], 0)
        self.assertLess(stats["ticks"]["max"], 20)  # 2 to the 14th is past the cap

    def test_ctrl_c_prints_the_games_so_far(self):
        process = self.start(*PLAY, "--games", "1000000", "--json")
        process.send_signal(signal.SIGINT)
        self.assertGreater(json.loads(process.communicate()[0])["games"], 0)
        self.assertEqual(process.returncode, 130)


if __name__ == "__main__":
    unittest.main()
