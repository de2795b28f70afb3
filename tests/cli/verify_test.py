"""troupe verify"""

import csv
import json
import shutil
import unittest

from harness import DATA, CommandTest


class Verify(CommandTest):
    def test_an_archive_alone_is_replayed_alike_on_any_threads(self):
        for name in "orchard.txt", "orchard_level.txt":
            shutil.copy(DATA / name, self.folder)
        self.troupe("run", self.config(game="orchard.txt", level="orchard_level.txt"), "--out", "team")
        for name in "orchard.txt", "orchard_level.txt":
            (self.folder / name).unlink()

        one, many = (self.answer("verify", "team", "--games", 3, "--threads", threads) for threads in (1, 5))
        self.assertEqual(one, many)
        self.assertNotEqual(one, self.answer("verify", "team", "--games", 3, "--seed", 2))
        elites, replays = json.loads(self.read("team/archive.json"))["elites"], one["replays"]
        self.assertEqual(one["elites"], len(elites))
        self.assertEqual(one["stayed"], sum(old["cell"] == new["cell"] for old, new in zip(elites, replays)))
        self.assertEqual(one["cells"], len({tuple(replay["cell"]) for replay in replays}))
        for elite, replay in zip(elites, replays):  # the same seed and as many games, but other games
            self.assertEqual((replay["id"], replay["claimed"]["features"]), (elite["id"], elite["features"]))
            self.assertNotEqual(replay["stats"], elite["stats"])
        self.assertIn(
            f"{one['stayed']} of {len(elites)} elites stayed", self.troupe("verify", "team", "--games", 3).stdout
        )

    def test_a_wide_team_over_two_levels(self):
        self.troupe("run", self.config(level=[0, 1], genome="wide", games=2), "--out", "team")
        elites = self.answer("team", "team")["elites"]
        self.assertEqual(self.answer("verify", "team", "--games", 2)["elites"], len(elites))
        self.refused(["verify", "team", "--games", 1], "one for each level")
        self.refused(["verify", "team", "--level", 2], "are for files in the authors' formats")

        rows = list(csv.DictReader(self.read("team/archive.csv").decode().splitlines()))
        self.assertEqual([float(row["solution_5"]) for row in rows], [elite["genome"]["skill"] for elite in elites])
        self.assertEqual([float(row["ticks_se"]) for row in rows], [elite["stats"]["ticks"]["se"] for elite in elites])


if __name__ == "__main__":
    unittest.main()
