"""Compiled and interpreted rules play unlike games of GVGAI's alike."""

import os
import sys
import unittest
from pathlib import Path

from harness import ROOT, CommandTest

CORPUS = Path(os.environ.get("TROUPE_SHARED", ROOT.parent / "shared")).resolve() / "vgdl"
SKIPPED = 77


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
    if CORPUS.is_dir():
        unittest.main()
    if os.environ.get("TROUPE_REQUIRE_SHARED"):
        sys.exit(f"{CORPUS} is missing, and TROUPE_REQUIRE_SHARED is set.")
    print(f"Skipped: {CORPUS} is missing. TROUPE_SHARED names the folder of reference data.")
    sys.exit(SKIPPED)
