"""The authors' own files, which are not in this repository."""

import json

from harness import SHARED, CommandTest, main_needing

SAMPLES = SHARED / "paper" / "samples"


def files(game, level):
    return [
        "--game",
        SHARED / f"vgdl/games/paper/{game}.txt",
        "--level",
        SHARED / f"paper/levels/{game}_lvl{level}.txt",
    ]


class Samples(CommandTest):
    def setUp(self):
        super().setUp()
        self.result = next(SAMPLES.glob("MAPElitesGameplay_30B0f_*.json"))

    def test_the_result_opens_and_is_replayed(self):
        elites = self.answer("team", self.result)["elites"]
        self.assertEqual([elite["cell"] for elite in elites], [[1, 2], [1, 3], [2, 4], [3, 5]])
        self.assertEqual(elites[0]["genome"], {"winner": 0.63, "explorer": 0.1})
        self.assertEqual([elites[0]["stats"][name]["mean"] for name in ("ticks", "wins")], [83.08, 100])
        self.assertEqual(self.answer("team", self.result, *files("butterflies", 0))["elites"], elites)
        self.assertEqual(self.answer("verify", self.result, *files("butterflies", 0), "--games", 1)["elites"], 4)

    def test_an_export_of_the_result_says_what_the_result_says(self):
        def compare(theirs, ours, key):
            if key == "spriteDetails" or key.startswith("finalStypes"):
                self.assertEqual(ours, type(theirs)())
            elif key == "occupiedCellsIdx":
                self.assertCountEqual(ours, theirs)
            elif isinstance(theirs, dict):
                for name, value in theirs.items():
                    compare(value, ours[name], name)
            elif isinstance(theirs, list):
                self.assertEqual(len(ours), len(theirs), key)
                for pair in zip(theirs, ours):
                    compare(*pair, key)
            else:
                self.assertAlmostEqual(ours, theirs, 6, key)

        self.troupe("export", self.result, "--out", "30B0f.json")
        compare(json.loads(self.result.read_text()), json.loads(self.read("30B0f.json")), "")

    def test_the_gameplay_files_play(self):
        self.assertEqual(self.answer("play", SAMPLES / "BUTTERFLIES_30B0a_4_2.json", "--iterations", 3)["games"], 1)
        quick = ["--iterations", 3, "--games", 1]
        self.assertEqual(self.answer("play", SAMPLES / "configZ5E4.json", *files("zelda", 1), *quick)["games"], 6)

    def test_the_template_is_no_config(self):
        self.refused(["run", SAMPLES / "MapElitesGameplayConfigTemplate.txt"], "Template.txt:3: level")


if __name__ == "__main__":
    main_needing(SAMPLES)
