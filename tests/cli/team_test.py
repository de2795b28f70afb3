"""troupe team"""

import unittest

from harness import ROOT, CommandTest


class Team(CommandTest):
    SAMPLE = ROOT / "tests" / "experiments" / "data" / "four-elites.json"

    def test_picks_sorts_and_names_the_nearest(self):
        picked = self.answer("team", self.SAMPLE, "--where", "wins>0", "--sort", "kills")
        self.assertEqual([elite["id"] for elite in picked["elites"]], [9, 7, 1])
        missed = self.answer("team", self.SAMPLE, "--where", "kills>6")
        self.assertEqual((missed["elites"], missed["nearest"][0]["id"]), ([], 0))
        self.assertIn("The nearest", self.troupe("team", self.SAMPLE, "--where", "kills>6").stdout)

    def test_other_axes_and_the_most_different(self):
        view = self.answer("team", self.SAMPLE, "--axes", "ticks:0:2000:500")
        self.assertEqual((view["axes"], view["hidden"]), ([{"name": "ticks", "min": 0, "max": 2000, "bucket": 500}], 1))
        self.assertEqual((view["elites"][1]["cell"], view["elites"][1]["features"]), ([2], {"ticks": 900}))
        text = self.troupe("team", self.SAMPLE, "--axes", "ticks:0:2000:500", "--pick", 2).stdout
        self.assertIn("3 cells, with 1 hidden", text)
        self.assertIn("the 2 most different", text)
        self.assertEqual([elite["id"] for elite in self.answer("team", self.SAMPLE, "--pick", 2)["elites"]], [1, 0])
        self.refused(["team", self.SAMPLE, "--axes", "kils"], "did you mean 'kills'?")
        self.refused(["team", self.SAMPLE, "--pick", 0], "--pick")

    def test_refuses_what_is_no_archive(self):
        self.refused(["team", self.config()], "my.json", "not an archive")
        self.refused(["team", "."], "archive.json")


if __name__ == "__main__":
    unittest.main()
