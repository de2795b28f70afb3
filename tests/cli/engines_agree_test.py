"""Compiled and interpreted rules play a game of our own alike."""

import unittest

from harness import DATA, CommandTest


class EnginesAgree(CommandTest):
    def test_orchard(self):
        self.assert_engines_agree(DATA / "orchard.txt", DATA / "orchard_level.txt")


if __name__ == "__main__":
    unittest.main()
