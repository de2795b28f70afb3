"""The file formats of the paper's authors, on files of our own."""

import json
import shutil
import unittest

from harness import DATA, ORCHARD, CommandTest

CONFIG = """experimentId=try
gameName=ZELDA
level=1
agentName=OSLA
nGameRuns=2
withVisuals=false
saveActionFile=false
perfomanceCriteria=SLOW
featureX=EXPLORATION_PERCENTAGE
featureY=KILLS
nRandomInitialisations=1
nAlgorithmIterations=2
"""
GAMEPLAY = {"game": "ZELDA", "level": 1, "behaviours": ["WINNER", "KILLER"], "weights": [1, 0.25]}
QUICK = ["--iterations", 3]
FEATURES = [
    {"name": "exploration", "min": 0, "max": 100, "bucket": 10},
    {"name": "kills", "min": 0, "max": 3, "bucket": 1},
]


class Config(CommandTest):
    def archive(self, text, *options):
        self.troupe("run", self.write("their.txt", text), "--out", "team", "--overwrite", *options)
        return json.loads(self.read("team/archive.json"))

    def test_it_runs_the_published_search(self):
        ours = {"game": "zelda", "level": 1, "agent": {"type": "one-step"}, "games": 2, "fitness": "slow"}
        self.troupe("run", self.config(**ours, search={"random": 1, "iterations": 2}), "--out", "ours")
        self.assertEqual(self.archive(CONFIG), json.loads(self.read("ours/archive.json")))

    def test_it_may_be_saved_in_any_way(self):
        clean = self.archive(CONFIG)
        for text in (
            "\ufeff" + CONFIG.replace("\n", "\r\n\r\n"),
            "# saved\n" + CONFIG.lower().replace("=", "\t= ").replace("\n", " \n"),
            CONFIG.replace("=", ": ").replace("perfomance", "performance") + "level 1",
        ):
            self.assertEqual(self.archive(text), clean)

    def test_files_stand_in_for_the_game_and_the_level(self):
        (self.folder / "configs").mkdir()
        shutil.copy(DATA / "orchard.txt", self.folder)
        shutil.copy(DATA / "orchard_level.txt", self.folder / "orchard_lvl1.txt")
        self.troupe("run", self.write("configs/their.txt", CONFIG), "--game", "orchard.txt", "--out", "beside")
        beside = json.loads(self.read("beside/archive.json"))
        self.assertEqual(beside["config"]["level"], "../orchard_lvl1.txt")
        self.assertEqual(self.archive(CONFIG, *ORCHARD)["elites"], beside["elites"])
        self.refused(["run", self.config(), *ORCHARD], "are for files in the authors' formats")

    def test_faults_are_named(self):
        for old, new, *words in (
            ("level=1", "level=5", "their.txt:3: level", "zelda has levels 0 to 2", "--level"),
            ("level=1", "level=0/1/2...", "their.txt:3: level", "whole number"),
            ("ZELDA", "ZELAD", "their.txt:2: gameName", "did you mean 'zelda'?"),
            ("nGameRuns=2", "nGameRuns=0", "their.txt:5: nGameRuns"),
            ("nGameRuns", "nGameRun", "their.txt:5", "did you mean 'nGameRuns'?"),
            ("=KILLS", "=KILS", "their.txt:10: featureY", "did you mean 'KILLS'?"),
            ("=KILLS", "=EXPLORATION_PERCENTAGE", "the same as featureX"),
            ("featureY=KILLS", "", "'featureY' is missing"),
            ("experimentId=try", "level=2", "their.txt:1: level", "line 3"),
        ):
            self.refused(["run", self.write("their.txt", CONFIG.replace(old, new))], *words)


class Gameplay(CommandTest):
    def file(self, **changes):
        return self.write("agent.json", json.dumps(GAMEPLAY | changes))

    def plain(self, level, *options):
        weights = ["--weights", "winner=1,killer=0.25"]
        return self.answer("play", "--game", "zelda", "--level", level, *weights, *QUICK, *options)["stats"]

    def test_weights_go_in_the_fixed_order(self):
        done = self.troupe("play", self.file(behaviours=["Killer", "winner"]), *QUICK, "--json")
        self.assertEqual(json.loads(done.stdout)["stats"], self.plain(1, "--games", 1))
        self.assertIn("not as listed", done.stderr)
        self.assertIn("not the authors'", done.stderr)

    def test_several_levels(self):
        played = self.answer("play", self.file(nGameRuns=2, nLevels=2), *QUICK, "--record", "logs")
        each = [self.plain(level, "--games", 2) for level in (1, 2)]
        self.assertEqual([level["stats"] for level in played["levels"]], each)
        self.assertEqual(played["games"], 4)
        self.assertEqual(played["stats"]["ticks"]["mean"], sum(stats["ticks"]["mean"] for stats in each) / 2)
        self.assertTrue(self.read("logs/level-2/game-1.actions"))
        self.assertIn("Level 2\n\n1 game ", self.troupe("play", "agent.json", *QUICK, "--games", 1).stdout)

    def test_level_files_count_on(self):
        for number in 9, 10:
            shutil.copy(DATA / "orchard_level.txt", self.folder / f"plot{number}.txt")
        played = self.answer("play", self.file(nLevels=2), *ORCHARD[:2], "--level", "plot9.txt", *QUICK)
        self.assertEqual([level["level"] for level in played["levels"]], ["plot9.txt", "plot10.txt"])
        self.refused(["play", "agent.json", *ORCHARD], "ends in no number")

    def test_faults_are_named(self):
        self.refused(["play", self.file(nLevels=3)], "agent.json: level", "'3'", "levels 0 to 2")
        self.refused(["play", self.file(weights=[1])], "agent.json: weights", "a list of 2")
        self.refused(["play", self.file(weights=[1, 7])], "weights[1]", "from 0 to 1")
        self.refused(["play", self.file(behaviours=["WINNER", "winner"])], "behaviours[1]", "twice")
        self.refused(["play", self.file(nLevles=1)], "did you mean 'nLevels'?")
        self.refused(["play", self.file(), "--weights", "winner=1"], "--weights")


