"""troupe team"""

import unittest

from harness import ROOT, CommandTest


class Team(CommandTest):
    SAMPLE = ROOT / "tests" / "experiments" / "data" / "archive-v1.json"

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
