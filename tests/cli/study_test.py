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

    def test_wrong_usage(self):
        self.refused(["study", "spere"], "did you mean 'sphere'?")
        self.refused(["study", "sphere", "--algorithm", "cma-may"], "--algorithm", "cma-mae")


if __name__ == "__main__":
    unittest.main()
