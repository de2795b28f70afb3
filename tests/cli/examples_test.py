"""The smaller examples, and the manual's extracts: examples_test.py METRIC_AND_PASS QD_SEARCH OWN_EMITTER"""

import re
import subprocess
import sys
import unittest

from harness import ROOT, CommandTest

QD_SEARCH, OWN_EMITTER = sys.argv.pop(1), sys.argv.pop(1)


def figures(program):
    return [float(word) for word in re.findall(r"[\d.]+", subprocess.check_output([program], text=True))]


class Examples(CommandTest):
    def test_the_arm_reaches_most_of_its_disc(self):
        elites, score = figures(QD_SEARCH)
        self.assertTrue(300 <= elites <= 344, elites)  # 344 cells touch the disc
        self.assertGreater(score, elites / 4)

    def test_the_own_emitter_finds_more(self):
        without, mirrored = figures(OWN_EMITTER)
        self.assertGreater(mirrored, without)

    def test_the_own_metric_steers(self):
        def coverage(weights):
            return self.answer("explore", "dunes", "--weights", weights)["stats"]["coverage"]["mean"]

        self.assertLess(coverage("west=1"), coverage("sim=1"))

    def test_the_own_pass_draws(self):
        level = self.troupe("generate", ROOT / "examples" / "metric_and_pass" / "recipe.json").stdout
        self.assertEqual([y for y, row in enumerate(level.splitlines()) if "~" in row][-1], 31 // 2 + 3)

    def test_the_manual_quotes_code_that_is_compiled(self):
        code = " ".join(" ".join(path.read_text() for path in (ROOT / "examples").rglob("*.[ch]pp")).split())
        for page in "library.md", "extending.md":
            extracts = re.findall(r"```cpp\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
            self.assertTrue(extracts, page)
            for extract in extracts:
                self.assertTrue(" ".join(extract.split()) in code, f"{page}:\n{extract}")


if __name__ == "__main__":
    unittest.main()