class Result(CommandTest):
    def evolve(self, **changes):
        orchard = {"game": str(ORCHARD[1]), "level": str(ORCHARD[3]), "features": FEATURES}
        self.troupe("run", self.config(**orchard | changes), "--out", "team", "--overwrite")

    def test_an_export_opens_with_the_same_elites_and_replays_alike(self):
        self.evolve(behaviours=["killer", "winner", "explorer"], items=["fruit"])
        ours = self.answer("team", "team")["elites"]
        self.assertEqual(self.answer("export", "team", "--out", "result.json")["elites"], len(ours))
        theirs = self.answer("team", "result.json")["elites"]
        for old, new in zip(ours, theirs):
            for name, summary in old["stats"].items():
                for part, value in summary.items():
                    self.assertAlmostEqual(new["stats"][name][part], value, 9)
        apart = {"stats": 0, "confidence": 0, "estimates": 0}  # their format has no place for the last two
        self.assertEqual([elite | apart for elite in theirs], [elite | apart for elite in ours])

        result = json.loads(self.read("result.json"))
        self.assertEqual(result["teamInfo"]["enabledBehaviours"], ["WINNER", "EXPLORER", "KILLER"])
        self.assertEqual(
            result["featuresDetails"]["KILLS"]["bucketsRangeInfo"], ["[<=0]", "[1 - 1]", "[2 - 2]", "[>=3]"]
        )
        x, y = ours[-1]["cell"]
        elite = result["result"]["mapElites"][x][y]
        self.assertEqual(
            elite["heuristicsWeightList"], [ours[-1]["genome"][name] for name in ("winner", "explorer", "killer")]
        )
        self.assertAlmostEqual(100 * elite["gameStats"]["percentageExploredStats"]["mean"], elite["featureValues"][0])

        self.refused(["verify", "result.json"], "result.json", "--game and --level")
        exported = self.answer("verify", "result.json", *ORCHARD, "--games", 3)
        own = self.answer("verify", "team", "--games", 3)
        for verified in exported, own:
            del verified["expected"], verified["claimed_qd_score"]
            for replay in verified["replays"]:
                del replay["claimed"]["confidence"]
        self.assertEqual(exported, own)
        elsewhere = self.troupe("verify", "result.json", *ORCHARD[:3], self.write("plot.txt", "A.a\n"), "--games", 1)
        self.assertIn("a level of 9 x 6 tiles", elsewhere.stderr)

    def test_a_damaged_result_is_refused_by_its_key(self):
        self.evolve()
        self.troupe("export", "team", "--out", "result.json")
        text = self.read("result.json").decode()
        for old, new, word in (
            ('"maxValueMap":3', '"maxValueMap":4', "result.mapElites[0]: expected a list of 5"),
            ('"bucketSize":1,', '"bucketSize":0,', "featuresDetails.KILLS.bucketSize"),
            ('"variance":', '"variance":-1,"was":', "variance: it is negative"),
            ('"nTotalKillsStats"', '"other"', "'nTotalKillsStats' is missing"),
        ):
            self.refused(["team", self.write("bad.json", text.replace(old, new))], "bad.json", word)

    def test_a_file_is_replaced_only_on_request(self):
        self.evolve()
        self.refused(["export", "team", "--out", self.write("old.json", "old")], "old.json", "--overwrite")
        self.refused(["export", "team", "--out", "team", "--overwrite"], "not a plain file")
        for archive in "team", "team/archive.json":
            self.refused(["export", archive, "--out", "./team/archive.json", "--overwrite"], "being exported")
        self.refused(["export", "team", "--out", "nowhere/result.json"], "no such folder")
        self.troupe("export", "team", "--out", "old.json", "--overwrite")
        self.assertEqual(json.loads(self.read("old.json"))["config"]["experimentId"], "old")

    def test_what_the_format_cannot_hold_is_refused(self):
        for changes, word in (
            ({"features": ["kills"]}, "2 features"),
            ({"features": ["kills", {"name": "wins", "bins": 4}]}, "'bins'"),
            ({"features": ["kills", "ticks"]}, "'ticks'"),
            ({"features": ["kills", {"name": "hits", "min": 0, "max": 10**9, "bucket": 1}]}, "cells"),
            ({"level": [str(ORCHARD[3])] * 2}, "several levels"),
            ({"genome": "wide"}, "skill"),
            ({"agent": {"type": "random"}}, "random"),
        ):
            self.evolve(**changes)
            self.refused(["export", "team", "--out", "result.json"], "cannot hold", word)
            self.assertFalse((self.folder / "result.json").exists())


if __name__ == "__main__":
    unittest.main()
