"""The four levels that Guerrero-Romero and Perez-Liebana broke on purpose, which are not in this repository."""

import json

from harness import SHARED, CommandTest, main_needing

LEVELS = SHARED / "paper" / "levels"


class BrokenLevels(CommandTest):
    def findings(self, game, broken, original, games=2):
        files = ["--game", SHARED / f"vgdl/games/paper/{game}.txt", "--level", LEVELS / f"{game}_lvl{broken}.txt"]
        quick = ["--games", games, "--engine", "interpreted", "--json"]
        done = self.troupe(
            "playtest", *files, "--baseline-level", LEVELS / f"{game}_lvl{original}.txt", *quick, status=1
        )
        return {finding["id"]: finding for finding in json.loads(done.stdout)["findings"]}

    def test_a_butterfly_out_of_reach(self):
        found = self.findings("butterflies", 5, 0, games=4)  # fewer cannot tell no wins from bad luck
        self.assertEqual(found["walled_off:butterfly"]["tiles"], [[0, 4]])
        self.assertEqual(found["no_wins"]["severity"], "fail")

    def test_a_key_walled_off(self):
        self.assertEqual(self.findings("zelda", 6, 1)["walled_off:key"]["severity"], "fail")

    def test_no_dirt_to_dig(self):
        found = self.findings("digdug", 5, 0)
        self.assertIn("267 fewer", found["edit"]["message"])
        self.assertEqual(found["changed:interactions:down"]["severity"], "fail")

    def test_too_many_bandits(self):
        found = self.findings("sheriff", 5, 0)
        self.assertIn("27 more", found["edit"]["message"])
        self.assertEqual(found["changed:kills:up"]["severity"], "fail")


if __name__ == "__main__":
    main_needing(LEVELS)
