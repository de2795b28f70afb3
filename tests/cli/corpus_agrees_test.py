"""Compiled and interpreted rules play unlike games of GVGAI's alike."""


from harness import SHARED, CommandTest, main_needing

CORPUS = SHARED / "vgdl"


class CorpusAgrees(CommandTest):
    def compare(self, group, name):
        games = CORPUS / "games" / group
        logs = sorted((CORPUS / "traces" / group).glob(f"{name}_lvl0_*.actions"))
        self.assertTrue(logs)
        self.assert_engines_agree(games / f"{name}.txt", games / f"{name}_lvl0.txt", *logs)

    def test_falling_rocks_and_resources(self):
        self.compare("gridphysics", "boulderdash")

    def test_spawners_and_missiles(self):
        self.compare("gridphysics", "aliens")

    def test_continuous_physics(self):
        self.compare("contphysics", "asteroids")


if __name__ == "__main__":
    main_needing(CORPUS)
