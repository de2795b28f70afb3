"""troupe explore"""

import json
import unittest

from harness import CommandTest

SHORT = ["explore", "dunes", "--seconds", 30]


class Explore(CommandTest):
    def test_one_explorer_has_stats(self):
        seeker = self.answer("explore", "dunes", "--weights", "SIM=1, ope=0.5")["stats"]
        random = self.answer("explore", "dunes", "--random")["stats"]
        for name in "coverage", "inspection":
            self.assertGreater(seeker[name]["mean"], random[name]["mean"])
        self.assertGreater(seeker["novelty"]["mean"], 0)
        self.assertTrue((self.folder / "runs/survey-2/report.html").exists())

    def test_the_usual_panel_is_the_same_on_any_number_of_threads(self):
        names = [each["name"] for each in self.answer(*SHORT, "--out", "one", "--threads", 1)["explorers"]]
        self.assertEqual(names, "antd las ele ope anto lod sim grd".split())
        self.troupe(*SHORT, "--out", "many", "--threads", 5)
        for name in "survey.json", "report.html":
            self.assertEqual(self.read(f"one/{name}"), self.read(f"many/{name}"))
        self.troupe(*SHORT, "--out", "many", "--seed", 2)
        self.assertNotEqual(*(json.loads(self.read(f"{out}/survey.json"))["explorers"] for out in ("one", "many")))

    def test_an_archive_gives_the_panel_the_settings_and_the_world(self):
        config = {"kind": "explorers", "world": "craters", "explorer": {"seconds": 60}, "search": {"iterations": 5}}
        self.troupe("run", self.write("my.json", json.dumps(config)), "--out", "evolved")
        answer = self.answer("explore", "--panel", "evolved", "--elites", 2, "--random", "--fov", 120, "--out", "out")
        self.assertEqual([each["name"].split()[0] for each in answer["explorers"]], ["elite", "elite", "random"])
        settings = json.loads(self.read("out/survey.json"))["settings"]
        self.assertEqual((answer["world"], settings["seconds"], settings["fan"]), ("craters", 60, 120))
        self.assertEqual(self.answer("explore", "waste", "--panel", "evolved")["world"], "waste")
        self.refused([*SHORT, "--out", "evolved"], "report.html", "--overwrite")

    def test_a_wanted_type_that_the_level_lacks_is_pointed_out(self):
        self.assertIn("did you mean 'ruin'?", self.troupe(*SHORT, "--weights", "typ=1", "--wanted", "ruins").stderr)

    def test_wrong_usage(self):
        self.refused(["explore"], "name a world")
        self.refused([*SHORT, "--weights", "simm=1"], "did you mean 'sim'?")
        self.refused([*SHORT, "--weights", "sim=1,sim=0"], "twice")
        self.refused([*SHORT, "--weights", "sim=nan"], "from -1 to 1")
        self.refused([*SHORT, "--fov", 400], "fov", "360")
        self.refused([*SHORT, "--speed", "fast"], "--speed")
        self.refused(["explore", "dunes", "--seconds", 1_000_000], "fewer")


if __name__ == "__main__":
    unittest.main()
