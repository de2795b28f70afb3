"""Help, the version, and mistakes on the command line."""

import unittest

from harness import PLAY, STORED, CommandTest


class Usage(CommandTest):
    def test_help_and_version(self):
        self.assertRegex(self.troupe("--version").stdout, r"^troupe \d+\.\d+\.\d+\n$")
        for command in "run play team report watch verify explore generate export replay check study bench".split():
            self.assertIn(command, self.troupe("--help").stdout)
            self.assertIn("--json", self.troupe(command, "--help").stdout)

    def test_help_as_a_word(self):
        for words in [], ["run"], ["study", "teams"]:
            self.assertEqual(self.troupe("help", *words).stdout, self.troupe(*words, "--help").stdout)

    def test_help_of_a_study_does_not_send_to_itself(self):
        self.assertIn("add --help", self.troupe("study", "--help").stdout)
        self.assertNotIn("add --help", self.troupe("study", "teams", "--help").stdout)

    def test_a_file_for_another_command(self):
        self.refused(["run", STORED / "levels-tiles/run/archive.json"], "not a search's config", "'troupe-archive'")
        figures = STORED / "teams-study/run/Z5h-auto/figures.json"
        self.refused(["report", figures], "'troupe-teams-figures'", "give an archive")

    def test_wrong_usage(self):
        self.refused([], "name a command")
        self.refused(["rnu"], "did you mean 'run'?")
        self.refused(["play", "--gmae", "zelda"], "did you mean '--game'?")
        self.refused(["run"], "config")
        self.refused(["play", "--game", "zelda"], "--level is required")
        self.refused(["run", "a", "b"], "unexpected argument 'b'")
        for flag, value in ("--games", "0"), ("--seed", "-1"), ("--threads", "1e9"), ("--agent", "x"), ("--record", ""):
            self.refused([*PLAY, flag, value], flag)


if __name__ == "__main__":
    unittest.main()
