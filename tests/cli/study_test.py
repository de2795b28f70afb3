"""troupe study"""

import json
import unittest

from harness import CommandTest

SPHERE = ["study", "sphere", "--algorithm", "line", "--iterations", 1]


class Study(CommandTest):
    def test_the_sphere_writes_an_archive_that_is_no_team(self):
        self.assertIsInstance(self.answer(*SPHERE, "--out", "ball"), dict)
        first = self.read("ball/archive.json")
        self.assertEqual(list(json.loads(first)["elites"][0]["genome"]), [f"x{i}" for i in range(100)])
        for command in ["team"], ["verify"], ["export", "--out", "result.json"]:
            self.refused([*command, "ball"], "archive.json", "'sphere'", "holds no agents")

        self.refused([*SPHERE, "--out", "ball"], "--overwrite")
        self.troupe(*SPHERE, "--out", "ball", "--overwrite", "--seed", 2)
        self.assertNotEqual(self.read("ball/archive.json"), first)

    def test_flags_may_come_before_the_name(self):
        self.troupe("study", "--seed", 2, "--json", "--out", "explorers", "--iterations=1", "Sphere")
        self.troupe("study", "sphere", "--iterations", 1, "--seed", 2, "--out", "after")
        self.assertEqual(self.read("explorers/archive.json"), self.read("after/archive.json"))

    def test_the_explorers_study_judges_each_statement_by_its_figures(self):
        study = self.answer("study", "explorers", "--repeats", 1, "--out", "out")
        self.assertEqual(study, json.loads(self.read("out/study.json")))
        self.assertEqual((study["episodes"], len(study["statements"]), len(study["means"])), (666, 17, 6 * 37))
        for statement in study["statements"]:
            self.assertEqual(statement["held"], all(each["met"] for each in statement["figures"] if "rule" in each))
        self.assertEqual(self.read("out/study.txt").count(b"NOT HELD"), 17 - study["held"])
        self.refused(["study", "explorers", "--out", "out"], "--overwrite")

    def test_the_replay_study_is_the_same_on_any_number_of_threads(self):
        replay = ["study", "replay", "--participants", 12, "--plays", 3, "--band-seeds", 0]
        study = self.answer(*replay, "--threads", 1, "--out", "one")
        self.troupe(*replay, "--threads", 3, "--out", "three")
        self.assertEqual(study, json.loads(self.read("three/study.json")))
        self.assertEqual(self.read("one/study.txt"), self.read("three/study.txt"))

        self.assertIn(b"Agents cannot rate fun", self.read("one/study.txt"))
        self.assertIn("Agents cannot rate fun", study["caveat"])
        self.assertEqual((len(study["means"]), len(study["findings"])), (5 * 3, 3))
        ratios = {each["arm"]: each["median_ratio"] for each in study["comparisons"] if each["players"] == "scouts"}
        self.assertLess(ratios["A"]["value"], ratios["D"]["value"])
        self.refused([*replay, "--out", "one"], "--overwrite")
        self.refused(["study", "replay", "--plays", 1], "--plays")

    def test_wrong_usage(self):
        self.refused(["study"], "name a study", "explorers")
        self.refused(["study", "--seed", 2, "spere"], "unknown study 'spere'")
        self.refused(["study", "explorers", "--algorithm", "line"], "unknown option '--algorithm'")
        self.refused(["study", "--sed", 2, "sphere"], "did you mean '--seed'?")
        self.refused(["study", "spere"], "did you mean 'sphere'?")
        self.refused(["study", "sphere", "--algorithm", "cma-may"], "--algorithm", "cma-mae")


if __name__ == "__main__":
    unittest.main()
