"""troupe check"""

import unittest

from harness import DATA, CommandTest

COINS = (DATA / "coins.txt").read_text()


class Check(CommandTest):
    def game(self, text=COINS):
        return ["check", "--game", self.write("coins.txt", text)]

    def test_a_sound_game_passes_strictly(self):
        clean = {"game": "coins.txt", "level": None, "warnings": [], "findings": []}
        self.assertEqual(self.answer(*self.game(), "--strict"), clean)
        self.assertEqual(self.troupe(*self.game()).stdout, "Loaded, with 0 warnings and 0 findings.\n")

    def test_a_warning_fails_only_strictly(self):
        misspelt = self.game(COINS.replace("stepBack", "stepBak"))
        (warning,) = self.answer(*misspelt)["warnings"]
        self.assertRegex(warning, r"^coins.txt:8: .*'stepBak'; did you mean 'stepBack'\?")
        self.assertIn(warning, self.troupe(*misspelt).stderr)
        self.refused([*misspelt, "--strict", "--json"], warning)

    def test_findings_never_fail(self):
        answer = self.answer(*self.game(), "--level", self.write("shut.txt", "wwwww\nwAwcw\nwwwww\n"), "--strict")
        self.assertEqual(answer["level"], "shut.txt")
        findings = {finding["kind"]: finding["message"] for finding in answer["findings"]}
        self.assertIn("'coin'", findings["unreachable_sprite"])
        self.assertIn("has nothing to want", findings["idle_behaviour"])

    def test_an_error_names_its_place(self):
        self.refused([*self.game(COINS.replace("Resource", "Resorce")), "--json"], "coins.txt:3", "'Resource'")
        self.refused([*self.game(), "--level", self.write("empty.txt", "wcw\nwww\n")], "empty.txt", "avatar")


if __name__ == "__main__":
    unittest.main()
